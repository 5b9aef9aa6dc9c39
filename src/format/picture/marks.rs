//! Dots and arrows of colour.

use std::ops::Range;

use super::ink::{INKS, LIGHT};
use super::lattice::Bands;
use crate::format::doubt::Doubt;
use crate::text::Grid;

/// A colour marks the one cell at its centre, or the nearest one if it lies just outside.
pub fn place(pixels: &Grid, [rows, cols]: &[Bands; 2], wall: u8, cells: &mut Grid) -> Option<Doubt> {
    let band_at =
        |bands: &[Range<usize>], at: usize| bands.partition_point(|band| band.end <= at).min(bands.len() - 1);
    let pitch = rows[0].len() + rows[1].len();
    // Further out, a colour is a logo or a button.
    let near =
        |bands: &Bands| bands[0].start.saturating_sub(3 * pitch)..bands[bands.len() - 1].end + 3 * pitch;
    let [ys, xs] = [rows, cols].map(near);
    let mut doubt = None;
    for ink in LIGHT + 1..INKS.len() as u8 {
        let all = memchr::memchr_iter(ink, &pixels.cells).map(|index| pixels.cell(index));
        let mut coloured = all.filter(|at| ys.contains(&at.row) && xs.contains(&at.col));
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
