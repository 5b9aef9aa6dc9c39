//! The ink of each cell, and whether its pixels bear that out.

use std::ops::Range;

use super::ink::{INKS, Inked, LIGHT};
use super::lattice::{Bands, wall_width};
use crate::text::Grid;

/// In hundredths of the way from the floor's shade to the wall's: what is still floor, and what is surely wall.
const MOST_FOR_FLOOR: usize = 40;
const LEAST_FOR_WALL: usize = 55;
/// How far apart two shades of one ink can be.
const SAME_SHADE: u64 = 32;

/// The pixels of a row or a column of cells.
struct Band {
    whole: Range<usize>,
    /// Without the rim, where blur and rounding are.
    core: Range<usize>,
    /// Where a wall that belongs here may have strayed to: for a thin one, as far as the rooms' cores.
    reach: Range<usize>,
    is_thin: bool,
    /// Whether it is for walls only, between wider corridors.
    is_line: bool,
}

fn measure(bands: &Bands, widest: usize, length: usize) -> Vec<Band> {
    let has_lines = wall_width(bands) <= 75;
    let band = |(index, band): (usize, &Range<usize>)| {
        let is_thin = index % 2 == 0 && band.len() * 3 <= widest;
        let rim = (band.len() + usize::from(!is_thin)) / 4;
        let core = band.start + rim..band.end - rim;
        let wide = band.start.saturating_sub(widest / 4)..length.min(band.end + widest / 4);
        let is_line = is_thin || has_lines && index % 2 == 0;
        Band { whole: band.clone(), reach: if is_thin { wide } else { core.clone() }, core, is_thin, is_line }
    };
    bands.iter().enumerate().map(band).collect()
}

/// How much like wall each pixel is, in hundredths. Ink alone would hide a faint line or a shadow.
fn likeness(pixels: &Inked, [rows, cols]: &[Bands; 2], wall: u8) -> Vec<u8> {
    let mut sums = [(0_i64, 0_i64); INKS.len()];
    for y in rows[0].start..rows[rows.len() - 1].end {
        let line = y * pixels.inks.cols;
        for index in line + cols[0].start..line + cols[cols.len() - 1].end {
            let (sum, count) = &mut sums[usize::from(pixels.inks.cells[index])];
            *sum += i64::from(pixels.shades[index]);
            *count += 1;
        }
    }
    let [wall, floor] =
        [wall, wall ^ 1].map(|ink| sums[usize::from(ink)]).map(|(sum, count)| sum / count.max(1));
    let scale: [u8; 256] = std::array::from_fn(|shade| {
        ((shade as i64 - floor) * 100).checked_div(wall - floor).unwrap_or(0).clamp(0, 100) as u8
    });
    let pixel = |(&ink, &shade): (&u8, &u8)| if ink > LIGHT { 0 } else { scale[usize::from(shade)] };
    pixels.inks.cells.iter().zip(&pixels.shades).map(pixel).collect()
}

