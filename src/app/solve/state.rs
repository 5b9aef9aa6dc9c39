//! The searches on the board, and the actions on their timeline.

use std::borrow::Cow;

use std::time::Duration;

use super::answers::Answers;
use super::paths::Paths;
use super::playback::Playback;
use super::run::Run;
use crate::app::stage::Stage;
use crate::app::status::Tone;
use crate::app::task::Task;
use crate::check::{Assignment, ListKind};
use crate::document::{COMPARABLE, Lesson};
use crate::job::Budget;
use crate::maze::{Cell, Heading, Maze};
use crate::rules::State;
use crate::search::{Algorithm, Planner, Recorder, Verdict};
use crate::storage::Settings;
use crate::trace::Trace;

/// What a jump on the timeline may take at once. The rest of a longer one is done in the background.
const JUMP_TIME: Duration = Duration::from_millis(40);

const USUALLY_COMPARED: [Algorithm; 3] = [Algorithm::Backtrack, Algorithm::Bfs, Algorithm::AStar];

pub enum Action {
    Place(Cell),
    ToggleRun,
    StepBack,
    StepForward,
    Seek(usize),
    SkipToEnd,
    /// To the step at which this call in progress began.
    JumpToCall(usize),
    /// Shows this one of all the paths, from 0.
    ShowPath(usize),
    Speed(usize),
    Shortest,
    ToggleCompare,
    /// Adds a search to those compared, or takes it out.
    ToggleCompared(Algorithm),
    ToggleCheck,
    Check(String),
    /// Checks the same output as a path or as a log.
    ReadAs(ListKind),
}

pub struct Solve {
    /// None until the person is placed.
    pub runs: Vec<Run>,
    pub playback: Playback,
    pub is_comparing: bool,
    pub compared: Vec<Algorithm>,
    pub is_check_open: bool,
    /// The step that the playheads are at, or on their way to.
    pub(super) target: usize,
    pub(super) answers: Answers,
    pub(super) dragging: Option<Dragging>,
}

/// The start or an exit, while it is dragged.
pub(super) struct Dragging {
    pub from: Cell,
    /// The last cell passed on which the end can stand.
    pub to: Cell,
    pub is_start: bool,
    /// Has the maze with the exit moved. The document gets that only when the exit is let go.
    pub moved: Option<Planner>,
    pub is_dropped: bool,
}

impl Solve {
    pub fn new(maze: &Maze) -> Self {
        Self {
            runs: Vec::new(),
            playback: Playback::suiting(maze),
            is_comparing: false,
            compared: USUALLY_COMPARED.into(),
            is_check_open: false,
            target: 0,
            answers: Answers::default(),
            dragging: None,
        }
    }

    /// The search that the call stack, the code and the verdict speak of.
    pub fn timeline(&self) -> Option<&Trace> {
        self.runs.first().map(|run| &run.timeline)
    }

    pub fn position(&self) -> usize {
        self.runs.iter().map(|run| run.timeline.position()).max().unwrap_or(0)
    }

    /// The steps recorded so far.
    pub fn len(&self) -> usize {
        self.runs.iter().map(|run| run.timeline.len()).max().unwrap_or(0)
    }

    /// Whether every search has ended, so that `len` is final.
    pub fn is_recorded(&self) -> bool {
        self.runs.iter().all(|run| run.timeline.outcome().is_some())
    }

    pub fn is_at_end(&self) -> bool {
        !self.runs.is_empty() && self.runs.iter().all(|run| run.timeline.verdict().is_some())
    }

    /// The way out that is on show: the one chosen of all paths, the shortest if it was asked for, or else the search's.
    pub fn way_out(&self) -> Option<(&State, Cow<'_, [Heading]>)> {
        let timeline = self.timeline()?;
        let chosen =
            self.paths().and_then(|paths| Some(paths.counter.found().paths.get(paths.shown?)?.moves.clone()));
        let shortest = self.answers.shortest.value().and_then(Option::as_ref);
        let way = || Some(Cow::from(&shortest.or_else(|| timeline.verdict()?.way())?.moves));
        Some((timeline.start(), chosen.map(Cow::from).or_else(way)?))
    }

    pub fn paths(&self) -> Option<&Paths> {
        self.answers.paths.as_ref()
    }

    pub(super) fn shows_shortest(&self) -> bool {
        self.answers.shortest.is_running() || self.answers.shortest.value().is_some()
    }

