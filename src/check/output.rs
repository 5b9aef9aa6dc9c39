//! A program's output, made ready to read.

use super::metered::pieces;
use crate::job::Meter;
use crate::text::{Lexer, Syntax, Token};

/// The tokens of `text`, and a last `LineEnd`.
pub fn tokens(text: &str) -> impl Iterator<Item = (Token, &str)> {
    Lexer::new(text, Syntax::Output).chain([(Token::LineEnd, "")])
}

/// The value of a `Token::Number`.
pub fn number(digits: &str) -> i32 {
    // Far outside any maze, yet safe to count on from.
    const FAR: i32 = 999_999_999;
    digits.parse().unwrap_or(FAR).clamp(-FAR, FAR)
}

/// The text without a terminal's colour codes: an escape, a `[`, and all up to a letter.
pub async fn without_colours(text: String, meter: &Meter) -> String {
    const ESCAPE: char = '\u{1b}';
    let mut plain = String::with_capacity(text.len());
    let mut follows_escape = false;
    let mut code_start = None;
    for piece in pieces(&text) {
        meter.spend(piece.len() / 4).await;
        if !follows_escape && code_start.is_none() && !piece.contains(ESCAPE) {
            plain += piece;
            continue;
        }
        for character in piece.chars() {
            if follows_escape {
                code_start = (character == '[').then_some(plain.len());
            }
            follows_escape = character == ESCAPE;
            match code_start.take_if(|_| follows_escape || character.is_ascii_alphabetic()) {
                _ if follows_escape => {}
                Some(start) => plain.truncate(start),
                None => plain.push(character),
            }
        }
    }
    plain
}
