//! What has been worked out for the present start, beside the searches.

use super::check::Check;
use super::paths::Paths;
use crate::app::task::Task;

use crate::search::{Explanation, Found};
use crate::trace::Route;

#[derive(Default)]
pub struct Answers {
    pub shortest: Task<Found>,
    pub shortest_route: Task<Route>,
    /// The step at which the shortest path is to go on the timeline, once it is found.
    pub shortest_at: Option<usize>,
    pub explanation: Task<Explanation>,
    pub check: Check,
    /// Only beside the search for all paths.
    pub paths: Option<Paths>,
}

impl Answers {
    pub fn is_running(&self) -> bool {
        self.shortest.is_running()
            || self.shortest_route.is_running()
            || self.explanation.is_running()
            || self.check.task.is_running()
            || self.check.route.is_running()
            || self.paths.as_ref().is_some_and(Paths::is_running)
    }
}
