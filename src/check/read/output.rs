//! A program's output, made ready to read.

use crate::check::metered::pieces;
use crate::job::Meter;
use crate::text::{Lexer, Syntax, Token, head, offset, tail};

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

/// The text without what a terminal, a logger, NumPy or a crash put into it. Its lines keep their numbers.
pub async fn cleaned(text: String, meter: &Meter) -> String {
    let text = without_colours(text, meter).await;
    let mut clean = String::with_capacity(text.len());
    let mut lexer = Lexer::new(&text, Syntax::Output);
    let mut is_in_trace = false;
    let mut skips_line = is_of_a_crash(&text, &mut is_in_trace);
    while let Some((token, piece)) = lexer.next() {
        meter.spend(1 + piece.len() / 8).await;
        if token == Token::LineEnd {
            clean += piece;
            skips_line = is_of_a_crash(lexer.rest(), &mut is_in_trace);
        } else if piece == "Traceback" && lexer.rest().starts_with(" (most recent") {
            // It may break into a line of the program's own.
            is_in_trace = true;
            skips_line = true;
        } else if let Some(length) =
            (token == Token::Number).then(|| time_stamp(&text[offset(&text, piece)..])).flatten()
        {
            lexer.skip_bytes(length - piece.len());
        } else if let Some((value, length)) = numpy_value(piece, lexer.rest()) {
            clean += if skips_line { "" } else { value };
            lexer.skip_bytes(length);
        } else if !skips_line {
            clean += piece;
        }
    }
    clean
}

/// How long the date or the time of day is, if `text` begins with one.
fn time_stamp(text: &str) -> Option<usize> {
    let fits = |shape: &&str| {
        let is_like = |(byte, due): (u8, u8)| if due == b'0' { byte.is_ascii_digit() } else { byte == due };
        text.len() >= shape.len() && text.bytes().zip(shape.bytes()).all(is_like)
    };
    ["0000-00-00", "00:00:00,000", "00:00:00.000", "00:00:00"].into_iter().find(fits).map(str::len)
}

/// A last "Press Enter" that meets the end of the input is none.
pub fn ends_in_crash(text: &str) -> bool {
    let end = tail(text, 1 << 17);
    let says = |signs: &[&str]| signs.iter().any(|sign| end.contains(sign));
    says(&["Traceback (most recent", "Exception in thread", "Segmentation fault", "core dumped"])
        && !says(&["EOFError", "NoSuchElementException"])
}

/// For the `np` of `np.int64(3)`: what is in the brackets, and how far they reach into the `rest`.
fn numpy_value<'a>(word: &str, rest: &'a str) -> Option<(&'a str, usize)> {
    let rest = Some(rest).filter(|rest| word == "np" && rest.starts_with('.'))?;
    let (call, _) = head(rest, 40).split_once(')')?;
    Some((call.split_once('(')?.1, call.len() + 1))
}

/// Whether the line at the head of `text` belongs to a stack trace, whose source code would read as an answer.
fn is_of_a_crash(text: &str, is_in_trace: &mut bool) -> bool {
    let begins = text.starts_with("Exception in thread");
    let was_in_trace = *is_in_trace;
    *is_in_trace = begins || (was_in_trace && text.starts_with([' ', '\t']));
    // Python's ends with the error, which is not indented.
    *is_in_trace || (was_in_trace && head(text, 40).contains("Error"))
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
