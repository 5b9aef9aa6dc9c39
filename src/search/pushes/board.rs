//! The maze with one layout's boxes on it, as a byte of flags a cell.

use super::tables::{Tables, offsets};
use crate::job::{BATCH, Buffer, Meter};
use crate::maze::{Maze, Tile};
use crate::rules::State;
use crate::search::cells::find_boxes;

/// Where a box stands, a bit for each direction in which the tables let it be pushed.
pub const PUSHES: u8 = 15;
pub const BOX: u8 = 16;
/// A wall, or a cell that the walk in progress has reached.
pub const CLOSED: u8 = 32;
/// Entering it is a matter for the rules.
pub const SPECIAL: u8 = 64;
/// Leaving it is a matter for the rules: it is special, or on the border.
pub const AWKWARD: u8 = 128;

/// The most boxes that are looked at to see whether they hold one another fast.
const CLUSTER: usize = 16;

pub struct FlagGrid<'a> {
    pub maze: &'a Maze,
    pub tables: &'a Tables,
    pub flags: Buffer<u8>,
}

impl<'a> FlagGrid<'a> {
    pub async fn new(maze: &'a Maze, tables: &'a Tables, from: &State, meter: &Meter) -> Self {
        let flags_of = |&symbol: &u8| match Tile::under(symbol) {
            Tile::Wall => CLOSED,
            Tile::Floor | Tile::Plate => 0,
            _ => SPECIAL | AWKWARD,
        };
        let mut flags = Buffer::with_capacity(maze.area(), meter).await;
        for (number, row) in maze.symbols().chunks_exact(maze.cols()).enumerate() {
            let edge = if number == 0 || number == maze.rows() - 1 { AWKWARD } else { 0 };
            for run in row.chunks(BATCH) {
                flags.extend(run.iter().map(|symbol| flags_of(symbol) | edge));
                meter.spend(1 + run.len() / 8).await;
            }
            flags[number * row.len()] |= AWKWARD;
            flags[(number + 1) * row.len() - 1] |= AWKWARD;
        }
        let mut board = Self { maze, tables, flags };
        let mut put_box = |cell| {
            board.toggle_box(maze.index(cell));
            false
        };
        find_boxes(maze, from, meter, &mut put_box).await;
        board
    }

    #[inline]
    pub fn has_box(&self, index: usize) -> bool {
        self.flags[index] & BOX != 0
    }

    #[inline]
    pub fn toggle_box(&mut self, index: usize) {
        self.flags[index] ^= BOX | self.tables.pushes[index];
    }

    #[inline]
    pub fn tile(&self, index: usize) -> Tile {
        Tile::under(self.maze.symbols()[index])
    }

    /// Whether pushing the box at `from` to `to` freezes more boxes off their plates than can be spared.
    pub fn freezes(&mut self, from: usize, to: usize) -> bool {
        if self.tables.spare >= self.maze.box_count().min(CLUSTER) {
            return false;
        }
        self.toggle_box(from);
        self.toggle_box(to);
        let freezes = self.lost_around(to) > self.tables.spare;
        self.toggle_box(to);
        self.toggle_box(from);
        freezes
    }

    /// Takes the boxes that touch the one at `first`, and strikes out each that could move if only those
    /// not yet struck out stayed. None of the rest can be the first to move. Counts those off a plate.
    fn lost_around(&self, first: usize) -> usize {
        if self.can_move(first, |index| self.has_box(index)) {
            return 0;
        }
        let mut held = [first; CLUSTER];
        let mut len = 1;
        let mut next = 0;
        while next < len {
            for offset in offsets(self.maze) {
                // At the border this may be a box from another row, which does no harm.
                let index = held[next].wrapping_add(offset);
                let is_box = index < self.flags.len() && self.has_box(index);
                if is_box && len < CLUSTER && !held[..len].contains(&index) {
                    held[len] = index;
                    len += 1;
                }
            }
            next += 1;
        }
        let is_loose = |held: &[usize], index| self.can_move(index, |other| held.contains(&other));
        while let Some(loose) = held[..len].iter().position(|&index| is_loose(&held[..len], index)) {
            if held[loose] == first {
                return 0;
            }
            len -= 1;
            held[loose] = held[len];
        }
        held[..len].iter().filter(|&&index| self.tile(index) != Tile::Plate).count()
    }

    /// Whether the box at `index` can be pushed along an axis on which nothing `is_held` beside it.
    #[inline]
    fn can_move(&self, index: usize, is_held: impl Fn(usize) -> bool) -> bool {
        [(0b0011, self.maze.cols()), (0b1100, 1)].into_iter().any(|(axis, step)| {
            self.flags[index] & PUSHES & axis != 0 && !is_held(index - step) && !is_held(index + step)
        })
    }
}
