//! The blanks around a grid.

use crate::format::doubt::Doubt;
use crate::format::raw::RawMaze;
use crate::text::{BLANK, Grid, PAD};

/// Cuts off indentation and any other blank margin, unless it may be floor.
pub fn crop(raw: &mut RawMaze) {
    let Grid { cols, cells } = &mut raw.grid;
    let is_ink = |cell: &u8| !matches!(*cell, BLANK | PAD);
    let Some(top) = cells.iter().position(is_ink).map(|index| index / *cols) else { return };
    let bottom = cells.iter().rposition(is_ink).map_or(top, |index| index / *cols);
    let left = cells.chunks(*cols).filter_map(|row| row.iter().position(is_ink)).min().unwrap_or(0);
    let right = cells.chunks(*cols).filter_map(|row| row.iter().rposition(is_ink)).max().unwrap_or(0);
    if (bottom - top + 1) * (right - left + 1) == cells.len() {
        return;
    }
    // The blank columns between spaced cells are no gaps.
    let has_ink = |&col: &usize| (top..=bottom).any(|row| is_ink(&cells[row * *cols + col]));
    let across = (left..=right).filter(has_ink).flat_map(|col| [top * *cols + col, bottom * *cols + col]);
    let down = (top..=bottom).flat_map(|row| [row * *cols + left, row * *cols + right]);
    let blanks = across.chain(down).filter(|&index| cells[index] == BLANK).count();
    // Sokoban levels have blanks all around them.
    let is_level = cells.contains(&b'$') || cells.contains(&b'@');
    // With a quarter of its rim open, it has no outer wall. One blank beside an open corner may be a corridor.
    let is_open = blanks > ((bottom - top + right - left + 2) / 2).max(2)
        || left == 1 && [top, bottom].iter().any(|row| cells[row * *cols + left] == BLANK);
    if is_open && !is_level {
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
