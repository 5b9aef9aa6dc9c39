//! Why there is no escape: the region that can be reached, and the cause where one can be named.

mod cause;
mod region;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use self::cause::Inquiry;
use self::region::Explorer;
use super::Planner;
use super::bounds::Bounds;
use crate::job::{Budget, Job, Meter};
use crate::maze::{Cell, Direction, Maze};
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
        Job::new(Budget::time(Duration::MAX), async move |meter| {
            let (cause, culprits) = (cause::from_counts(&maze).map(String::from), Vec::new());
            let draft = Rc::new(RefCell::new(Explanation { region: Marks::new(&maze), cause, culprits }));
            let work = |meter| investigate(maze, from, Rc::clone(&draft), meter);
            _ = Job::new(budget, work).finish_within(&meter).await;
            Rc::into_inner(draft).expect("the work that shared it is dropped").into_inner()
        })
    }
}

/// Improves `draft` step by step, the cheap and sure steps first.
async fn investigate(maze: Maze, from: State, draft: Rc<RefCell<Explanation>>, meter: Meter) {
    let mut tint = |cell: Cell| {
        let (region, index) = (&mut draft.borrow_mut().region, maze.index(cell));
        let is_new = !region.get(index).any(Mark::OPEN);
        if is_new {
            region.flip(index, Mark::new(Direction::Up, true, false));
        }
        is_new
    };
    tint(from.at);
    let mut explorer = Explorer::new(&maze, &from);
    explorer.walk_on(&meter, &mut tint).await;
    let bounds = Bounds::new(&maze, &from, &meter).await;
    if draft.borrow().cause.is_none() {
        let (cause, culprits) =
            Inquiry { maze: &maze, from: &from, bounds: &bounds, meter: &meter }.run().await;
        let mut draft = draft.borrow_mut();
        (draft.cause, draft.culprits) = (Some(cause), culprits);
    }
    while explorer.cells < bounds.cells.len() && explorer.walk_on(&meter, &mut tint).await {}
}
