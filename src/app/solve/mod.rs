//! Solve mode: one search, or three side by side, on one timeline.

mod playback;
mod run;
mod status;

use std::time::Duration;

pub use run::Run;

use self::playback::Playback;
use super::activity::Activity;
use super::stage::Stage;
use super::status::Status;
use super::task::{Busy, NOTICEABLE, Task};
use crate::art::{Ink, Scene, Trail};
use crate::check::{self, CheckError, Report};
use crate::job::{Budget, GaveUp};
use crate::maze::{Cell, Direction, Maze};
use crate::rules::State;
use crate::search::{Algorithm, Explanation, Found, Outcome, Recorder};
use crate::teach;
use crate::trace::{Discipline, Route, Trace};

/// What a jump on the timeline may take at once. The rest of a longer one is done in the background.
const JUMP_TIME: Duration = Duration::from_millis(60);
const FRAME_TIME: Duration = Duration::from_millis(2);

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
    target: usize,
    answers: Answers,
}

/// What has been worked out for the present start.
#[derive(Default)]
struct Answers {
    shortest: Task<Found>,
    shortest_route: Option<Route>,
    explanation: Task<Explanation>,
    check: Task<Result<Report, CheckError>>,
    checked_route: Option<Route>,
}

impl Solve {
    pub fn new(maze: &Maze) -> Self {
        let (playback, answers) = (Playback::suiting(maze), Answers::default());
        Self { runs: Vec::new(), playback, is_comparing: false, is_check_open: false, target: 0, answers }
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
            Action::Check(output) => {
                self.clear_check(stage);
                self.playback.is_running = false;
                let (start, order) =
                    (self.timeline().map(|timeline| timeline.start().at), stage.settings.order);
                self.answers.check =
                    Task::Running(check::check(&stage.planner, start, order, output, Budget::default()));
            }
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
                let start = self.runs[0].timeline.start().clone();
                self.answers.shortest = Task::Running(stage.planner.shortest(start, Budget::default()));
                self.update(Action::SkipToEnd, stage);
            }
        }
    }

    /// Takes up a search where a link or the last visit left it.
    pub fn resume(&mut self, start: Cell, step: usize, stage: &mut Stage) {
        if let Some(start) = stage.place(Some(start)) {
            self.begin(&start, stage);
            self.jump(step, stage);
        }
    }

    /// After the algorithm or the order has changed.
    pub fn search_again(&mut self, stage: &mut Stage) {
        if let Some(start) = self.timeline().map(|timeline| timeline.start().clone()) {
            self.begin(&start, stage);
            self.playback.run();
        }
    }

    fn begin(&mut self, start: &State, stage: &mut Stage) {
        // Frees the old searches before the new ones take their memory.
        (self.runs, self.answers) = Default::default();
        let (all, chosen) =
            ([Algorithm::Backtrack, Algorithm::Bfs, Algorithm::AStar], [stage.settings.algorithm]);
        let run = |&algorithm| {
            Run::new(Recorder::start(stage.maze(), start.clone(), algorithm, stage.settings.order))
        };
        self.runs = if self.is_comparing { &all[..] } else { &chosen }.iter().map(run).collect();
        self.jump(1, stage);
        stage.repaint();
    }

    fn jump(&mut self, step: usize, stage: &mut Stage) {
        (self.target, self.playback.is_running) = (step, false);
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
    fn glide(&self, from: usize, interval: Duration, stage: &mut Stage) {
        let (timeline, to) = (&self.runs[0].timeline, self.runs[0].timeline.position());
        let event = timeline
            .event(from.max(to))
            .filter(|_| timeline.discipline == Discipline::Recursion && from.abs_diff(to) == 1);
        match event.and_then(|event| Some((event.arrival(timeline.maze())?, event.closes()))) {
            Some((step, closes)) => stage.glide(step, closes == (to > from), interval),
            None => stage.hold_still(),
        }
    }

    /// Moves the playheads towards the target for about `slice`.
    fn catch_up(&mut self, slice: Duration, stage: &mut Stage) {
        if self.is_recorded() {
            self.target = self.target.min(self.len());
        }
        let share = slice / self.runs.len().max(1) as u32;
        self.runs.iter_mut().for_each(|run| run.seek(self.target, share));
        self.playback.is_running &= !self.is_at_end();
        if self.is_trapped() && self.answers.explanation.is_idle() {
            let start = self.runs[0].timeline.start().clone();
            self.answers.explanation =
                Task::Running(stage.planner.explain(start, Budget::time(Duration::from_secs(1))));
        }
        stage.note_move();
    }

    fn is_trapped(&self) -> bool {
        let verdict = self.timeline().and_then(Trace::verdict);
        verdict == Some(&Outcome::Trapped) || self.answers.shortest.value() == Some(&None)
    }

    /// The search that should record next: one that the playhead waits for, or else one that is behind.
    fn next_to_record(&self) -> Option<usize> {
        let ahead = if self.playback.is_running { 1 + self.playback.steps_a_second() / 4 } else { 0 };
        let wanting = self
            .runs
            .iter()
            .enumerate()
            .filter(|(_, run)| run.lacks(self.target.saturating_add(ahead)) || run.can_look_ahead());
        wanting.min_by_key(|(_, run)| run.timeline.len()).map(|(index, _)| index)
    }

    fn record(&mut self, index: usize, slice: Duration) {
        self.runs[index].record(slice);
        // Keys and boxes make a run far longer than the maze's size suggests.
        if !self.runs[index].timeline.maze().is_plain() {
            self.playback.suit(self.len());
        }
    }

    fn clear_check(&mut self, stage: &mut Stage) {
        (self.answers.check, self.answers.checked_route) = Default::default();
        stage.repaint();
    }

    fn report(&self) -> Option<&Report> {
        self.answers.check.value()?.as_ref().ok()
    }

    /// Draws the checked path, or takes the timeline to where the log leaves it.
    fn show_report(&mut self, stage: &mut Stage) {
        let check = std::mem::take(&mut self.answers.check);
        if let Some(Ok(report)) = check.value()
            && let Some(start) = report.start.as_ref().and_then(|start| stage.place(Some(start.at)))
        {
            if let Some(log) = &report.log {
                (stage.settings.order, stage.settings.algorithm) = (log.order, Algorithm::Backtrack);
            }
            self.is_comparing = false;
            self.begin(&start, stage);
            self.jump(report.log.as_ref().map_or(0, |log| log.step), stage);
            self.answers.checked_route = Some(Route::new(stage.maze(), &start, &report.moves));
        }
        self.answers.check = check;
    }
}

