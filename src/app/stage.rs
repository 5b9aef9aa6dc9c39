//! What the three modes share: the open document, the view of it, and the ways to speak to the user.

use std::fmt::Display;
use std::time::Duration;

use super::camera::Camera;
use super::effects::Effects;
use super::notice::Notice;
use super::offer::Offer;
use super::status::Tone;
use crate::art::Motion;
use crate::document::Document;
use crate::maze::{Cell, Maze};
use crate::play::Cue;
use crate::rules::{Move, PlaceError, State};
use crate::storage::Settings;

pub struct Stage {
    pub document: Document,
    /// Where the user last placed the person.
    pub placed: Option<Cell>,
    /// The cell under the pointer or the keyboard's cursor, whichever moved last.
    pub pointed: Option<Cell>,
    pub cursor: Option<Cell>,
    pub settings: Settings,
    pub camera: Camera,
    pub notice: Option<Notice>,
    /// It comes and goes with the notice that speaks of it.
    pub offer: Option<Offer>,
    /// For screen readers only.
    pub spoken: String,
    pub prefers_stillness: bool,
    /// Changes whenever cells may look different, other than by a search's steps.
    pub picture: u64,
    pub effects: Effects,
    glide: Option<Glide>,
    has_moved: bool,
}

struct Glide {
    step: Move,
    is_undone: bool,
    is_double: bool,
    elapsed: Duration,
    length: Duration,
}

impl Stage {
    pub fn new(document: Document, settings: Settings) -> Self {
        Self {
            camera: Camera::new(document.maze()),
            document,
            placed: None,
            pointed: None,
            cursor: None,
            settings,
            notice: None,
            offer: None,
            spoken: String::new(),
            prefers_stillness: false,
            picture: 0,
            effects: Effects::default(),
            glide: None,
            has_moved: false,
        }
    }

    pub fn maze(&self) -> &Maze {
        self.document.maze()
    }

    pub fn note_new_cells(&mut self) {
        let maze = self.document.maze();
        self.camera.frame(maze);
        self.placed = self.document.game.as_ref().map(|game| game.start().at);
        self.pointed.take_if(|cell| !maze.contains(*cell));
        self.cursor.take_if(|cell| !maze.contains(*cell));
        self.glide = None;
        self.effects.end_bursts();
        self.repaint();
    }

    pub fn repaint(&mut self) {
        self.picture += 1;
    }

    pub fn tell(&mut self, tone: Tone, text: impl Display) {
        self.notice = Some(Notice { lines: vec![(tone, text.to_string())] });
        self.offer = None;
    }

    pub fn sound(&mut self, cue: Cue) {
        self.effects.sound = Some(cue).filter(|_| !self.settings.is_muted);
    }

    /// Shows an error as a notice.
    pub fn accept<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.tell(Tone::Bad, error)).ok()
    }

    /// The state with the person at `cell`, or else at the maze's own start. A refusal becomes a notice.
    pub fn place(&mut self, cell: Option<Cell>) -> Option<State> {
        let maze = self.maze();
        // The rules speak of cells, and the page of rooms.
        let reworded = |error: PlaceError| match cell {
            Some(cell) => error.to_string().replace(&cell.to_string(), &maze.place(cell)),
            None => error.to_string(),
        };
        let state = self.accept(State::placed(maze, cell).map_err(reworded))?;
        self.placed = Some(state.at);
        self.hold_still();
        self.repaint();
        Some(state)
    }

    /// Animates a move that has been made or taken back, to end before the next, which is due in `interval`.
    pub fn glide(&mut self, step: Move, is_undone: bool, interval: Duration) {
        let is_eventful = step.picks_up || self.maze().twin(step.entered).is_some();
        let length = interval.min(Duration::from_millis(if is_eventful { 340 } else { 170 }));
        let is_seen = !self.prefers_stillness && length >= Duration::from_millis(40);
        self.glide =
            is_seen.then_some(Glide { step, is_undone, is_double: false, elapsed: Duration::ZERO, length });
        self.note_move();
    }

    /// The move that glides is the second of two alike, which are to be shown as one.
    pub fn double_glide(&mut self) {
        self.glide.iter_mut().for_each(|glide| glide.is_double = true);
    }

    /// The person may be somewhere else, which the view should follow.
    pub fn note_move(&mut self) {
        self.has_moved = true;
    }

    pub fn take_has_moved(&mut self) -> bool {
        std::mem::take(&mut self.has_moved)
    }

    pub fn hold_still(&mut self) {
        self.glide = None;
        self.effects.end_bursts();
        self.note_move();
    }

    pub fn advance(&mut self, by: Duration) {
        self.effects.advance(by);
        self.has_moved |= self.glide.is_some();
        self.glide.take_if(|glide| {
            glide.elapsed += by;
            glide.elapsed >= glide.length
        });
    }

    pub fn motion(&self) -> Option<Motion> {
        let &Glide { step, is_undone, is_double, elapsed, length } = self.glide.as_ref()?;
        let eased = 1.0 - (1.0 - elapsed.div_duration_f64(length)).powi(2);
        Some(Motion { step, is_undone, is_double, progress: if is_undone { 1.0 - eased } else { eased } })
    }
}
