//! The items of a list that has no list inside it.

use crate::text::{Lexer, Token, offset};

pub enum Item<'a> {
    Cell(Token, &'a str),
    /// The end of a line that is not continued.
    LineEnd,
    /// MATLAB ends its rows so.
    Semicolon,
    Close,
}

/// The next item after the opening bracket, or `None` if this is no such list.
#[inline]
pub fn next_item<'a>(lexer: &mut Lexer<'a>) -> Option<Item<'a>> {
    let text = lexer.rest();
    let mut is_continued = false;
    loop {
        let (mut token, piece) = lexer.next()?;
        let rest = lexer.rest();
        match token {
            Token::Sign(',') | Token::Comment => continue,
            Token::LineEnd if is_continued => is_continued = false,
            Token::LineEnd => return Some(Item::LineEnd),
            Token::Sign(';') => return Some(Item::Semicolon),
            Token::Sign('}' | ']' | ')') => return Some(Item::Close),
            Token::Sign('\\') => {}
            Token::Sign('.') if skip_continuation(lexer) => is_continued = true,
            Token::Sign('(') if skip_cast(lexer) => {}
            Token::Sign('{' | '[' | '(' | '=' | ':') | Token::Unclosed => return None,
            // A piece of a longer string.
            Token::Quoted | Token::Sign('*') if is_operand(token, rest.trim_start_matches(' ')) => {
                return None;
            }
            _ => {
                if matches!(piece, "-" | "+") && rest.starts_with(|c: char| c.is_ascii_digit()) {
                    token = lexer.next()?.0;
                }
                while token == Token::Word
                    && let Some(member) = [".", "::"].iter().find(|mark| lexer.rest().starts_with(**mark))
                {
                    lexer.skip_bytes(member.len());
                    lexer.next().filter(|&(token, _)| token == Token::Word)?;
                }
                return Some(Item::Cell(token, &text[offset(text, piece)..offset(text, lexer.rest())]));
            }
        }
    }
}

fn is_operand(token: Token, rest: &str) -> bool {
    rest.starts_with(if token == Token::Quoted { &['*', '+', '.'][..] } else { &['"', '\''] })
}

/// After the first dot of MATLAB's `...`, which makes a comment of the rest of its line. The dots that NumPy
/// prints for cells that it leaves out have cells after them.
pub fn skip_continuation(lexer: &mut Lexer) -> bool {
    let Some(rest) = lexer.rest().strip_prefix("..") else { return false };
    let has_cells =
        rest.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit() || ",.".contains(c));
    if !has_cells {
        lexer.skip_bytes(2 + memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()));
    }
    !has_cells
}

/// After the bracket of `(byte)`.
fn skip_cast(lexer: &mut Lexer) -> bool {
    let cast =
        ["byte)", "char)", "int)", "short)", "bool)"].into_iter().find(|cast| lexer.rest().starts_with(cast));
    cast.inspect(|cast| lexer.skip_bytes(cast.len())).is_some()
}

/// The items of a list that holds nothing but digits, commas and blanks on one line, as nearly all of a large
/// file does. `rest` follows its opening bracket.
pub fn plain_numbers(rest: &str) -> Option<&str> {
    let bytes = rest.as_bytes();
    let is_numeric = |byte: u8| byte.is_ascii_digit() | (byte == b',') | (byte == b' ');
    // Folds over whole chunks vectorise.
    let is_all_numeric = |chunk: &&[u8]| chunk.iter().fold(true, |all, &byte| all & is_numeric(byte));
    let skipped = bytes.chunks_exact(32).take_while(is_all_numeric).count() * 32;
    let end = skipped + bytes[skipped..].iter().take_while(|&&byte| is_numeric(byte)).count();
    matches!(bytes.get(end), Some(b']' | b'}' | b')')).then(|| &rest[..end])
}
