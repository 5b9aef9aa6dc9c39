//! The cells of a maze that is begun, or given another size.

use crate::maze::{Cell, MAX_CELLS, Maze, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("A maze needs at least one row and one column.")]
    TooSmall,
    #[error("A maze of that size is larger than the limit of 16,777,216 cells (4096×4096).")]
    TooLarge,
}

/// The symbols and the costs. New cells are floor, or wall on the border; an outer wall moves outward.
pub fn resized(old: &Maze, rows: usize, cols: usize) -> Result<(Vec<u8>, Vec<u8>), SizeError> {
    let mut symbols = walled(old, rows, cols)?;
    let mut costs = vec![1; if old.has_costs() { symbols.len() } else { 0 }];
    let is_wall = |row, col| old.tile(Cell::new(row, col)) == Tile::Wall;
    let moves_down = rows > old.rows() && (0..old.cols()).all(|col| is_wall(old.rows() - 1, col));
    let moves_right = cols > old.cols() && (0..old.rows()).all(|row| is_wall(row, old.cols() - 1));
    let kept_rows = old.rows() - usize::from(moves_down);
    let kept_cols = cols.min(old.cols() - usize::from(moves_right));
    for (new, kept) in [(&mut symbols, old.symbols()), (&mut costs, old.costs())] {
        for (new, kept) in new.chunks_mut(cols).zip(kept.chunks(old.cols())).take(kept_rows) {
            new[..kept_cols].copy_from_slice(&kept[..kept_cols]);
        }
    }
    Ok((symbols, costs))
}

/// The symbols of floor inside a wall, with posts between the rooms if `old` has thin walls.
pub fn walled(old: &Maze, rows: usize, cols: usize) -> Result<Vec<u8>, SizeError> {
    let mut symbols = match rows.saturating_mul(cols) {
        _ if rows.min(cols) <= usize::from(old.has_thin_walls()) => return Err(SizeError::TooSmall),
        area @ ..=MAX_CELLS => vec![Tile::Wall.symbol(); area],
        _ => return Err(SizeError::TooLarge),
    };
    for (number, row) in symbols.chunks_mut(cols).enumerate().take(rows - 1).skip(1) {
        row[1..cols.max(2) - 1].fill(Tile::Floor.symbol());
        if old.has_thin_walls() && number % 2 == 0 {
            row.iter_mut().step_by(2).for_each(|post| *post = Tile::Wall.symbol());
        }
    }
    Ok(symbols)
}
