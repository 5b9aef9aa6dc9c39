//! A grid in the unit of a file's coordinates: cells or rooms.

use super::view::{EXIT, FLOOR, START, View};
use crate::format::source::{Coordinate, Place};
use crate::maze::Cell;

pub struct Frame<'a> {
    pub view: &'a View<'a>,
    pub scale: usize,
    pub rows: usize,
    pub cols: usize,
}

pub fn fits(a: usize, b: usize, [rows, cols]: [usize; 2]) -> bool {
    [a, b] == [rows, cols] || [a, b] == [cols, rows]
}

impl Frame<'_> {
    pub fn is_size(&self, a: usize, b: usize) -> bool {
        fits(a, b, [self.rows, self.cols]) || fits(a, b, [self.view.grid.rows(), self.view.grid.cols])
    }

    pub fn only_opening(&self) -> Option<Cell> {
        let mut open = self.view.grid.border().filter(|&index| self.view.is_open(index));
        open.next().filter(|_| open.next().is_none()).map(|index| self.view.grid.cell(index))
    }

    /// `None` unless the place is an open cell.
    pub fn index(&self, [a, b]: Place, base: usize, is_column_first: bool) -> Option<usize> {
        let (row, col) = if is_column_first { (b, a) } else { (a, b) };
        let cell = |coordinate: Coordinate, size| {
            coordinate.along(size)?.checked_sub(base)?.checked_mul(self.scale)?.checked_add(self.scale - 1)
        };
        let index = self.view.grid.index(Cell::new(cell(row, self.rows)?, cell(col, self.cols)?))?;
        [FLOOR, START, EXIT].contains(&self.view.at(index)).then_some(index)
    }
}
