//! As much of C, Java, Python, JSON and their kin as it takes to find an array.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Open,
    Close,
    /// A number or a name.
    Item,
    /// A string or a character, with its quotes.
    Quoted,
    /// `=`, `:` or `;`, which no row of a maze holds.
    Code,
}

/// Yields each token with its text. Commas and comments are skipped like white space.
pub struct Lexer<'a>(pub &'a str);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Other,
    Space,
    Single(Token),
    Quote,
    MayBeComment,
}

static CLASSES: [Class; 256] = {
    let mut classes = [Class::Other; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte] = match byte as u8 {
            ..=b' ' | b',' => Class::Space,
            b'{' | b'[' | b'(' => Class::Single(Token::Open),
            b'}' | b']' | b')' => Class::Single(Token::Close),
            b'=' | b':' | b';' => Class::Single(Token::Code),
            b'"' | b'\'' => Class::Quote,
            b'/' | b'#' => Class::MayBeComment,
            _ => Class::Other,
        };
        byte += 1;
    }
    classes
};

impl<'a> Iterator for Lexer<'a> {
    type Item = (Token, &'a str);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let bytes = self.0.as_bytes();
        let mut at = 0;
        let (token, length) = loop {
            match CLASSES[usize::from(*bytes.get(at)?)] {
                Class::Space => at += 1,
                Class::Single(token) => break (token, 1),
                Class::Other => {
                    let ends = |&byte: &u8| CLASSES[usize::from(byte)] != Class::Other;
                    break (Token::Item, bytes[at..].iter().position(ends).unwrap_or(bytes.len() - at));
                }
                Class::Quote => match quoted_length(&bytes[at..]) {
                    Ok(length) => break (Token::Quoted, length),
                    Err(skipped) => at += skipped,
                },
                Class::MayBeComment => match comment_length(&bytes[at..]) {
                    Some(length) => at += length,
                    None => break (Token::Item, 1),
                },
            }
        };
        let (piece, rest) = self.0[at..].split_at(length);
        self.0 = rest;
        Some((token, piece))
    }
}

impl Lexer<'_> {
    /// Skips to the end of a list that holds nothing but whole numbers, as nearly all of a large file does.
    /// Returns how many there are, and whether their digits differ.
    pub fn skip_numbers(&mut self) -> Option<(usize, bool)> {
        let bytes = self.0.as_bytes();
        let is_numeric = |byte: u8| byte.is_ascii_digit() | (byte == b',') | (byte == b' ') | (byte == b'-');
        // Folds over whole chunks vectorise.
        let chunks = bytes
            .chunks_exact(32)
            .take_while(|chunk| chunk.iter().fold(true, |all, &byte| all & is_numeric(byte)));
        let skipped = chunks.count() * 32;
        let end = skipped + bytes[skipped..].iter().position(|&byte| !is_numeric(byte))?;
        let digit =
            bytes[..end].iter().copied().find(u8::is_ascii_digit).filter(|_| b"]})".contains(&bytes[end]))?;
        let count = bytes[..end]
            .iter()
            .zip(&bytes[1..])
            .filter(|&(&byte, &next)| (byte > b',') & !(next.is_ascii_digit() | (next == b'-')))
            .count();
        let is_varied = bytes[..end].iter().any(|&byte| byte > b',' && byte != digit);
        self.0 = &self.0[end..];
        Some((count, is_varied))
    }
}

/// An apostrophe in prose opens no string: the error is the length of the rest of its line.
fn quoted_length(bytes: &[u8]) -> Result<usize, usize> {
    let mut at = 1;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'\n' | b'\r' => break,
            b'\\' => at += 2,
            _ if byte == bytes[0] => return Ok(at + 1),
            _ => at += 1,
        }
    }
    Err(at)
}

fn comment_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'/', b'*', rest @ ..] => Some(memchr::memmem::find(rest, b"*/").map_or(bytes.len(), |end| end + 4)),
        // A wall that was left without quotes.
        [b'#', b',' | b']' | b'}', ..] => None,
        [b'/', b'/', ..] | [b'#', ..] => Some(memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len())),
        _ => None,
    }
}

/// What a string literal stands for.
pub fn unescape(literal: &str) -> String {
    let mut rest = literal.get(1..literal.len().saturating_sub(1)).unwrap_or_default();
    let mut text = String::with_capacity(rest.len());
    while let Some((before, escape)) = rest.split_once('\\') {
        text += before;
        let unit = |at: usize| u16::from_str_radix(escape.get(at..at + 5)?.strip_prefix('u')?, 16).ok();
        let (character, length) = match (unit(0), escape.chars().next().unwrap_or('\\')) {
            (Some(first), _) => match char::decode_utf16([first, unit(6).unwrap_or(0)]).next() {
                Some(Ok(character)) => (character, character.len_utf16() * 6 - 1),
                _ => (char::REPLACEMENT_CHARACTER, 5),
            },
            (_, 'n') => ('\n', 1),
            (_, 'r') => ('\r', 1),
            (_, 't') => ('\t', 1),
            (_, other) => (other, other.len_utf8()),
        };
        text.push(if character < '\t' { ' ' } else { character });
        rest = escape.get(length..).unwrap_or_default();
    }
    text + rest
}

/// What the string literal at the beginning of `text` stands for, if there is one.
pub fn first_string(text: &str) -> Option<String> {
    let length = quoted_length(text.as_bytes()).ok().filter(|_| text.starts_with('"'))?;
    Some(unescape(&text[..length]))
}
