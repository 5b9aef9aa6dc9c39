//! What the user can do in Solve.

use super::answers::Answers;
use super::state::{JUMP_TIME, Solve, Until};
use crate::app::stage::Stage;
use crate::app::status::Tone;
use crate::check::ListKind;
use crate::document::COMPARABLE;
use crate::maze::{Cell, Tile};
use crate::rules::PlaceError;
use crate::search::{Algorithm, first_cell};

pub enum Action {
    Place(Cell),
    ToggleRun,
    StepBack,
    StepForward,
    Seek(usize),
    SkipToEnd,
    ByLine(bool),
    RunTo(Until),
    /// Whether the next cell chosen is one to run to.
    TogglePicking,
    /// To the step at which this call in progress began.
    JumpToCall(usize),
    /// Of a student's program.
    JumpToMoment(usize),
    /// Shows this one of all the paths, from 0.
    ShowPath(usize),
    Speed(usize),
    Shortest,
    /// Puts the shortest path on the timeline, or the search back.
    TogglePlayShortest,
    /// Leaves Compare, Predict and the check.
    Watch,
    /// Begins to ask for each step, with a fresh score.
    Predict,
    ToggleCompare,
    /// Adds a search to those compared, or takes it out.
    ToggleCompared(Algorithm),
    ToggleCheck,
    Check(String),
    /// Checks the same output as a path or as a log.
    ReadAs(ListKind),
}

impl Solve {
    pub fn update(&mut self, action: Action, stage: &mut Stage) {
        let was_picking = std::mem::take(&mut self.is_picking);
        match action {
            Action::Place(cell) if (was_picking || self.quiz.is_some()) && !stage.maze().contains(cell) => {
                self.is_picking = was_picking;
                stage.tell(Tone::Bad, "That row and column are outside the maze.");
            }
            Action::Place(cell) if was_picking && stage.maze().tile(cell) == Tile::Wall => {
                self.is_picking = true;
                stage.tell(Tone::Bad, "That is a wall. Choose another cell.");
            }
            Action::Place(cell) if was_picking => self.run_to(Until::Cell(cell), stage),
            Action::Place(cell) if self.quiz.is_some() => self.guess(cell, stage),
            Action::Watch => self.watch(stage),
            Action::ByLine(is_by_line) => {
                self.is_by_line = is_by_line;
                self.line = 0;
                self.catch_up(JUMP_TIME, stage);
            }
            Action::Place(cell) => {
                if let Some(start) = stage.place(Some(cell)) {
                    self.begin(&start, stage);
                    self.playback.run();
                }
            }
            Action::Speed(stop) => self.playback.set_stop(stop),
            Action::ToggleCheck => {
                let opens = !self.is_check_open;
                self.watch(stage);
                self.is_check_open = opens;
                self.playback.is_running = false;
            }
            Action::Check(output) => self.check(output.into(), None, stage),
            Action::ReadAs(kind) => {
                self.answers.check.assignment.read_as = Some(kind);
                self.check_again(stage);
            }
            Action::ToggleCompare => {
                self.is_comparing ^= true;
                self.is_check_open = false;
                self.answers.check = Default::default();
                self.quiz = None;
                if let Some(start) =
                    self.timeline().map(|timeline| timeline.start().at).or(stage.maze().start())
                {
                    self.update(Action::Place(start), stage);
                }
            }
            Action::ToggleCompared(algorithm) => self.toggle_compared(algorithm, stage),
            // A length from a cell that nobody chose would be an answer to no question.
            Action::Shortest if self.runs.is_empty() && stage.placed.or(stage.maze().start()).is_none() => {
                stage.tell(Tone::Bad, PlaceError::NoStart)
            }
            _ if self.runs.is_empty() => {
                if self.begin_unasked(stage) {
                    self.update(action, stage);
                }
            }
            Action::Predict => {
                self.watch(stage);
                self.begin_quiz(stage);
            }
            Action::RunTo(until) => self.run_to(until, stage),
            Action::TogglePicking => {
                self.is_picking = !was_picking;
                self.playback.is_running = false;
            }
            Action::TogglePlayShortest => self.toggle_play_shortest(stage),
            Action::ToggleRun if self.playback.is_running => self.playback.is_running = false,
            Action::ToggleRun if self.attempt().is_some() => {
                if self.is_at_end() {
                    self.jump(self.first_step(), stage);
                }
                self.playback.run();
            }
            Action::ToggleRun if self.answers.check.has_run || self.plays_shortest() => {
                self.jump(if self.is_at_end() { 1 } else { self.position() }, stage);
                self.playback.run();
            }
            Action::ToggleRun => {
                self.clear_check(stage);
                if self.is_at_end() || (self.position() == 0 && self.line == 0) {
                    self.answers = Answers { paths: self.answers.paths.take(), ..Answers::default() };
                    self.jump(self.first_step(), stage);
                }
                self.answers.paths.iter_mut().for_each(|paths| paths.show(None));
                self.playback.run();
            }
            Action::StepBack => self.step(false, stage),
            Action::StepForward => self.step(true, stage),
            Action::Seek(step) => self.jump(step, stage),
            Action::SkipToEnd => self.skip_to_end(stage),
            Action::ShowPath(path) => self.show_path(path, stage),
            Action::JumpToMoment(moment) => self.jump_to_moment(moment, stage),
            Action::JumpToCall(call) => {
                self.jump(self.runs[0].timeline.began(call).unwrap_or(self.target), stage)
            }
            Action::Shortest => {
                self.quiz = None;
                self.find_shortest(stage);
                self.update(Action::SkipToEnd, stage);
            }
        }
    }

