//! A student's program on the timeline. Its lines are the moments between two steps.

use std::rc::Rc;

use super::run::Run;
use super::state::Solve;
use crate::app::stage::Stage;
use crate::art::{Ink, Scene, Trail};
use crate::program::{Attempt, Attempted, Happening};

impl Solve {
    pub fn attempt(&self) -> Option<&Rc<Attempt>> {
        self.runs.first()?.attempt()
    }

    /// Whether there is no search, nor anything that belongs to one.
    pub fn is_clear(&self) -> bool {
        self.runs.is_empty() && !self.is_comparing && !self.is_check_open && self.quiz.is_none()
    }

    pub fn clear(&mut self, stage: &mut Stage) {
        self.playback.is_running = false;
        let compared = std::mem::take(&mut self.compared);
        *self = Self {
            playback: self.playback.clone(),
            is_by_line: self.is_by_line,
            compared,
            ..Self::new(stage.maze())
        };
        stage.hold_still();
        stage.repaint();
    }

    /// It plays from its first step, unless it `stays` where the run before it was.
    pub fn show_attempt(&mut self, (attempt, trace): Attempted, stays: bool, stage: &mut Stage) {
        let moment = self.moment().filter(|_| stays);
        self.clear(stage);
        self.playback.suit(trace.len());
        let has_steps = trace.len() > 0;
        self.runs = vec![Run::of_program(attempt, trace)];
        match moment {
            Some(moment) => self.jump_to_moment(moment, stage),
            None if has_steps => {
                self.jump(self.first_step(), stage);
                self.playback.run();
            }
            None => self.jump(usize::MAX, stage),
        }
    }

    /// By cell, the last step is the program's end.
    pub fn moment(&self) -> Option<usize> {
        let attempt = self.attempt()?;
        let moments = attempt.moments(self.position());
        Some(match self.goes_by_line() {
            true => moments.start + self.line.min(moments.len() - 1),
            false if self.position() == self.len() => attempt.recording.last_moment(),
            false => moments.start,
        })
    }

    /// What has been printed. By cell, that includes what the step's own lines print.
    pub fn console(&self) -> &str {
        let Some((attempt, moment)) = self.attempt().zip(self.moment()) else { return "" };
        let moment = if self.goes_by_line() { moment } else { attempt.moments(self.position()).end - 1 };
        &attempt.recording.console[..attempt.recording.moments[moment].printed]
    }

    pub(super) fn jump_to_moment(&mut self, moment: usize, stage: &mut Stage) {
        if let Some(attempt) = self.attempt() {
            let (step, line) = attempt.place_of(moment.min(attempt.recording.last_moment()));
            self.jump_to_line(step, line, stage);
        }
    }

    pub fn show_fault(&mut self, stage: &mut Stage) {
        let Some(moment) = self.attempt().and_then(|attempt| attempt.fault_moment()) else { return };
        self.is_by_line = true;
        self.jump_to_moment(moment, stage);
        stage.spoken = self.story().map(|story| story.sentence).unwrap_or_default();
    }

    /// To where the innermost call returns, or else to the end.
    pub(super) fn leave_call(&mut self, stage: &mut Stage) {
        let Some((attempt, moment)) = self.attempt().zip(self.moment()) else { return };
        let recording = &attempt.recording;
        let ends =
            recording.stack(moment).map(|call| recording.calls[call].result.as_ref().map(|it| it.moment));
        let end = { ends }.find(|&end| end != Some(moment)).flatten();
        self.jump_to_moment(end.unwrap_or(usize::MAX), stage);
    }

    /// Rings the cell of the call on top, and that of the fault once it has happened.
    pub(super) fn show_moment<'a>(&'a self, scene: &mut Scene<'a>) {
        let Some((attempt, moment)) = self.attempt().zip(self.moment()) else { return };
        let recording = &attempt.recording;
        let now = recording.moments[moment];
        if let Some(visit) = attempt.visit_at(moment).filter(|_| self.goes_by_line()) {
            let ink = match now.what {
                Happening::Return if recording.calls[visit.call].succeeds() => Ink::Escaped,
                Happening::Return => Ink::Abandoned,
                _ => Ink::Shortest,
            };
            scene.rings.extend(visit.cell.map(|cell| (cell, ink)));
        }
        if moment >= attempt.fault_moment().unwrap_or(recording.last_moment()) {
            scene
                .rings
                .extend(attempt.findings().find_map(|finding| finding.cell).map(|cell| (cell, Ink::Checked)));
        }
        let printed = attempt.printed_path.as_ref().filter(|_| now.what == Happening::End);
        scene.trails.extend(printed.map(|route| (Trail::Checked, &route.marks)));
    }
}
