//! A file that is nothing but rows of numbers, for a user who says that they are costs. Elsewhere such rows are taken
//! for headers, coordinates and column names, so they are found here and not by weighing.

use super::cells::split_at_separator;
use super::doubt::Doubt;
use super::error::ReadError;
use super::raw::RawMaze;
use super::words::{bare, is_number};
use crate::text::{Splitter, between, count_line_ends, lines};

/// `None` unless the rows are equally long. A first line may give their size.
pub fn read(text: &str) -> Option<Result<RawMaze, ReadError>> {
    let rows = || {
        lines(text.trim()).map(|line| line.trim().trim_end_matches([',', ';'])).filter(|row| !row.is_empty())
    };
    let last = rows().last()?;
    let separator = b",;".iter().copied().find(|&sign| last.contains(char::from(sign))).unwrap_or(b' ');
    let mut splitter = Splitter::csv(separator);
    let cols = splitter.count(last);
    let has_header = splitter.count(rows().next()?) != cols;
    let body = || rows().skip(has_header.into());
    let is_row = |row: &str| splitter.count(row) == cols && splitter.fields(row).map(bare).all(is_number);
    if cols < 2 || !body().all(is_row) {
        return None;
    }
    let height = body().count();
    let is_side = |word: &str| word.parse().is_ok_and(|side| [height, cols].contains(&side));
    let mut words = rows().next()?.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    // In two columns a size looks like a row, which takes weighing to tell.
    let may_be_size = cols == 2 && words.clone().eq([&*(height - 1).to_string(), "2"]);
    if may_be_size || (has_header && !words.all(is_side)) {
        return None;
    }
    let raw = ReadError::check_area(height, cols)
        .and_then(|()| split_at_separator(text, &Vec::from_iter(body()), separator));
    // A blank line after every row parts nothing.
    let line_ends = |gap: &str| count_line_ends(gap.as_bytes());
    let is_parted = height > 2 && !line_ends(between(text, body().next()?, last)).is_multiple_of(height - 1);
    let doubts = Vec::from_iter(is_parted.then_some(Doubt::BlankLineInside));
    Some(raw.map(|raw| RawMaze { doubts, ..raw }))
}
