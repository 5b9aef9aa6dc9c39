//! Pictures of rectangular mazes: sort the pixels by `ink`, cut off the margin, find the `lattice`, and
//! give each cell the ink that it mostly has.

mod header;
mod ink;
mod lattice;

use std::ops::Range;

pub use header::picture_size;

use self::ink::{DARK, INKS, LIGHT};
use self::lattice::{Bands, PixelBox};
use super::doubt::Doubt;
use super::error::ReadError;
use super::meaning::Meaning;
use super::raw::RawMaze;
use crate::text::Grid;

pub fn read(width: u32, height: u32, rgba: &[u8]) -> Result<RawMaze, ReadError> {
    header::check(width, height)?;
    if rgba.len() != width as usize * height as usize * 4 {
        return Err(ReadError::new("The picture's pixels do not match its size."));
    }
    let pixels = Grid { cols: width as usize, cells: ink::classify(rgba.as_chunks().0) };
    let mut raw = RawMaze::default();
    let (wall, frame) = walls(&pixels, &mut raw.doubts)?;
    let bands = lattice::find(&pixels, &frame, wall, &mut raw.doubts);
    ReadError::check_area(bands[0].len(), bands[1].len())?;
    let mut ids = [0; INKS.len()];
    for (id, name) in ids.iter_mut().zip(INKS) {
        *id = raw.intern(name).map_err(ReadError::new)?;
    }
    raw.grid = sample(&pixels, &bands, wall, &mut raw.doubts)?;
    place_marks(&pixels, &bands, wall, &mut raw);

    raw.grid.cells.iter_mut().for_each(|cell| *cell = ids[usize::from(*cell)]);
    raw.known = vec![(ids[usize::from(wall)], Meaning::Wall), (ids[usize::from(wall ^ 1)], Meaning::Floor)];
    Ok(raw)
}

/// The frame of the outermost long lines in `ink`, which leaves out margins and captions; the share of its
/// outline that is in that ink; and the share of its area. The shares are in hundredths.
fn outline(pixels: &Grid, ink: u8) -> Option<(PixelBox, usize, usize)> {
    let mut counts = [vec![0; pixels.rows()], vec![0; pixels.cols]];
    for (y, row) in pixels.cells.chunks(pixels.cols).enumerate() {
        counts[1].iter_mut().zip(row).for_each(|(count, &pixel)| *count += usize::from(pixel == ink));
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

/// The ink of the walls, and the frame that they fill.
fn walls(pixels: &Grid, doubts: &mut Vec<Doubt>) -> Result<(u8, PixelBox), ReadError> {
    let one_shade = || ReadError::new("The picture shows no walls: it is all one shade.");
    let (dark, dark_share, dark_area) = outline(pixels, DARK).ok_or_else(one_shade)?;
    let (light, light_share, light_area) = outline(pixels, LIGHT).ok_or_else(one_shade)?;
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
    if is_unclear {
        doubts.push(Doubt::WallColour(INKS[usize::from(is_light)].into()));
    }
    Ok(if is_light { (LIGHT, light) } else { (DARK, dark) })
}

/// A cell for each pair of bands, in the ink that fills most of it.
fn sample(
    pixels: &Grid,
    [rows, cols]: &[Bands; 2],
    wall: u8,
    doubts: &mut Vec<Doubt>,
) -> Result<Grid, ReadError> {
    // The rim of a band is where blur and rounding are.
    let core = |band: &Range<usize>| band.start + band.len() / 4..band.end - band.len() / 4;
    let mut cells = Vec::with_capacity(rows.len() * cols.len());
    let mut unclear = 0;
    let widest = rows.iter().map(Range::len).max().unwrap_or(0);
    for (ys, xs) in rows.iter().flat_map(|row| cols.iter().map(move |col| (row, col))) {
        let mut counts = [0; INKS.len()];
        for y in core(ys) {
            pixels.cells[y * pixels.cols..][core(xs)].iter().for_each(|&ink| counts[usize::from(ink)] += 1);
        }
        let all = core(ys).len() * core(xs).len();
        let walls = counts[usize::from(wall)];
        // A thin line may fill only part of its band.
        let is_thin = ys.len().min(xs.len()) * 3 <= widest;
        unclear += usize::from(!is_thin && walls * 4 > all && walls * 4 < all * 3);
        let colour = (LIGHT + 1..INKS.len() as u8).find(|&ink| counts[usize::from(ink)] * 2 > all);
        let is_wall = walls * if is_thin { 3 } else { 2 } >= all;
        cells.push(if is_wall { wall } else { colour.unwrap_or(wall ^ 1) });
    }
    if unclear * 5 > cells.len() || rows.len().min(cols.len()) < 3 {
        return Err(ReadError::new("The picture does not show a maze on an upright rectangular grid."));
    }
    if unclear > 0 {
        doubts.push(Doubt::MixedCells(unclear));
    }
    Ok(Grid { cols: cols.len(), cells })
}

/// A dot or an arrow of colour marks the one cell at its centre, or the nearest one if it lies outside.
fn place_marks(pixels: &Grid, [rows, cols]: &[Bands; 2], wall: u8, raw: &mut RawMaze) {
    let band_at =
        |bands: &[Range<usize>], at: usize| bands.partition_point(|band| band.end <= at).min(bands.len() - 1);
    for ink in LIGHT + 1..INKS.len() as u8 {
        let Some(first) = pixels.find(ink).map(|index| pixels.cell(index)) else { continue };
        let mut bottom = first.row;
        let mut left = first.col;
        let mut right = first.col;
        for at in memchr::memchr_iter(ink, &pixels.cells).map(|index| pixels.cell(index)) {
            bottom = at.row;
            left = left.min(at.col);
            right = right.max(at.col);
        }
        let name = INKS[usize::from(ink)];
        let spans =
            [band_at(rows, bottom) - band_at(rows, first.row), band_at(cols, right) - band_at(cols, left)];
        // At a pixel a cell, each coloured pixel is a mark of its own.
        if spans.iter().all(|&span| span <= 2) && rows[0].len() + rows[1].len() > 2 {
            let index =
                band_at(rows, first.row.midpoint(bottom)) * cols.len() + band_at(cols, left.midpoint(right));
            raw.grid.replace(ink, wall ^ 1);
            if raw.grid.cells[index] == wall {
                raw.ends_doubt = Some(Doubt::MarkOnWall(name.into()));
            } else {
                raw.grid.cells[index] = ink;
            }
        } else if raw.grid.find(ink).is_none() {
            raw.ends_doubt = Some(Doubt::MarkTooLarge(name.into()));
        }
    }
}
