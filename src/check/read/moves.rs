//! Finds the moves in an output: as words, letters, arrows or turns.

use super::output::tokens;
use super::spelling::{Counted, Spelling, direction_word};
use super::words::{Tag, begins};
use crate::check::metered::make_room;
use crate::job::Meter;
use crate::maze::Heading;
use crate::text::{Token, is_among, offset};

/// Words that may stand between two moves of one list.
const FILLERS: [&str; 11] =
    ["then", "and", "go", "move", "moved", "moving", "step", "turn", "walk", "x", "×"];
const HEADINGS: [&str; 10] =
    ["path", "route", "solution", "direction", "moves", "steps", "instruction", "dfs", "bfs", "dijkstra"];
/// After one of these, directions are those that a program may take, or a piece of its path.
const CHOICES: [&str; 10] =
    ["first", "last", "order", "possible", "allowed", "available", "option", "priorit", "legend", "prefer"];
const UNITS: [&str; 6] = ["step", "square", "cell", "time", "space", "block"];
const LONGEST_WORD: usize = 4096;

#[derive(Clone, Copy)]
pub struct WrittenMove {
    pub direction: Heading,
    /// The numbers that stand right before and after it, or 0. Either may be a count, as in "3R" and "right x3".
    pub numbers: [u16; 2],
    pub line: u32,
    pub follows: Gap,
    /// Whether a sentence goes on after it.
    pub precedes_words: bool,
}

/// What lies between a move and the one before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    Nothing,
    Space,
    /// The end of a line or of a list in brackets.
    LineEnd,
    /// Other words, so that the move begins a run.
    Words,
    /// A line's end after those, or a heading such as "Path:", so that the move may begin a path.
    Heading,
}

#[derive(Default)]
pub struct Moves {
    pub all: Vec<WrittenMove>,
    pub are_turns: bool,
    /// The way that the output says the walker faces at first.
    pub facing: Option<Heading>,
    /// Whether words such as "blocked" or "backtracking" come between them.
    pub are_logged: bool,
    /// Whether the word "turn" is used, so that a turn is no step.
    pub says_turn: bool,
    /// Whether a word such as "reversed" is used.
    pub says_backwards: bool,
    /// Whether the text has rows of walls, and so its letters and arrows may be a drawing that was not recognised.
    pub has_rows: bool,
    /// Of the run that is being read.
    gap: Gap,
    longest_run: usize,
    run: usize,
    has_log_word: bool,
}

impl Moves {
    /// The moves in the spelling that gives the most.
    pub async fn of(text: &str, diagonals: bool, meter: &Meter) -> Self {
        let mut reader = MoveReader { diagonals, line: 1, is_at_head: true, ..MoveReader::default() };
        reader.lists.iter_mut().for_each(|list| list.gap = Gap::Heading);
        for (token, word) in words(text, diagonals) {
            let bytes =
                || text.len() + reader.lists.iter().map(|list| 2 * size_of_val(&list.all[..])).sum::<usize>();
            meter.tick(1 + word.len(), bytes).await;
            let rest = &text[offset(text, word).min(text.len())..];
            reader.take(token, word, rest.get(word.len()..).unwrap_or_default(), meter).await;
        }
        reader.finish()
    }

    /// Each with no other words in it.
    pub fn runs(&self) -> impl Iterator<Item = &[WrittenMove]> {
        self.all.chunk_by(|_, next| next.follows < Gap::Words)
    }

    fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }
}

/// The tokens, with letters and digits that touch as one word.
fn words(text: &str, diagonals: bool) -> impl Iterator<Item = (Token, &str)> {
    let mut tokens = tokens(text).peekable();
    let joins = move |token: Token| matches!(token, Token::Word | Token::Number);
    std::iter::from_fn(move || {
        let (mut token, first) = tokens.next()?;
        let start = offset(text, first);
        let mut word = first;
        while joins(token) && word.len() < LONGEST_WORD {
            let is_hyphen = |next: Token| {
                let mut parts = text[start + word.len()..].get(1..).unwrap_or_default().chars();
                diagonals
                    && matches!(next, Token::Sign('-' | '_'))
                    && direction_word(word).is_some()
                    && parts.next().is_some_and(char::is_alphabetic)
            };
            let Some((_, next)) =
                tokens.next_if(|&(next, piece)| (joins(next) && !piece.starts_with('-')) || is_hyphen(next))
            else {
                break;
            };
            token = Token::Word;
            word = &text[start..offset(text, next) + next.len()];
        }
        Some((token, word))
    })
}

