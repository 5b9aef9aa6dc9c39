//! Finds every pair of numbers in an output that could be a cell.

use super::metered::{make_room, sum};
use super::moves::direction_word;
use super::output::{number, tokens};
use crate::job::Meter;
use crate::text::{Token, is_among};

/// What the words around a pair say about it. Of several, the last here counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tag {
    #[default]
    None,
    Enter,
    Retreat,
    /// The program looked at the cell and did not go there.
    Refused,
}

#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub row: i32,
    pub col: i32,
    /// From 1.
    pub line: u32,
    pub words: Words,
    /// Whether it stands next to another pair with no word between them.
    pub is_listed: bool,
}

/// What is kept of the words that come with a pair.
#[derive(Clone, Copy, Debug, Default)]
pub struct Words {
    /// Equal for pairs that one print statement wrote, and 0 if there were no words and no brackets.
    pub digest: u16,
    pub tag: Tag,
    /// Whether a word such as "path" came since the pair before.
    pub announce_path: bool,
}

impl Pair {
    /// In moves.
    pub fn distance(&self, other: &Self, has_diagonals: bool) -> u32 {
        let rows = self.row.abs_diff(other.row);
        let cols = self.col.abs_diff(other.col);
        if has_diagonals { rows.max(cols) } else { rows + cols }
    }
}

pub async fn pairs(text: &str, meter: &Meter) -> Vec<Pair> {
    let mut reader = PairReader { line: 1, ..PairReader::default() };
    for (token, piece) in tokens(text) {
        if !reader.group.is_empty() && reader.ends_group(token) {
            reader.end_group(meter).await;
        }
        match token {
            Token::Number => {
                make_room(&mut reader.pairs, meter).await;
                make_room(&mut reader.group, meter).await;
                reader.number(number(piece));
            }
            Token::Word => reader.word(piece),
            Token::Sign(sign) => reader.sign(sign),
            Token::Space if reader.gap == Gap::Bracket => reader.gap = Gap::Break,
            Token::Space | Token::Quoted | Token::Unclosed | Token::Comment => {}
            Token::LineEnd => reader.line_end(),
        }
        meter.tick(1 + piece.len() / 8, || text.len() + reader.pairs.capacity() * size_of::<Pair>()).await;
    }
    reader.pairs
}

/// What has come since the last number.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Gap {
    #[default]
    Space,
    Comma,
    /// The `]` in the middle of `[1][2]`.
    Bracket,
    Break,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Axis {
    Row,
    Col,
}

#[derive(Default)]
struct PairReader {
    pairs: Vec<Pair>,
    line: u32,
    pairs_before_line: usize,
    /// Numbers with only commas and spaces between them.
    group: Vec<i32>,
    commas: usize,
    is_bracketed: bool,
    gap: Gap,
    last_sign: char,
    /// What the word just before calls the next number, and the last number if it had such a name.
    axis: Option<Axis>,
    named: Option<(Axis, i32)>,
    words: Words,
}

impl PairReader {
    fn ends_group(&self, token: Token) -> bool {
        match token {
            Token::Number => {
                let completes_a_name =
                    self.named.zip(self.axis).is_some_and(|((first, _), second)| first != second);
                matches!(self.gap, Gap::Bracket | Gap::Break) && !completes_a_name
            }
            // "From (1, 1) to (8, 9): (1, 1) (1, 2)" lists only the last two.
            Token::Word | Token::Sign(':') => true,
            // Indented JSON gives each number a line of its own.
            Token::LineEnd => !(self.gap == Gap::Comma && self.group.len() == 1),
            _ => false,
        }
    }

    fn number(&mut self, number: i32) {
        match (self.named.take(), self.axis.take()) {
            (Some((Axis::Row, row)), Some(Axis::Col)) => self.push(row, number, false),
            (Some((Axis::Col, col)), Some(Axis::Row)) => self.push(number, col, false),
            (_, axis) => {
                if self.group.is_empty() {
                    self.is_bracketed = matches!(self.last_sign, '(' | '[' | '{' | '<');
                } else {
                    self.commas += usize::from(self.gap == Gap::Comma);
                }
                self.group.push(number);
                self.named = axis.map(|axis| (axis, number));
            }
        }
        self.gap = Gap::Space;
        self.last_sign = ' ';
    }