    pub fn update(&mut self, action: Action, stage: &mut Stage) {
        match action {
            Action::Place(cell) => {
                if let Some(start) = stage.place(Some(cell)) {
                    self.begin(&start, stage);
                    self.playback.run();
                }
            }
            Action::Speed(stop) => self.playback.set_stop(stop),
            Action::ToggleCheck => {
                self.is_check_open ^= true;
                self.clear_check(stage);
            }
            Action::Check(output) => self.check(output.into(), None, stage),
            Action::ReadAs(kind) => {
                self.answers.check.assignment.read_as = Some(kind);
                self.check_again(stage);
            }
            Action::ToggleCompare => {
                self.is_comparing ^= true;
                if let Some(start) =
                    self.timeline().map(|timeline| timeline.start().at).or(stage.maze().start())
                {
                    self.update(Action::Place(start), stage);
                }
            }
            Action::ToggleCompared(algorithm) => {
                let is_in = |other: &Algorithm| self.compared.contains(other) != (*other == algorithm);
                let compared = Vec::from_iter(Algorithm::COMPARABLE.iter().copied().filter(is_in));
                if !COMPARABLE.contains(&compared.len()) {
                    let change = if compared.len() < self.compared.len() { "Add" } else { "Take out" };
                    return stage.tell(
                        Tone::Plain,
                        format!("Compare takes two to four searches. {change} another first."),
                    );
                }
                self.compared = compared;
                self.search_again(stage);
            }
            _ if self.runs.is_empty() => {
                if let Some(start) = stage.place(stage.placed) {
                    self.begin(&start, stage);
                    self.jump(0, stage);
                    self.update(action, stage);
                }
            }
            Action::ToggleRun if self.playback.is_running => self.playback.is_running = false,
            Action::ToggleRun if self.answers.check.has_run => {
                self.jump(if self.is_at_end() { 1 } else { self.position() }, stage);
                self.playback.run();
            }
            Action::ToggleRun => {
                self.clear_check(stage);
                if self.is_at_end() || self.position() == 0 {
                    self.answers = Answers { paths: self.answers.paths.take(), ..Answers::default() };
                    self.jump(1, stage);
                }
                self.answers.paths.iter_mut().for_each(|paths| paths.show(None));
                self.playback.run();
            }
            Action::StepBack => self.step_to(self.position().saturating_sub(1), stage),
            Action::StepForward => self.step_to(self.position() + 1, stage),
            Action::Seek(step) => self.jump(step, stage),
            Action::SkipToEnd => self.skip_to_end(stage),
            Action::ShowPath(path) => self.show_path(path, stage),
            Action::JumpToCall(call) => {
                self.jump(self.runs[0].timeline.began(call).unwrap_or(self.target), stage)
            }
            Action::Shortest => {
                self.find_shortest(stage);
                self.update(Action::SkipToEnd, stage);
            }
        }
    }

    /// The search for all paths ends with an empty board, or never, so for it the first path is shown.
    pub(super) fn skip_to_end(&mut self, stage: &mut Stage) {
        if !self.answers.check.has_run {
            self.clear_check(stage);
        }
        let is_endless = self.paths().is_some() && !self.is_recorded();
        self.jump(if is_endless { self.len() } else { usize::MAX }, stage);
        self.answers.paths.iter_mut().for_each(|paths| paths.show(Some(0)));
    }

    /// The timeline goes to where the search finds it, if that is recorded.
    fn show_path(&mut self, path: usize, stage: &mut Stage) {
        self.jump(self.runs[0].timeline.step_of_path(path).unwrap_or(self.position()), stage);
        self.answers.paths.iter_mut().for_each(|paths| paths.show(Some(path)));
        stage.repaint();
    }

    /// The same search, for a maze that is about to change: at its end if it is there now, and else not begun.
    pub fn lesson_anew(&self, settings: &Settings) -> Lesson {
        let is_over = self.is_at_end() || self.target == usize::MAX || self.dragging.is_some();
        let step = if is_over && self.paths().is_none() { usize::MAX } else { 0 };
        Lesson {
            step,
            path: self.paths().and_then(|paths| paths.shown).map(|_| 0),
            output: None,
            assignment: Assignment::default(),
            doubt: None,
            ..self.lesson(settings)
        }
    }

    /// All that `resume` needs to show the same again.
    pub fn lesson(&self, settings: &Settings) -> Lesson {
        let start = self.timeline().map(|timeline| timeline.start().at);
        Lesson {
            start,
            method: start.map(|_| settings.method()),
            step: self
                .answers
                .check
                .resumed_at
                .filter(|_| self.answers.check.task.is_running())
                .unwrap_or(self.target),
            is_comparing: self.is_comparing,
            compared: if self.compared == USUALLY_COMPARED { Vec::new() } else { self.compared.clone() },
            shows_shortest: self.shows_shortest(),
            path: self.paths().and_then(|paths| paths.shown),
            output: self.answers.check.output.clone(),
            assignment: self.answers.check.assignment,
            doubt: self.answers.check.doubt,
        }
    }

