//! The ways in which one word can spell moves.

use crate::maze::Heading;
use crate::text::is_among;

/// A program keeps to one, so "→" between words or the "s" of "0.2 s" is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// Sokoban's notation mixes the cases.
    Letters,
    Compass,
    SmallCompass,
    Arrows,
    Carets,
    Words,
    /// As the walker sees them. Forward is given as up, and back as down.
    Turns,
}

/// A move, with the numbers that stand right before and after it, or 0. Either may be a count.
pub type Counted = (Heading, [u16; 2]);

/// Words that only happen to be spelled in moves.
const ENGLISH: [&str; 10] = ["we", "see", "seen", "sees", "new", "news", "sense", "dull", "url", "ns"];

impl Spelling {
    pub const ALL: [Self; 7] = [
        Self::Letters,
        Self::Compass,
        Self::SmallCompass,
        Self::Arrows,
        Self::Carets,
        Self::Words,
        Self::Turns,
    ];

    /// In the order of `Heading::STRAIGHT`.
    fn signs(self) -> &'static str {
        ["UDLRudlr", "NSWE", "nswe", "↑↓←→⬆⬇⬅➡", "^v<>", "", "FBLRfblr"][self as usize]
    }

    fn sign(self, sign: char) -> Option<Heading> {
        let straight =
            self.signs().chars().position(|known| known == sign).map(|at| Heading::STRAIGHT[at % 4]);
        straight.or_else(|| Heading::ALL.into_iter().find(|way| self == Self::Arrows && way.arrow() == sign))
    }

    /// Adds the moves of `word` if all of it is in this spelling. With `diagonals`, a digit can be one, and with
    /// `joins` so can two letters.
    pub fn read(self, word: &str, diagonals: bool, joins: bool, moves: &mut Vec<Counted>) {
        let whole = match self {
            Self::Words => direction_word(word).or_else(|| joined(word, direction_word)),
            Self::Turns => turn_word(word),
            _ if diagonals && joins => joined(word, |part| self.sign(part.parse().ok()?)),
            _ => None,
        };
        if let Some(way) = whole {
            return moves.push((way, [0; 2]));
        } else if ENGLISH.contains(&word) {
            return;
        }
        if self == Self::Words {
            return joined_words(word, moves);
        }
        let is_diagonal = |sign: char| !sign.is_ascii_digit() || Heading::from_letter(sign).is_some();
        let has_digit_moves = diagonals && self == Self::Letters && word.chars().all(is_diagonal);
        let mut count = 0_u16;
        for sign in word.chars() {
            let digit_move = || Heading::from_letter(sign).filter(|_| has_digit_moves);
            if let Some(way) = self.sign(sign).or_else(digit_move) {
                moves.push((way, [std::mem::take(&mut count), 0]));
            } else if let Some(digit) = sign.to_digit(10) {
                count = count.saturating_mul(10).saturating_add(digit as u16);
                moves.last_mut().into_iter().for_each(|(_, numbers)| numbers[1] = count);
            } else if sign != 'x' || moves.is_empty() {
                return moves.clear();
            }
        }
    }
}

pub fn direction_word(word: &str) -> Option<Heading> {
    const NAMES: [&str; 8] = ["up", "down", "left", "right", "north", "south", "west", "east"];
    NAMES.iter().position(|name| name.eq_ignore_ascii_case(word)).map(|index| Heading::STRAIGHT[index % 4])
}

/// As in "DownDownRight".
fn joined_words(mut word: &str, moves: &mut Vec<Counted>) {
    while !word.is_empty() {
        let Some((way, rest)) = (2..=5).find_map(|at| {
            word.split_at_checked(at).and_then(|(first, rest)| Some((direction_word(first)?, rest)))
        }) else {
            return moves.clear();
        };
        moves.push((way, [0; 2]));
        word = rest;
    }
}

fn turn_word(word: &str) -> Option<Heading> {
    let names: [&[&str]; 4] = [
        &["forward", "forwards", "straight", "ahead"],
        &["around", "back", "backward"],
        &["left"],
        &["right"],
    ];
    names.iter().position(|names| is_among(word, names)).map(|index| Heading::STRAIGHT[index])
}

/// A diagonal that is named by its two parts, in either order.
fn joined(word: &str, part: impl Fn(&str) -> Option<Heading>) -> Option<Heading> {
    (1..=5).find_map(|at| {
        let (first, second) = word.split_at_checked(at)?;
        let parts = [part(first)?, part(second.trim_start_matches(['-', '_']))?];
        Heading::ALL[4..].iter().copied().find(|way| way.parts().iter().all(|part| parts.contains(part)))
    })
}
