//! A rectangle of symbols, a byte each.

use crate::maze::Cell;

#[derive(Clone, Default)]
pub struct Grid {
    pub cols: usize,
    pub cells: Vec<u8>,
}

impl Grid {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    pub fn index(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows() && cell.col < self.cols).then(|| cell.row * self.cols + cell.col)
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    pub fn find(&self, byte: u8) -> Option<usize> {
        memchr::memchr(byte, &self.cells)
    }

    pub fn replace(&mut self, old: u8, new: u8) {
        self.cells.iter_mut().for_each(|cell| *cell = if *cell == old { new } else { *cell });
    }

    /// The border's indices, clockwise from the top left, each once.
    pub fn border(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let cols = self.cols;
        let area = self.cells.len();
        let bottom = self.rows() - 1;
        let right = cols - 1;
        let length = if bottom == 0 || right == 0 { area } else { 2 * (bottom + right) };
        (0..length).map(move |step| match step {
            _ if step <= right => step,
            _ if step <= right + bottom => (step - right) * cols + right,
            _ if step <= 2 * right + bottom => area - 1 - (step - right - bottom),
            _ => (length - step) * cols,
        })
    }

    /// Top left, top right, bottom left and bottom right.
    pub fn corners(&self) -> [usize; 4] {
        [0, self.cols - 1, self.cells.len() - self.cols, self.cells.len() - 1]
    }

    pub fn is_on_border(&self, index: usize) -> bool {
        self.neighbours(index).count() < 4
    }

    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let col = index % self.cols;
        let around = [
            index.checked_sub(self.cols),
            Some(index + self.cols).filter(|&below| below < self.cells.len()),
            (col > 0).then(|| index - 1),
            (col + 1 < self.cols).then_some(index + 1),
        ];
        around.into_iter().flatten()
    }
}
