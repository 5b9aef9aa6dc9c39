//! Walls and corridors that are several blocks wide.
//!
//! When noise hides that they take turns at two widths, they still fit blocks that divide both.

use super::lattice::Bands;
use crate::text::Grid;

/// The widths of a wall and of a corridor, in blocks.
const WIDTHS: [[usize; 2]; 8] = [[1, 2], [2, 1], [1, 3], [3, 1], [2, 3], [3, 2], [1, 4], [2, 2]];
const FEWEST_ROOMS: usize = 3;

/// The bands with each wall and each corridor in one, if the rows or the columns only repeat within those.
pub fn merged([rows, cols]: &[Bands; 2], grid: &Grid) -> Option<[Bands; 2]> {
    let lines = || grid.cells.chunks(grid.cols);
    let new_rows: Vec<bool> = lines().zip(lines().skip(1)).map(|(above, below)| above != below).collect();
    let mut new_cols = vec![false; grid.cols - 1];
    for line in lines() {
        new_cols.iter_mut().zip(line.windows(2)).for_each(|(is_new, pair)| *is_new |= pair[0] != pair[1]);
    }
    match (merge(rows, &new_rows), merge(cols, &new_cols)) {
        (None, None) => None,
        (fewer_rows, fewer_cols) => {
            Some([fewer_rows.unwrap_or_else(|| rows.clone()), fewer_cols.unwrap_or_else(|| cols.clone())])
        }
    }
}

/// `changes` says for each band but the last whether the next one differs.
fn merge(bands: &Bands, changes: &[bool]) -> Option<Bands> {
    WIDTHS.into_iter().find_map(|[wall, floor]| {
        let pitch = wall + floor;
        let is_cut = |at: &usize| [0, wall].contains(&(at % pitch));
        let cuts: Vec<usize> = (0..=bands.len()).filter(is_cut).collect();
        let changed: Vec<usize> = (1..bands.len()).filter(|at| changes[at - 1]).collect();
        let fits = bands.len() % pitch == wall
            && bands.len() / pitch >= FEWEST_ROOMS
            && changed.iter().all(is_cut)
            // An open field has few changes, which may fit by chance.
            && changed.len() * 4 >= (cuts.len() - 2) * 3;
        fits.then(|| cuts.windows(2).map(|pair| bands[pair[0]].start..bands[pair[1] - 1].end).collect())
    })
}
