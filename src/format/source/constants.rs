//! Numbers in a program, and the names that stand for them.

use crate::text::{Lexer, Syntax, Token, head, is_among};

/// Constants are looked for this far into a file.
const REACH: usize = 1 << 14;

/// A literal's value, in any base and with any suffix, if it is whole.
pub fn whole_number(literal: &str) -> Option<i64> {
    let literal = literal.replace('_', "").to_ascii_lowercase();
    let digits = literal.trim_start_matches(['-', '+']).trim_end_matches(['u', 'l', 'n']);
    let size = match digits.split_at_checked(2) {
        Some(("0x", digits)) => i64::from_str_radix(digits, 16).ok()?,
        Some(("0b", digits)) => i64::from_str_radix(digits, 2).ok()?,
        _ => {
            let digits = Some(digits).filter(|digits| digits.starts_with(|c: char| c.is_ascii_digit()))?;
            let number: f64 = digits.trim_end_matches(['f', 'd', 'm']).parse().ok()?;
            (number.fract() == 0.0 && number < 1e15).then_some(number as i64)?
        }
    };
    Some(if literal.starts_with('-') { -size } else { size })
}

/// The names that are given one whole number, and never another value.
pub struct Constants<'a>(Vec<(&'a str, Option<usize>)>);

impl<'a> Constants<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut constants = Self(Vec::new());
        let tokens: Vec<_> = Lexer::new(head(text, REACH), Syntax::Code).collect();
        let number = |literal| usize::try_from(whole_number(literal)?).ok();
        for at in 0..tokens.len() {
            match tokens[at..] {
                [(Token::Comment, line), ..] => {
                    if let ["#define", name, value, ..] = line.split_whitespace().collect::<Vec<_>>()[..] {
                        constants.assign(name, number(value.trim_matches(['(', ')'])));
                    }
                }
                [(Token::Word, _), (_, "="), (_, "="), ..] => {}
                // `rows, cols = 6, 7`, whose second name is passed over when its turn comes.
                [
                    (Token::Word, one),
                    (_, ","),
                    (Token::Word, other),
                    (_, "="),
                    (_, first),
                    (_, ","),
                    (Token::Number, second),
                    ref rest @ ..,
                ] => {
                    let is_pair =
                        rest.first().is_none_or(|next| matches!(next.0, Token::LineEnd | Token::Comment));
                    constants.assign(one, number(first).filter(|_| is_pair));
                    constants.assign(other, number(second).filter(|_| is_pair));
                }
                [(Token::Word, _), (_, "="), _, (_, ","), (Token::Number, _), ..]
                    if at > 0 && tokens[at - 1].1 == "," => {}
                [
                    (Token::Word, name),
                    (_, "="),
                    (_, value),
                    (Token::LineEnd | Token::Comment | Token::Sign(';' | ','), _),
                    ..,
                ] => {
                    let is_counter = tokens[at.saturating_sub(3)..at].iter().any(|&(_, word)| word == "for");
                    constants.assign(name, number(value).filter(|_| !is_counter));
                }
                [(Token::Word, name), (_, "="), ..]
                | [(Token::Word, name), (_, "+" | "-" | "*"), (_, "="), ..]
                | [(Token::Word, name), (_, "+"), (_, "+"), ..] => constants.assign(name, None),
                _ => {}
            }
        }
        constants
    }

    fn assign(&mut self, name: &'a str, value: Option<usize>) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) => *old = old.filter(|_| *old == value),
            None => self.0.push((name, value)),
        }
    }

    /// The value of a number or of a constant's name.
    pub fn value(&self, (token, piece): (Token, &str)) -> Option<usize> {
        match token {
            Token::Number => usize::try_from(whole_number(piece)?).ok(),
            Token::Quoted => piece.trim_matches('"').parse().ok(),
            Token::Word => self.0.iter().find(|(name, _)| *name == piece)?.1,
            _ => None,
        }
    }
}

/// A row or a column as a program gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coordinate {
    Number(usize),
    /// The maze's size along that axis less this, as in `len(maze) - 1`.
    SizeLess(usize),
}

impl Coordinate {
    pub fn along(self, size: usize) -> Option<usize> {
        match self {
            Self::Number(number) => Some(number),
            Self::SizeLess(less) => size.checked_sub(less),
        }
    }

    /// The coordinate that `tokens` begin with, and the tokens after it.
    pub(super) fn read<'t, 'a>(
        tokens: &'t [(Token, &'a str)],
        constants: &Constants,
    ) -> Option<(Self, &'t [(Token, &'a str)])> {
        let (first, rest) = match constants.value(*tokens.first()?) {
            Some(number) => (Self::Number(number), &tokens[1..]),
            None => (Self::SizeLess(0), after_size(tokens)?),
        };
        let [(_, "-"), less, rest @ ..] = rest else { return Some((first, rest)) };
        // `row - 1` is a step of the search, whatever `row` begins as.
        let less = constants.value(*less).filter(|_| first == Self::SizeLess(0) || is_size(tokens[0].1))?;
        match first {
            Self::Number(number) => Some((Self::Number(number.checked_sub(less)?), rest)),
            Self::SizeLess(_) => Some((Self::SizeLess(less), rest)),
        }
    }
}

fn is_size(name: &str) -> bool {
    let name = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let parts = ["rows", "cols", "columns", "width", "height", "size", "length", "count", "max", "dim"];
    is_among(name, &["n", "m", "w", "h", "len"])
        || ["R", "C", "ROW", "COL", "Row", "Col"].contains(&name)
        || parts.iter().any(|part| name.to_ascii_lowercase().contains(part))
}

/// What follows `rows`, `len(maze[0])`, `maze[0].length` or `maze.size()`.
fn after_size<'t, 'a>(tokens: &'t [(Token, &'a str)]) -> Option<&'t [(Token, &'a str)]> {
    let mut depth = 0;
    let mut names_size = false;
    for (at, &(token, piece)) in tokens.iter().enumerate().take(16) {
        match token {
            Token::Word if depth == 0 => names_size = is_size(piece),
            Token::Sign('(' | '[') if at > 0 => depth += 1,
            Token::Sign(')' | ']') if depth > 0 => depth -= 1,
            _ if depth > 0 || piece == "." => {}
            _ => return names_size.then_some(&tokens[at..]),
        }
    }
    None
}
