//! A file that is nothing but rows of numbers, for a user who says that they are costs. Elsewhere such rows are taken
//! for headers, coordinates and column names, so they are found here and not by weighing.

use super::cells::split_at_separator;
use super::error::ReadError;
use super::raw::RawMaze;
use super::words::{bare, is_number};
use crate::text::{Splitter, lines};

/// `None` unless the rows are equally long. A first line may give their size.
pub fn read(text: &str) -> Option<Result<RawMaze, ReadError>> {
    let rows = || lines(text).map(str::trim).filter(|line| !line.is_empty());
    let last = rows().last()?;
    let separator = b",;".iter().copied().find(|&sign| last.contains(char::from(sign))).unwrap_or(b' ');
    let mut splitter = Splitter::csv(separator);
    let cols = splitter.count(last);
    let has_header = splitter.count(rows().next()?) != cols;
    let body = || rows().skip(has_header.into());
    let is_row = |row: &str| {
        splitter.count(row) == cols && splitter.fields(row).map(bare).all(|it| it.is_empty() || is_number(it))
    };
    if cols < 2 || !body().all(is_row) {
        return None;
    }
    let height = body().count();
    let is_side = |word: &str| word.parse().is_ok_and(|side| [height, cols].contains(&side));
    let mut words = rows().next()?.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    if has_header && !words.all(is_side) {
        return None;
    }
    Some(
        ReadError::check_area(height, cols)
            .and_then(|()| split_at_separator(text, &Vec::from_iter(body()), separator)),
    )
}