/// A cell for each pair of bands, in the ink that fills most of it, and how many of them are unclear.
pub fn sample(pixels: &Inked, bands: &[Bands; 2], wall: u8) -> (Grid, usize) {
    let width = pixels.inks.cols;
    let widest = bands[0].iter().map(Range::len).max().unwrap_or(0);
    let rows = measure(&bands[0], widest, pixels.inks.rows());
    let cols = measure(&bands[1], widest, width);
    let likeness = likeness(pixels, bands, wall);
    let mean = |first: usize, step: usize, count: usize| {
        (0..count).map(|at| usize::from(likeness[first + at * step])).sum::<usize>() / count
    };
    // The likeness of the straight line through the cell that is most like a wall.
    let best_line = |row: &Band, col: &Band| {
        let across = row.reach.clone().map(|y| mean(y * width + col.core.start, 1, col.core.len()));
        let down = col.reach.clone().map(|x| mean(row.core.start * width + x, width, row.core.len()));
        let across = across.filter(|_| !col.is_thin).max();
        across.max(down.filter(|_| !row.is_thin).max()).unwrap_or(0)
    };

    // One speck can turn a core of a pixel or two, but then the rim disagrees.
    let is_speck = |row: &Band, col: &Band, is_wall: bool| {
        let line = |y: usize| mean(y * width + col.whole.start, 1, col.whole.len());
        let whole = row.whole.clone().map(line).sum::<usize>() / row.whole.len();
        if is_wall { whole < MOST_FOR_FLOOR } else { whole > 100 - MOST_FOR_FLOOR }
    };

    let mut cells = Vec::with_capacity(rows.len() * cols.len());
    let mut unclear = 0;
    for row in &rows {
        for col in &cols {
            let mut counts = [0; INKS.len()];
            let mut sum = 0;
            for y in row.core.clone() {
                for index in y * width + col.core.start..y * width + col.core.end {
                    counts[usize::from(pixels.inks.cells[index])] += 1;
                    sum += u64::from(likeness[index]);
                }
            }
            let all = row.core.len() * col.core.len();
            let walls = counts[usize::from(wall)];
            let is_thin = row.is_thin || col.is_thin;
            let is_post = row.is_line && col.is_line;
            // A thin line may fill only part of its band, and a stroke may end in the middle of a post.
            let is_wall = walls * if is_thin || is_post { 3 } else { 2 } >= all;
            let is_mixed = walls * 4 > all && walls * 4 < all * 3;
            let is_clear = match (is_thin, is_wall) {
                _ if is_post => true,
                (true, true) => best_line(row, col) >= LEAST_FOR_WALL,
                (true, false) => best_line(row, col) <= MOST_FOR_FLOOR,
                (false, _) if all <= 2 && is_speck(row, col, is_wall) => false,
                (false, true) => !is_mixed && sum >= (LEAST_FOR_WALL * all) as u64,
                (false, false) => !is_mixed && (sum == 0 || best_line(row, col) <= MOST_FOR_FLOOR),
            };
            unclear += usize::from(!is_clear);
            let colour = (LIGHT + 1..INKS.len() as u8).find(|&ink| counts[usize::from(ink)] * 2 > all);
            cells.push(if is_wall { wall } else { colour.unwrap_or(wall ^ 1) });
        }
    }
    let mut grid = Grid { cols: cols.len(), cells };
    unclear += set_posts(&mut grid, &pixels.inks, [&rows, &cols], wall);
    unclear += shaded_rooms(&grid, pixels, [&rows, &cols], wall);
    (grid, unclear)
}

/// How many rooms passed for wall, although a thin wall still shows beside them. They lie in a shadow.
fn shaded_rooms(grid: &Grid, pixels: &Inked, [rows, cols]: [&[Band]; 2], wall: u8) -> usize {
    let bands = |index: usize| [&rows[index / cols.len()], &cols[index % cols.len()]];
    let shade = |index: usize| {
        let [row, col] = bands(index);
        let shades = row.core.clone().flat_map(|y| &pixels.shades[y * pixels.inks.cols..][col.core.clone()]);
        shades.map(|&shade| u64::from(shade)).sum::<u64>() / (row.core.len() * col.core.len()) as u64
    };
    let is_shaded = |&room: &usize| {
        let is_line =
            |&index: &usize| grid.cells[index] == wall && bands(index).iter().any(|band| band.is_thin);
        grid.neighbours(room).filter(is_line).any(|line| shade(line).abs_diff(shade(room)) > SAME_SHADE)
    };
    let rooms =
        (1..rows.len()).step_by(2).flat_map(|y| (1..cols.len()).step_by(2).map(move |x| y * cols.len() + x));
    rooms.filter(|&room| grid.cells[room] == wall).filter(is_shaded).count()
}

/// Every wall ends in a post. Where thin lines cross there are too few pixels to show it, but a thick post that
/// did not show is unclear: the result is how many of those there are.
fn set_posts(grid: &mut Grid, inks: &Grid, [rows, cols]: [&[Band]; 2], wall: u8) -> usize {
    // A post that stands alone is a dot, which may have strayed as a thin wall does.
    let has_dot = |row: &Band, col: &Band| {
        let near = row.reach.clone().flat_map(|y| &inks.cells[y * inks.cols..][col.reach.clone()]);
        row.is_thin
            && col.is_thin
            && near.filter(|&&ink| ink == wall).count() * 4 >= row.core.len() * col.core.len()
    };
    let mut unclear = 0;
    for (y, row) in rows.iter().enumerate().filter(|(_, row)| row.is_line) {
        for (x, col) in cols.iter().enumerate().filter(|(_, col)| col.is_line) {
            let index = y * cols.len() + x;
            let ends_a_wall = || grid.neighbours(index).any(|beside| grid.cells[beside] == wall);
            if grid.cells[index] != wall && (ends_a_wall() || has_dot(row, col)) {
                grid.cells[index] = wall;
                unclear += usize::from(!row.is_thin || !col.is_thin);
            }
        }
    }
    unclear
}
