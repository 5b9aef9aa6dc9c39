//! Telling prose from rows of cells, and the words that name a kind of cell.

use super::meaning::Meaning;
use crate::text::{Lexer, Syntax, Token, head, is_among, is_invisible};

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
        (
            Meaning::Wall,
            "wall walls obstacle obstacles blocked block blocks barrier barriers impassable hedge pared parede muro mur",
        ),
        (
            Meaning::Floor,
            "floor path paths open empty free passage corridor walkable space spaces road passable pathway clear camino caminho chemin",
        ),
        (
            Meaning::Start,
            "start starting entrance entry begin source src player origin entrada inicio eingang",
        ),
        (
            Meaning::Exit,
            "exit exits end ending goal goals finish target destination dest dst salida saida sortie ausgang",
        ),
    ];
    // As in `Cell.WALL`.
    let word = word.rsplit(['.', ':']).next()?;
    let has_word = |words: &str| words.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    WORDS.iter().find(|(_, words)| word.len() > 2 && has_word(words)).map(|&(meaning, _)| meaning)
}

/// Which of a place's two coordinates a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Col,
    X,
    Y,
    First,
    Second,
}

pub fn axis(word: &str) -> Option<Axis> {
    let axes: [(&[&str], Axis); 6] = [
        (&["row", "r", "i", "line", "fila", "linha"], Axis::Row),
        (&["col", "column", "c", "j", "columna", "coluna"], Axis::Col),
        (&["x"], Axis::X),
        (&["y"], Axis::Y),
        (&["first"], Axis::First),
        (&["second"], Axis::Second),
    ];
    axes.iter().find(|(words, _)| is_among(word, words)).map(|&(_, axis)| axis)
}

/// The words of `startRow` or `START_ROW`.
fn parts(name: &str) -> impl Iterator<Item = &str> {
    Lexer::new(name, Syntax::Notes).filter(|&(token, _)| token == Token::Word).map(|(_, part)| part)
}

/// The axis of `x`, `nx`, `newY` or `y_pos`, if it is x or y.
pub fn x_or_y(name: &str) -> Option<Axis> {
    let last_letter =
        || name.get(name.len().checked_sub(1)?..).filter(|_| !is_among(name, &["max", "index", "idx"]));
    parts(name).chain(last_letter()).filter_map(axis).find(|axis| matches!(axis, Axis::X | Axis::Y))
}

/// The end and the axis that a variable like `start`, `exitRow`, `startx` or `ey` holds.
pub fn named_end(name: &str) -> Option<(Meaning, Option<Axis>)> {
    const FILLERS: [&str; 14] = [
        "pos", "position", "point", "cell", "node", "coord", "coords", "loc", "location", "maze", "state",
        "the", "set", "m",
    ];
    let end = |word: &str| match meaning(word) {
        Some(end @ (Meaning::Start | Meaning::Exit)) => Some(end),
        _ if is_among(word, &["initial", "init", "enter"]) => Some(Meaning::Start),
        _ => is_among(word, &["final", "fin", "fim", "meta", "destino", "des"]).then_some(Meaning::Exit),
    };
    // Beside an axis, a letter is enough.
    let initial = |word: &str| match word {
        _ if is_among(word, &["s", "st", "in"]) => Some(Meaning::Start),
        _ => is_among(word, &["e", "ed", "g", "t", "f", "out"]).then_some(Meaning::Exit),
    };
    let with_axis = |word: &str, other: &str| Some((end(word).or(initial(word))?, Some(axis(other)?)));
    let either_way =
        |first: &str, second: &str| with_axis(first, second).or_else(|| with_axis(second, first));
    match parts(name).filter(|part| !is_among(part, &FILLERS)).take(3).collect::<Vec<_>>()[..] {
        [word] if end(word).is_some() => Some((end(word)?, None)),
        [word] if word.len() > 24 => None,
        // `rows` is no start.
        [word] => (1..word.len()).map(|at| word.split_at(at)).find_map(|(first, second)| {
            with_axis(first, second)
                .or_else(|| with_axis(second, first).filter(|_| is_among(first, &["x", "y"])))
        }),
        [first, second] => either_way(first, second),
        _ => None,
    }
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
    match item.split_once(['.', ',']) {
        Some((whole, zeros))
            if is_number(whole) && !item.ends_with(',') && zeros.trim_start_matches('0').is_empty() =>
        {
            whole
        }
        _ => item.trim_end_matches(is_invisible),
    }
}
