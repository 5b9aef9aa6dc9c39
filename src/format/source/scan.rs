//! Source code as a run of rows, brackets and whatever else matters between the rows of an array.

use super::constants::Constants;
use super::list::skip_continuation;
use super::row::{self, Row, Term};
use crate::format::error::ReadError;
use crate::text::{Lexer, Syntax, Token, is_among, offset};

pub enum Event<'a, 't> {
    Row(Row<'a>, &'t [Term<'a>]),
    /// A call's bracket, a subscript's or a block's opens no list.
    Open {
        is_list: bool,
    },
    Close(&'a str),
    /// A statement ends, or a name is given.
    Code,
    /// What would be a cell or a row if it had its brackets or its quotes.
    Stray(Token, &'a str),
    /// A row of `#` that lost its opening quote is a comment in Python.
    Comment(&'a str),
}

pub fn each_event<'a>(
    text: &'a str,
    constants: &Constants,
    visit: &mut dyn FnMut(Event<'a, '_>) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut lexer = Lexer::new(text, Syntax::Code);
    let mut terms = Vec::new();
    let mut previous = "";
    while let Some((token, piece)) = lexer.next() {
        let before = &text[..offset(text, piece)];
        let is_list = matches!(token, Token::Sign('{' | '[' | '(')) && opens_list(before, previous, piece);
        let may_be_row = is_list || matches!(token, Token::Quoted | Token::Number | Token::Word);
        let row =
            may_be_row.then(|| row::read(text, (token, piece), &mut lexer, constants, &mut terms)).flatten();
        let next = || lexer.rest().trim_start().chars().next().unwrap_or(';');
        let event = match (row, token) {
            (Some(row), _) => Some(Event::Row(row, &terms)),
            (_, Token::Sign('{' | '[' | '(')) => Some(Event::Open { is_list }),
            (_, Token::Sign('}' | ']' | ')')) => Some(Event::Close(piece)),
            // MATLAB ends its rows so.
            (_, Token::Sign(';')) if "'\"[.%".contains(next()) && previous.ends_with(['\'', '"', ']']) => {
                None
            }
            (_, Token::Sign(':')) if before.ends_with(':') || lexer.rest().starts_with(':') => None,
            (_, Token::Sign('=' | ':' | ';')) => Some(Event::Code),
            (_, Token::Word) if !",]}".contains(next()) && piece != "for" => None,
            (_, Token::Word) if is_among(piece, &["null", "nullptr", "none"]) => None,
            (_, Token::Number | Token::Quoted | Token::Unclosed | Token::Word) => {
                Some(Event::Stray(token, piece))
            }
            (_, Token::Comment) => Some(Event::Comment(piece)),
            // On a line of their own, NumPy prints these dots for rows that it leaves out.
            (_, Token::Sign('.'))
                if lexer.rest().starts_with("..") && is_line_start(before) && next_line_is_list(&lexer) =>
            {
                Some(Event::Stray(token, piece))
            }
            // A row that begins with floor and lost its quote, or one of JavaScript's spreads.
            (_, Token::Sign('.')) if is_line_start(before) && lexer.rest().starts_with("..") => {
                let is_spread = lexer.rest()[2..].starts_with(|c: char| c.is_lowercase() || "[A".contains(c));
                let is_row = !lexer.rest()[2..].starts_with(['\n', '\r']);
                is_row.then_some(Event::Stray(if is_spread { Token::Word } else { Token::Unclosed }, piece))
            }
            // Python's spread.
            (_, Token::Sign('*')) if previous == "," && next() == '[' => {
                Some(Event::Stray(Token::Word, piece))
            }
            (_, Token::Sign('.')) => {
                skip_continuation(&mut lexer);
                None
            }
            _ => None,
        };
        if !matches!(token, Token::LineEnd | Token::Comment) {
            previous = row.map_or(piece, |row| row.text);
        }
        event.map_or(Ok(()), &mut *visit)?;
    }
    Ok(())
}

fn is_line_start(before: &str) -> bool {
    before.trim_end_matches([' ', '\t']).ends_with(['\n', '\r'])
}

fn next_line_is_list(lexer: &Lexer) -> bool {
    lexer.rest()[2..].trim_start_matches(',').trim_start().starts_with('[')
}

/// `previous` is the token before the bracket. A call like `List.of(` makes a list too.
fn opens_list(before: &str, previous: &str, bracket: &str) -> bool {
    match bracket {
        "{" => !matches!(previous, ")" | "else" | "do" | "try"),
        _ if before.ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == '>') => {
            bracket == "(" && (["of", "asList"].contains(&previous) || previous.ends_with("Of"))
        }
        _ => !before.ends_with(']') && !["if", "while", "for"].contains(&previous),
    }
}
