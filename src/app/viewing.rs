//! Looking around: the camera, the pointer and the keyboard's cursor.

use super::action::View;
use super::state::App;
use crate::document::Mode;
use crate::maze::{Cell, Heading, Tile};

impl App {
    pub(super) fn view(&mut self, view: View) {
        let is_running = self.activity().is_moving();
        let camera = &mut self.stage.camera;
        match view {
            View::Resize(size) => {
                let is_first = camera.canvas() == (0.0, 0.0);
                camera.resize(size);
                if is_first && self.stage.document.mode == Mode::Play {
                    self.play.approach(&mut self.stage);
                }
            }
            View::TextScale(scale) => camera.text_scale = scale.clamp(1.0, 2.0),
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
            View::Hover(point) => self.stage.pointed = point.and_then(|point| self.cell_at(point)),
            View::Point(cell) => self.stage.pointed = cell,
            View::Cursor(direction) => self.move_cursor(direction),
            View::HideCursor => _ = self.stage.pointed.take_if(|cell| Some(*cell) == self.stage.cursor),
            View::Stillness(is_wanted) => self.stage.prefers_stillness = is_wanted,
        }
        self.make.pointed = self.stage.pointed;
    }

    /// The first press only shows where the cursor is.
    fn move_cursor(&mut self, direction: Heading) {
        let maze = self.stage.maze();
        let camera = &self.stage.camera;
        // Only a maker, or whoever chooses an end, has a use for the places between the rooms.
        let skips_doorways = maze.has_thin_walls() && self.mode() != Mode::Make && self.choosing.is_none();
        let onward = |cell: Cell| {
            let next = cell.toward(direction);
            if skips_doorways && !next.is_room() { next.toward(direction) } else { next }
        };
        let next = self
            .stage
            .cursor
            .map(|cell| Some(onward(cell)).filter(|&next| maze.contains(next)).unwrap_or(cell));
        let is_seen = |&cell: &Cell| camera.window(0).contains(cell);
        let first =
            [self.stage.placed, maze.start(), maze.find(|symbol| symbol != Tile::Wall.symbol()).next()]
                .into_iter()
                .flatten()
                .find(is_seen);
        let cell = next.or(first).unwrap_or(camera.middle_cell());
        let cell = if skips_doorways { maze.cell_numbered(maze.numbers(cell)) } else { cell };
        self.stage.cursor = Some(cell);
        self.stage.pointed = Some(cell);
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
