//! What a program says of its array by name: `int maze[6][7]` before it, and `maze[1][5] = START` after it.

use super::constants::whole_number;
use super::tokens::{Piece, Program, subscripts};
use crate::maze::Cell;
use crate::text::{Token, unescape};

/// The array's name, and its rows and columns if it is declared with them. `before` is the program up to its first row.
pub fn declaration<'a>(before: &Program<'a>) -> Option<(&'a str, Option<[usize; 2]>)> {
    let tokens = &before.tokens[..];
    let is_code = |&(token, piece): &Piece| token != Token::LineEnd && piece != ";";
    let end = tokens.iter().rposition(is_code)?;
    let equals = (end.saturating_sub(16)..=end).rfind(|&at| tokens[at].1 == "=")?;
    match tokens[..equals] {
        [.., (Token::Word, name), (_, "["), rows, (_, "]"), (_, "["), cols, (_, "]")] => {
            Some((name, before.constants.value(rows).zip(before.constants.value(cols)).map(Into::into)))
        }
        [.., (Token::Word, name), (_, "["), (_, "]"), (_, "["), (_, "]")] | [.., (Token::Word, name)] => {
            Some((name, None))
        }
        _ => None,
    }
}

/// Each cell of the array `name` that is set by its numbers, with the value as written, but without quotes.
pub fn written_cells(program: &Program, name: &str) -> Vec<(Cell, String)> {
    let tokens = &program.tokens[..];
    let write_at = |at: usize| {
        let ([&[row], &[col]], end) = subscripts(tokens, at).filter(|_| tokens[at].1 == name)? else {
            return None;
        };
        let [(_, "="), (token, value), (Token::LineEnd | Token::Sign(';'), _), ..] = tokens[end..] else {
            return None;
        };
        let value = match token {
            Token::Quoted => unescape(value),
            _ => whole_number(value).map_or(value.into(), |number| number.to_string()),
        };
        Some((Cell::new(program.constants.value(row)?, program.constants.value(col)?), value))
    };
    (0..tokens.len()).filter_map(write_at).collect()
}
