//! The pixels of one square of the overview. Ground is averaged; a trail wins any pixel that it crosses,
//! so that a path one cell wide stays whole however far the view is zoomed out.

use super::figures::{opacity, shade};
use super::ink::{Ink, Palette, Rgb};
use super::scene::{Scene, Trail, Window};
use super::sprites;
use crate::maze::{Tile, symbol};
use crate::search::{CellSet, DeadEnd};
use crate::trace::Mark;

/// Pixels a side.
pub const SIDE: usize = 128;

/// What is left of red, green and blue once each is divided by four.
const QUARTERS: u32 = 0x003f_3f3f;

pub fn opaque(Rgb([red, green, blue]): Rgb) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}

/// A colour for each dead-end mark and symbol, as the bytes of a pixel.
type Ground = [[u32; 128]; 4];

/// Paints the patches of one frame. Its loops index by hand, because a build for size does not inline iterators.
pub struct Painter<'a> {
    scene: &'a Scene<'a>,
    palette: &'a Palette,
    ground: Ground,
    /// For each cost.
    cost_colours: Vec<u32>,
    level: u32,
}

impl<'a> Painter<'a> {
    pub fn new(scene: &'a Scene, palette: &'a Palette, level: u32) -> Self {
        Self {
            scene,
            palette,
            ground: ground_colours(scene, palette),
            cost_colours: cost_colours(scene, palette),
            level,
        }
    }

    /// `SIDE` × `SIDE` pixels, of which those that stand for `cells` are set.
    pub fn paint(&self, cells: &Window) -> Vec<[u8; 4]> {
        let step = 1 << self.level;
        let stride = self.scene.maze.cols();
        let mut pixels = vec![[0; 4]; SIDE * SIDE];
        let mut folded = vec![0; cells.cols.len().next_multiple_of(step.max(8))];
        for (line, top) in pixels.chunks_mut(SIDE).zip(cells.rows.clone().step_by(step)) {
            let line = &mut line[..cells.cols.len().div_ceil(step)];
            let first = top * stride + cells.cols.start;
            let height = step.min(cells.rows.end - top);
            self.paint_ground(line, first, if height > 1 { stride } else { 0 }, cells.cols.len());
            for &(trail, marks) in &self.scene.trails {
                folded.fill(0);
                let mut is_marked = false;
                for plane in marks.planes() {
                    for row in 0..height {
                        is_marked |= fold_in(&mut folded, &plane[first + row * stride..][..cells.cols.len()]);
                    }
                }
                if is_marked {
                    self.paint_trail(line, &folded, trail);
                }
            }
        }
        pixels
    }

    /// The line's cells begin at index `first`, and those below them `below` further on.
    fn paint_ground(&self, line: &mut [[u8; 4]], first: usize, below: usize, width: usize) {
        let cells = &Cells {
            ground: &self.ground,
            symbols: self.scene.maze.symbols(),
            dead_ends: self.scene.dead_ends.unwrap_or_default(),
            between: self.scene.between,
            costs: self.scene.maze.costs(),
            cost_colours: &self.cost_colours,
        };
        let mut x = 0;
        while x < line.len() {
            let left = first + (x << self.level);
            line[x] = if self.level == 0 {
                cells.colour(left)
            } else {
                // Four cells next to each other, because a maze's walls and rooms alternate.
                let right = if left + 1 < first + width { left + 1 } else { left };
                let mut sum = 0xff00_0000;
                sum += cells.colour(left) >> 2 & QUARTERS;
                sum += cells.colour(right) >> 2 & QUARTERS;
                sum += cells.colour(left + below) >> 2 & QUARTERS;
                sum + (cells.colour(right + below) >> 2 & QUARTERS)
            }
            .to_le_bytes();
            x += 1;
        }
    }

