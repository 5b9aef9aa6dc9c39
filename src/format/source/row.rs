//! One row of an array: a list or a string, or several of them repeated and joined, as in `"#" + "." * 3`.

use super::constants::Constants;
use super::list::{Item, next_item, plain_numbers};
use crate::format::words::{is_cell, is_prose};
use crate::text::{Lexer, Token, offset, unescape, width};

/// A literal, and how often it stands. A list's literal is what follows its opening bracket.
pub type Term<'a> = (&'a str, usize);

#[derive(Clone, Copy, Default)]
pub struct Row<'a> {
    pub text: &'a str,
    pub is_string: bool,
    pub cells: usize,
    /// It has an item that cannot be a cell, like a variable or a sentence.
    pub is_odd: bool,
    pub is_varied: bool,
}

/// Reads the row that begins with `first`, the token that `lexer` gave last, and leaves its `terms`.
/// If there is none, the lexer stays where it is.
pub fn read<'a>(
    text: &'a str,
    first: (Token, &'a str),
    lexer: &mut Lexer<'a>,
    constants: &Constants,
    terms: &mut Vec<Term<'a>>,
) -> Option<Row<'a>> {
    let mut ahead = lexer.clone();
    let (mut row, term) = repeated(first, &mut ahead, constants)?;
    // Or each of a long sum of empty strings would read the rest of it again.
    if row.cells == 0 {
        return None;
    }
    terms.clear();
    terms.push(term);
    // A plus at the end of a line joins two rows.
    while let Some((next, term)) = attempt(&mut ahead, |lexer| {
        expect(lexer, &["+"])?;
        repeated(lexer.next()?, lexer, constants).filter(|(next, _)| next.is_string == row.is_string)
    }) {
        row.cells = row.cells.saturating_add(next.cells);
        row.is_odd |= next.is_odd;
        row.is_varied = true;
        terms.push(term);
    }
    let is_one_cell = row.is_string && term.1 == 1 && terms.len() == 1 && !is_row(term.0, ahead.rest());
    if is_one_cell {
        return None;
    }
    *lexer = ahead;
    Some(Row { text: &text[offset(text, first.1)..offset(text, lexer.rest())], ..row })
}

/// Moves the lexer only if `read` succeeds.
fn attempt<'a, T>(lexer: &mut Lexer<'a>, read: impl FnOnce(&mut Lexer<'a>) -> Option<T>) -> Option<T> {
    let mut ahead = lexer.clone();
    read(&mut ahead).inspect(|_| *lexer = ahead)
}

fn expect(lexer: &mut Lexer, pieces: &[&str]) -> Option<()> {
    pieces.iter().try_for_each(|&piece| (lexer.next()?.1 == piece).then_some(()))
}

/// A number, a constant, or a difference of them in brackets.
fn count(lexer: &mut Lexer, constants: &Constants) -> Option<usize> {
    let first = lexer.next()?;
    if first.1 != "(" {
        return constants.value(first);
    }
    let whole = constants.value(lexer.next()?)?;
    let less = attempt(lexer, |lexer| expect(lexer, &["-"]).and_then(|()| constants.value(lexer.next()?)));
    expect(lexer, &[")"])?;
    whole.checked_sub(less.unwrap_or(0))
}

fn repeated<'a>(
    first: (Token, &'a str),
    lexer: &mut Lexer<'a>,
    constants: &Constants,
) -> Option<(Row<'a>, Term<'a>)> {
    let mut times = 1;
    let (row, literal) = match first {
        (Token::Word, "string" | "String" | "repmat" | "Array" | "ones" | "zeros") => {
            times = 0;
            filled(first.1, lexer, constants, &mut times)?
        }
        (Token::Number | Token::Word, _) => {
            times = expect(lexer, &["*"]).and_then(|()| constants.value(first))?;
            literal(lexer.next()?, lexer)?
        }
        _ => literal(first, lexer)?,
    };
    let more =
        attempt(lexer, |lexer| expect(lexer, &["*"]).and_then(|()| count(lexer, constants))).or_else(|| {
            attempt(lexer, |lexer| expect(lexer, &[".", "repeat"]).and_then(|()| count(lexer, constants)))
        });
    times = times.saturating_mul(more.unwrap_or(1));
    Some((Row { cells: row.cells.saturating_mul(times), ..row }, (literal, times)))
}

