//! The searches on the board, and the actions on their timeline.

use std::rc::Rc;
use std::time::Duration;

use super::answers::{Answers, Check};
use super::playback::Playback;
use super::run::Run;
use crate::app::stage::Stage;
use crate::app::task::Task;
use crate::document::Lesson;
use crate::job::Budget;
use crate::maze::{Cell, Direction, Maze};
use crate::rules::State;
use crate::search::{Algorithm, Outcome, Recorder};
use crate::storage::Settings;
use crate::trace::{Discipline, Trace};
use crate::{check, teach};

/// What a jump on the timeline may take at once. The rest of a longer one is done in the background.
const JUMP_TIME: Duration = Duration::from_millis(40);

pub enum Action {
    Place(Cell),
    ToggleRun,
    StepBack,
    StepForward,
    Seek(usize),
    SkipToEnd,
    /// To the step at which this call in progress began.
    JumpToCall(usize),
    Speed(usize),
    Shortest,
    ToggleCompare,
    ToggleCheck,
    Check(String),
}

pub struct Solve {
    /// None until the person is placed.
    pub runs: Vec<Run>,
    pub playback: Playback,
    pub is_comparing: bool,
    pub is_check_open: bool,
    /// The step that the playheads are at, or on their way to.
    pub(super) target: usize,
    pub(super) answers: Answers,
}

impl Solve {
    pub fn new(maze: &Maze) -> Self {
        Self {
            runs: Vec::new(),
            playback: Playback::suiting(maze),
            is_comparing: false,
            is_check_open: false,
            target: 0,
            answers: Answers::default(),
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

    /// The way out that is on show: the shortest if it was asked for, or else the search's.
    pub fn way_out(&self) -> Option<(&State, &[Direction])> {
        let timeline = self.timeline()?;
        let shortest = self.answers.shortest.value().and_then(Option::as_deref);
        Some((timeline.start(), shortest.or_else(|| timeline.verdict()?.moves())?))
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
            Action::Check(output) => self.check(output.into(), stage),
            Action::ToggleCompare => {
                self.is_comparing ^= true;
                if let Some(start) =
                    self.timeline().map(|timeline| timeline.start().at).or(stage.maze().start())
                {
                    self.update(Action::Place(start), stage);
                }
            }
            _ if self.runs.is_empty() => {
                if let Some(start) = stage.place(stage.placed) {
                    self.begin(&start, stage);
                    self.jump(0, stage);
                    self.update(action, stage);
                }
            }
            Action::ToggleRun if self.playback.is_running => self.playback.is_running = false,
            Action::ToggleRun => {
                self.clear_check(stage);
                if self.is_at_end() || self.position() == 0 {
                    self.answers = Answers::default();
                    self.jump(1, stage);
                }
                self.playback.run();
            }
            Action::StepBack => self.step_to(self.position().saturating_sub(1), stage),
            Action::StepForward => self.step_to(self.position() + 1, stage),
            Action::Seek(step) => self.jump(step, stage),
            Action::SkipToEnd => {
                self.clear_check(stage);
                self.jump(usize::MAX, stage);
            }
            Action::JumpToCall(call) => {
                self.jump(self.runs[0].timeline.began(call).unwrap_or(self.target), stage)
            }
            Action::Shortest => {
                self.find_shortest(stage);
                self.update(Action::SkipToEnd, stage);
            }
        }
    }

    /// All that `resume` needs to show the same again.
    pub fn lesson(&self, settings: &Settings) -> Lesson {
        let start = self.timeline().map(|timeline| timeline.start().at);
        Lesson {
            start,
            method: start.map(|_| settings.method()),
            step: self.target,
            is_comparing: self.is_comparing,
            shows_shortest: self.answers.shortest.is_running() || self.answers.shortest.value().is_some(),
            output: self.answers.check.output.clone(),
        }
    }

    /// Takes up a search where a link or the last visit left it.
    pub fn resume(&mut self, lesson: Lesson, stage: &mut Stage) {
        if let Some((algorithm, order)) = lesson.method {
            stage.settings.algorithm = algorithm;
            stage.settings.order = order;
        }
        self.is_comparing = lesson.is_comparing;
        if let Some(start) = lesson.start.and_then(|start| stage.place(Some(start))) {
            self.begin(&start, stage);
            self.jump(lesson.step, stage);
            if lesson.shows_shortest {
                self.find_shortest(stage);
            }
        }
        if let Some(output) = lesson.output {
            self.check(output, stage);
            self.answers.check.is_resumed = !self.runs.is_empty();
        }
    }

    fn find_shortest(&mut self, stage: &Stage) {
        let start = self.runs[0].timeline.start().clone();
        self.answers.shortest = Task::Running(stage.document.planner().shortest(start, Budget::default()));
    }

    fn check(&mut self, output: Rc<String>, stage: &mut Stage) {
        self.clear_check(stage);
        self.is_check_open = true;
        self.playback.is_running = false;
        let planner = stage.document.planner();
        let start = self.timeline().map(|timeline| timeline.start().at);
        let job = check::check(planner, start, stage.settings.order, output.to_string(), Budget::default());
        self.answers.check = Check { output: Some(output), task: Task::Running(job), ..Check::default() };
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
        let all = [Algorithm::Backtrack, Algorithm::Bfs, Algorithm::AStar];
        let chosen = [stage.settings.algorithm];
        let run = |&algorithm| {
            Run::new(Recorder::start(stage.maze(), start.clone(), algorithm, stage.settings.order))
        };
        self.runs = if self.is_comparing { &all[..] } else { &chosen }.iter().map(run).collect();
        self.jump(1, stage);
        stage.repaint();
    }

    pub(super) fn jump(&mut self, step: usize, stage: &mut Stage) {
        self.target = step;
        self.playback.is_running = false;
        stage.hold_still();
        self.catch_up(JUMP_TIME, stage);
    }

    fn step_to(&mut self, step: usize, stage: &mut Stage) {
        let from = self.position();
        self.runs.iter_mut().for_each(|run| run.recorder.record(&mut run.timeline, step, JUMP_TIME));
        self.jump(step, stage);
        self.glide(from, Duration::MAX, stage);
        stage.spoken = teach::story(&self.runs[0].timeline).sentence;
    }

    /// Shows the person walking, if recursion has just gone one step from `from`.
    pub(super) fn glide(&self, from: usize, interval: Duration, stage: &mut Stage) {
        let timeline = &self.runs[0].timeline;
        let to = timeline.position();
        let event = timeline
            .event(from.max(to))
            .filter(|_| timeline.discipline == Discipline::Recursion && from.abs_diff(to) == 1);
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
                Task::Running(stage.document.planner().explain(start, Budget::time(Duration::from_secs(1))));
        }
        stage.note_move();
    }

    pub(super) fn is_trapped(&self) -> bool {
        let verdict = self.timeline().and_then(Trace::verdict);
        verdict == Some(&Outcome::Trapped) || self.answers.shortest.value() == Some(&None)
    }

    fn clear_check(&mut self, stage: &mut Stage) {
        self.answers.check = Check::default();
        stage.repaint();
    }
}
