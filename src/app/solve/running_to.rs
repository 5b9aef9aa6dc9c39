//! Running to where it matters: a cell, a dead end, or out of a call.

use super::state::{JUMP_TIME, Solve, Sought, Until};
use crate::app::stage::Stage;
use crate::app::status::Tone;
use crate::teach::line_that_receives;
use crate::trace::Trace;

/// The steps that are looked at between two pauses.
const AT_ONCE: usize = 1 << 17;

impl Solve {
    pub(super) fn run_to(&mut self, until: Until, stage: &mut Stage) {
        if until == Until::Out && self.attempt().is_some() {
            return self.leave_call(stage);
        }
        self.jump_to_line(self.position(), self.line, stage);
        let depth = self.line_step().map_or(self.runs[0].timeline.calls().len(), |step| step.height());
        if until == Until::Out && self.leave_by_lines(stage) {
            return;
        }
        self.sought = Some(Sought { until, depth, passed: self.position() });
        self.seek_on(stage);
    }

    /// For a call that returns before the next step: one that fails at once, or any while success unwinds.
    fn leave_by_lines(&mut self, stage: &mut Stage) -> bool {
        let height = |solve: &Self| solve.line_step().map(|step| step.height());
        let (before, step) = (height(self), self.position());
        while before > Some(0) && height(self) >= before && self.position() == step {
            if !self.step_line(true, stage) {
                break;
            }
        }
        height(self) < before
    }

    /// Looks at some more steps, and goes there once it is found.
    pub(super) fn seek_on(&mut self, stage: &mut Stage) {
        let Some(Sought { until, depth, passed }) = self.sought else { return };
        let run = &mut self.runs[0];
        if run.lacks(passed + 2) {
            run.record(JUMP_TIME / 4);
        }
        let trace = &run.timeline;
        // A dead end is known by the step after it.
        let known = trace.len().saturating_sub(usize::from(trace.outcome().is_none()));
        let last = known.min(passed + AT_ONCE).max(passed);

        let found = match until {
            Until::Out => trace.step_out_of(depth, passed..last),
            _ => (passed + 1..=last).find(|&step| is_stop(trace, until, step)),
        };
        self.sought = Some(Sought { until, depth, passed: last });
        if let Some(step) = found {
            self.jump(step, stage);
        } else if last == trace.len() && trace.outcome().is_some() {
            self.sought = None;
            self.find_none(until, depth, stage);
        } else {
            return;
        }
        stage.spoken = self.story().map(|story| story.sentence).unwrap_or_default();
    }

    fn find_none(&mut self, until: Until, depth: usize, stage: &mut Stage) {
        let trace = &self.runs[0].timeline;
        match until {
            // The call is on the way out.
            Until::Out => {
                // Its line is known only from the last step.
                self.jump(self.len(), stage);
                let line = line_that_receives(&self.runs[0].timeline, depth.saturating_sub(1));
                self.jump_to_line(self.len(), if self.goes_by_line() { line } else { 0 }, stage);
            }
            Until::DeadEnd => stage.tell(Tone::Plain, "There are no more dead ends in this run."),
            Until::Cell(cell) => {
                let mut earlier = (1..=trace.position()).rev().take(8 * AT_ONCE);
                match earlier.find(|&step| is_stop(trace, until, step)) {
                    Some(step) => self.jump(step, stage),
                    None => stage.tell(
                        Tone::Plain,
                        format!("The search does not go on to {}.", trace.maze().place(cell)),
                    ),
                }
            }
        }
    }
}

/// A search is at a cell when it enters it or takes it. It is in a dead end when that leads to nothing new.
fn is_stop(trace: &Trace, until: Until, step: usize) -> bool {
    let visit =
        trace.event(step).filter(|event| event.closes() != trace.discipline.is_path() && !event.is_repeat());
    visit.is_some_and(|visit| match until {
        Until::Cell(cell) => visit.cell(trace.maze()) == cell || visit.index() == trace.maze().index(cell),
        _ => trace.event(step + 1).is_some_and(|next| {
            let turns_round = !visit.is_root() && next.direction() == visit.direction().opposite();
            !visit.escapes() && (next.closes() || (trace.discipline.is_walk() && turns_round))
        }),
    })
}