#[derive(Default)]
struct MoveReader {
    lists: [Moves; Spelling::ALL.len()],
    diagonals: bool,
    line: u32,
    other_words: usize,
    /// Of this line so far.
    has_heading: bool,
    names_choices: bool,
    /// Whether only a heading or signs have come in this line.
    is_at_head: bool,
    facing: Option<Heading>,
    says_facing: bool,
    says_turn: bool,
    says_backwards: bool,
    walls: usize,
    before: Option<Token>,
    count_before: u16,
    /// The lists that the last word added to.
    added: [bool; Spelling::ALL.len()],
    scratch: Vec<Counted>,
}

impl MoveReader {
    async fn take(&mut self, token: Token, word: &str, rest: &str, meter: &Meter) {
        match (token, word) {
            (Token::Space, _) => return self.widen(Gap::Space),
            (Token::Word, "x" | "×") => return,
            // "East for 2 steps" and "2 steps east" are moves with a count.
            (Token::Word, _) if self.added.contains(&true) && is_among(word, &["for", "by"]) => return,
            (Token::Word, _) if self.count_before > 0 && begins(word, &UNITS) => return,
            _ => {}
        }
        let number = word.strip_prefix(['x', '×']).unwrap_or(word).parse::<u16>().ok();
        let before = self.before.replace(if number.is_some() { Token::Number } else { token });
        let is_move = match token {
            // The head of "->".
            Token::Sign('>') => !matches!(before, Some(Token::Sign('-' | '='))),
            Token::Sign(sign) => !sign.is_ascii() || "^<".contains(sign),
            Token::Number => self.diagonals && self.are_digits_moves(word, rest),
            Token::Word => number.is_none(),
            _ => false,
        };
        let count = number.filter(|_| !is_move).unwrap_or(0);
        for (list, _) in self
            .lists
            .iter_mut()
            .zip(std::mem::take(&mut self.added))
            .filter(|(_, added)| *added && count > 0)
        {
            list.all.last_mut().into_iter().for_each(|last| last.numbers[1] = count);
        }
        if std::mem::take(&mut self.says_facing) && self.facing.is_none() {
            self.facing = direction_word(word);
        } else if is_move && !self.names_choices {
            self.add(word, rest, meter).await;
        }
        self.count_before = count;
        if self.added.contains(&true) {
            self.is_at_head = false;
        } else if number.is_none() {
            self.pass_over(token, word, before);
        }
    }

    /// Digits alone may be any figure, so they are moves only where a path would stand.
    fn are_digits_moves(&self, digits: &str, rest: &str) -> bool {
        let letters = &self.lists[Spelling::Letters as usize];
        let ends_line = rest.is_empty() || rest.starts_with(['\r', '\n']);
        let is_in_a_list = digits.len() == 1
            && ((rest.starts_with(',') && self.is_at_head)
                || letters.all.last().is_some_and(|last| last.line == self.line));
        is_in_a_list
            || (ends_line && self.is_at_head && letters.gap == Gap::Heading && letters.all.is_empty())
    }

    async fn add(&mut self, word: &str, rest: &str, meter: &Meter) {
        for (spelling, (list, added)) in
            Spelling::ALL.into_iter().zip(self.lists.iter_mut().zip(&mut self.added))
        {
            // "RD" alone is two moves, and among other moves it is one.
            let joins =
                list.gap < Gap::Words || !rest.trim_start_matches(['\r', '\n', '\'', '"', ']']).is_empty();
            self.scratch.clear();
            spelling.read(word, self.diagonals, joins, &mut self.scratch);
            for &(direction, mut numbers) in &self.scratch {
                let follows = std::mem::take(&mut list.gap);
                if !std::mem::replace(added, true) {
                    numbers[0] = numbers[0].max(self.count_before);
                }
                list.run = if follows >= Gap::Words { 1 } else { list.run + 1 };
                list.longest_run = list.longest_run.max(list.run);
                list.are_logged |=
                    std::mem::take(&mut list.has_log_word) && !list.all.is_empty() && !self.has_heading;
                make_room(&mut list.all, meter).await;
                list.all.push(WrittenMove {
                    direction,
                    numbers,
                    line: self.line,
                    follows,
                    precedes_words: false,
                });
            }
        }
    }

