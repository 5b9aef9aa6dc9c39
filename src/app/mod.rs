//! The state of the page, with no browser in it. Input becomes an `Action`, `App::update` applies it, and
//! drawing reads the result.

mod activity;
pub mod camera;
mod keeping;
pub mod library;
pub mod make;
mod my_mazes;
pub mod opening;
pub mod play;
pub mod solve;
mod stage;
pub mod status;
mod task;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod viewing;

use std::time::Duration;

use web_time::Instant;

pub use crate::trace::Route;
pub use viewing::{Drag, View};

use self::activity::Activity;
use self::keeping::Keeper;
use self::library::Library;
use self::make::Make;
use self::my_mazes::MyMazes;
use self::opening::{Open, Source};
use self::play::Play;
use self::solve::Solve;
use self::stage::Stage;
use self::status::{Status, Tone};
use self::task::{Busy, NOTICEABLE, Task};
use crate::art::{Ink, Scene};
use crate::job::Budget;
use crate::maze::{Cell, Maze};
use crate::search::{DeadEnd, DeadEnds, Found};
use crate::storage::link::Mode;
use crate::storage::{Settings, Slot, Store};

pub enum Action {
    Mode(Mode),
    Open(Open),
    View(View),
    Solve(solve::Action),
    Play(play::Action),
    Make(make::Action),
    /// A click on a cell, or Enter at the cursor.
    Choose(Cell),
    /// Whether the next cell chosen becomes the exit.
    ChooseExit(bool),
    Undo,
    Redo,
    Set(Settings),
    /// Brings the lists of levels and kept mazes up to date.
    Browse,
    /// Saves the open maze in "My mazes" under this name. Unless it replaces, a taken name gets a number.
    Keep {
        name: String,
        replaces: bool,
    },
    Forget(String),
    Worksheet,
    Stop,
    Tell(Tone, String),
    Dismiss,
}

pub struct App {
    pub mode: Mode,
    pub stage: Stage,
    pub source: Source,
    pub solve: Solve,
    pub play: Play,
    pub make: Make,
    pub library: Library,
    pub my_mazes: MyMazes,
    keeper: Keeper,
    /// The answer for a worksheet that waits to be printed.
    pub worksheet: Task<Found>,
    /// The cell under the pointer or the keyboard's cursor, whichever moved last.
    pub pointed: Option<Cell>,
    pub cursor: Option<Cell>,
    pub is_choosing_exit: bool,
    pub is_embedded: bool,
    /// The maze as it was opened.
    opened: Maze,
    is_edited: bool,
    /// Its source and its game, put by while it is edited.
    unedited: Option<(Source, Play)>,
    /// With the time spent on them. They are worked out only when Solve mode shows them.
    dead_ends: Option<(DeadEnds, Duration)>,
}

impl App {
    /// Carries on from what `store` holds, or shows the first example.
    pub fn new(mut store: Store) -> Self {
        let (name, maze) = library::example(0);
        let mut app = Self {
            mode: Mode::Solve,
            solve: Solve::new(&maze),
            opened: maze.clone(),
            is_edited: false,
            unedited: None,
            stage: Stage::new(maze, store.settings()),
            source: Source::named(name),
            play: Play::default(),
            make: Make::default(),
            library: Library::default(),
            my_mazes: MyMazes::default(),
            keeper: Keeper::new(store),
            worksheet: Task::Idle,
            pointed: None,
            cursor: None,
            is_choosing_exit: false,
            is_embedded: false,
            dead_ends: None,
        };
        app.survey();
        app.restore(Slot::Open);
        app.report_trouble();
        app
    }

