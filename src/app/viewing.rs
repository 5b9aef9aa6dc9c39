//! Looking around: the camera, the pointer and the keyboard's cursor.

use super::App;
use super::camera::Point;
use super::make::Tool;
use crate::maze::{Cell, Direction, Tile};
use crate::storage::link::Mode;

#[derive(Clone, Copy)]
pub enum View {
    Resize(Point),
    Pan(Point),
    /// By this factor, about a point or about the middle.
    Zoom(f64, Option<Point>),
    Fit,
    ToggleFollow,
    Hover(Option<Point>),
    /// Lights a cell from outside the board.
    Point(Option<Cell>),
    Cursor(Direction),
    HideCursor,
    /// Whether the user prefers reduced motion.
    Stillness(bool),
}

impl View {
    pub const ZOOM_IN: Self = Self::Zoom(1.5, None);
    pub const ZOOM_OUT: Self = Self::Zoom(1.0 / 1.5, None);
}

/// What dragging on the board does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drag {
    Pan,
    Swipe,
    Paint,
}

impl App {
    pub fn drag(&self, is_touch: bool) -> Drag {
        match self.mode {
            Mode::Play if is_touch && self.play.game.is_some() => Drag::Swipe,
            Mode::Make if self.make.tool != Tool::Pan => Drag::Paint,
            _ => Drag::Pan,
        }
    }

    pub(super) fn view(&mut self, view: View) {
        let is_running = self.activity().is_moving();
        let camera = &mut self.stage.camera;
        match view {
            View::Resize(size) => {
                let is_first = camera.canvas() == (0.0, 0.0);
                camera.resize(size);
                if is_first && self.mode == Mode::Play {
                    self.play.approach(&mut self.stage);
                }
            }
            View::Pan(by) => {
                let before = camera.clone();
                camera.pan(by);
                // Following would drag the view straight back.
                camera.is_following &= !is_running || *camera == before;
            }
            View::Zoom(factor, about) => camera.zoom(factor, about),
            View::Fit => camera.fit(),
            View::ToggleFollow => {
                camera.is_following ^= true;
                self.stage.note_move();
            }
            View::Hover(point) => self.pointed = point.and_then(|point| camera.cell_at(point)),
            View::Point(cell) => self.pointed = cell,
            View::Cursor(direction) => self.move_cursor(direction),
            View::HideCursor => _ = self.pointed.take_if(|cell| Some(*cell) == self.cursor),
            View::Stillness(is_wanted) => self.stage.prefers_stillness = is_wanted,
        }
        self.make.pointed = self.pointed;
    }

    /// The first press only shows where the cursor is.
    fn move_cursor(&mut self, direction: Direction) {
        let (maze, camera) = (self.stage.maze(), &self.stage.camera);
        let next = self
            .cursor
            .map(|cell| Some(cell.toward(direction)).filter(|&next| maze.contains(next)).unwrap_or(cell));
        let is_seen = |&cell: &Cell| camera.window(0).contains(cell);
        let first =
            [self.stage.placed, maze.start(), maze.find(|symbol| symbol != Tile::Wall.symbol()).next()]
                .into_iter()
                .flatten()
                .find(is_seen);
        let cell = next.or(first).unwrap_or(camera.middle_cell());
        (self.cursor, self.pointed) = (Some(cell), Some(cell));
        self.stage.camera.reveal(cell.row as f64, cell.col as f64);
        self.stage.spoken = self.describe(cell);
    }

    /// A cell and what it holds now, in words.
    pub fn describe(&self, cell: Cell) -> String {
        self.with_scenes(&mut |scenes| scenes[0].describe(cell))
    }

    pub(super) fn reveal_person(&mut self) {
        if let Some((row, col, _)) = self.with_scenes(&mut |scenes| scenes[0].person()) {
            self.stage.camera.reveal(row, col);
        }
    }
}
