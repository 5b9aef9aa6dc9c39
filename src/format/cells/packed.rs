//! Cells that are one character each.

use std::borrow::Cow;

use crate::format::dialect::Dialect;
use crate::format::doubt::Doubt;
use crate::format::error::ReadError;
use crate::format::raw::RawMaze;
use crate::maze::MAX_CELLS;
use crate::text::{BLANK, Grid, PAD, is_invisible, width};

const TAB_STOP: usize = 8;

/// The row with one character for each cell. Between emoji, which are wide, two spaces make one cell.
fn even(row: &str, wide: bool) -> Cow<'_, str> {
    // Every invisible character begins with one of these bytes.
    let may_hide = memchr::memchr2(b'\t', 0xef, row.as_bytes()).is_some()
        || !row.is_ascii() && memchr::memmem::find(row.as_bytes(), b"\xe2\x80").is_some();
    if !wide && !may_hide {
        return row.into();
    }
    let mut cells = String::new();
    let mut column = 0;
    let mut half = false;
    for character in row.chars().filter(|&character| !is_invisible(character)) {
        half = wide && character == ' ' && !half;
        let count = if character == '\t' { TAB_STOP - column % TAB_STOP } else { usize::from(!half) };
        cells.extend(std::iter::repeat_n(if character == '\t' { ' ' } else { character }, count));
        column += count;
        // Tabs cannot blow a row up past any use.
        if column > 4 * MAX_CELLS {
            break;
        }
    }
    cells.into()
}

pub fn split(text: &str, rows: &[&str]) -> Result<RawMaze, ReadError> {
    let is_emoji = |c: char| matches!(c, '⬛' | '⬜' | '\u{3000}'..='\u{9fff}' | '\u{ff00}'..);
    let wide = rows.first().is_some_and(|row| row.trim_start().starts_with(is_emoji))
        && rows.iter().all(|row| row.trim().split("  ").all(|part| !part.contains(' ')));
    // Spaces at the end of a row are floor as far as other rows reach, or if they make all rows as long.
    let is_exact = rows.iter().all(|row| row.len() == rows[0].len())
        && rows.iter().any(|row| row.trim_end().contains(' '));
    let length = |row: &str| width(&even(if is_exact { row } else { row.trim_end() }, wide));
    let cols = rows.iter().map(|row| length(row)).max().unwrap_or(0);
    check_size(rows, cols)?;

    let mut raw = RawMaze { dialect: Some(Dialect::Characters), ..RawMaze::default() };
    let mut cells = Vec::with_capacity(rows.len() * cols);
    let mut latest = (' ', BLANK);
    for row in rows {
        let end = cells.len() + cols;
        let characters = even(row, wide);
        if characters.is_ascii() {
            cells.extend_from_slice(&characters.as_bytes()[..characters.len().min(cols)]);
        } else {
            for character in characters.chars().take(cols) {
                if !character.is_ascii() && character != latest.0 {
                    let name = if character.is_whitespace() { ' ' } else { character };
                    let id = raw.intern(name.encode_utf8(&mut [0; 4]));
                    latest = (character, id.map_err(|cause| ReadError::within(text, row, cause))?);
                }
                cells.push(if character.is_ascii() { character as u8 } else { latest.1 });
            }
        }
        if raw.doubts.is_empty() && row.trim().contains('\t') {
            raw.doubts.push(Doubt::Tabs);
        }
        cells.resize(end, PAD);
    }
    Ok(RawMaze { grid: Grid { cols, cells }, ..raw })
}

/// More characters than a maze has cells are let through only if they are there, and may yet shrink to fit.
fn check_size(rows: &[&str], cols: usize) -> Result<(), ReadError> {
    let area = rows.len().saturating_mul(cols);
    if area > MAX_CELLS && rows.len() >= 3 && area / 2 <= rows.iter().map(|row| row.len()).sum() {
        let middle: Vec<char> = rows[rows.len() / 2].chars().take(200).collect();
        let is_doubled = middle.chunks(2).all(|pair| pair.first() == pair.last());
        if area <= 4 * MAX_CELLS && (is_doubled || middle.contains(&' ')) {
            return Ok(());
        }
    }
    ReadError::check_area(rows.len(), cols)
}
