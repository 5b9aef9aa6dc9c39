//! Cells with commas, semicolons, tabs, bars or spaces between them.

use crate::format::doubt::Doubt;
use crate::format::error::ReadError;
use crate::format::raw::RawMaze;
use crate::format::words::{bare, is_cell};
use crate::text::{Grid, PAD, Splitter, width};

/// How many rows, and how many cells of each, decide on the separator.
const SAMPLE: usize = 24;

pub fn separator(rows: &[&str]) -> Option<u8> {
    b",;\t| ".iter().copied().find(|&separator| parts_cells(&rows[..rows.len().min(SAMPLE)], separator))
}

fn parts_cells(rows: &[&str], separator: u8) -> bool {
    let mut splitter = Splitter::csv(separator);
    let mut items = Vec::new();
    let mut has_two_cells = false;
    for row in rows {
        let before = items.len();
        items.extend(splitter.fields(row).take(SAMPLE).map(bare));
        let cells = items[before..].iter().filter(|item| !item.is_empty()).count();
        // Bars that touch, or that part nothing, are walls.
        if items.len() - before < 2 || separator == b'|' && (cells == 0 || row.contains("||")) {
            return false;
        }
        has_two_cells |= cells >= 2;
    }
    // A spreadsheet may have a stray word in it, but a stray group among spaces is a stretch of wall.
    let strays = items.iter().filter(|item| item.len() > 12 || !is_cell(item)).count();
    if !has_two_cells || strays > if separator == b' ' { 0 } else { items.len() / 12 } {
        return false;
    }
    if separator != b' ' {
        return true;
    }
    let first = items.iter().find(|item| !item.is_empty()).unwrap_or(&"");
    let is_varied = items.iter().any(|item| item.chars().any(|c| !first.starts_with(c)));
    let has_long_items = items.iter().any(|item| width(item) > 1);
    // Where blanks are floor, the rows differ in their number of items; those are read by column.
    let counts: Vec<usize> = rows.iter().map(|row| splitter.count(row)).collect();
    let usual = counts.iter().filter(|&&count| count == counts[counts.len() / 2]).count();
    is_varied && (usual == rows.len() || has_long_items && usual * 4 >= rows.len() * 3)
}

pub fn split(text: &str, rows: &[&str], separator: u8) -> Result<RawMaze, ReadError> {
    let mut splitter = Splitter::csv(separator);
    let ends_with_separator =
        rows.iter().all(|row| row.trim_end_matches(' ').as_bytes().last() == Some(&separator));
    let trim = |row| if ends_with_separator { str::trim_end_matches(row, ' ').len() - 1 } else { row.len() };
    let rows = rows.iter().map(|row| &row[..trim(row)]);
    let cols = rows.clone().map(|row| splitter.count(row)).max().unwrap_or(0);
    ReadError::check_area(rows.len(), cols)?;

    let mut raw = RawMaze::default();
    let mut cells = Vec::with_capacity(rows.len() * cols);
    for (number, row) in rows.enumerate() {
        for item in splitter.fields(row) {
            cells.push(raw.intern(bare(item)).map_err(|cause| ReadError::within(text, item, cause))?);
        }
        let length = cells.len() - number * cols;
        if length < cols && raw.doubts.is_empty() {
            raw.doubts.push(Doubt::MissingCells { row: number, cells: length, cols });
        }
        cells.resize((number + 1) * cols, PAD);
    }
    Ok(RawMaze { grid: Grid { cols, cells }, ..raw })
}
