//! The cells between a start and an exit, which are not to be drawn as dead ends whatever their marks say.

use std::time::Duration;

use super::cells::{CellSet, only, spread};
use super::dead_ends::is_corridor;
use super::shortest::Planner;
use crate::job::{Budget, Job};
use crate::maze::{Cell, Heading};
use crate::rules::State;

/// The marks wait for this, so it must not take long.
const BUDGET: Budget = Budget::time(Duration::from_millis(500));

impl Planner {
    /// The cells of the best way. If that is too hard to find: those of the start's own corridor, the one blind
    /// alley that every way must use.
    pub fn cells_between(&self, start: State) -> Job<CellSet> {
        let planner = self.clone();
        Job::new(Budget::UNLIMITED, async move |meter| {
            let maze = planner.maze();
            let mut cells = CellSet::new(maze);
            let budget = if maze.has_plain_cells() { Budget::default() } else { BUDGET };
            match planner.shortest(start.clone(), budget).finish_within(&meter).await {
                Ok(None) => return cells,
                Ok(Some(way)) => {
                    for step in maze.rules().replay(&mut start.clone(), &way.moves) {
                        cells.insert(step.entered);
                        cells.insert(step.end(maze));
                        meter.spend(1).await;
                    }
                }
                Err(_) => {
                    let mut follow = |cell: Cell, direction: Heading| {
                        let next = cell.toward(direction);
                        let goes_on =
                            maze.contains(next) && [cell, next].iter().all(|&it| is_corridor(maze, it, 2));
                        (goes_on && cells.insert(next)).then_some(next)
                    };
                    spread(maze, only(maze, start.at), &meter, &mut follow).await;
                }
            }
            cells.insert(start.at);
            cells
        })
    }
}
