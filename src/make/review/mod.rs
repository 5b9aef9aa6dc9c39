//! What a maker wants to know about a maze while drawing it.

mod mechanic;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;
mod trap;
mod unused;

use std::cell::{Ref, RefCell};
use std::rc::Rc;
use std::time::Duration;

pub use mechanic::{Mechanic, is_needed};
pub use trap::Stuck;
pub use unused::Unused;

use crate::job::{Budget, Job, Meter};
use crate::rules::{Length, State};
use crate::search::Planner;

/// In the order in which they become known. Each is `None` until then, and for good if its budget runs out.
/// Without a start none becomes known, and in a maze that cannot be solved only the first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub is_solvable: Option<bool>,
    pub best: Option<Length>,
    pub unused: Option<Unused>,
    pub stuck: Option<Stuck>,
}

/// The findings on one maze, while and after they are worked out. Dropping it stops the work.
pub struct Review {
    findings: Rc<RefCell<Findings>>,
    job: Option<Job<Option<()>>>,
}

impl Review {
    /// Solving, finding the best way and looking for a trap each get `budget`.
    pub fn new(planner: &Planner, budget: Budget) -> Self {
        let findings = Rc::default();
        let work = |meter| examine(planner.clone(), budget, Rc::clone(&findings), meter);
        let job = Job::new(Budget::UNLIMITED, work);
        Self { findings, job: Some(job) }
    }

    pub fn is_done(&self) -> bool {
        self.job.is_none()
    }

    pub fn run_for(&mut self, slice: Duration) {
        self.job.take_if(|job| job.run_for(slice).is_some());
    }

    pub fn findings(&self) -> Ref<'_, Findings> {
        self.findings.borrow()
    }
}

/// Ends early where the later questions do not arise.
async fn examine(
    planner: Planner,
    budget: Budget,
    findings: Rc<RefCell<Findings>>,
    meter: Meter,
) -> Option<()> {
    let start = State::placed(planner.maze(), None).ok()?;
    let some_way = planner.any_escape(start.clone(), budget).finish_within(&meter).await.ok()?;
    findings.borrow_mut().is_solvable = Some(some_way.is_some());
    drop(some_way?);

    let best = planner.shortest(start.clone(), budget).finish_within(&meter).await;
    if let Ok(Some(best)) = best {
        findings.borrow_mut().best = Some(best.length);
        let unused = Unused::by(planner.maze(), start.clone(), &best.moves, &meter).await;
        findings.borrow_mut().unused = Some(unused);
    }

    let mut search = Job::new(budget, |meter| trap::find(planner, start, budget, meter));
    let stuck = search.finish_within(&meter).await.ok()?;
    findings.borrow_mut().stuck = stuck;
    Some(())
}
