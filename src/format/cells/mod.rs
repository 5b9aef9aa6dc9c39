//! Splitting rows of text into cells.

mod labels;
mod packed;
mod separated;
mod thin;
pub mod wall_bits;

use super::ReadError;
use super::grid::{BLANK, Grid, PAD};
use super::sheet::Sheet;
use crate::format::doubt::Doubt;

/// `rows` are slices of `text`, which places the errors.
pub fn split(text: &str, mut rows: Vec<&str>, has_ruler: bool) -> Result<Grid, ReadError> {
    // The rule under the head of a Markdown table.
    let is_rule =
        |row: &&str| row.starts_with('|') && row.contains("--") && row.chars().all(|c| "|-: ".contains(c));
    if let Some(rule) =
        rows.iter().take(2).position(is_rule).filter(|_| rows.iter().skip(2).all(|row| !row.contains("--")))
    {
        rows.remove(rule);
    }
    labels::strip(&mut rows, has_ruler);
    let separator = separated::separator(&rows);
    let mut grid = match separator {
        Some(separator) => separated::split(text, &rows, separator)?,
        None => packed::split(text, &rows)?,
    };
    drop(rows);
    if grid.sheet.cells.is_empty() {
        return Err(ReadError::new("The file holds no maze."));
    }
    if !thin::convert(&mut grid)? {
        crop(&mut grid);
        if separator.is_none() {
            packed::squeeze(&mut grid.sheet);
        }
    }
    ReadError::check_area(grid.sheet.rows(), grid.sheet.cols)?;
    Ok(grid)
}

/// Cuts off indentation and any other blank margin, unless it may be floor.
fn crop(grid: &mut Grid) {
    let Sheet { cols, cells } = &mut grid.sheet;
    let is_ink = |cell: &u8| !matches!(*cell, BLANK | PAD);
    let (mut top, mut bottom, mut left, mut right) = (usize::MAX, 0, usize::MAX, 0);
    for (number, row) in cells.chunks(*cols).enumerate() {
        if let (Some(first), Some(last)) = (row.iter().position(is_ink), row.iter().rposition(is_ink)) {
            (top, bottom, left, right) = (top.min(number), number, left.min(first), right.max(last));
        }
    }
    if top > bottom || (bottom - top + 1) * (right - left + 1) == cells.len() {
        return;
    }
    let across = (left..=right).flat_map(|col| [top * *cols + col, bottom * *cols + col]);
    let down = (top..=bottom).flat_map(|row| [row * *cols + left, row * *cols + right]);
    let blanks = across.chain(down).filter(|&index| cells[index] == BLANK).count();
    // Sokoban levels have blanks all around them.
    let is_level = cells.contains(&b'$') || cells.contains(&b'@');
    if blanks > bottom - top + right - left && !is_level {
        grid.doubts.push(Doubt::BlankMargin);
        return;
    }
    let width = right - left + 1;
    for row in top..=bottom {
        cells.copy_within(row * *cols + left..=row * *cols + right, (row - top) * width);
    }
    cells.truncate((bottom - top + 1) * width);
    *cols = width;
}
