//! The cells that a drag from one corner to another covers.

use std::ops::Range;

use crate::maze::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Each cell shares a side with the next, so a slanted line of floor can be walked.
    Line,
    /// The edge of a rectangle.
    Outline,
    /// A whole rectangle.
    Filled,
}

impl Shape {
    /// Each cell once, ending with `to`. They come one by one, because a rectangle can have millions.
    pub fn cells(self, from: Cell, to: Cell) -> Box<dyn Iterator<Item = Cell>> {
        let rows = from.row.abs_diff(to.row);
        let cols = from.col.abs_diff(to.col);
        let along =
            |from: usize, to: usize, steps: usize| if to < from { from - steps } else { from + steps };
        let cell =
            move |(down, across)| Cell::new(along(from.row, to.row, down), along(from.col, to.col, across));
        if self == Self::Line {
            // Cross whichever grid line the straight line meets first.
            let next = move |&(down, across): &(usize, usize)| {
                let goes_down = (2 * down as u64 + 1) * (cols as u64) < (2 * across as u64 + 1) * rows as u64;
                Some(if goes_down { (down + 1, across) } else { (down, across + 1) })
            };
            return Box::new(std::iter::successors(Some((0, 0)), next).take(rows + cols + 1).map(cell));
        }
        Box::new((0..rows + 1).flat_map(move |down| {
            let is_full = self == Self::Filled || down == 0 || down == rows;
            (0..cols + 1)
                .step_by(if is_full { 1 } else { cols.max(1) })
                .map(move |across| cell((down, across)))
        }))
    }

    /// The same cells as runs of columns in a row, which are far quicker to fill.
    pub fn runs(self, from: Cell, to: Cell) -> Box<dyn Iterator<Item = (usize, Range<usize>)>> {
        if self != Self::Filled {
            return Box::new(self.cells(from, to).map(|cell| (cell.row, cell.col..cell.col + 1)));
        }
        let cols = from.col.min(to.col)..from.col.max(to.col) + 1;
        Box::new((from.row.min(to.row)..=from.row.max(to.row)).map(move |row| (row, cols.clone())))
    }
}