    /// From where the person was last placed. Where nothing says where that is, a cell is chosen.
    pub(super) fn begin_unasked(&mut self, stage: &mut Stage) -> bool {
        let maze = stage.maze();
        let cell = stage.placed.or(maze.start()).or_else(|| first_cell(maze));
        let Some(start) = stage.place(cell) else { return false };
        self.begin(&start, stage);
        self.jump(0, stage);
        true
    }

    fn toggle_compared(&mut self, algorithm: Algorithm, stage: &mut Stage) {
        let is_in = |other: &Algorithm| self.compared.contains(other) != (*other == algorithm);
        let compared = Vec::from_iter(Algorithm::COMPARABLE.iter().copied().filter(is_in));
        if !COMPARABLE.contains(&compared.len()) {
            let change = if compared.len() < self.compared.len() { "Add" } else { "Take out" };
            return stage
                .tell(Tone::Plain, format!("Compare takes two to four searches. {change} another first."));
        }
        self.compared = compared;
        self.search_again(stage);
    }

    fn watch(&mut self, stage: &mut Stage) {
        self.quiz = None;
        self.is_check_open = false;
        self.clear_check(stage);
        if std::mem::take(&mut self.is_comparing) {
            self.search_again(stage);
        }
    }

    /// The timeline goes to where the search finds it, if that is recorded.
    fn show_path(&mut self, path: usize, stage: &mut Stage) {
        self.jump(self.runs[0].timeline.step_of_path(path).unwrap_or(self.position()), stage);
        self.answers.paths.iter_mut().for_each(|paths| paths.show(Some(path)));
        stage.repaint();
    }

    fn step(&mut self, is_forward: bool, stage: &mut Stage) {
        if self.goes_by_line() {
            self.jump_to_line(self.position(), self.line, stage);
            self.step_line(is_forward, stage);
        } else {
            let from = self.position();
            let step = if is_forward { from + 1 } else { from.saturating_sub(1) };
            self.runs.iter_mut().for_each(|run| run.record_to(step, JUMP_TIME));
            self.jump(step, stage);
            self.glide(from, std::time::Duration::MAX, stage);
        }
        stage.spoken = self.story().map(|story| story.sentence).unwrap_or_default();
    }
}
