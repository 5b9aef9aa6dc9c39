//! Checking an output, and putting what was found on the board.

use std::rc::Rc;

use super::check::Check;
use super::run::Run;
use super::state::Solve;
use crate::app::stage::Stage;
use crate::app::task::Task;
use crate::check::{Assignment, ListKind, Request};
use crate::search::{Algorithm, Recorder};

impl Solve {
    pub fn checked(&self) -> &Check {
        &self.answers.check
    }

    /// Whether the timeline has the student's own run.
    pub fn shows_log(&self) -> bool {
        self.runs.first().is_some_and(Run::is_log)
    }

    pub(super) fn check(&mut self, output: Rc<String>, read_as: Option<ListKind>, stage: &mut Stage) {
        self.clear_check(stage);
        self.is_check_open = true;
        self.quiz = None;
        self.playback.is_running = false;
        let request = Request {
            planner: stage.document.planner().clone(),
            start: self.timeline().map(|timeline| timeline.start().at),
            assignment: Assignment { read_as, ..stage.settings.assignment },
            doubt: stage.document.maze_doubt(),
        };
        self.answers.check = Check::new(request, output);
    }

    /// After what the output is held to has changed. Says whether there is one.
    pub fn check_again(&mut self, stage: &mut Stage) -> bool {
        let check = &self.answers.check;
        let read_as = check.assignment.read_as;
        check.output.clone().map(|output| self.check(output, read_as, stage)).is_some()
    }

    pub(super) fn clear_check(&mut self, stage: &mut Stage) {
        if std::mem::take(&mut self.answers.check).has_run {
            self.begin(&self.runs[0].timeline.start().clone(), stage);
            self.jump(0, stage);
        }
        stage.repaint();
    }

    /// Draws the checked path, or puts the log on the timeline at the step where it goes wrong.
    pub(super) fn show_report(&mut self, stage: &mut Stage) {
        let mut check = std::mem::take(&mut self.answers.check);
        if let Task::Ended(Ok(Ok(checked))) = &mut check.task
            && let Some(start) = checked.report.start.as_ref().and_then(|start| stage.place(Some(start.at)))
        {
            let report = &checked.report;
            let mut step = 0;
            if check.resumed_at.is_none() || checked.replay.is_some() || report.log.is_some() {
                let shows_shortest = check.resumed_at.is_some() && self.shows_shortest();
                check.has_run = checked.replay.is_some() || report.log.is_some();
                self.is_comparing = false;
                self.begin(&start, stage);
                if shows_shortest {
                    self.find_shortest(stage);
                }
                if let Some(mut replay) = checked.replay.take() {
                    check.ghost = replay.ghost.take();
                    step = replay.wrong_step.unwrap_or(usize::MAX);
                    self.runs = vec![Run::of_log(replay)];
                    self.answers.paths = None;
                } else if let Some(log) = report.log {
                    step = log.step;
                    self.runs = vec![Run::new(Recorder::start(
                        stage.maze(),
                        start.clone(),
                        Algorithm::Backtrack,
                        log.order,
                    ))];
                    self.answers.paths = None;
                }
                self.jump(check.resumed_at.unwrap_or(step), stage);
            }
            if !self.shows_log() && !report.moves.is_empty() {
                check.route = Task::route(stage.maze(), &start, &report.moves);
            }
        }
        self.answers.check = check;
    }
}
