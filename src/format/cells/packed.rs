//! Cells that are one character each, or the same few characters wide.

use crate::format::ReadError;
use crate::format::grid::{BLANK, Grid, PAD};
use crate::format::sheet::Sheet;
use crate::format::words::is_invisible;
use crate::maze::MAX_CELLS;

const TAB_STOP: usize = 8;

/// Calls `visit` with each cell of a row. Between emoji, which are wide, two spaces make one cell.
fn each_cell<'a>(row: &'a str, wide: bool, visit: &mut dyn FnMut(&'a str)) {
    let (mut column, mut half) = (0, false);
    for (at, character) in row.char_indices().filter(|&(_, character)| !is_invisible(character)) {
        half = wide && character == ' ' && !half;
        let cells = if character == '\t' { TAB_STOP - column % TAB_STOP } else { usize::from(!half) };
        let cell = if character.is_whitespace() { " " } else { &row[at..at + character.len_utf8()] };
        (0..cells).for_each(|_| visit(cell));
        column += cells;
    }
}

fn is_simple(row: &str) -> bool {
    row.is_ascii() && memchr::memchr(b'\t', row.as_bytes()).is_none()
}

fn length(row: &str, wide: bool) -> usize {
    if is_simple(row) && !wide {
        return row.len();
    }
    let mut length = 0;
    each_cell(row, wide, &mut |_| length += 1);
    length
}

pub fn split(text: &str, rows: &[&str]) -> Result<Grid, ReadError> {
    let is_emoji = |c: char| matches!(c, '⬛' | '⬜' | '\u{3000}'..='\u{9fff}' | '\u{ff00}'..);
    let wide = rows.first().is_some_and(|row| row.trim_start().starts_with(is_emoji))
        && rows.iter().all(|row| row.trim().split("  ").all(|part| !part.contains(' ')));
    // Spaces at the end of a row are floor as far as other rows reach, and no further.
    let cols = rows.iter().map(|row| length(row.trim_end(), wide)).max().unwrap_or(0);
    check_size(rows, cols)?;

    let mut grid = Grid::default();
    let cells = &mut grid.sheet.cells;
    cells.reserve_exact(rows.len() * cols);
    for row in rows {
        let end = cells.len() + cols;
        if is_simple(row) && !wide {
            cells.extend_from_slice(&row.as_bytes()[..row.len().min(cols)]);
        } else {
            let mut fault = None;
            each_cell(row, wide, &mut |cell| {
                if cells.len() < end && fault.is_none() {
                    match grid.symbols.intern(cell) {
                        Ok(id) => cells.push(id),
                        Err(cause) => fault = Some(ReadError::within(text, cell, cause)),
                    }
                }
            });
            fault.map_or(Ok(()), Err)?;
            if grid.doubts.is_empty() && row.trim().contains('\t') {
                grid.doubts
                    .push("Tabs inside the rows were read as blanks, up to every eighth column.".into());
            }
        }
        cells.resize(end, PAD);
    }
    grid.sheet.cols = cols;
    Ok(grid)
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

/// Makes one cell of every two or three columns, where cells are written `##`, `[]` or `# `.
pub fn squeeze(sheet: &mut Sheet) {
    let Some(width) = [2, 3].into_iter().find(|&width| has_cells_of(sheet, width)) else { return };
    let cols = sheet.cols.div_ceil(width);
    let mut cells = Vec::with_capacity(sheet.rows() * cols);
    for row in sheet.cells.chunks(sheet.cols) {
        let ink = |group: &[u8]| group.iter().copied().find(|&cell| cell > BLANK).unwrap_or(group[0]);
        cells.extend(row.chunks(width).map(ink));
    }
    *sheet = Sheet { cols, cells };
}

/// Whether each symbol always comes in the same group of `width` characters.
fn has_cells_of(sheet: &Sheet, width: usize) -> bool {
    if sheet.cols <= 2 * width || sheet.rows() < 3 {
        return false;
    }
    let mut groups = [None; 256];
    for characters in sheet.cells.chunks(sheet.cols).flat_map(|row| row.chunks(width)) {
        let group = [0, 1, 2].map(|at| characters.get(at).map_or(BLANK, |&cell| cell.max(BLANK)));
        let Some(symbol) = group.into_iter().find(|&cell| cell != BLANK) else { continue };
        if groups[usize::from(symbol)] != Some(group) {
            let is_one_symbol =
                group.iter().all(|&cell| cell == symbol || cell == BLANK) || group.starts_with(b"[]");
            if !is_one_symbol || groups[usize::from(symbol)].replace(group).is_some() {
                return false;
            }
        }
    }
    // A maze that is stretched both ways just has wide corridors.
    let is_repeated = |rows: &[u8]| {
        rows.len() == width * sheet.cols && rows[sheet.cols..] == rows[..rows.len() - sheet.cols]
    };
    !sheet.cells.chunks(width * sheet.cols).all(is_repeated)
}