    pub fn update(&mut self, action: Action) {
        // A complaint about one attempt ends with the next.
        if !matches!(action, Action::View(_) | Action::Browse) {
            self.stage.notice.take_if(|(tone, _)| *tone != Tone::Warn);
        }
        self.is_choosing_exit &= !matches!(action, Action::Solve(_) | Action::Play(_));
        match action {
            Action::Mode(mode) => self.enter(mode),
            Action::Open(open) => self.open(open),
            Action::View(view) => self.view(view),
            Action::Solve(action) => self.solve.update(action, &mut self.stage),
            Action::Play(action) => self.play.update(action, &mut self.stage),
            Action::Make(action) => {
                if matches!(action, make::Action::Blank(..)) {
                    self.keep_draft();
                }
                self.make.update(action, &mut self.stage);
            }
            Action::Choose(cell) if self.is_choosing_exit => self.open(Open::Exit(cell)),
            Action::Choose(cell) => self.act(&mut |activity, stage| activity.choose(cell, stage)),
            Action::ChooseExit(is_choosing) => {
                self.is_choosing_exit = is_choosing;
                self.stage.repaint();
            }
            Action::Undo => self.act(&mut |activity, stage| activity.undo(stage)),
            Action::Redo => self.act(&mut |activity, stage| activity.redo(stage)),
            Action::Set(settings) => self.set(settings),
            Action::Browse => self.browse(),
            Action::Keep { name, replaces } => self.keep(&name, replaces),
            Action::Forget(name) => self.forget(&name),
            Action::Worksheet => self.prepare_worksheet(),
            Action::Stop => self.stop(),
            Action::Tell(tone, text) => self.stage.tell(tone, text),
            Action::Dismiss => self.stage.notice = None,
        }
        self.follow_up();
    }

    /// What follows from a change, whatever caused it.
    fn follow_up(&mut self) {
        if let Some(edit) = self.make.take_edit() {
            self.note_edit(edit);
        }
        if self.stage.take_has_moved() && self.stage.camera.is_following {
            self.reveal_person();
        }
        self.stage.camera.split(if self.mode == Mode::Solve { self.solve.runs.len().max(1) } else { 1 });
        self.note_win();
        self.report_trouble();
    }

    fn enter(&mut self, mode: Mode) {
        (self.mode, self.solve.playback.is_running) = (mode, false);
        self.is_choosing_exit &= mode != Mode::Make;
        self.stage.hold_still();
        self.stage.repaint();
        match mode {
            Mode::Solve => self.survey(),
            Mode::Play => self.play.enter(&mut self.stage),
            Mode::Make => self.make.enter(&self.stage),
        }
    }

    fn survey(&mut self) {
        if self.stage.settings.marks_dead_ends && self.dead_ends.is_none() {
            self.dead_ends = Some((DeadEnds::new(&self.stage.planner, Budget::default()), Duration::ZERO));
        }
    }

    fn set(&mut self, settings: Settings) {
        let search = |settings: &Settings| (settings.algorithm, settings.order);
        let before = std::mem::replace(&mut self.stage.settings, settings);
        self.keeper.note_settings(&before, &self.stage.settings);
        if search(&before) != search(&self.stage.settings) {
            self.solve.search_again(&mut self.stage);
        }
        if before.marks_dead_ends != self.stage.settings.marks_dead_ends {
            self.dead_ends = None;
            self.enter(self.mode);
        }
    }

    fn stop(&mut self) {
        let is_only_survey = self.activity().busy().is_none();
        self.act(&mut |activity, _| activity.stop());
        self.worksheet.stop();
        if let Some((dead_ends, _)) = self.dead_ends.as_mut().filter(|_| is_only_survey) {
            dead_ends.stop();
        }
    }

    fn activity(&self) -> &dyn Activity {
        match self.mode {
            Mode::Solve => &self.solve,
            Mode::Play => &self.play,
            Mode::Make => &self.make,
        }
    }

    fn act(&mut self, act: &mut dyn FnMut(&mut dyn Activity, &mut Stage)) {
        match self.mode {
            Mode::Solve => act(&mut self.solve, &mut self.stage),
            Mode::Play => act(&mut self.play, &mut self.stage),
            Mode::Make => act(&mut self.make, &mut self.stage),
        }
    }

