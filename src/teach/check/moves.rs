//! Finds the moves in an output: as words, letters or arrows.

use std::ops::Range;

use super::tokens::{Token, is_among, tokens};
use crate::maze::Direction;
use crate::search::Meter;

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

/// The moves in the spelling that gives the most.
pub async fn moves(text: &str, meter: &Meter) -> Vec<Direction> {
    let (mut words, mut letters) = (Tally::default(), ALPHABETS.map(|_| Tally::default()));
    let (mut other_words, mut names_order, mut before) = (0, false, Token::LineEnd);
    for (token, length) in tokens(text) {
        let mut buffer = [0; 4];
        let spelling = match token {
            Token::Word(word) => word,
            // The head of "->".
            Token::Sign('>') if matches!(before, Token::Sign('-' | '=')) => "",
            Token::Sign(sign) => sign.encode_utf8(&mut buffer),
            _ => "",
        };
        // "Order: up, down, left, right" is no path.
        names_order = (names_order && token != Token::LineEnd) || is_among(spelling, &["order"]);
        let mut is_move = false;
        if !(spelling.is_empty() || names_order || ENGLISH.contains(&spelling)) {
            if let Some(direction) = direction_word(spelling) {
                words.moves.push(direction);
                is_move = true;
            }
            for (alphabet, tally) in ALPHABETS.iter().zip(&mut letters) {
                let direction =
                    |c| alphabet.chars().position(|letter| letter == c).map(|at| Direction::ALL[at % 4]);
                if spelling.chars().all(|c| direction(c).is_some()) {
                    tally.moves.extend(spelling.chars().filter_map(direction));
                    is_move = true;
                }
            }
        }
        let is_other_word = match token {
            Token::Word(word) => !is_move && !is_among(word, &FILLERS),
            // The S and E of some other maze are no moves.
            _ => matches!(token, Token::Sign('#' | '*' | '+' | '%' | '█')),
        };
        other_words += usize::from(is_other_word);
        // The colon of "Step 3: up" does not end a list, but that of "From S to E:" does.
        if is_other_word
            || (matches!(token, Token::Sign(':' | '.' | '!')) && !matches!(before, Token::Number(_)))
        {
            letters.iter_mut().chain([&mut words]).for_each(Tally::end_run);
        }
        before = token;
        meter.spend(1 + length / 2).await;
    }
    let most = letters
        .into_iter()
        .map(|tally| tally.into_moves(1))
        .chain([words.into_moves(2)])
        .max_by_key(Vec::len);
    most.filter(|moves| moves.len() > 1 || other_words <= 1).unwrap_or_default()
}

/// The moves of one spelling, and their longest run without other words.
#[derive(Default)]
struct Tally {
    moves: Vec<Direction>,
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
    fn into_moves(mut self, fewest: usize) -> Vec<Direction> {
        self.end_run();
        let is_a_list = self.longest.len() >= fewest.max(self.moves.len().div_ceil(2));
        if is_a_list { self.moves[self.longest].to_vec() } else { self.moves }
    }
}
