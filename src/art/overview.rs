//! The board as pixels, for when cells are too small to draw one by one.
//!
//! At level `n` a pixel stands for 2ⁿ × 2ⁿ cells. Pixels are kept in square patches, and a frame repaints
//! only as many stale patches as it has time for.

use std::ops::Range;
use std::time::Duration;

use hashbrown::HashMap;
use web_time::Instant;

use super::ink::{Ink, Palette};
use super::patch::{self, Painter, SIDE};
use super::scene::{Scene, Window};
use crate::maze::Maze;

/// Patches kept beyond those on screen: 16 MB.
const SPARE_PATCHES: usize = 256;
/// Changes are tracked in squares of this many cells a side.
const BLOCK: usize = SIDE;

#[derive(Default)]
pub struct Bitmap {
    /// The cells that the pixels stand for. Its far edges may lie past the maze's.
    pub window: Window,
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

/// A patch's level, and its row and column among that level's patches.
type Key = (u32, usize, usize);

struct Patch {
    pixels: Vec<[u8; 4]>,
    painted: u64,
}

#[derive(Default)]
pub struct Overview {
    patches: HashMap<Key, Patch>,
    size: (usize, usize),
    /// Counts frames. A patch is stale if one of its blocks changed after it was painted.
    clock: u64,
    changed: Vec<u64>,
    pub bitmap: Bitmap,
}

impl Overview {
    /// Notes that everything may have changed. The old pixels stand in until they are repainted.
    pub fn invalidate(&mut self) {
        self.changed.fill(self.clock + 1);
    }

    /// Notes a change in the cells with these indices.
    pub fn touch(&mut self, maze: &Maze, cells: Range<usize>) {
        self.fit(maze);
        let across = maze.cols().div_ceil(BLOCK);
        let first = maze.cell(cells.start);
        let last = maze.cell(cells.end - 1);
        for row in first.row..=last.row {
            let from = if row == first.row { first.col } else { 0 };
            let to = if row == last.row { last.col } else { maze.cols() - 1 };
            self.changed[row / BLOCK * across..][from / BLOCK..=to / BLOCK].fill(self.clock + 1);
        }
    }

    fn fit(&mut self, maze: &Maze) {
        let size = (maze.rows(), maze.cols());
        if self.size != size {
            *self = Self {
                size,
                changed: vec![0; size.0.div_ceil(BLOCK) * size.1.div_ceil(BLOCK)],
                ..Self::default()
            };
        }
    }

    /// Updates `bitmap` to show `window`, painting for about `time`. Returns whether it is all up to date.
    pub fn render(
        &mut self,
        scene: &Scene,
        window: &Window,
        level: u32,
        palette: &Palette,
        time: Duration,
    ) -> bool {
        self.fit(scene.maze);
        self.clock += 1;
        let began = Instant::now();
        let span = |cells: &Range<usize>, by: usize| cells.start / by..cells.end.div_ceil(by);
        let rows = span(&window.rows, SIDE << level);
        let cols = span(&window.cols, SIDE << level);
        let visible: Vec<Key> = rows.flat_map(|row| cols.clone().map(move |col| (level, row, col))).collect();
        if self.patches.len() > visible.len() + SPARE_PATCHES {
            self.patches.retain(|key, _| key.0 > level + 1 || visible.contains(key));
        }

        let mut stale: Vec<Key> = visible.iter().copied().filter(|&key| self.is_stale(key)).collect();
        // The longest stale goes last, and so is painted first.
        stale.sort_by_key(|key| std::cmp::Reverse(self.patches.get(key).map(|patch| patch.painted)));
        let painter = Painter::new(scene, palette, level);
        while let Some(key) = stale.pop() {
            let pixels = painter.paint(&self.cells(key));
            self.patches.insert(key, Patch { pixels, painted: self.clock });
            if began.elapsed() >= time {
                break;
            }
        }

        self.compose(&visible, span(&window.rows, 1 << level), span(&window.cols, 1 << level), palette);
        stale.is_empty()
    }

    fn cells(&self, (level, row, col): Key) -> Window {
        let span = |at: usize, end: usize| at * (SIDE << level)..end.min((at + 1) * (SIDE << level));
        Window { rows: span(row, self.size.0), cols: span(col, self.size.1) }
    }

    fn is_stale(&self, key: Key) -> bool {
        let Some(patch) = self.patches.get(&key) else { return true };
        let Window { rows, cols } = self.cells(key);
        let across = self.size.1.div_ceil(BLOCK);
        rows.step_by(BLOCK).any(|row| {
            let blocks = &self.changed[row / BLOCK * across..][cols.start / BLOCK..cols.end.div_ceil(BLOCK)];
            blocks.iter().any(|&changed| changed > patch.painted)
        })
    }

    /// Copies these rows and columns of pixels into the bitmap. A coarser patch stands in for a missing one.
    fn compose(&mut self, visible: &[Key], rows: Range<usize>, cols: Range<usize>, palette: &Palette) {
        let Self { bitmap, patches, .. } = self;
        bitmap.width = cols.len();
        bitmap.height = rows.len();
        bitmap.pixels.resize(cols.len() * rows.len(), [0; 4]);
        for &(level, row, col) in visible {
            let cells = |pixels: &Range<usize>| pixels.start << level..pixels.end << level;
            bitmap.window = Window { rows: cells(&rows), cols: cells(&cols) };
            let within =
                |all: &Range<usize>, at: usize| all.start.max(at * SIDE)..all.end.min((at + 1) * SIDE);
            let source = (0..5).find_map(|up| Some((up, patches.get(&(level + up, row >> up, col >> up))?)));
            let xs = within(&cols, col);
            for y in within(&rows, row) {
                let line =
                    &mut bitmap.pixels[(y - rows.start) * cols.len() + xs.start - cols.start..][..xs.len()];
                match source {
                    Some((0, patch)) => {
                        line.copy_from_slice(&patch.pixels[y % SIDE * SIDE + xs.start % SIDE..][..xs.len()])
                    }
                    Some((up, patch)) => {
                        let coarse = &patch.pixels[(y >> up) % SIDE * SIDE..][..SIDE];
                        line.iter_mut()
                            .zip(xs.clone())
                            .for_each(|(pixel, x)| *pixel = coarse[(x >> up) % SIDE]);
                    }
                    None => line.fill(patch::opaque(palette.get(Ink::Grid))),
                }
            }
        }
    }
}
