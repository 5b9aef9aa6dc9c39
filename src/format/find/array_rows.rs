//! The rows in source code: each list with no list inside it, and each string of cells.

use crate::format::error::ReadError;
use crate::format::words::{is_cell, is_prose};
use crate::text::{Lexer, Syntax, Token, offset, unescape, width};

#[derive(Clone, Copy, Default)]
pub struct ArrayRow<'a> {
    pub text: &'a str,
    pub is_string: bool,
    pub cells: usize,
    /// It has an item that cannot be a cell, like a variable or a sentence.
    pub is_odd: bool,
    pub is_varied: bool,
    /// It is the first thing in a list.
    pub is_enclosed: bool,
    pub depth: usize,
    /// The least depth since the row before.
    pub dip: usize,
    /// A statement ended, or a name was given, since the row before.
    pub after_code: bool,
}

/// Calls `visit` with each row.
pub fn each_row<'a>(
    text: &'a str,
    visit: &mut dyn FnMut(ArrayRow<'a>) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut depth = 0_usize;
    let mut dip = 0;
    let mut after_code = false;
    let mut just_opened = false;
    // The innermost list while it may yet be a row, and its first item.
    let mut list: Option<ArrayRow> = None;
    let mut first = "";
    let mut lexer = Lexer::new(text, Syntax::Code);
    while let Some((token, piece)) = lexer.next() {
        let is_enclosed = std::mem::take(&mut just_opened);
        let list_is_empty = list.is_none_or(|list| list.cells == 0);
        let mut row = None;
        match (token, &mut list) {
            (Token::Sign('{' | '[' | '('), _) => {
                just_opened = opens_list(&text[..offset(text, piece)], piece);
                list = just_opened.then_some(ArrayRow {
                    text: piece,
                    is_enclosed,
                    depth,
                    ..ArrayRow::default()
                });
                depth += 1;
                if let Some(list) = &mut list {
                    skip_numbers(&mut lexer, list);
                }
            }
            (Token::Sign('}' | ']' | ')'), _) => {
                depth = depth.saturating_sub(1);
                row = list.take().filter(|list| list.cells > 0);
                row = row
                    .map(|row| ArrayRow { text: &text[offset(text, row.text)..=offset(text, piece)], ..row });
                dip = dip.min(depth);
            }
            // MATLAB ends its rows so.
            (Token::Sign(';'), Some(list)) if list.text == "[" => {}
            (Token::Sign(_), _) => {
                list = None;
                after_code = true;
            }
            (Token::Quoted, _)
                if piece.len() > 4 && list_is_empty && is_row(&unescape(piece), lexer.rest()) =>
            {
                let cells = width(&unescape(piece));
                let is_odd = cells < 3 || is_prose(piece) && piece.contains(char::is_lowercase);
                let string =
                    ArrayRow { text: piece, is_string: true, is_varied: true, ..ArrayRow::default() };
                row = Some(ArrayRow { cells, is_odd, is_enclosed, depth, ..string });
                list = None;
            }
            (_, Some(list)) => {
                first = if list.cells == 0 { piece } else { first };
                list.cells += 1;
                list.is_varied = list.is_varied || piece != first;
                let is_constant = || !piece.rsplit('.').take(1).any(|name| name.contains(char::is_lowercase));
                list.is_odd |= token == Token::Word && !is_cell(piece) && !is_constant();
            }
            (_, None) => {}
        }
        if let Some(row) = row {
            visit(ArrayRow { dip, after_code, ..row })?;
            dip = depth;
            after_code = false;
        }
    }
    Ok(())
}

/// A string of digits is a row, though the same digits without quotes would be one cell. A string with a
/// number after it is a cell among numbers.
fn is_row(string: &str, rest: &str) -> bool {
    let is_digits = string.len() > 2 && string.bytes().all(|byte| byte.is_ascii_digit());
    (is_digits || !is_cell(string))
        && !rest.trim_start_matches([',', ' ']).starts_with(|c: char| c.is_ascii_digit())
}

/// False for the bracket of a subscript or of a call, except a call like `List.of(`.
fn opens_list(before: &str, bracket: &str) -> bool {
    let follows_name = before.ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == ']');
    bracket == "{" || !follows_name || [".of", "Of", "asList"].iter().any(|name| before.ends_with(name))
}

/// Skips to the end of a list that holds nothing but whole numbers, as nearly all of a large file does.
fn skip_numbers(lexer: &mut Lexer, list: &mut ArrayRow) {
    let bytes = lexer.rest().as_bytes();
    let is_numeric = |byte: u8| byte.is_ascii_digit() | (byte == b',') | (byte == b' ') | (byte == b'-');
    // Folds over whole chunks vectorise.
    let is_all_numeric = |chunk: &&[u8]| chunk.iter().fold(true, |all, &byte| all & is_numeric(byte));
    let skipped = bytes.chunks_exact(32).take_while(is_all_numeric).count() * 32;
    let end = skipped + bytes[skipped..].iter().take_while(|&&byte| is_numeric(byte)).count();
    if let Some(b']' | b'}' | b')') = bytes.get(end)
        && let Some(&digit) = bytes[..end].iter().find(|byte| byte.is_ascii_digit())
    {
        let ends_number =
            |&(&byte, &next): &(&u8, &u8)| (byte > b',') & !(next.is_ascii_digit() | (next == b'-'));
        list.cells = bytes[..end].iter().zip(&bytes[1..]).filter(ends_number).count();
        list.is_varied = bytes[..end].iter().any(|&byte| byte > b',' && byte != digit);
        lexer.skip_bytes(end);
    }
}
