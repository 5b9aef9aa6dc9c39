//! What a search or a path leaves on the cells.

use crate::job::Buffer;
use crate::maze::{Heading, Maze};

/// The directions in which a cell was entered: a byte for the straight ones, and one for the diagonals. Each has
/// in its low half the states still open (on the stack or in the queue), and in its high half those that have closed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark(pub u16);

impl Mark {
    pub const OPEN: Self = Self(0x0f0f);
    pub const CLOSED: Self = Self(0xf0f0);
    pub const ANY: Self = Self(u16::MAX);

    /// The open bit, the closed bit or both for `direction`.
    #[inline]
    pub fn new(direction: Heading, open: bool, closed: bool) -> Self {
        Self::shifted(u8::from(open) | u8::from(closed) << 4, direction)
    }

    /// `bits`, which are those of the first direction, for another.
    #[inline(always)]
    pub(super) fn shifted(bits: u8, direction: Heading) -> Self {
        Self(u16::from(bits) << (direction as u8 + (direction as u8 & 4)))
    }

    #[inline]
    pub fn any(self, of: Self) -> bool {
        self.0 & of.0 != 0
    }

    /// The directions set within `half`, which is `OPEN`, `CLOSED` or `ANY`.
    pub fn directions(self, half: Self) -> impl Iterator<Item = Heading> {
        Heading::ALL.into_iter().filter(move |&way| Self(self.0 & half.0).any(Self::new(way, true, true)))
    }
}

/// A mark for each cell, row by row, which also knows what changed so that only that is drawn again.
pub struct Marks {
    straight: Buffer<u8>,
    /// Empty in a maze without diagonal moves.
    diagonal: Buffer<u8>,
    /// For each run of `RUN` cells, 1 if one changed since `take_changes`. Bytes, which `memchr` scans fast.
    changed: Vec<u8>,
}

impl Marks {
    const RUN: usize = 64;

    pub fn new(maze: &Maze) -> Self {
        Self {
            straight: vec![0; maze.area()].into(),
            diagonal: vec![0; if maze.move_rules().has_diagonals() { maze.area() } else { 0 }].into(),
            changed: vec![0; maze.area().div_ceil(Self::RUN)],
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Mark {
        Mark(u16::from_le_bytes([self.straight[index], self.diagonal.get(index).copied().unwrap_or(0)]))
    }

    /// The marks' low bytes, and their high bytes if the maze can have any.
    pub fn planes(&self) -> impl Iterator<Item = &[u8]> {
        [&self.straight[..], &self.diagonal].into_iter().filter(|plane| !plane.is_empty())
    }

    #[inline]
    pub fn flip(&mut self, index: usize, bits: Mark) {
        self.flip_each([(index, bits)]);
    }

    #[inline]
    pub fn flip_each(&mut self, flips: impl IntoIterator<Item = (usize, Mark)>) {
        let straight = &mut self.straight[..];
        let diagonal = &mut self.diagonal[..];
        let changed = &mut self.changed[..];
        for (index, bits) in flips {
            straight[index] ^= bits.0 as u8;
            if index < diagonal.len() {
                diagonal[index] ^= (bits.0 >> 8) as u8;
            }
            changed[index / Self::RUN] = 1;
        }
    }

    /// Sets `bits`, and returns whether any of them is new.
    #[inline]
    pub fn add(&mut self, index: usize, bits: Mark) -> bool {
        let fresh = bits.0 & !self.get(index).0;
        self.flip(index, Mark(fresh));
        fresh != 0
    }

    /// Visits ranges of indices that cover every cell changed since the last call.
    pub fn take_changes(&mut self, visit: &mut dyn FnMut(std::ops::Range<usize>)) {
        for run in memchr::memchr_iter(1, &self.changed) {
            visit(run * Self::RUN..self.straight.len().min((run + 1) * Self::RUN));
        }
        self.changed.fill(0);
    }
}
