//! Cells that are one character each, or the same few characters wide.

use std::borrow::Cow;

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
    // Spaces at the end of a row are floor as far as other rows reach, and no further.
    let cols = rows.iter().map(|row| width(&even(row.trim_end(), wide))).max().unwrap_or(0);
    check_size(rows, cols)?;

    let mut raw = RawMaze::default();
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

/// Makes one cell of every two or three columns, where cells are written `##`, `[]` or `# `.
pub fn squeeze(grid: &mut Grid) {
    let Some(width) = [2, 3].into_iter().find(|&width| has_cells_of(grid, width)) else { return };
    let cols = grid.cols.div_ceil(width);
    let mut cells = Vec::with_capacity(grid.rows() * cols);
    for row in grid.cells.chunks(grid.cols) {
        let ink = |group: &[u8]| group.iter().copied().find(|&cell| cell > BLANK).unwrap_or(group[0]);
        cells.extend(row.chunks(width).map(ink));
    }
    *grid = Grid { cols, cells };
}

/// Whether each symbol always comes in the same group of `width` characters.
fn has_cells_of(grid: &Grid, width: usize) -> bool {
    if grid.cols <= 2 * width || grid.rows() < 3 {
        return false;
    }
    let mut groups = [None; 256];
    for characters in grid.cells.chunks(grid.cols).flat_map(|row| row.chunks(width)) {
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
    let is_repeated =
        |rows: &[u8]| rows.len() == width * grid.cols && rows[grid.cols..] == rows[..rows.len() - grid.cols];
    !grid.cells.chunks(width * grid.cols).all(is_repeated)
}
