//! Why there is no escape: the region that can be reached, and the cause where one can be named.

mod cause;
mod region;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::cell::RefCell;
use std::rc::Rc;

use self::cause::Inquiry;
use self::region::Explorer;
use super::bounds::Bounds;
use super::shortest::Planner;
use crate::job::{Budget, Job, Meter};
use crate::maze::{Cell, Heading, Maze};
use crate::rules::State;
use crate::trace::{Mark, Marks};

pub struct Explanation {
    /// An open mark on each cell that can be stepped on or stood on; on fewer if the budget ran out.
    pub region: Marks,
    /// A phrase in lower case, such as "key a lies behind door A".
    pub cause: Option<String>,
    /// The cells that the cause speaks of.
    pub culprits: Vec<Cell>,
}

impl Planner {
    /// Explains a state that is known to be trapped.
    ///
    /// The job never gives up: when the budget runs out, it gives what it has found by then.
    pub fn explain(&self, from: State, budget: Budget) -> Job<Explanation> {
        let maze = self.maze().clone();
        Job::new(Budget::UNLIMITED, async move |meter| {
            let cause = cause::from_counts(&maze).map(String::from);
            let draft =
                Rc::new(RefCell::new(Explanation { region: Marks::new(&maze), cause, culprits: Vec::new() }));
            let work = |meter| investigate(maze, from, Rc::clone(&draft), meter);
            _ = Job::new(budget, work).finish_within(&meter).await;
            Rc::into_inner(draft).expect("the work that shared it is dropped").into_inner()
        })
    }
}

/// Improves `draft` step by step, the cheap and sure steps first.
async fn investigate(maze: Maze, from: State, draft: Rc<RefCell<Explanation>>, meter: Meter) {
    let mut tint =
        |cell: Cell| draft.borrow_mut().region.add(maze.index(cell), Mark::new(Heading::Up, true, false));
    tint(from.at);
    let mut explorer = Explorer::new(maze.rules().without_coins(), &from);
    explorer.walk_on(&meter, &mut tint).await;
    let bounds = Bounds::new(&maze, &from, &meter).await;
    if draft.borrow().cause.is_none() {
        let (cause, culprits) =
            Inquiry { maze: &maze, from: &from, bounds: &bounds, meter: &meter }.run().await;
        draft.borrow_mut().cause = Some(cause);
        draft.borrow_mut().culprits = culprits;
    }
    while explorer.cells < bounds.cells.len() && explorer.walk_on(&meter, &mut tint).await {}
}
