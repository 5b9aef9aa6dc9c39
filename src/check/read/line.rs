//! One line of an output as words, numbers and signs, with its cells folded away.

use super::spelling::direction_word;
use super::words::{begins, digest};
use crate::text::{Token, is_among};

/// Of a longer line, the middle is left out.
const MOST_ITEMS: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item<'a> {
    Word(&'a str),
    Number {
        value: f64,
        decimals: u8,
    },
    /// One cell, or a list of them.
    Cells,
    Sign(char),
}

impl Item<'_> {
    pub fn ends_clause(&self) -> bool {
        matches!(self, Self::Sign(',' | ';' | '.' | '!' | '|' | '—'))
    }

    pub fn is_among(&self, words: &[&str]) -> bool {
        matches!(self, Self::Word(word) if is_among(word, words))
    }

    pub fn begins(&self, stems: &[&str]) -> bool {
        matches!(self, Self::Word(word) if begins(word, stems))
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number { .. })
    }
}

#[derive(Default)]
pub struct Line<'a> {
    items: Vec<Item<'a>>,
    /// How many items have come since the last space.
    touching: usize,
    numbers: usize,
    is_adding: bool,
}

impl<'a> Line<'a> {
    pub fn items(&self) -> &[Item<'a>] {
        &self.items
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.touching = 0;
        self.numbers = 0;
        self.is_adding = false;
    }

    pub fn push(&mut self, token: Token, piece: &'a str) {
        if self.items.len() >= MOST_ITEMS {
            self.items.drain(MOST_ITEMS / 3..2 * MOST_ITEMS / 3);
        }
        match token {
            Token::Word => self.push_word(piece),
            // A row of dots leads to a figure, as a colon does.
            Token::Sign('.') if self.items.ends_with(&[Item::Sign('.'); 3]) => {
                self.items.truncate(self.items.len() - 3);
                self.items.push(Item::Sign(':'));
            }
            Token::Sign('.') if self.items.last() == Some(&Item::Sign(':')) => {}
            Token::Number => self.push_number(piece),
            Token::Sign(sign @ (')' | ']')) => self.close_bracket(sign),
            Token::Sign(sign) => self.items.push(Item::Sign(sign)),
            _ => return self.touching = 0,
        }
        self.touching += 1;
    }

    /// "pathLength" is two words.
    fn push_word(&mut self, word: &'a str) {
        let hump = word
            .as_bytes()
            .windows(2)
            .take(16)
            .position(|two| two[0].is_ascii_lowercase() && two[1].is_ascii_uppercase());
        let (first, second) = word.split_at(hump.map_or(0, |at| at + 1));
        self.items.extend([first, second].into_iter().filter(|part| !part.is_empty()).map(Item::Word));
    }

    fn push_number(&mut self, digits: &str) {
        let value: f64 = digits.parse().unwrap_or(f64::INFINITY);
        let item = match self.items[..] {
            [.., Item::Number { value: whole, decimals: 0 }, Item::Sign(sign @ ('.' | ','))]
                if self.touching > 1 =>
            {
                self.items.truncate(self.items.len() - 2);
                let decimals = digits.len().min(15) as u8;
                match sign {
                    '.' => {
                        Item::Number { value: whole + format!("0.{digits}").parse().unwrap_or(0.0), decimals }
                    }
                    _ if decimals == 3 => Item::Number { value: 1000.0 * whole + value, decimals: 0 },
                    _ => Item::Cells,
                }
            }
            // Of "2 + 3 = 5", only the sum is a figure.
            [.., Item::Number { .. }, Item::Sign(sign @ ('+' | '='))] if sign == '+' || self.is_adding => {
                self.items.truncate(self.items.len() - 2);
                self.is_adding = true;
                Item::Number { value, decimals: 0 }
            }
            _ => Item::Number { value, decimals: 0 },
        };
        self.numbers += 1;
        self.items.push(item);
    }

    fn close_bracket(&mut self, sign: char) {
        let is_inside = |item: &&Item| matches!(item, Item::Number { .. } | Item::Cells | Item::Sign(','));
        let inside = self.items.iter().rev().take_while(is_inside).count();
        let (before, inside) = self.items.split_at(self.items.len() - inside);
        match (before.last(), inside) {
            (Some(Item::Sign('(' | '[')), [_, _, ..] | [Item::Cells]) => {
                let kept = before.len() - 1;
                self.items.truncate(kept);
                let signs = self
                    .items
                    .iter()
                    .rev()
                    .take_while(|item| matches!(item, Item::Sign(',' | '-' | '>' | '→')));
                match kept.checked_sub(signs.count() + 1).filter(|&at| self.items[at] == Item::Cells) {
                    Some(at) => self.items.truncate(at + 1),
                    None => self.items.push(Item::Cells),
                }
            }
            _ => self.items.push(Item::Sign(sign)),
        }
    }

    pub fn names_cell(&self) -> bool {
        self.items.iter().any(|item| *item == Item::Cells || item.is_among(&["row", "col", "column"]))
    }

    /// As "Shortest path:" does, and "Not the shortest path:" does not.
    pub fn calls_path_shortest(&self) -> bool {
        let heading = self.items.split(|item| *item == Item::Sign(':')).next().unwrap_or_default();
        let names_it = |two: &[Item]| {
            two[0].is_among(&["shortest", "optimal", "cheapest"])
                && two[1].is_among(&["path", "route", "way"])
        };
        heading.len() < self.items.len()
            && heading.windows(2).any(names_it)
            && !heading.iter().any(|item| item.is_among(&["not", "new", "current", "far", "length", "cost"]))
    }

    pub fn digest(&self) -> u16 {
        self.items.iter().fold(0, |sum, item| match item {
            Item::Word(word) if direction_word(word).is_none() => digest(sum, word),
            _ => sum,
        })
    }

    /// Whether it is a sentence, a ruler or nothing.
    pub fn is_prose(&self) -> bool {
        let is_word = |item: &&Item| matches!(item, Item::Word(word) if word.len() > 2 && word.contains(['a', 'e', 'i', 'o', 'A', 'I', 'O']));
        let words = self.items.iter().filter(is_word).count();
        let is_ruler = self.items.iter().all(|item| matches!(item, Item::Sign(_)) && *item == self.items[0]);
        let is_headed_path = self.items.windows(3).any(|three| {
            three[0].begins(&["path", "route", "solution", "moves"]) && three[1] == Item::Sign(':')
        });
        is_ruler || (words > 0 && self.numbers <= 2 * words + 1 && !is_headed_path)
    }
}
