//! What an output shows, to hold its claims and the task against.

use crate::rules::Length;

#[derive(Default)]
pub struct Shown {
    /// Each right way and its first line, in the output's order.
    pub ways: Vec<(Length, u32)>,
    pub has_wrong_way: bool,
    /// How many entries each log has, and how many cells it visits.
    pub log_sizes: Vec<usize>,
}

impl Shown {
    pub fn shortest(&self) -> Option<(Length, u32)> {
        self.ways.iter().copied().min_by_key(|(way, _)| way.total())
    }
}