    /// For a token that is no move.
    fn pass_over(&mut self, token: Token, word: &str, before: Option<Token>) {
        self.says_turn |= is_among(word, &["turn"]);
        self.says_backwards |= begins(word, &["revers", "backward", "unwind"]);
        self.walls += usize::from(matches!(token, Token::Sign('#' | '─'..='▟')) && before != Some(token));
        let is_other = match token {
            Token::Word => !is_among(word, &FILLERS),
            // The S and E of some other maze are no moves.
            _ => matches!(token, Token::Sign('#' | '*' | '+' | '%' | '█')),
        };
        if is_other {
            self.other_words += 1;
            self.is_at_head = false;
            self.has_heading =
                (self.has_heading || begins(word, &HEADINGS)) && !begins(word, &["length", "cost"]);
            self.names_choices =
                (self.names_choices || begins(word, &CHOICES)) && !begins(word, &HEADINGS[..3]);
            self.says_facing = is_among(word, &["facing"]);
            let is_log_word = matches!(Tag::of(word), Tag::Refused | Tag::Retreat) || begins(word, &["try"]);
            for list in &mut self.lists {
                let goes_on = list.gap < Gap::LineEnd
                    && !matches!(before, Some(Token::Number | Token::Sign('(' | '|')));
                list.all.last_mut().into_iter().for_each(|last| last.precedes_words |= goes_on);
                list.gap = Gap::Words;
                list.has_log_word |= is_log_word;
            }
            return;
        }
        match token {
            Token::Sign(':' | '=') if self.has_heading => {
                self.is_at_head = true;
                self.widen(Gap::Heading);
            }
            // The colon of "Step 3: up" does not end a list, but that of "From S to E:" does.
            Token::Sign(':' | '.' | '!') if before != Some(Token::Number) => self.widen(Gap::Words),
            Token::Sign(']') => self.widen(Gap::LineEnd),
            Token::LineEnd => {
                for list in &mut self.lists {
                    list.widen(if list.gap == Gap::Words { Gap::Heading } else { Gap::LineEnd });
                }
                self.line += 1;
                self.has_heading = false;
                self.names_choices = false;
                self.is_at_head = true;
            }
            _ => self.widen(Gap::Space),
        }
    }

    fn widen(&mut self, gap: Gap) {
        self.lists.iter_mut().for_each(|list| list.widen(gap));
    }

    fn finish(self) -> Moves {
        let [.., turns] = &self.lists;
        let is_forward = |it: &&WrittenMove| it.direction == Heading::Up;
        let forward = turns.all.iter().take(64).filter(is_forward).count();
        let has_turns = 4 * forward >= turns.all.len().min(64);
        // A list with chatter around it counts for its own length, and so do moves that each have their own words.
        let weight = |list: &Moves| {
            if 2 * list.longest_run >= list.all.len() { list.longest_run } else { list.all.len() }
        };
        let lists = Spelling::ALL
            .into_iter()
            .zip(self.lists)
            .filter(|(spelling, _)| *spelling != Spelling::Turns || has_turns);
        let (spelling, mut moves) =
            lists.max_by_key(|(_, list)| weight(list)).unwrap_or((Spelling::Words, Moves::default()));
        let is_headed = moves.all.iter().take(8).any(|it| it.follows == Gap::Heading && !it.precedes_words);
        if weight(&moves) == 1 && self.other_words > 1 && !is_headed {
            moves.all.clear();
        }
        Moves {
            are_turns: spelling == Spelling::Turns,
            facing: self.facing,
            says_turn: self.says_turn,
            says_backwards: self.says_backwards,
            has_rows: self.walls > 3,
            ..moves
        }
    }
}
