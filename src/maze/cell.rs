//! Places on the grid and the four ways between them.

use std::fmt;

use serde::{Deserialize, Serialize};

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

    /// The number of moves to `other` if nothing stood in the way.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The next cell that way. Past row or column 0 it wraps to a cell that no maze contains.
    #[inline(always)]
    pub(crate) fn toward(self, direction: Direction) -> Self {
        let (rows, cols) = direction.offset();
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}

/// One of the four moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// In the order of their discriminants, so `ALL[direction as usize] == direction`.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }

    /// The moves as one letter each.
    pub(crate) fn spell(moves: &[Self]) -> String {
        moves.iter().map(|direction| direction.letter()).collect()
    }

    pub(crate) fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    #[inline(always)]
    pub(crate) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The change in row and in column.
    #[inline(always)]
    pub(crate) fn offset(self) -> (isize, isize) {
        const OFFSETS: &[(isize, isize); 4] = &[(-1, 0), (1, 0), (0, -1), (0, 1)];
        OFFSETS[self as usize]
    }
}
