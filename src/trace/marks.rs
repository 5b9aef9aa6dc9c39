//! What a search or a path leaves on the cells.

use crate::job::Buffer;
use crate::maze::{Direction, Maze};

/// The directions in which a cell was entered: in the low half by states still open (on the call stack or
/// in the queue), in the high half by states that have closed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark(pub u8);

impl Mark {
    pub const OPEN: Self = Self(0x0f);
    pub const CLOSED: Self = Self(0xf0);

    /// The open bit, the closed bit or both for `direction`.
    #[inline]
    pub fn new(direction: Direction, open: bool, closed: bool) -> Self {
        Self((u8::from(open) | u8::from(closed) << 4) << direction as u8)
    }

    #[inline]
    pub fn any(self, of: Self) -> bool {
        self.0 & of.0 != 0
    }

    /// The directions set within `half`, which is `OPEN` or `CLOSED`.
    pub fn directions(self, half: Self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&way| Self(self.0 & half.0).any(Self::new(way, true, true)))
    }
}

/// A mark for each cell, row by row, which also knows what changed so that only that is drawn again.
pub struct Marks {
    cells: Buffer<u8>,
    /// For each run of `RUN` cells, 1 if one changed since `take_changes`. Bytes, which `memchr` scans fast.
    changed: Vec<u8>,
}

impl Marks {
    const RUN: usize = 64;

    pub fn new(maze: &Maze) -> Self {
        Self { cells: vec![0; maze.area()].into(), changed: vec![0; maze.area().div_ceil(Self::RUN)] }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Mark {
        Mark(self.cells[index])
    }

    pub fn bytes(&self) -> &[u8] {
        &self.cells
    }

    #[inline]
    pub fn flip(&mut self, index: usize, bits: Mark) {
        self.flip_each([(index, bits)]);
    }

    #[inline]
    pub fn flip_each(&mut self, flips: impl IntoIterator<Item = (usize, Mark)>) {
        let cells = &mut self.cells[..];
        let changed = &mut self.changed[..];
        for (index, bits) in flips {
            cells[index] ^= bits.0;
            changed[index / Self::RUN] = 1;
        }
    }

    /// Sets `bits`, and returns whether any of them is new.
    #[inline]
    pub fn add(&mut self, index: usize, bits: Mark) -> bool {
        let fresh = bits.0 & !self.cells[index];
        self.flip(index, Mark(fresh));
        fresh != 0
    }

    /// Visits ranges of indices that cover every cell changed since the last call.
    pub fn take_changes(&mut self, visit: &mut dyn FnMut(std::ops::Range<usize>)) {
        for run in memchr::memchr_iter(1, &self.changed) {
            visit(run * Self::RUN..self.cells.len().min((run + 1) * Self::RUN));
        }
        self.changed.fill(0);
    }
}