    fn word(&mut self, word: &str) {
        let axis = if is_among(word, &["row", "r", "y", "i"]) {
            Some(Axis::Row)
        } else {
            is_among(word, &["col", "column", "c", "x", "j"]).then_some(Axis::Col)
        };
        // "(row, col) = (1, 2)" names neither number.
        self.axis = axis.filter(|_| self.axis.is_none());
        self.last_sign = ' ';
        if axis.is_none() {
            self.named = None;
            if word.len() > 1 && direction_word(word).is_none() {
                self.words.add(word);
            }
        }
    }

    fn sign(&mut self, sign: char) {
        if sign == ':' {
            self.words.add(":");
        }
        self.gap = match (self.gap, sign) {
            (Gap::Space, ',' | ';') | (Gap::Bracket, '[') => Gap::Comma,
            (Gap::Space, ']') if self.group.len() == 1 => Gap::Bracket,
            _ => Gap::Break,
        };
        self.last_sign = sign;
    }

    fn line_end(&mut self) {
        if let [only] = &mut self.pairs[self.pairs_before_line..] {
            only.words.digest ^= self.words.digest;
            only.words.tag = only.words.tag.max(self.words.tag);
        }
        self.words = Words { announce_path: self.words.announce_path, ..Words::default() };
        self.line += 1;
        self.pairs_before_line = self.pairs.len();
        self.axis = None;
    }

    async fn end_group(&mut self, meter: &Meter) {
        let mut group = std::mem::take(&mut self.group);
        let commas = std::mem::take(&mut self.commas);
        // An odd number out is a depth after the cell in brackets, and otherwise a count before it.
        let numbers = if self.is_bracketed { &group[..] } else { &group[group.len() % 2..] };
        let is_flat = group.len() > 3 && (commas == 0 || commas == group.len() - 1);
        if !is_flat || is_mostly_a_walk(numbers, meter).await {
            for pair in numbers.chunks_exact(2) {
                make_room(&mut self.pairs, meter).await;
                self.push(pair[0], pair[1], self.is_bracketed);
                meter.spend(1).await;
            }
        }
        group.clear();
        self.group = group;
    }

    fn push(&mut self, row: i32, col: i32, is_bracketed: bool) {
        let mut words = std::mem::take(&mut self.words);
        let before = self.pairs[self.pairs_before_line..].last_mut().filter(|_| words.digest == 0);
        let is_listed = before.map(|before| before.is_listed = true).is_some();
        words.digest ^= u16::from(is_bracketed);
        self.pairs.push(Pair { row, col, line: self.line, words, is_listed });
    }
}

/// Tells "1 1 1 2 1 3" from column numbers and from a row of some table.
async fn is_mostly_a_walk(numbers: &[i32], meter: &Meter) -> bool {
    let steps = numbers.windows(4).step_by(2);
    let is_short = |step: &[i32]| step[0].abs_diff(step[2]) + step[1].abs_diff(step[3]) == 1;
    3 * sum(steps.clone().map(|step| is_short(step).into()), meter).await > 2 * steps.len()
}

impl Words {
    fn add(&mut self, word: &str) {
        let begins = |stems: &[&str]| {
            stems
                .iter()
                .any(|stem| word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem)))
        };
        let tag = if begins(&["wall", "block", "invalid", "bounds", "outside", "already", "skip"]) {
            Tag::Refused
        } else if begins(&["retreat", "back", "dead", "leav", "pop", "undo", "unmark", "remov", "stuck"]) {
            Tag::Retreat
        } else if begins(&["enter", "visit", "explor", "call", "push"]) {
            Tag::Enter
        } else {
            Tag::None
        };
        self.tag = self.tag.max(tag);
        self.announce_path |= begins(&["path", "route", "solution"]);
        self.digest =
            word.bytes().fold(self.digest, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    }
}
