//! A search that its caller steps through.

use std::time::Duration;

use super::{Algorithm, Order, Outcome, Timeline};
use crate::job::{Budget, GaveUp};
use crate::maze::{Cell, Maze};
use crate::rules::{PlaceError, State};
use crate::trace::Step;

/// A search that pauses after every step.
///
/// ```
/// use maze_escape::{Algorithm, Maze, Order, Solver};
///
/// let maze = Maze::parse(".SE")?;
/// let mut solver = Solver::new(&maze, None, Algorithm::Backtrack, Order::default())?;
/// let columns: Vec<usize> = std::iter::from_fn(|| solver.step()).map(|step| step.cell.col).collect();
/// assert_eq!(columns, [1, 0, 0, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    pub(crate) timeline: Timeline,
}

impl Solver {
    /// A search from `start`, or from the maze's own start.
    pub fn new(
        maze: &Maze,
        start: Option<Cell>,
        algorithm: Algorithm,
        order: Order,
    ) -> Result<Self, PlaceError> {
        Ok(Self { timeline: Timeline::new(maze, State::placed(maze, start)?, algorithm, order) })
    }

    /// Takes the next step, or returns `None` once the search has finished.
    pub fn step(&mut self) -> Option<Step> {
        let next = self.timeline.position() + 1;
        self.timeline.record(next, Duration::MAX);
        self.timeline.seek(next);
        Some(self.timeline.event(next)?.step(self.timeline.maze(), self.timeline.algorithm))
    }

    /// Goes to just after step number `step`, backward or forward, or as near as the search and the budget
    /// allow. Returns the number of the step reached; 0 is before the first.
    pub fn seek(&mut self, step: usize, budget: Budget) -> usize {
        self.timeline.record(step, budget.time);
        self.timeline.seek(step);
        self.timeline.position()
    }

    /// Takes all the remaining steps. If time runs out, a later call carries on from there.
    pub fn finish(&mut self, budget: Budget) -> Outcome {
        self.seek(usize::MAX, budget);
        self.timeline.outcome().cloned().unwrap_or_else(|| Outcome::of(Err(GaveUp::Time(budget.time))))
    }
}
