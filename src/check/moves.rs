//! Finds the moves in an output: as words, letters or arrows.

use std::ops::Range;

use super::metered::{collect, make_room};
use super::output::{number, tokens};
use crate::job::Meter;
use crate::maze::Heading;
use crate::text::{Token, is_among};

/// Each way to spell a move in one character, in the order of `Heading::STRAIGHT`. A program keeps to one, so
/// "→" between words or the "s" of "0.2 s" is no move. Sokoban's notation mixes the cases of UDLR.
const ALPHABETS: [&str; 5] = ["UDLRudlr", "NSWE", "nswe", "↑↓←→⬆⬇⬅➡", "^v<>"];

/// Words that only happen to be spelled in one of those.
const ENGLISH: [&str; 8] = ["we", "see", "seen", "sees", "new", "news", "sense", "dull"];

/// Words that may stand between two moves of one list.
const FILLERS: [&str; 7] = ["then", "and", "go", "move", "moved", "moving", "step"];

pub fn direction_word(word: &str) -> Option<Heading> {
    const NAMES: [&str; 8] = ["up", "down", "left", "right", "north", "south", "west", "east"];
    NAMES.iter().position(|name| name.eq_ignore_ascii_case(word)).map(|index| Heading::STRAIGHT[index % 4])
}

/// A move, with the numbers that stand right beside it, or 0. Either may be a count, as in "3R" and "right x3".
#[derive(Clone, Copy)]
pub struct WrittenMove {
    pub direction: Heading,
    pub numbers: [u16; 2],
}

/// The moves in the spelling that gives the most.
pub async fn moves(text: &str, meter: &Meter) -> Vec<WrittenMove> {
    // One for each alphabet, and the last for words.
    let mut lists: [MoveList; ALPHABETS.len() + 1] = Default::default();
    let mut other_words = 0;
    let mut names_order = false;
    let mut last_list = None::<usize>;
    let mut before = Token::LineEnd;
    let mut count_before = 0;
    for (token, piece) in tokens(text) {
        let bytes = || text.len() + lists.iter().map(|list| 2 * size_of_val(&list.moves[..])).sum::<usize>();
        meter.tick(1 + piece.len(), bytes).await;
        let spelling = match (token, piece) {
            (Token::Space, _) | (Token::Word, "x" | "×") => continue,
            // The head of "->".
            (Token::Sign('>'), _) if matches!(before, Token::Sign('-' | '=')) => "",
            (Token::Word | Token::Sign(_), _) => piece,
            _ => "",
        };
        let count = if token == Token::Number { number(piece).try_into().unwrap_or(0) } else { 0 };
        if let Some(last) = last_list.and_then(|list| lists[list].moves.last_mut()) {
            last.numbers[1] = count;
        }
        // "Order: up, down, left, right" is no path.
        names_order = (names_order && token != Token::LineEnd) || is_among(spelling, &["order"]);
        last_list = None;
        if let Some((list, directions)) = spelled(spelling).filter(|_| !names_order) {
            for direction in directions {
                make_room(&mut lists[list].moves, meter).await;
                lists[list].moves.push(WrittenMove { direction, numbers: [count_before, 0] });
            }
            last_list = Some(list);
        }
        let is_other_word = match token {
            Token::Word => last_list.is_none() && !is_among(piece, &FILLERS),
            // The S and E of some other maze are no moves.
            _ => matches!(token, Token::Sign('#' | '*' | '+' | '%' | '█')),
        };
        other_words += usize::from(is_other_word);
        // The colon of "Step 3: up" does not end a list, but that of "From S to E:" does.
        if is_other_word || (matches!(token, Token::Sign(':' | '.' | '!')) && before != Token::Number) {
            lists.iter_mut().for_each(MoveList::end_run);
        }
        before = token;
        count_before = count;
    }
    lists.iter_mut().for_each(MoveList::end_run);
    let [letters @ .., words] = &lists;
    let most =
        letters.iter().map(|list| list.meant(1)).chain([words.meant(2)]).max_by_key(|moves| moves.len());
    let most = most.filter(|moves| moves.len() > 1 || other_words <= 1).unwrap_or_default();
    collect(most.iter().copied(), meter).await
}

/// The number of the spelling that all of `text` is in, and its moves.
fn spelled(text: &str) -> Option<(usize, Vec<Heading>)> {
    // Most of an output is brackets and commas.
    if matches!(text, "" | "(" | ")" | ",") || ENGLISH.contains(&text) {
        return None;
    }
    let in_letters = ALPHABETS.iter().enumerate().find_map(|(number, alphabet)| {
        let direction =
            |c| alphabet.chars().position(|letter| letter == c).map(|at| Heading::STRAIGHT[at % 4]);
        Some((number, text.chars().map(direction).collect::<Option<_>>()?))
    });
    in_letters.or_else(|| Some((ALPHABETS.len(), vec![direction_word(text)?])))
}

/// The moves of one spelling, and their longest run without other words.
#[derive(Default)]
struct MoveList {
    moves: Vec<WrittenMove>,
    run_start: usize,
    longest: Range<usize>,
}

impl MoveList {
    fn end_run(&mut self) {
        let run = self.run_start..self.moves.len();
        self.run_start = run.end;
        if run.len() >= self.longest.len() {
            self.longest = run;
        }
    }

    /// A list of `fewest` or more with chatter around it, or else moves that each come with their own words.
    fn meant(&self, fewest: usize) -> &[WrittenMove] {
        let is_a_list = self.longest.len() >= fewest.max(self.moves.len().div_ceil(2));
        if is_a_list { &self.moves[self.longest.clone()] } else { &self.moves }
    }
}
