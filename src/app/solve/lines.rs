//! Stepping through recursion a line at a time.

use std::time::Duration;

use super::state::{JUMP_TIME, Solve};
use crate::app::stage::Stage;
use crate::art::{Ink, Scene, Trail};
use crate::teach::{LineStep, Story, line_count, line_step};
use crate::trace::{Discipline, Mark, Marks, Trace};

/// In a larger maze, or from a deeper stack, the way out turns green all at once.
const MOST_UNWOUND: usize = 1 << 17;

impl Solve {
    /// Whether the run on the board has lines to step through.
    pub fn has_lines(&self) -> bool {
        matches!(&self.runs[..], [run] if run.attempt().is_some() || (run.is_search() && run.timeline.discipline == Discipline::Recursion))
            && self.quiz.is_none()
            && !self.is_check_open
    }

    pub fn goes_by_line(&self) -> bool {
        self.is_by_line && self.has_lines()
    }

    fn lined(&self) -> Option<&Trace> {
        self.timeline().filter(|timeline| self.goes_by_line() && timeline.position() == self.target)
    }

    /// Which line of this step is running, from 0, and how many it has.
    pub fn line_number(&self) -> Option<(usize, usize)> {
        let trace = self.lined()?;
        let count = self.attempt().map_or_else(|| line_count(trace), |it| it.moments(trace.position()).len());
        Some((self.line.min(count - 1), count))
    }

    pub fn line_step(&self) -> Option<LineStep> {
        Some(line_step(self.lined().filter(|_| self.attempt().is_none())?, self.line))
    }

    pub(super) fn has_lines_left(&self) -> bool {
        self.line_number().is_some_and(|(line, count)| line + 1 < count)
    }

    pub fn story(&self) -> Option<Story> {
        if let Some((attempt, moment)) = self.attempt().zip(self.moment()) {
            return Some(Story { sentence: attempt.sentence(moment), line: None });
        }
        let of_line = self.line_step().map(|LineStep { sentence, line, .. }| Story { sentence, line });
        of_line.or_else(|| Some(self.runs.first()?.story()))
    }

    /// Says whether there was a line to go to.
    pub(super) fn step_line(&mut self, is_forward: bool, stage: &mut Stage) -> bool {
        let from = self.position();
        self.runs[0].record_to(from + 2, JUMP_TIME);
        let Some((line, count)) = self.line_number() else { return false };
        (self.target, self.line) = match is_forward {
            true if line + 1 < count => (from, line + 1),
            true if from < self.len() => (from + 1, 0),
            false if line > 0 => (from, line - 1),
            false if from > 0 => (from - 1, usize::MAX),
            _ => return false,
        };
        self.catch_up(JUMP_TIME, stage);
        if self.target != from {
            self.glide(
                from,
                if self.playback.is_running { self.playback.interval() } else { Duration::MAX },
                stage,
            );
        }
        true
    }

    pub(super) fn note_unwinding(&mut self, stage: &mut Stage) {
        let is_due = |trace: &&Trace| {
            trace.verdict().is_some_and(|verdict| verdict.way().is_some())
                && trace.maze().area().max(trace.calls().len()) <= MOST_UNWOUND
        };
        let left = self.lined().filter(is_due).map(|trace| match self.attempt().zip(self.moment()) {
            Some((attempt, moment)) => attempt.depth_at(moment),
            None => line_step(trace, self.line).depth,
        });
        let left = left.filter(|&depth| depth > 0);
        if left == self.unwound.as_ref().map(|&(depth, _)| depth) {
            return;
        }
        self.unwound = left.zip(self.timeline()).map(|(depth, trace)| {
            let mut marks = Marks::new(trace.maze());
            for call in trace.calls().iter().skip(depth) {
                marks.add(call.index(), Mark::new(call.direction(), true, false));
            }
            (depth, marks)
        });
        stage.repaint();
    }

    /// Rings the cell of the call on top, and turns the way green only as far as true has come back.
    pub(super) fn show_line<'a>(&'a self, scene: &mut Scene<'a>) {
        if let Some((trace, (_, returned))) = self.lined().zip(self.unwound.as_ref()) {
            scene.trails = vec![(Trail::Exploring, trace.marks()), (Trail::Escaped, returned)];
        }
        let Some((trace, step)) = self.lined().zip(self.line_step()) else { return };
        let own = step.depth.checked_sub(1).map(|call| trace.calls()[call].cell(scene.maze));
        let ink = match step.returns {
            Some(true) => Ink::Escaped,
            Some(false) => Ink::Abandoned,
            None => Ink::Shortest,
        };
        scene
            .rings
            .extend(step.callee.or(own).filter(|&cell| scene.maze.contains(cell)).map(|cell| (cell, ink)));
    }
}