    /// Takes up a search where a link or the last visit left it.
    pub fn resume(&mut self, lesson: Lesson, stage: &mut Stage) {
        if let Some((algorithm, order)) = lesson.method {
            stage.settings.algorithm = algorithm;
            stage.settings.order = order;
        }
        self.is_comparing = lesson.is_comparing;
        if COMPARABLE.contains(&lesson.compared.len())
            && lesson.compared.iter().all(|it| Algorithm::COMPARABLE.contains(it))
        {
            self.compared = lesson.compared;
        }
        if let Some(start) = lesson.start.and_then(|start| stage.place(Some(start))) {
            self.begin(&start, stage);
            self.jump(lesson.step, stage);
            self.answers.paths.iter_mut().for_each(|paths| paths.show(lesson.path));
            if lesson.shows_shortest {
                self.find_shortest(stage);
            }
        }
        if let Some(output) = lesson.output {
            stage.settings.assignment = Assignment { read_as: None, ..lesson.assignment };
            self.check(output, lesson.assignment.read_as, stage);
            self.answers.check.resumed_at = Some(lesson.step).filter(|_| !self.runs.is_empty());
        }
    }

    pub(super) fn find_shortest(&mut self, stage: &Stage) {
        let start = self.runs[0].timeline.start().clone();
        self.answers.shortest = Task::Running(self.planner(stage).shortest(start, Budget::default()));
    }

    /// After the algorithm or the order has changed.
    pub fn search_again(&mut self, stage: &mut Stage) {
        if let Some(start) = self.timeline().map(|timeline| timeline.start().clone()) {
            self.begin(&start, stage);
            self.playback.run();
        }
    }

    pub(super) fn begin(&mut self, start: &State, stage: &mut Stage) {
        // Frees the old searches before the new ones take their memory.
        self.runs.clear();
        self.answers = Answers::default();
        let planner = self.planner(stage).clone();
        let chosen = [stage.settings.algorithm];
        let run = |&algorithm| {
            Run::new(Recorder::start(planner.maze(), start.clone(), algorithm, stage.settings.order))
        };
        self.runs = if self.is_comparing { &self.compared[..] } else { &chosen }.iter().map(run).collect();
        if self.runs[0].recorder.algorithm == Algorithm::AllPaths {
            self.answers.paths = Some(Paths::new(&planner, &self.runs[0].timeline, stage.picture));
        }
        self.jump(1, stage);
        stage.repaint();
    }

    pub(super) fn jump(&mut self, step: usize, stage: &mut Stage) {
        self.target = step;
        if let Some(paths) = self.answers.paths.as_mut().filter(|paths| paths.shown.is_some()) {
            paths.show(None);
            stage.repaint();
        }
        self.playback.is_running = false;
        stage.hold_still();
        self.catch_up(JUMP_TIME, stage);
    }

    fn step_to(&mut self, step: usize, stage: &mut Stage) {
        let from = self.position();
        self.runs.iter_mut().for_each(|run| run.record_to(step, JUMP_TIME));
        self.jump(step, stage);
        self.glide(from, Duration::MAX, stage);
        stage.spoken = self.runs[0].story().sentence;
    }

    /// Shows the person walking, if a search along one path has just gone one step from `from`.
    pub(super) fn glide(&self, from: usize, interval: Duration, stage: &mut Stage) {
        let timeline = &self.runs[0].timeline;
        let to = timeline.position();
        let event =
            timeline.event(from.max(to)).filter(|_| timeline.discipline.is_path() && from.abs_diff(to) == 1);
        match event.and_then(|event| Some((event.arrival(timeline.maze())?, event.closes()))) {
            Some((step, closes)) => stage.glide(step, closes == (to > from), interval),
            None => stage.hold_still(),
        }
    }

    /// Moves the playheads towards the target for about `slice`.
    pub(super) fn catch_up(&mut self, slice: Duration, stage: &mut Stage) {
        if self.is_recorded() {
            self.target = self.target.min(self.len());
        }
        let share = slice / self.runs.len().max(1) as u32;
        self.runs.iter_mut().for_each(|run| run.seek(self.target, share));
        self.playback.is_running &= !self.is_at_end();
        if self.is_trapped() && self.answers.explanation.is_idle() {
            let start = self.runs[0].timeline.start().clone();
            self.answers.explanation =
                Task::Running(self.planner(stage).explain(start, Budget::time(Duration::from_secs(1))));
        }
        stage.note_move();
    }

    pub(super) fn is_trapped(&self) -> bool {
        let verdict = self.timeline().and_then(Trace::verdict);
        verdict == Some(&Verdict::Trapped) || self.answers.shortest.value() == Some(&None)
    }
}