    /// The time spent on the dead ends, while they are in view and unfinished.
    fn surveyed_for(&self) -> Option<Duration> {
        let (dead_ends, spent) = self.dead_ends.as_ref()?;
        (self.mode == Mode::Solve && !dead_ends.is_done()).then_some(*spent)
    }

    /// Whether some cell's dead-end mark is in view and undecided. In a plain maze none stays so.
    pub fn has_unknown_cells(&self) -> bool {
        let marks =
            self.dead_ends.as_ref().filter(|_| self.mode == Mode::Solve && !self.stage.maze().is_plain());
        marks.is_some_and(|(all, _)| {
            all.is_done() && all.marks().iter().take(1 << 16).any(|&mark| mark == DeadEnd::Unknown)
        })
    }

    pub fn has_work(&self) -> bool {
        self.worksheet.is_running()
            || self.activity().has_work()
            || self.library.has_work()
            || self.surveyed_for().is_some()
    }

    /// Does background work for about `slice`, the most urgent first.
    pub fn work(&mut self, slice: Duration) {
        let began = Instant::now();
        while let Some(slice) = slice.checked_sub(began.elapsed()).filter(|_| self.has_work()) {
            if self.make.is_generating() {
                // It may be replaced at any moment.
                self.keep_draft();
            }
            if self.worksheet.is_running() {
                self.worksheet.work(slice);
            } else if self.activity().has_work() {
                self.act(&mut |activity, stage| activity.work(slice, stage));
            } else if self.library.has_work() {
                self.library.work(slice);
            } else if let Some((dead_ends, spent)) = &mut self.dead_ends {
                dead_ends.run_for(slice);
                *spent += slice;
                self.stage.repaint();
            }
            self.follow_up();
        }
    }

    pub fn busy(&self) -> Option<Busy> {
        let survey = self.surveyed_for().filter(|&spent| spent > NOTICEABLE);
        let survey = survey.map(|spent| Busy::within_default_budget("Marking dead ends", spent));
        self.worksheet.busy("Working out the answer").or_else(|| self.activity().busy()).or(survey)
    }

    pub fn is_moving(&self) -> bool {
        self.activity().is_moving() || self.stage.motion().is_some()
    }

    /// Lets time pass.
    pub fn advance(&mut self, by: Duration) {
        self.stage.advance(by);
        self.act(&mut |activity, stage| activity.advance(by, stage));
        self.follow_up();
    }

    pub fn status(&self) -> Status {
        if self.is_choosing_exit {
            return Status::new(Tone::Warn, "Choose the exit", "Click the cell that should be the exit.");
        }
        let mut status = self.activity().status(&self.stage);
        if self.mode == Mode::Solve
            && self.solve.runs.is_empty()
            && status.tone == Tone::Plain
            && !self.source.doubts.is_empty()
        {
            (status.tone, status.detail) = (Tone::Warn, "The file needed a guess: check it below.".into());
        }
        status
    }

    /// A scene for each pane. They borrow the dead ends from work in progress, so they cannot be returned.
    pub fn with_scenes<T>(&self, look: &mut dyn FnMut(&[Scene]) -> T) -> T {
        let is_marked = self.mode == Mode::Solve && !self.is_choosing_exit;
        let marks = self.dead_ends.as_ref().filter(|_| is_marked).map(|(all, _)| all.marks());
        let mut scenes = self.activity().scenes(&self.stage);
        for scene in &mut scenes {
            scene.has_pending_marks = self.surveyed_for().is_some();
            scene.dead_ends = marks.as_deref().map(Vec::as_slice);
            scene.rings.extend(self.pointed.map(|cell| (cell, Ink::Accent)));
        }
        scenes[0].motion = self.stage.motion();
        look(&scenes)
    }

    fn prepare_worksheet(&mut self) {
        let start = crate::rules::State::placed(self.stage.maze(), self.stage.placed);
        if let Some(start) = self.stage.accept(start) {
            self.worksheet = Task::Running(self.stage.planner.shortest(start, Budget::default()));
        }
    }
}