    fn paint_trail(&self, line: &mut [[u8; 4]], marks: &[u8], trail: Trail) {
        let (open, closed) = inks(trail);
        let open = opaque(self.palette.get(open));
        let closed = opaque(self.palette.get(closed));
        let mut cell = 0;
        for pixel in line {
            let mut mark = 0;
            let end = cell + (1 << self.level);
            while cell < end {
                mark |= marks[cell];
                cell += 1;
            }
            if mark != 0 {
                *pixel = if Mark(mark.into()).any(Mark::OPEN) { open } else { closed };
            }
        }
    }
}

/// All that decides the ground's colour.
struct Cells<'a> {
    ground: &'a Ground,
    symbols: &'a [u8],
    dead_ends: &'a [DeadEnd],
    between: Option<&'a CellSet>,
    costs: &'a [u8],
    cost_colours: &'a [u32],
}

impl Cells<'_> {
    #[inline(always)]
    fn colour(&self, index: usize) -> u32 {
        let dead_end = match (
            if index < self.dead_ends.len() { self.dead_ends[index] } else { DeadEnd::None },
            self.between,
        ) {
            (DeadEnd::None, _) => DeadEnd::None,
            (_, Some(between)) if between.has_index(index) => DeadEnd::None,
            (dead_end, _) => dead_end,
        };
        let symbol = self.symbols[index];
        if index < self.costs.len() && symbol == Tile::Floor.symbol() && self.costs[index] > 1 {
            return self.cost_colours[usize::from(self.costs[index])];
        }
        self.ground[dead_end as usize][usize::from(symbol & 127)]
    }
}

/// Adds a row's marks to `folded`, eight at a time, and says whether it has any.
fn fold_in(folded: &mut [u8], row: &[u8]) -> bool {
    let (words, rest) = row.as_chunks::<8>();
    let (sums, _) = folded.as_chunks_mut::<8>();
    let mut any = 0;
    let mut at = 0;
    while at < words.len() {
        let word = u64::from_ne_bytes(words[at]);
        sums[at] = (u64::from_ne_bytes(sums[at]) | word).to_ne_bytes();
        any |= word;
        at += 1;
    }
    for (sum, &mark) in folded[8 * at..].iter_mut().zip(rest) {
        *sum |= mark;
        any |= u64::from(mark);
    }
    any != 0
}

/// For open marks and for closed ones. Pixels have no shape, so these differ in lightness too.
fn inks(trail: Trail) -> (Ink, Ink) {
    match trail {
        Trail::Exploring => (Ink::Exploring, Ink::AbandonedArea),
        Trail::Escaped => (Ink::Escaped, Ink::AbandonedArea),
        Trail::Frontier => (Ink::Exploring, Ink::Expanded),
        Trail::Shortest | Trail::Ghost => (Ink::Shortest, Ink::Shortest),
        Trail::Checked => (Ink::Checked, Ink::Checked),
        Trail::Footprints | Trail::Reach => (Ink::Expanded, Ink::Expanded),
    }
}

fn ground_colours(scene: &Scene, palette: &Palette) -> Ground {
    [Ink::Floor, Ink::Alley, Ink::NoEscape, Ink::Floor].map(|floor| {
        std::array::from_fn(|symbol| {
            let tile = Tile::under(symbol as u8);
            let ink = match symbol as u8 {
                symbol::BOX | symbol::BOX_ON_PLATE if scene.state.is_none() => Ink::Crate,
                _ if tile == Tile::Wall => Ink::Wall,
                _ => sprites::of_tile(tile, false).map_or(floor, |sprite| sprite.tint),
            };
            u32::from_le_bytes(opaque(palette.get(ink)))
        })
    })
}

fn cost_colours(scene: &Scene, palette: &Palette) -> Vec<u32> {
    let [Rgb(floor), Rgb(ink)] = [Ink::Floor, Ink::Cost].map(|ink| palette.get(ink));
    let colour = |cost: u8| {
        let share = opacity(shade(scene.maze, cost));
        let mix = |part: usize| (f64::from(floor[part]) * (1.0 - share) + f64::from(ink[part]) * share) as u8;
        u32::from_le_bytes(opaque(Rgb([0, 1, 2].map(mix))))
    };
    (0..=scene.maze.highest_cost()).map(colour).collect()
}
