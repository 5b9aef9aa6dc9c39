//! What the layers of a board share while they are drawn.

use super::drawing::{Drawing, Path, Point, UNIT};
use super::ink::Ink;
use super::scene::{Scene, Window};
use crate::maze::Cell;

pub(super) struct Easel<'a> {
    pub drawing: Drawing,
    pub scene: &'a Scene<'a>,
    pub window: &'a Window,
    /// Whether cells are large enough on screen for curves and small marks to be seen.
    pub is_detailed: bool,
}

impl Easel<'_> {
    pub fn tint(&mut self, ink: Ink, wanted: impl Fn(Cell) -> bool) {
        let mut path = Path::default();
        let mut add = |first, length: usize| {
            path.rectangle(self.window.corner(first), (length as i32 * UNIT, UNIT), [0; 4]);
        };
        self.window.runs(wanted, &mut add);
        self.drawing.fill(&path, ink);
    }

    pub fn corners(&self, wanted: impl Fn(Cell) -> bool) -> Vec<Point> {
        self.window.cells().filter(|&cell| wanted(cell)).map(|cell| self.window.corner(cell)).collect()
    }
}
