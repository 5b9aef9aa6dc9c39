//! Dots and arrows of colour.

use std::ops::Range;

use super::ink::{GREEN, INKS, LIGHT, RED};
use super::lattice::Bands;
use crate::format::doubt::Doubt;
use crate::maze::Cell;
use crate::text::Grid;

/// A colour marks the one cell at its centre, or the gap that it lies in front of.
pub fn place(pixels: &Grid, [rows, cols]: &[Bands; 2], wall: u8, cells: &mut Grid) -> Option<Doubt> {
    let band_at =
        |bands: &[Range<usize>], at: usize| bands.partition_point(|band| band.end <= at).min(bands.len() - 1);
    let pitch = rows[0].len() + rows[1].len();
    let extent = |bands: &Bands, margin: usize| {
        bands[0].start.saturating_sub(margin)..bands[bands.len() - 1].end + margin
    };
    let is_within =
        |at: &Cell, margin| extent(rows, margin).contains(&at.row) && extent(cols, margin).contains(&at.col);
    let mut doubt = None;
    for ink in LIGHT + 1..INKS.len() as u8 {
        // Anywhere else outside the maze, a colour is a link, a logo or a button.
        let is_arrow = |at: &Cell| {
            matches!(ink, RED | GREEN)
                && is_within(at, 3 * pitch)
                && cells.cells[band_at(rows, at.row) * cols.len() + band_at(cols, at.col)] != wall
        };
        let all = memchr::memchr_iter(ink, &pixels.cells).map(|index| pixels.cell(index));
        let mut coloured = all.filter(|at| is_within(at, 0) || is_arrow(at));
        let Some(first) = coloured.next() else { continue };
        let mut bottom = first.row;
        let mut left = first.col;
        let mut right = first.col;
        let mut count = 1;
        for at in coloured {
            bottom = at.row;
            left = left.min(at.col);
            right = right.max(at.col);
            count += 1;
        }
        let is_speck = count < 4 && pitch >= 8;
        if is_speck {
            continue;
        }
        let name = INKS[usize::from(ink)];
        let spans =
            [band_at(rows, bottom) - band_at(rows, first.row), band_at(cols, right) - band_at(cols, left)];
        // At a pixel a cell, each coloured pixel is a mark of its own.
        if spans.iter().all(|&span| span <= 2) && pitch > 2 {
            let index =
                band_at(rows, first.row.midpoint(bottom)) * cols.len() + band_at(cols, left.midpoint(right));
            cells.replace(ink, wall ^ 1);
            if cells.cells[index] == wall {
                doubt = Some(Doubt::MarkOnWall(name.into()));
            } else {
                cells.cells[index] = ink;
            }
        } else if cells.find(ink).is_none() {
            doubt = Some(Doubt::MarkTooLarge(name.into()));
        }
    }
    doubt
}
