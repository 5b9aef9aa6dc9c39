//! Finds the moves in an output: as words, letters or arrows.

use std::ops::Range;

use super::tokens::{Token, is_among, tokens};
use crate::job::Meter;
use crate::maze::Direction;

/// Each way to spell a move in one character, in the order of `Direction::ALL`. A program keeps to one, so
/// "→" between words or the "s" of "0.2 s" is no move. Sokoban's notation mixes the cases of UDLR.
const ALPHABETS: [&str; 5] = ["UDLRudlr", "NSWE", "nswe", "↑↓←→⬆⬇⬅➡", "^v<>"];

/// Words that only happen to be spelled in one of those.
const ENGLISH: [&str; 8] = ["we", "see", "seen", "sees", "new", "news", "sense", "dull"];

/// Words that may stand between two moves of one list.
const FILLERS: [&str; 7] = ["then", "and", "go", "move", "moved", "moving", "step"];

pub fn direction_word(word: &str) -> Option<Direction> {
    const NAMES: [&str; 8] = ["up", "down", "left", "right", "north", "south", "west", "east"];
    NAMES.iter().position(|name| name.eq_ignore_ascii_case(word)).map(|index| Direction::ALL[index % 4])
}

/// A move, with the numbers that stand right beside it, or 0. Either may be a count, as in "3R" and "right x3".
#[derive(Clone, Copy)]
pub struct Written {
    pub direction: Direction,
    pub numbers: [u16; 2],
}

/// The moves in the spelling that gives the most.
pub async fn moves(text: &str, meter: &Meter) -> Vec<Written> {
    // One for each alphabet, and the last for words.
    let mut tallies: [Tally; ALPHABETS.len() + 1] = Default::default();
    let (mut other_words, mut names_order) = (0, false);
    let (mut before, mut last_tally) = (Token::LineEnd, None::<usize>);
    for (token, length) in tokens(text) {
        let bytes =
            || text.len() + tallies.iter().map(|tally| 2 * size_of_val(&tally.moves[..])).sum::<usize>();
        meter.tick(1 + length, bytes).await;
        let mut buffer = [0; 4];
        let spelling = match token {
            Token::Space | Token::Word("x" | "×") => continue,
            Token::Word(word) => word,
            // The head of "->".
            Token::Sign('>') if matches!(before, Token::Sign('-' | '=')) => "",
            Token::Sign(sign) => sign.encode_utf8(&mut buffer),
            _ => "",
        };
        if let Some(last) = last_tally.and_then(|tally| tallies[tally].moves.last_mut()) {
            last.numbers[1] = count(token);
        }
        // "Order: up, down, left, right" is no path.
        names_order = (names_order && token != Token::LineEnd) || is_among(spelling, &["order"]);
        last_tally = None;
        if let Some((tally, directions)) = spelled(spelling).filter(|_| !names_order) {
            let numbers = [count(before), 0];
            tallies[tally]
                .moves
                .extend(directions.into_iter().map(|direction| Written { direction, numbers }));
            last_tally = Some(tally);
        }
        let is_other_word = match token {
            Token::Word(word) => last_tally.is_none() && !is_among(word, &FILLERS),
            // The S and E of some other maze are no moves.
            _ => matches!(token, Token::Sign('#' | '*' | '+' | '%' | '█')),
        };
        other_words += usize::from(is_other_word);
        // The colon of "Step 3: up" does not end a list, but that of "From S to E:" does.
        if is_other_word
            || (matches!(token, Token::Sign(':' | '.' | '!')) && !matches!(before, Token::Number(_)))
        {
            tallies.iter_mut().for_each(Tally::end_run);
        }
        before = token;
    }
    let [letters @ .., words] = tallies;
    let most = letters
        .into_iter()
        .map(|tally| tally.into_moves(1))
        .chain([words.into_moves(2)])
        .max_by_key(Vec::len);
    most.filter(|moves| moves.len() > 1 || other_words <= 1).unwrap_or_default()
}

/// The number of the spelling that all of `text` is in, and its moves.
fn spelled(text: &str) -> Option<(usize, Vec<Direction>)> {
    if text.is_empty() || ENGLISH.contains(&text) {
        return None;
    }
    let in_letters = ALPHABETS.iter().enumerate().find_map(|(number, alphabet)| {
        let direction = |c| alphabet.chars().position(|letter| letter == c).map(|at| Direction::ALL[at % 4]);
        Some((number, text.chars().map(direction).collect::<Option<_>>()?))
    });
    in_letters.or_else(|| Some((ALPHABETS.len(), vec![direction_word(text)?])))
}

fn count(token: Token) -> u16 {
    if let Token::Number(number) = token { number.try_into().unwrap_or(0) } else { 0 }
}

/// The moves of one spelling, and their longest run without other words.
#[derive(Default)]
struct Tally {
    moves: Vec<Written>,
    run_start: usize,
    longest: Range<usize>,
}

impl Tally {
    fn end_run(&mut self) {
        let run = self.run_start..self.moves.len();
        self.run_start = run.end;
        if run.len() >= self.longest.len() {
            self.longest = run;
        }
    }

    /// A list of `fewest` or more with chatter around it, or else moves that each come with their own words.
    fn into_moves(mut self, fewest: usize) -> Vec<Written> {
        self.end_run();
        let is_a_list = self.longest.len() >= fewest.max(self.moves.len().div_ceil(2));
        if is_a_list {
            self.moves.truncate(self.longest.end);
            self.moves.drain(..self.longest.start);
        }
        self.moves
    }
}
