//! Splitting rows of text into cells.

mod labels;
mod packed;
mod separated;
mod thin;
pub mod wall_bits;

use super::doubt::Doubt;
use super::error::ReadError;
use super::raw::RawMaze;
use crate::text::{BLANK, Grid, PAD};

/// `rows` are slices of `text`, which places the errors.
pub fn split(text: &str, mut rows: Vec<&str>, has_ruler: bool) -> Result<RawMaze, ReadError> {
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
    let mut raw = match separator {
        Some(separator) => separated::split(text, &rows, separator)?,
        None => packed::split(text, &rows)?,
    };
    drop(rows);
    if raw.grid.cells.is_empty() {
        return Err(ReadError::new("The file holds no maze."));
    }
    if !thin::convert(&mut raw)? {
        crop(&mut raw);
        if separator.is_none() {
            packed::squeeze(&mut raw.grid);
        }
    }
    ReadError::check_area(raw.grid.rows(), raw.grid.cols)?;
    Ok(raw)
}

/// Cuts off indentation and any other blank margin, unless it may be floor.
fn crop(raw: &mut RawMaze) {
    let Grid { cols, cells } = &mut raw.grid;
    let is_ink = |cell: &u8| !matches!(*cell, BLANK | PAD);
    let Some(top) = cells.iter().position(is_ink).map(|index| index / *cols) else { return };
    let bottom = cells.iter().rposition(is_ink).map_or(top, |index| index / *cols);
    let left = cells.chunks(*cols).filter_map(|row| row.iter().position(is_ink)).min().unwrap_or(0);
    let right = cells.chunks(*cols).filter_map(|row| row.iter().rposition(is_ink)).max().unwrap_or(0);
    if (bottom - top + 1) * (right - left + 1) == cells.len() {
        return;
    }
    let across = (left..=right).flat_map(|col| [top * *cols + col, bottom * *cols + col]);
    let down = (top..=bottom).flat_map(|row| [row * *cols + left, row * *cols + right]);
    let blanks = across.chain(down).filter(|&index| cells[index] == BLANK).count();
    // Sokoban levels have blanks all around them.
    let is_level = cells.contains(&b'$') || cells.contains(&b'@');
    if blanks > bottom - top + right - left && !is_level {
        raw.doubts.push(Doubt::BlankMargin);
        return;
    }
    let width = right - left + 1;
    for row in top..=bottom {
        cells.copy_within(row * *cols + left..=row * *cols + right, (row - top) * width);
    }
    cells.truncate((bottom - top + 1) * width);
    *cols = width;
}
