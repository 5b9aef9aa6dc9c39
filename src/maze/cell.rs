//! A place on the grid.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::heading::Heading;

/// A place on the grid, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// Rows from the top.
    pub row: usize,
    /// Columns from the left.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The number of straight moves to `other` if nothing stood in the way.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// Among thin walls: whether it is a room, and not a place for a wall or a post.
    pub(crate) fn is_room(self) -> bool {
        self.row % 2 == 1 && self.col % 2 == 1
    }

    /// Among thin walls: whether walls meet there.
    pub(crate) fn is_post(self) -> bool {
        self.row.is_multiple_of(2) && self.col.is_multiple_of(2)
    }

    /// The next cell that way. Past row or column 0 it wraps to a cell that no maze contains.
    #[inline(always)]
    pub(crate) fn toward(self, direction: Heading) -> Self {
        let (rows, cols) = direction.offset();
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}
