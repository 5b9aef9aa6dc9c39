//! Which part of the maze is seen, and how large. Points are in CSS pixels from the canvas's top left.

use crate::art::Window;
use crate::maze::{Cell, Maze};

pub type Point = (f64, f64);

const MARGIN: f64 = 10.0;
const LARGEST_FITTED_CELL: f64 = 104.0;
const LARGEST_CELL: f64 = 160.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    fn contains(self, (x, y): Point) -> bool {
        (self.left..self.left + self.width).contains(&x) && (self.top..self.top + self.height).contains(&y)
    }
}

/// Every pane shows the same part of the maze.
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    pub is_following: bool,
    /// How much larger than usual the page's text is, and so the rulers' too.
    pub text_scale: f64,
    has_rulers: bool,
    canvas: Point,
    panes: usize,
    /// Columns and rows.
    maze: Point,
    /// The place in the middle of a pane, in columns and rows.
    centre: Point,
    /// A cell's side, or `None` while the whole maze is fitted to the pane.
    zoom: Option<f64>,
}

impl Camera {
    pub fn new(maze: &Maze) -> Self {
        let origin = (0.0, 0.0);
        let mut camera = Self {
            is_following: true,
            text_scale: 1.0,
            has_rulers: true,
            canvas: origin,
            panes: 1,
            maze: origin,
            centre: origin,
            zoom: None,
        };
        camera.frame(maze);
        camera
    }

    /// Fits a maze whose size differs from the last one's.
    pub fn frame(&mut self, maze: &Maze) {
        let size = (maze.cols() as f64, maze.rows() as f64);
        if std::mem::replace(&mut self.maze, size) != size {
            self.fit();
        }
    }

    pub fn resize(&mut self, canvas: Point) {
        self.canvas = canvas;
        self.settle();
    }

    pub fn split(&mut self, panes: usize) {
        self.panes = panes;
        self.settle();
    }

    pub fn show_rulers(&mut self, is_wanted: bool) {
        self.has_rulers = is_wanted;
        self.settle();
    }

    pub fn has_rulers(&self) -> bool {
        self.has_rulers
    }

    pub fn fit(&mut self) {
        self.zoom = None;
        self.settle();
    }

    pub fn is_fitted(&self) -> bool {
        self.zoom.is_none()
    }

    pub fn canvas(&self) -> Point {
        self.canvas
    }

    pub fn cell_size(&self) -> f64 {
        self.zoom.unwrap_or_else(|| self.fitted_cell(self.pane(0)))
    }

    fn fitted_cell(&self, pane: Rect) -> f64 {
        let exact = (pane.width / self.maze.0).min(pane.height / self.maze.1).min(LARGEST_FITTED_CELL);
        // Whole pixels keep the walls' edges sharp.
        if exact >= 8.0 { exact.floor() } else { exact }
    }

    /// The room for the row numbers.
    pub fn ruler_width(&self) -> f64 {
        10.0 + 7.5 * self.text_scale * ((self.maze.1 - 1.0).max(1.0).log10().floor() + 1.0)
    }

    /// The room for the column numbers, and for a pane's name.
    pub fn ruler_height(&self) -> f64 {
        22.0 * self.text_scale
    }

    /// Where a pane's cells may be drawn. Panes stand in whichever grid shows the maze largest.
    pub fn pane(&self, index: usize) -> Rect {
        let arranged = |across: usize| {
            let down = self.panes.div_ceil(across);
            let width = self.canvas.0 / across as f64;
            let height = self.canvas.1 / down as f64;
            let (left, top) = match self.has_rulers {
                true => (self.ruler_width(), self.ruler_height() * if self.panes > 1 { 2.0 } else { 1.0 }),
                false => (MARGIN, MARGIN),
            };
            Rect {
                left: (width * (index % across) as f64 + left).round(),
                top: (height * (index / across) as f64 + top).round(),
                width: (width - left - MARGIN).floor().max(1.0),
                height: (height - top - MARGIN).floor().max(1.0),
            }
        };
        let larger = |a: Rect, b: Rect| if self.fitted_cell(a) > self.fitted_cell(b) * 1.1 { a } else { b };
        (2..=self.panes).map(arranged).fold(arranged(1), larger)
    }

    /// Where the maze's top left corner lies for a pane, perhaps far outside it.
    pub fn origin(&self, index: usize) -> Point {
        let pane = self.pane(index);
        let cell = self.cell_size();
        let along = |first: f64, length: f64, centre: f64| (first + length / 2.0 - centre * cell).round();
        (along(pane.left, pane.width, self.centre.0), along(pane.top, pane.height, self.centre.1))
    }