/// `string(5, '#')`, `new string('#', 5)`, `repmat('#', 1, 5)`, `ones(1, 5)` or `Array(5).fill(1)`.
fn filled<'a>(
    function: &str,
    lexer: &mut Lexer<'a>,
    constants: &Constants,
    times: &mut usize,
) -> Option<(Row<'a>, &'a str)> {
    expect(lexer, &["("])?;
    let mut character = None;
    for _ in 0..6 {
        match lexer.next()? {
            (Token::Quoted, piece) => character = Some(piece),
            (_, ",") => {}
            (_, ")") => break,
            // MATLAB gives the number of rows first.
            _ if *times > 1 => return None,
            other => *times = constants.value(other)?,
        }
    }
    let one_number = Row { cells: 1, ..Row::default() };
    match function {
        "ones" => Some((one_number, "1]")),
        "zeros" => Some((one_number, "0]")),
        "Array" => expect(lexer, &[".", "fill"]).and_then(|()| literal(lexer.next()?, lexer)),
        _ => literal((Token::Quoted, character?), lexer),
    }
}

fn literal<'a>((token, piece): (Token, &'a str), lexer: &mut Lexer<'a>) -> Option<(Row<'a>, &'a str)> {
    let rest = lexer.rest();
    match token {
        Token::Quoted => {
            let string = unescape(piece);
            let is_odd = is_prose(&string) && string.contains(char::is_lowercase) && !string.contains('\n');
            Some((Row { cells: width(&string), is_string: true, is_varied: true, is_odd, text: "" }, piece))
        }
        Token::Sign(bracket @ ('{' | '[' | '(')) => {
            Some((list(lexer, bracket)?, &rest[..offset(rest, lexer.rest())]))
        }
        _ => None,
    }
}

fn list<'a>(lexer: &mut Lexer<'a>, bracket: char) -> Option<Row<'a>> {
    let mut row = Row::default();
    if let Some(numbers) = plain_numbers(lexer.rest()) {
        let bytes = numbers.as_bytes();
        let digit = *bytes.iter().find(|byte| byte.is_ascii_digit())?;
        let ends = bytes.iter().zip(&bytes[1..]).filter(|&(&byte, &next)| (byte > b',') & (next <= b','));
        row.cells = ends.count() + usize::from(numbers.ends_with(|c: char| c.is_ascii_digit()));
        row.is_varied = bytes.iter().any(|&byte| byte > b',' && byte != digit);
        lexer.skip_bytes(numbers.len() + 1);
        return Some(row);
    }
    let mut first = None;
    loop {
        match next_item(lexer)? {
            Item::Close => return Some(row),
            Item::Semicolon if bracket != '[' => return None,
            Item::LineEnd | Item::Semicolon => {}
            Item::Cell(Token::Quoted, piece) if first.is_none() && is_row(piece, lexer.rest()) => {
                return None;
            }
            Item::Cell(token, piece) => {
                let is_constant =
                    || !piece.rsplit(['.', ':']).take(1).any(|name| name.contains(char::is_lowercase));
                row.cells += 1;
                row.is_varied |= *first.get_or_insert(piece) != piece;
                row.is_odd |= token == Token::Word && !is_cell(piece) && !is_constant();
            }
        }
    }
}

/// A string of digits is a row, though the same digits without quotes would be one cell. A string with a
/// number after it is a cell among numbers.
fn is_row(literal: &str, rest: &str) -> bool {
    if literal.len() < 5 {
        return false;
    }
    let string = unescape(literal);
    let is_digits = string.bytes().all(|byte| byte.is_ascii_digit());
    string.chars().nth(2).is_some()
        && (is_digits || !is_cell(&string))
        && !rest.trim_start_matches([',', ' ']).starts_with(|c: char| c.is_ascii_digit())
}
