//! The pixels of one square of the overview. Ground is averaged; a trail wins any pixel that it crosses,
//! so that a path one cell wide stays whole however far the view is zoomed out.

use super::{Ink, Palette, Rgb, Scene, Trail, Window, sprites};
use crate::maze::{Tile, symbol};
use crate::search::{DeadEnd, Mark};

/// Pixels a side.
pub const SIDE: usize = 128;

pub fn opaque(Rgb([red, green, blue]): Rgb) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}

/// `SIDE` × `SIDE` pixels, of which those that stand for `cells` are set.
pub fn paint(scene: &Scene, cells: &Window, level: u32, palette: &Palette) -> Vec<[u8; 4]> {
    let (maze, step) = (scene.maze, 1 << level);
    let ground = ground_colours(scene, palette);
    let colour = |ink: Ink| opaque(palette.get(ink));
    let mut pixels = vec![[0; 4]; SIDE * SIDE];
    let mut folded = vec![0; cells.cols.len()];

    for (line, top) in pixels.chunks_mut(SIDE).zip(cells.rows.clone().step_by(step)) {
        let row = |row: usize| row * maze.cols() + cells.cols.start..row * maze.cols() + cells.cols.end;
        let bottom = cells.rows.end.min(top + step) - 1;
        let width = cells.cols.len();
        let sample = |index: usize| {
            let dead_end = scene.dead_ends.map_or(DeadEnd::None, |marks| marks[index]);
            ground[dead_end as usize][usize::from(maze.symbols()[index] & 127)]
        };
        // Four cells next to each other, because a maze's walls and rooms alternate.
        let (upper, lower) = (row(top).start, row(bottom.min(top + 1)).start);
        for (pixel, left) in line.iter_mut().zip((0..width).step_by(step)) {
            let right = (left + 1).min(width - 1);
            *pixel = if level == 0 {
                sample(upper + left)
            } else {
                let sum: u32 = [upper + left, upper + right, lower + left, lower + right]
                    .map(|index| u32::from_le_bytes(sample(index)) >> 2 & 0x3f3f_3f3f)
                    .iter()
                    .sum();
                (sum | 0xff00_0000).to_le_bytes()
            };
        }

        for &(trail, marks) in &scene.trails {
            folded.fill(0);
            for marks in (top..=bottom).map(|at| &marks.bytes()[row(at)]) {
                folded.iter_mut().zip(marks).for_each(|(all, mark)| *all |= mark);
            }
            if folded.iter().fold(0, |all, mark| all | mark) == 0 {
                continue;
            }
            let (open, closed) = inks(trail);
            for (pixel, marks) in line.iter_mut().zip(folded.chunks(step)) {
                match Mark(marks.iter().fold(0, |all, mark| all | mark)) {
                    Mark(0) => {}
                    mark => *pixel = colour(if mark.any(Mark::OPEN) { open } else { closed }),
                }
            }
        }
    }
    pixels
}

/// For open marks and for closed ones. Pixels have no shape, so these differ in lightness too.
fn inks(trail: Trail) -> (Ink, Ink) {
    match trail {
        Trail::Exploring => (Ink::Exploring, Ink::AbandonedArea),
        Trail::Escaped => (Ink::Escaped, Ink::AbandonedArea),
        Trail::Frontier => (Ink::Exploring, Ink::Expanded),
        Trail::Shortest => (Ink::Shortest, Ink::Shortest),
        Trail::Checked => (Ink::Checked, Ink::Checked),
        Trail::Footprints | Trail::Reach => (Ink::Expanded, Ink::Expanded),
    }
}

/// By dead-end mark, then by symbol.
fn ground_colours(scene: &Scene, palette: &Palette) -> [[[u8; 4]; 128]; 4] {
    [Ink::Floor, Ink::Alley, Ink::NoEscape, Ink::Floor].map(|floor| {
        std::array::from_fn(|symbol| {
            let tile = Tile::under(symbol as u8);
            let ink = match symbol as u8 {
                symbol::BOX | symbol::BOX_ON_PLATE if scene.state.is_none() => Ink::Crate,
                _ if tile == Tile::Wall => Ink::Wall,
                _ => sprites::of_tile(tile, false).map_or(floor, |sprite| sprite.tint),
            };
            opaque(palette.get(ink))
        })
    })
}
