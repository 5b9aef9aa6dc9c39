//! The page's state. `update.rs` changes it, and drawing reads it.

use std::rc::Rc;
use std::time::Duration;

use super::action::{Action, Choosing};
use super::activity::Activity;
use super::class::Class;
use super::commands::Commands;
use super::dead_end_marks::DeadEndMarks;
use super::library::Library;
use super::make::Make;
use super::play::Play;
use super::program::MyProgram;
use super::progress::Progress;
use super::solve::Solve;
use super::stage::Stage;
use super::status::{Status, Tone};
use super::task::{Busy, NOTICEABLE, Task};
use crate::art::{Ink, Scene};
use crate::document::{Document, File, Mode, ReadFile};
use crate::maze::{Cell, Maze};
use crate::program::Runner;
use crate::storage::link::{LinkError, Packed};
use crate::storage::{Preferences, Record, StorageError, Store};

/// What the shell lends the page.
pub struct Services {
    pub store: Rc<Store>,
    pub preferences: Preferences,
    pub read: ReadFile,
    pub runner: Rc<dyn Runner>,
    /// A board in someone's course page has no tools, and stores nothing.
    pub is_embedded: bool,
}

pub struct App {
    pub stage: Stage,
    pub solve: Solve,
    pub play: Play,
    pub make: Make,
    pub library: Library,
    pub progress: Progress,
    pub class: Class,
    pub program: MyProgram,
    pub services: Services,
    pub commands: Commands,
    pub link: Task<Result<Packed, LinkError>>,
    pub choosing: Option<Choosing>,
    /// The open file with the corrections that are still being read. The user is faster than a large file.
    pub(super) awaited: Option<File>,
    pub(super) saving: Saving,
    /// A save or an opening waits for the edits that came before it.
    pub(super) after_edits: Vec<Action>,
    /// They are worked out only when Solve mode shows them.
    pub(super) dead_ends: Option<DeadEndMarks>,
}

#[derive(Default)]
pub struct Saving {
    /// The open document as it was last handed to the store.
    pub last_record: Option<Rc<Record>>,
    /// The document as it was before it was forked or lost its game, which undoing the edits brings back.
    pub unedited: Option<(Rc<Record>, Maze)>,
    pub is_flushing: bool,
    /// Each kind is told once, until a write succeeds.
    pub reported: Vec<StorageError>,
}

impl App {
    pub fn document(&self) -> &Document {
        &self.stage.document
    }

    pub fn mode(&self) -> Mode {
        self.document().mode
    }

    pub(super) fn activity(&self) -> &dyn Activity {
        match self.mode() {
            Mode::Solve => &self.solve,
            Mode::Play => &self.play,
            Mode::Make => &self.make,
        }
    }

    pub(super) fn act(&mut self, act: &mut dyn FnMut(&mut dyn Activity, &mut Stage)) {
        match self.mode() {
            Mode::Solve => act(&mut self.solve, &mut self.stage),
            Mode::Play => act(&mut self.play, &mut self.stage),
            Mode::Make => act(&mut self.make, &mut self.stage),
        }
    }

    /// The start that the board shows, if it is not the maze's own.
    pub fn start_in_view(&self) -> Option<Cell> {
        match self.mode() {
            Mode::Solve => self.document().lesson.start,
            Mode::Play => self.document().game.as_ref().map(|game| game.start().at),
            Mode::Make => None,
        }
    }

    pub(super) fn start_on_board(&self) -> Option<Cell> {
        self.start_in_view().or(self.stage.maze().start())
    }

    /// The time spent on the dead ends, while they are in view and unfinished.
    pub(super) fn marking_time(&self) -> Option<Duration> {
        self.dead_ends.as_ref().filter(|_| self.mode() == Mode::Solve)?.time_so_far()
    }

    /// Whether some cell's dead-end mark is in view and undecided. In a plain maze none stays so.
    pub fn has_unknown_cells(&self) -> bool {
        let marks =
            self.dead_ends.as_ref().filter(|_| self.mode() == Mode::Solve && !self.stage.maze().is_plain());
        marks.is_some_and(DeadEndMarks::has_unknown_cells)
    }

    pub fn busy(&self) -> Option<Busy> {
        let marking = self.marking_time().filter(|&spent| spent > NOTICEABLE);
        self.program_busy()
            .or_else(|| self.commands.busy())
            .or_else(|| self.link.busy("Making the link"))
            .or_else(|| self.class.busy())
            .or_else(|| self.activity().busy())
            .or(marking.map(|spent| Busy::within_default_budget("Marking dead ends", spent)))
    }

    pub fn is_moving(&self) -> bool {
        self.activity().is_moving() || self.stage.motion().is_some() || self.stage.effects.is_moving()
    }

    pub fn status(&self) -> Status {
        if let Some(status) = self.choosing_status() {
            return status;
        } else if self.shows_program() {
            return self.program_status();
        }
        let status = self.activity().status(&self.stage);
        let is_untried =
            self.mode() == Mode::Solve && self.solve.runs.is_empty() && status.tone == Tone::Plain;
        match self.doubts_headline().filter(|_| is_untried) {
            // Run needs no invitation, but that a cell must be clicked first is not plain to see.
            Some(headline) if self.stage.maze().start().is_none() => {
                Status::new(Tone::Warn, headline, status.headline)
            }
            Some(headline) => Status::new(Tone::Warn, headline, ""),
            None => status,
        }
    }

    /// A scene for each pane. They borrow the dead ends from work in progress, so they cannot be returned.
    pub fn with_scenes<T>(&self, look: &mut dyn FnMut(&[Scene]) -> T) -> T {
        // They would give a prediction away.
        let is_asking = self.choosing.is_some() || self.solve.quiz.is_some();
        let is_marked = self.mode() == Mode::Solve && !is_asking && !self.solve.has_moved_exit();
        let dead_ends = self.dead_ends.as_ref().filter(|_| is_marked);
        let marks = dead_ends.and_then(DeadEndMarks::marks);
        let mut scenes = self.activity().scenes(&self.stage);
        for scene in &mut scenes {
            scene.has_pending_marks = self.marking_time().is_some();
            scene.dead_ends = marks.as_deref().map(Vec::as_slice);
            scene.between = dead_ends.and_then(DeadEndMarks::between);
            scene.pointed = self.stage.pointed;
            scene.rings.extend(self.stage.pointed.map(|cell| (cell, Ink::Accent)));
        }
        scenes[0].motion = self.stage.motion();
        scenes[0].bursts = self.stage.effects.bursts();
        look(&scenes)
    }
}
