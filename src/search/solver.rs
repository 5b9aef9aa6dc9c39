//! A search that its caller steps through.

use std::time::Duration;

use web_time::Instant;

use super::algorithm::Algorithm;
use super::outcome::Outcome;
use super::recorder::Recorder;
use crate::job::{Account, BATCH, Budget, GaveUp};
use crate::maze::{Cell, Maze};
use crate::rules::{Order, PlaceError, State};
use crate::trace::{Step, Trace, Verdict};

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
    recorder: Recorder,
    pub(crate) trace: Trace,
    account: Account,
}

impl Solver {
    /// A search from `start`, or from the maze's own start.
    pub fn new(
        maze: &Maze,
        start: Option<Cell>,
        algorithm: Algorithm,
        order: Order,
    ) -> Result<Self, PlaceError> {
        let start = State::placed(maze, start)?;
        let account = Account::default();
        let (recorder, trace) = account.pay_for(|| Recorder::start(maze, start, algorithm, order));
        Ok(Self { recorder, trace, account })
    }

    /// Takes the next step, or returns `None` once the search has finished.
    pub fn step(&mut self) -> Option<Step> {
        let next = self.trace.position() + 1;
        self.account.pay_for(|| self.recorder.record(&mut self.trace, next, Duration::MAX));
        self.trace.seek(next);
        Some(self.trace.event(next)?.step(self.trace.maze()))
    }

    /// Goes to just after step number `step`, backward or forward, or as near as the search and the budget
    /// allow. Returns the number of the step reached; 0 is before the first.
    pub fn seek(&mut self, step: usize, budget: Budget) -> usize {
        let Self { recorder, trace, account } = self;
        let began = Instant::now();
        let time_left = || budget.time.saturating_sub(began.elapsed());
        // The playhead keeps up with the search, so that the budget covers both.
        loop {
            account.pay_for(|| recorder.record(trace, step.min(trace.len() + 16 * BATCH), time_left()));
            trace.seek_for(step, time_left());
            if trace.position() == step
                || trace.verdict().is_some() && step > trace.len()
                || time_left().is_zero()
            {
                return trace.position();
            }
        }
    }

    /// Takes all the remaining steps. If time runs out, a later call carries on from there.
    pub fn run_to_end(&mut self, budget: Budget) -> Verdict {
        self.seek(usize::MAX, budget);
        self.trace.verdict().cloned().unwrap_or_else(|| Verdict::of(Err(GaveUp::Time(budget.time))))
    }

    /// [`run_to_end`](Self::run_to_end) without the way's cost, for a maze with no diagonal moves.
    pub fn finish(&mut self, budget: Budget) -> Outcome {
        Outcome::of(self.run_to_end(budget))
    }
}
