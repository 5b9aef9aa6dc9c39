//! What the layers of a board share while they are drawn.

use super::drawing::{Drawing, Path, Point, Sprite, UNIT};
use super::ink::Ink;
use super::scene::{Scene, Window};
use crate::maze::Cell;

/// A room between thin walls is two cells wide, so what stands in it is drawn this much larger.
const ROOM_SCALE: f64 = 1.6;

pub(super) struct Easel<'a> {
    pub drawing: Drawing,
    pub scene: &'a Scene<'a>,
    pub window: &'a Window,
    /// How many pixels wide a sprite is.
    pub size: f64,
    /// Whether that is enough for curves and small marks to be seen.
    pub is_detailed: bool,
}

impl<'a> Easel<'a> {
    /// `cell` is how many pixels wide a cell will be.
    pub fn new(scene: &'a Scene, window: &'a Window, cell: f64) -> Self {
        let size = if scene.maze.has_thin_walls() { cell * ROOM_SCALE } else { cell };
        Self { drawing: Drawing::default(), scene, window, size, is_detailed: size >= 12.0 }
    }

    /// The ground of the cells that are `wanted`. Among thin walls only the rooms have any.
    pub fn area(&self, wanted: impl Fn(Cell) -> bool) -> Path {
        let mut path = Path::default();
        if self.scene.maze.has_thin_walls() {
            for (x, y) in self.corners(wanted) {
                path.rectangle((x - UNIT / 2, y - UNIT / 2), (2 * UNIT, 2 * UNIT), [0; 4]);
            }
            return path;
        }
        let mut add = |first, length: usize| {
            path.rectangle(self.window.corner(first), (length as i32 * UNIT, UNIT), [0; 4]);
        };
        self.window.runs(wanted, &mut add);
        path
    }

    pub fn tint(&mut self, ink: Ink, wanted: impl Fn(Cell) -> bool) {
        self.drawing.fill(&self.area(wanted), ink);
    }

    /// Where marks go for the cells that are `wanted`. A doorway gets none.
    pub fn corners(&self, wanted: impl Fn(Cell) -> bool) -> Vec<Point> {
        let cells = self.window.cells().filter(|&cell| self.shows_marks(cell) && wanted(cell));
        cells.map(|cell| self.window.corner(cell)).collect()
    }

    pub fn shows_marks(&self, cell: Cell) -> bool {
        !self.scene.maze.has_thin_walls() || cell.is_room()
    }

    /// How much larger than a cell the things in a room are drawn.
    pub fn scale(&self) -> f64 {
        if self.scene.maze.has_thin_walls() { ROOM_SCALE } else { 1.0 }
    }

    /// The same for `cell`, which may be a doorway.
    pub fn scale_at(&self, cell: Cell) -> f64 {
        if self.shows_marks(cell) { self.scale() } else { 1.0 }
    }

    /// Draws `sprite` in each of the cells, as large as suits it.
    pub fn put(&mut self, sprite: Sprite, cells: &[Cell]) {
        if !self.scene.maze.has_thin_walls() {
            return self
                .drawing
                .stamp(sprite, &Vec::from_iter(cells.iter().map(|&cell| self.window.corner(cell))));
        }
        for &cell in cells {
            let scale = self.scale_at(cell);
            self.drawing.stamp_posed(sprite, self.window.corner(cell), (scale, scale), 1.0);
        }
    }
}