    /// The cells that are at least partly seen, and `beyond` more on each side.
    pub fn window(&self, beyond: usize) -> Window {
        let pane = self.pane(0);
        let cell = self.cell_size();
        let span = |centre: f64, length: f64, count: f64| {
            let reach = length / cell / 2.0 + beyond as f64;
            (centre - reach) as usize..(centre + reach).ceil().min(count) as usize
        };
        Window {
            rows: span(self.centre.1, pane.height, self.maze.1),
            cols: span(self.centre.0, pane.width, self.maze.0),
        }
    }

    /// The place under a point, in columns and rows, if that is in the maze.
    pub fn place_under(&self, point: Point) -> Option<Point> {
        let (col, row) = self.place_at(self.pane_under(point)?, point);
        ((0.0..self.maze.0).contains(&col) && (0.0..self.maze.1).contains(&row)).then_some((col, row))
    }

    /// For a drag, which may leave the maze.
    pub fn place_nearest(&self, point: Point) -> Point {
        let (col, row) = self.place_at(self.pane_under(point).unwrap_or(0), point);
        (col.clamp(0.0, self.maze.0 - 0.5), row.clamp(0.0, self.maze.1 - 0.5))
    }

    fn pane_under(&self, point: Point) -> Option<usize> {
        (0..self.panes).find(|&pane| self.pane(pane).contains(point))
    }

    pub fn middle_cell(&self) -> Cell {
        self.nearest(self.centre.0, self.centre.1)
    }

    fn nearest(&self, col: f64, row: f64) -> Cell {
        Cell::new(row.min(self.maze.1 - 1.0) as usize, col.min(self.maze.0 - 1.0) as usize)
    }

    fn place_at(&self, pane: usize, (x, y): Point) -> Point {
        let (left, top) = self.origin(pane);
        let cell = self.cell_size();
        ((x - left) / cell, (y - top) / cell)
    }

    /// Moves the maze by this many pixels.
    pub fn pan(&mut self, (x, y): Point) {
        let cell = self.cell_size();
        self.centre = (self.centre.0 - x / cell, self.centre.1 - y / cell);
        self.settle();
    }

    /// What lies under `about` stays there. Without it, the middle does.
    pub fn zoom(&mut self, factor: f64, about: Option<Point>) {
        let before = self.cell_size();
        let after = (before * factor).min(LARGEST_CELL);
        let fixed =
            about.map_or(self.centre, |point| self.place_at(self.pane_under(point).unwrap_or(0), point));
        let along = |fixed: f64, centre: f64| fixed + (centre - fixed) * before / after;
        self.centre = (along(fixed.0, self.centre.0), along(fixed.1, self.centre.1));
        self.zoom = Some(after);
        self.settle();
    }

    /// Comes close enough to `cell` to play there, unless the whole maze is large enough already.
    pub fn approach(&mut self, cell: Cell) {
        if self.canvas.0 > 0.0 && self.cell_size() < 12.0 {
            self.zoom = Some(28.0);
            self.centre = (cell.col as f64 + 0.5, cell.row as f64 + 0.5);
            self.settle();
        }
    }

    /// Pans as little as it takes to keep a place, which may lie between cells, well inside the pane.
    pub fn reveal(&mut self, row: f64, col: f64) {
        let pane = self.pane(0);
        let cell = self.cell_size();
        let along = |centre: f64, at: f64, length: f64| {
            let slack = length / cell / 4.0;
            centre.clamp(at + 0.5 - slack, at + 0.5 + slack)
        };
        self.centre = (along(self.centre.0, col, pane.width), along(self.centre.1, row, pane.height));
        self.settle();
    }

    /// Keeps the maze from being lost: it never shrinks below fitting, nor slides away from an edge.
    fn settle(&mut self) {
        let pane = self.pane(0);
        self.zoom = self.zoom.filter(|&cell| cell > self.fitted_cell(pane) * 1.001);
        let cell = self.cell_size();
        let along = |centre: f64, length: f64, count: f64| {
            let half = (length / cell).min(count) / 2.0;
            centre.clamp(half, count - half)
        };
        self.centre =
            (along(self.centre.0, pane.width, self.maze.0), along(self.centre.1, pane.height, self.maze.1));
    }
}