impl Activity for Solve {
    fn choose(&mut self, cell: Cell, stage: &mut Stage) {
        self.update(Action::Place(cell), stage);
    }

    fn undo(&mut self, stage: &mut Stage) {
        self.update(Action::StepBack, stage);
    }

    fn redo(&mut self, stage: &mut Stage) {
        self.update(Action::StepForward, stage);
    }

    fn has_work(&self) -> bool {
        let Answers { shortest, explanation, check, .. } = &self.answers;
        let is_asked = shortest.is_running() || explanation.is_running() || check.is_running();
        is_asked || self.next_to_record().is_some() || self.runs.iter().any(|run| !run.is_at(self.target))
    }

    fn work(&mut self, slice: Duration, stage: &mut Stage) {
        let answers = &mut self.answers;
        if answers.check.work(slice) {
            self.show_report(stage);
        } else if answers.shortest.work(slice) {
            if let Some(Some(moves)) = answers.shortest.value() {
                answers.shortest_route = Some(Route::new(stage.maze(), self.runs[0].timeline.start(), moves));
                stage.repaint();
            }
        } else if answers.explanation.work(slice) {
            stage.repaint();
        } else if let Some(index) =
            self.next_to_record().filter(|_| self.runs.iter().all(|run| run.is_at(self.target)))
        {
            self.record(index, slice);
        }
        self.catch_up(slice / 2, stage);
    }

    fn busy(&self) -> Option<Busy> {
        let awaited = self
            .runs
            .iter()
            .find(|run| run.lacks(self.target) && run.spent > NOTICEABLE && !self.playback.is_running);
        let searching = awaited.map(|run| Busy::within_default_budget(run.name(), run.spent));
        self.answers
            .check
            .busy("Checking")
            .or_else(|| self.answers.shortest.busy("Looking for the shortest path"))
            .or(searching)
    }

    fn stop(&mut self) {
        self.answers.check.stop();
        self.answers.shortest.stop();
        let target = self.target;
        self.runs
            .iter_mut()
            .filter(|run| run.lacks(target))
            .for_each(|run| run.recorder.give_up(&mut run.timeline, GaveUp::Stopped));
    }

    fn is_moving(&self) -> bool {
        self.playback.is_running
    }

    fn advance(&mut self, by: Duration, stage: &mut Stage) {
        let (from, due) = (self.position(), if self.playback.is_running { self.playback.due(by) } else { 0 });
        if due > 0 {
            self.target = (from + due).min(self.len() + 1);
            self.catch_up(FRAME_TIME, stage);
            self.glide(from, self.playback.interval(), stage);
        }
    }

    fn scenes<'a>(&'a self, stage: &'a Stage) -> Vec<Scene<'a>> {
        let mut scenes: Vec<_> = self.runs.iter().map(Run::scene).collect();
        if scenes.is_empty() {
            scenes.push(Scene::of(stage.maze()));
        }
        let (scene, answers) = (&mut scenes[0], &self.answers);
        if let Some(explanation) = answers.explanation.value().filter(|_| self.is_trapped()) {
            scene.trails.insert(0, (Trail::Reach, &explanation.region));
            scene.rings.extend(explanation.culprits.iter().map(|&cell| (cell, Ink::Abandoned)));
        }
        scene.trails.extend(answers.shortest_route.iter().map(|route| (Trail::Shortest, &route.marks)));
        scene.trails.extend(answers.checked_route.iter().map(|route| (Trail::Checked, &route.marks)));
        scene.rings.extend(
            self.report().and_then(|report| report.fault.as_ref()).map(|fault| (fault.cell, Ink::Checked)),
        );
        scenes
    }

    fn status(&self, stage: &Stage) -> Status {
        status::of(self, stage)
    }
}
