//! The outer wall: where it stands, and in which ink.

use std::ops::Range;

use super::ink::{DARK, LIGHT};
use super::lattice::PixelBox;
use crate::format::error::ReadError;
use crate::text::Grid;

/// The box of the outermost long lines in `ink` that lie in the given one, which leaves out margins and captions;
/// the share of its outline that is in that ink; and the share of its area. The shares are in hundredths.
pub fn outline(pixels: &Grid, [ys, xs]: &PixelBox, ink: u8) -> Option<(PixelBox, usize, usize)> {
    let mut counts = [vec![0; pixels.rows()], vec![0; pixels.cols]];
    for y in ys.clone() {
        let row = &pixels.cells[y * pixels.cols..][xs.clone()];
        counts[1][xs.clone()]
            .iter_mut()
            .zip(row)
            .for_each(|(count, &pixel)| *count += usize::from(pixel == ink));
        counts[0][y] = row.iter().filter(|&&pixel| pixel == ink).count();
    }
    let extent = |counts: &[usize]| {
        let most = *counts.iter().max().filter(|&&most| most > 0)?;
        let is_long = |&count: &usize| count * 2 >= most;
        Some(counts.iter().position(is_long)?..counts.iter().rposition(is_long)? + 1)
    };
    let rows = extent(&counts[0])?;
    let cols = extent(&counts[1])?;
    // A blurred outline is ragged, so each side counts by the better of its two outer lines.
    let sides = |counts: &[usize], range: &Range<usize>, length: usize| {
        let counts = &counts[range.clone()];
        let depth = if counts.len() > 100 { 2 } else { 1 };
        let best = |lines: &[usize]| lines.iter().copied().max().unwrap_or(0).min(length);
        best(&counts[..depth]) + best(&counts[counts.len() - depth..])
    };
    let drawn = sides(&counts[0], &rows, cols.len()) + sides(&counts[1], &cols, rows.len());
    let area = counts[0][rows.clone()].iter().sum::<usize>() as u64 * 100 / (rows.len() * cols.len()) as u64;
    let share = drawn * 50 / (rows.len() + cols.len());
    Some(([rows, cols], share, area as usize))
}

/// The ink of the walls, the box that they fill, and whether the ink is a guess.
pub fn walls(pixels: &Grid) -> Result<(u8, PixelBox, bool), ReadError> {
    let whole = [0..pixels.rows(), 0..pixels.cols];
    let one_shade = || ReadError::new("The picture shows no walls: it is all one shade.");
    let (dark, dark_share, dark_area) = outline(pixels, &whole, DARK).ok_or_else(one_shade)?;
    let (light, light_share, light_area) = outline(pixels, &whole, LIGHT).ok_or_else(one_shade)?;
    // An outline with no gap at all may be a margin.
    let (is_light, is_unclear) = match (dark_share, light_share) {
        (100, 75..) if light_area < 40 => (true, false),
        (100, 92..100) => (true, true),
        (_, 80..100) if dark_area > 70 && light_share > dark_share => (true, false),
        (..90, 80..100) if light_share > dark_share && light_area < 65 => (true, dark_share >= 80),
        _ => (
            false,
            dark_share < 70
                || dark_area > 80
                || (dark_share..100).contains(&light_share) && light[0].len() > dark[0].len(),
        ),
    };
    Ok(if is_light { (LIGHT, light, is_unclear) } else { (DARK, dark, is_unclear) })
}
