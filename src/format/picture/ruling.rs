//! The lines that are ruled between the blocks of a spreadsheet, or of a program's window.

use super::lattice::{Bands, wall_width};
use crate::text::Grid;

/// The bands of the blocks alone, if the others are mere ruling: thin, and the same wherever they run.
pub fn blocks(bands: &[Bands; 2], grid: &Grid, wall: u8) -> Option<[Bands; 2]> {
    let [rows, cols] = [wide_parity(&bands[0])?, wide_parity(&bands[1])?];
    // How many are floor and how many wall: among the blocks, the lines and the crossings.
    let mut counts = [[0; 2]; 3];
    for (row, cells) in grid.cells.chunks(grid.cols).enumerate() {
        for (col, &cell) in cells.iter().enumerate() {
            counts[(row + rows) % 2 + (col + cols) % 2][usize::from(cell == wall)] += 1;
        }
    }
    let is_mixed = |[floor, wall]: [usize; 2]| floor.min(wall) * 10 > floor + wall;
    let every_other = |bands: &Bands, first| bands.iter().skip(first).step_by(2).cloned().collect::<Bands>();
    let blocks = [every_other(&bands[0], rows), every_other(&bands[1], cols)];
    (is_mixed(counts[0]) && !is_mixed(counts[1]) && blocks.iter().all(|bands| bands.len() >= 3))
        .then_some(blocks)
}

/// 0 if the even bands are much wider than the odd ones, and 1 the other way round.
fn wide_parity(bands: &Bands) -> Option<usize> {
    match wall_width(bands) {
        ..=33 => Some(1),
        300.. => Some(0),
        _ => None,
    }
}
