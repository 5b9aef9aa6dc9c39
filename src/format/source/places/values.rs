//! The coordinates in an expression, as in `(1, 1)`, `new Point(1, 1)` or `{"row": 1, "col": 1}`.

use crate::format::source::constants::Coordinate;
use crate::format::source::tokens::{Piece, Program, subscripts};
use crate::format::words::{self, Axis};
use crate::text::{Token, is_among};

/// Two coordinates, in the order in which they are written.
pub type Place = [Coordinate; 2];
/// A coordinate, with the axis if that is named.
pub type Value = (Option<Axis>, Coordinate);

/// Whether a function of this name only wraps its arguments up.
fn is_wrapper(name: &str) -> bool {
    let names =
        ["new", "int", "tuple", "pair", "make_pair", "np", "std", "array", "point", "pos", "cell", "node"];
    name.starts_with(char::is_uppercase) || is_among(name, &names)
}

/// The coordinates of the expression that `tokens` begin with, if it has `count` and nothing else.
pub fn values(program: &Program, mut tokens: &[Piece], count: usize) -> Option<Vec<Value>> {
    let mut values = Vec::new();
    let mut depth = 0;
    let mut label = None;
    let is_label = |tokens: &[Piece], depth: usize| depth > 0 && matches!(tokens, [_, (_, ":" | "="), ..]);
    for _ in 0..100 {
        if let Some((value, rest)) =
            Coordinate::read(tokens, &program.constants).filter(|_| !is_label(tokens, depth))
        {
            values.push((label.take(), value));
            tokens = rest;
            continue;
        }
        match *tokens.first()? {
            (_, name) if is_label(tokens, depth) => {
                (label, tokens) = (Some(words::axis(name.trim_matches(['"', '\'']))?), &tokens[1..])
            }
            (Token::Sign('(' | '[' | '{'), _) => depth += 1,
            (Token::Sign(')' | ']' | '}'), _) if depth > 0 => depth -= 1,
            (Token::LineEnd, _) if depth > 0 || values.is_empty() => {}
            (Token::Sign(','), _) if depth > 0 || values.len() < count => {}
            (Token::LineEnd | Token::Sign(',' | ';' | ')' | ']' | '}'), _) => break,
            (Token::Sign('.' | ':' | '<' | '>'), _) => {}
            (Token::Word, name)
                if is_wrapper(name) && (name == "int" || !matches!(tokens.get(1)?.1, ")" | ";" | ",")) => {}
            // The cell itself, as in `start = grid[1][1]`.
            (Token::Word, _) if count == 2 && subscripts(tokens, 0).is_some() && tokens[1].1 == "[" => {
                label = Some(Axis::Row)
            }
            _ => return None,
        }
        tokens = &tokens[1..];
    }
    (values.len() == count).then_some(values)
}
