//! A search's figures after some number of steps.

use super::event::{Event, StepKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The states entered or expanded. Without keys, boxes and coins, those are cells.
    pub explored: usize,
    /// The states on the stack or in the queue.
    pub open: usize,
    /// The most that have been.
    pub peak: usize,
    /// How many of all the paths have been found.
    pub paths: usize,
}

impl Tally {
    #[inline(always)]
    pub(super) fn count(&mut self, event: Event) {
        let explores = matches!(event.kind, StepKind::Enter | StepKind::Expand) & !event.is_repeat();
        self.explored += usize::from(explores);
        self.open = if event.closes() { self.open - 1 } else { self.open + 1 };
        self.peak = self.peak.max(self.open);
        self.paths += usize::from(event.escapes());
    }
}
