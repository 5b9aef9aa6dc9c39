//! Cells with commas, semicolons, tabs, bars or spaces between them.

use crate::format::ReadError;
use crate::format::doubt::Doubt;
use crate::format::grid::{Grid, PAD};
use crate::format::words::{bare, is_cell};

/// How many rows, and how many cells of each, decide on the separator.
const SAMPLE: usize = 24;

/// Calls `visit` with each item until it returns false. A space stands for any run of white space.
#[inline]
fn each_item<'a>(row: &'a str, separator: u8, mut visit: impl FnMut(&'a str) -> bool) {
    let mut start = 0;
    for (at, byte) in row.bytes().chain([separator]).enumerate() {
        if byte == separator || separator == b' ' && byte == b'\t' {
            if (at > start || separator != b' ') && !visit(&row[start..at]) {
                return;
            }
            start = at + 1;
        }
    }
}

fn count(row: &str, separator: u8) -> usize {
    let mut count = 0;
    each_item(row, separator, |_| {
        count += 1;
        true
    });
    count
}

pub fn separator(rows: &[&str]) -> Option<u8> {
    let rows = &rows[..rows.len().min(SAMPLE)];
    b",;\t| ".iter().copied().find(|&separator| {
        let (mut first, mut varied, mut long, mut filled) = ("", false, false, false);
        let (mut all, mut odd) = (0, 0);
        for row in rows {
            let (mut items, mut cells) = (0, 0);
            each_item(row, separator, |item| {
                let item = bare(item);
                first = if first.is_empty() { item } else { first };
                varied |= item.chars().any(|c| !first.starts_with(c));
                long |= item.chars().nth(1).is_some();
                odd += usize::from(item.len() > 12 || !is_cell(item));
                (items, cells) = (items + 1, cells + usize::from(!item.is_empty()));
                items < SAMPLE
            });
            // Bars that touch, or that part nothing, are walls.
            if items < 2 || separator == b'|' && (cells == 0 || row.contains("||")) {
                return false;
            }
            all += items;
            filled |= cells >= 2;
        }
        // A spreadsheet may have a stray word in it, but a stray group among spaces is a stretch of wall.
        if odd > if separator == b' ' { 0 } else { all / 12 } {
            return false;
        }
        if separator != b' ' || !filled {
            return filled;
        }
        // Where blanks are floor, the rows differ in their number of items; those are read by column.
        let counts: Vec<usize> = rows.iter().map(|row| count(row, separator)).collect();
        let usual = counts.iter().filter(|&&count| count == counts[counts.len() / 2]).count();
        varied && (usual == rows.len() || long && usual * 4 >= rows.len() * 3)
    })
}

pub fn split(text: &str, rows: &[&str], separator: u8) -> Result<Grid, ReadError> {
    let ends_with_separator =
        rows.iter().all(|row| row.trim_end_matches(' ').as_bytes().last() == Some(&separator));
    let trim = |row| if ends_with_separator { str::trim_end_matches(row, ' ').len() - 1 } else { row.len() };
    let rows = rows.iter().map(|row| &row[..trim(row)]);
    let cols = rows.clone().map(|row| count(row, separator)).max().unwrap_or(0);
    ReadError::check_area(rows.len(), cols)?;

    let mut grid = Grid::default();
    grid.sheet.cols = cols;
    grid.sheet.cells.reserve_exact(rows.len() * cols);
    for (number, row) in rows.enumerate() {
        let mut fault = None;
        each_item(row, separator, |item| {
            match grid.symbols.intern(bare(item)) {
                Ok(id) => grid.sheet.cells.push(id),
                Err(cause) => fault = Some(ReadError::within(text, item, cause)),
            }
            fault.is_none()
        });
        fault.map_or(Ok(()), Err)?;
        let length = grid.sheet.cells.len() - number * cols;
        if length < cols && grid.doubts.is_empty() {
            grid.doubts.push(Doubt::MissingCells { row: number, cells: length, cols });
        }
        grid.sheet.cells.resize((number + 1) * cols, PAD);
    }
    Ok(grid)
}
