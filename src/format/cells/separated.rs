//! Cells with commas, semicolons, tabs, bars or spaces between them.

use crate::format::dialect::Dialect;
use crate::format::error::ReadError;
use crate::format::raw::RawMaze;
use crate::format::words::{bare, is_cell, is_number};
use crate::text::{Grid, PAD, Splitter, width};

/// How many rows, and how many cells of each, decide on the separator.
const SAMPLE: usize = 24;

const SEPARATORS: [u8; 5] = *b",;\t| ";

/// For a user who says that the rows have one.
pub fn any_separator(rows: &[&str]) -> Option<u8> {
    SEPARATORS
        .into_iter()
        .find(|&separator| rows.iter().take(SAMPLE).all(|row| row.trim().contains(char::from(separator))))
}

/// Takes off a first row that names the columns: no two of its fields are the same, and few are cells below it.
pub fn remove_heading(rows: &mut Vec<&str>) -> bool {
    let [first, ref body @ ..] = rows[..] else { return false };
    let Some(separator) = separator(body).filter(|_| body.len() >= 2) else { return false };
    let mut splitter = Splitter::csv(separator);
    let mut fields =
        |row| Vec::from_iter(splitter.fields(row).take(SAMPLE).map(bare).filter(|field| !field.is_empty()));
    let names = fields(first);
    let cells: Vec<&str> = body.iter().take(SAMPLE).flat_map(|row| fields(row).into_iter().skip(1)).collect();
    let are_distinct = names.iter().enumerate().all(|(at, name)| !names[..at].contains(name));
    let is_heading = names.len() >= 3
        && are_distinct
        && names.iter().filter(|name| cells.contains(name)).count() * 3 < names.len();
    let are_words = names.iter().filter(|name| name.contains(char::is_alphabetic)).count() * 2 > names.len();
    if is_heading && are_words {
        rows.remove(0);
    }
    is_heading && are_words
}

pub fn separator(rows: &[&str]) -> Option<u8> {
    SEPARATORS.into_iter().find(|&separator| parts_cells(&rows[..rows.len().min(SAMPLE)], separator))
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
    let among_numbers = items.iter().filter(|item| is_number(item)).count() * 4 >= items.len() * 3;
    let most_strays = if separator == b' ' && !among_numbers { 0 } else { items.len().div_ceil(12) };
    // A field with a few obstacles has them in rows of their own.
    let is_sparse = separator != b' ' && rows.len() > 2 && items.iter().any(|item| !item.is_empty());
    if !(has_two_cells || is_sparse && items.len() >= 4 * rows.len()) || strays > most_strays {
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
    let is_empty_field = is_number(first)
        && rows.iter().all(|row| !row.trim().contains("  "))
        && items.iter().all(|item| item == first);
    (is_varied || is_empty_field) && (usual == rows.len() || has_long_items && usual * 4 >= rows.len() * 3)
}

pub fn split(text: &str, rows: &[&str], separator: u8) -> Result<RawMaze, ReadError> {
    let mut splitter = Splitter::csv(separator);
    let ends_with_separator =
        rows.iter().all(|row| row.trim_end_matches(' ').as_bytes().last() == Some(&separator));
    let trim = |row| if ends_with_separator { str::trim_end_matches(row, ' ').len() - 1 } else { row.len() };
    let rows = rows.iter().map(|row| &row[..trim(row)]);
    let cols = rows.clone().map(|row| splitter.count(row)).max().unwrap_or(0);
    ReadError::check_area(rows.len(), cols)?;

    let mut raw = RawMaze { dialect: Some(Dialect::Table), ..RawMaze::default() };
    let mut cells = Vec::with_capacity(rows.len() * cols);
    for (number, row) in rows.enumerate() {
        for item in splitter.fields(row) {
            cells.push(raw.intern(bare(item)).map_err(|cause| ReadError::within(text, item, cause))?);
        }
        cells.resize((number + 1) * cols, PAD);
    }
    Ok(RawMaze { grid: Grid { cols, cells }, ..raw })
}
