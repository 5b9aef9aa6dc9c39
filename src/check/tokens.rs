//! A program's output as numbers, words and signs.

use crate::job::Meter;

/// A longer run comes in several tokens, so that no token takes long.
const LONGEST: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(i32),
    Word(&'a str),
    Sign(char),
    Space,
    LineEnd,
}

/// The tokens of `text`, each with its length in bytes, and a last `LineEnd`.
pub fn tokens(text: &str) -> impl Iterator<Item = (Token<'_>, usize)> {
    let mut at = 0;
    let next = move || {
        let rest = &text[at..];
        let first = rest.chars().next()?;
        let run = |skip: usize, belongs: fn(char) -> bool| {
            let end = rest.char_indices().skip(skip).find(|&(length, c)| !belongs(c) || length >= LONGEST);
            &rest[..end.map_or(rest.len(), |(length, _)| length)]
        };
        // The dash of "1,1-1,2" is no minus.
        let is_minus = first == '-'
            && rest[1..].starts_with(|c: char| c.is_ascii_digit())
            && !text[..at].ends_with(|c: char| c.is_ascii_digit() || c == '-');
        let (token, length) = if first.is_ascii_digit() || is_minus {
            let number = run(1, |c| c.is_ascii_digit());
            // Far outside any maze, yet safe to count on from.
            const FAR: i32 = 999_999_999;
            (Token::Number(number.parse().unwrap_or(FAR).clamp(-FAR, FAR)), number.len())
        } else if is_letter(first) {
            let word = run(1, |c| is_letter(c) || c == '\'').trim_end_matches('\'');
            (Token::Word(word), word.len())
        } else if first == '\n' || (first == '\r' && !rest.starts_with("\r\n")) {
            (Token::LineEnd, 1)
        } else if first.is_whitespace() {
            (Token::Space, run(1, |c| c == ' ').len())
        } else {
            (Token::Sign(first), first.len_utf8())
        };
        at += length;
        Some((token, length))
    };
    std::iter::from_fn(next).chain([(Token::LineEnd, 0)])
}

/// Near enough, without Unicode's tables: all between Latin-1's letters and the punctuation, and CJK.
fn is_letter(c: char) -> bool {
    matches!(c, 'a'..='z' | 'A'..='Z' | 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}

/// Whether `word` is among the `words`, in either case.
pub fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The text without a terminal's colour codes.
pub async fn without_colours(text: String, meter: &Meter) -> String {
    if !text.contains('\u{1b}') {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    for (index, piece) in text.split('\u{1b}').enumerate() {
        let code = piece.strip_prefix('[').filter(|_| index > 0);
        plain += code
            .and_then(|code| code.split_once(|c: char| c.is_ascii_alphabetic()))
            .map_or(piece, |(_, rest)| rest);
        meter.spend(1 + piece.len() / 64).await;
    }
    plain
}
