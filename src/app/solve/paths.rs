//! The count of all paths, and the one of them that is on the board.

use std::time::Duration;

use crate::app::task::{Busy, NOTICEABLE, Task};
use crate::job::Budget;
use crate::search::{PathCounter, Planner};
use crate::trace::{Route, Trace};

pub struct Paths {
    /// Differs for each count begun, so that a list can tell when it is stale.
    pub number: u64,
    pub counter: PathCounter,
    /// From 0. It is on the board in place of the search, until the timeline moves.
    pub shown: Option<usize>,
    route: Task<Route>,
}

impl Paths {
    /// They come in the order in which `trace` finds them.
    pub fn new(planner: &Planner, trace: &Trace, number: u64) -> Self {
        let counter = PathCounter::new(planner, trace.start().clone(), trace.order, Budget::default());
        Self { number, counter, shown: None, route: Task::Idle }
    }

    pub fn show(&mut self, path: Option<usize>) {
        self.shown = path;
        self.route = Task::Idle;
    }

    pub(super) fn route(&self) -> Option<&Route> {
        self.route.value()
    }

    /// Whether the path to be shown is found, and not yet ready to be drawn.
    pub(super) fn lacks_route(&self) -> bool {
        self.route().is_none() && self.shown.is_some_and(|shown| shown < self.counter.found().paths.len())
    }

    pub(super) fn is_running(&self) -> bool {
        self.lacks_route() || self.counter.time_spent().is_some()
    }

    pub(super) fn draw(&mut self, trace: &Trace, slice: Duration) {
        if let Some(way) =
            self.counter.found().paths.get(self.shown.unwrap_or(0)).filter(|_| self.route.is_idle())
        {
            self.route = Task::route(trace.maze(), trace.start(), &way.moves);
        }
        self.route.work(slice);
    }

    pub(super) fn busy(&self) -> Option<Busy> {
        let spent = self.counter.time_spent().filter(|&spent| spent > NOTICEABLE)?;
        Some(Busy::within_default_budget("Counting the paths", spent))
    }
}
