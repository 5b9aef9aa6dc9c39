//! Telling prose from rows of cells, and the words that name a kind of cell.

use super::meaning::Meaning;
use crate::text::{head, is_among, is_invisible};

/// A line is judged by its beginning, so that a huge one costs no more than a short one.
pub const SAMPLE_BYTES: usize = 160;

/// Whether words make up a good part of it. Rows of letters, like `XXOOX`, repeat themselves; words do not.
pub fn is_prose(line: &str) -> bool {
    let line = head(line, SAMPLE_BYTES);
    let is_word = |run: &&str| {
        let distinct = run.char_indices().filter(|&(at, letter)| !run[..at].contains(letter)).count();
        distinct >= 3 && distinct * 2 > run.chars().count()
    };
    let in_words: usize = line.split(|c: char| !c.is_alphabetic()).filter(is_word).map(str::len).sum();
    in_words > 0
        && !is_hex(line)
        && in_words * 3 >= line.bytes().filter(|byte| !byte.is_ascii_whitespace()).count()
}

pub fn is_hex(line: &str) -> bool {
    line.trim().bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub fn meaning(word: &str) -> Option<Meaning> {
    const WORDS: [(Meaning, &str); 4] = [
        (Meaning::Wall, "wall walls obstacle obstacles blocked block barrier"),
        (Meaning::Floor, "floor path paths open empty free passage corridor walkable space road"),
        (Meaning::Start, "start starting entrance entry begin source src player"),
        (Meaning::Exit, "exit exits end ending goal finish target destination dest"),
    ];
    // As in `Cell.WALL`.
    let word = word.rsplit('.').next()?;
    let has_word = |words: &str| words.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    WORDS.iter().find(|(_, words)| word.len() > 2 && has_word(words)).map(|&(meaning, _)| meaning)
}

pub fn is_number(item: &str) -> bool {
    let digits = item.strip_prefix('-').unwrap_or(item);
    digits.starts_with(|c: char| c.is_ascii_digit())
        && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

/// Whether it could be one cell between separators.
#[inline]
pub fn is_cell(item: &str) -> bool {
    item.len() <= 1
        || is_number(item)
        || item.chars().filter(|&c| !is_invisible(c)).nth(1).is_none()
        || is_among(item, &["true", "false", "none", "null"])
        || meaning(item).is_some()
}

/// A cell as written between separators, without its quotes, its padding or the `.0` of a float.
#[inline]
pub fn bare(item: &str) -> &str {
    if item.len() <= 1 && item != "\t" {
        return item;
    }
    let item = item.trim();
    let item = match item.as_bytes() {
        [first @ (b'"' | b'\''), .., last] if first == last => item[1..item.len() - 1].trim(),
        _ => item,
    };
    let item = ["e+00", "E+00", "e0", "E0"]
        .iter()
        .find_map(|zero| item.strip_suffix(zero).filter(|rest| is_number(rest)))
        .unwrap_or(item);
    match item.split_once('.') {
        Some((whole, zeros)) if is_number(whole) && zeros.trim_start_matches('0').is_empty() => whole,
        _ => item.trim_end_matches(is_invisible),
    }
}
