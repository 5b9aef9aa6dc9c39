//! Cells that are two or three characters wide, as `##`, `[]` and `# ` are.

use crate::format::dialect::Dialect;
use crate::format::raw::RawMaze;
use crate::text::{BLANK, Grid};

pub fn read(raw: &RawMaze) -> Option<RawMaze> {
    let grid = Some(&raw.grid).filter(|_| raw.dialect == Some(Dialect::Characters))?;
    let width = [2, 3].into_iter().find(|&width| has_cells_of(grid, width))?;
    let cols = grid.cols.div_ceil(width);
    let mut cells = Vec::with_capacity(grid.rows() * cols);
    for row in grid.cells.chunks(grid.cols) {
        let ink = |group: &[u8]| group.iter().copied().find(|&cell| cell > BLANK).unwrap_or(group[0]);
        cells.extend(row.chunks(width).map(ink));
    }
    Some(raw.redrawn(Dialect::WideCells, Grid { cols, cells }))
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
