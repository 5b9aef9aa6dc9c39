//! The dead ends on the board. Once a start is known, the cells between it and an exit show none.

use std::cell::Ref;
use std::time::Duration;

use super::task::Task;
use crate::job::Budget;
use crate::maze::Cell;
use crate::rules::State;
use crate::search::{CellSet, DeadEnd, DeadEnds, Planner};

/// Enough for a maze of homework size, whose marks then do not blink when the start moves.
const AT_ONCE: Duration = Duration::from_millis(3);

pub struct DeadEndMarks {
    planner: Planner,
    all: DeadEnds,
    spent: Duration,
    start: Option<Cell>,
    between: Task<CellSet>,
}

impl DeadEndMarks {
    pub fn new(planner: &Planner) -> Self {
        let all = DeadEnds::new(planner, Budget::default());
        Self { planner: planner.clone(), all, spent: Duration::ZERO, start: None, between: Task::Idle }
    }

    /// Returns whether that is another start.
    pub fn set_start(&mut self, start: Option<Cell>) -> bool {
        if std::mem::replace(&mut self.start, start) == start {
            return false;
        }
        let state = start.and_then(|cell| State::placed(self.planner.maze(), Some(cell)).ok());
        self.between = state.map_or(Task::Idle, |state| Task::Running(self.planner.cells_between(state)));
        self.between.work(AT_ONCE);
        true
    }

    /// The time spent on them, while they are unfinished.
    pub fn time_so_far(&self) -> Option<Duration> {
        (self.between.is_running() || !self.all.is_done()).then_some(self.spent)
    }

    pub fn work(&mut self, slice: Duration) {
        if !self.between.work(slice) {
            self.all.run_for(slice);
            self.spent += slice;
        }
    }

    /// Cells not yet decided stay unknown.
    pub fn stop(&mut self) {
        self.all.stop();
    }

    /// None while it is not known which cells are to show none.
    pub fn marks(&self) -> Option<Ref<'_, Vec<DeadEnd>>> {
        (!self.between.is_running()).then(|| self.all.marks())
    }

    pub fn between(&self) -> Option<&CellSet> {
        self.between.value()
    }

    pub fn has_unknown_cells(&self) -> bool {
        self.all.is_done() && self.all.marks().iter().take(1 << 16).any(|&mark| mark == DeadEnd::Unknown)
    }
}
