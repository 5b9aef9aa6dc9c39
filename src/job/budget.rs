//! What work may take, and how it ends when that runs out.

use std::time::Duration;

/// How long a search may run before it gives up: 10 seconds by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(crate) time: Duration,
    pub(super) limits_memory: bool,
}

impl Budget {
    /// For work that must not give up, because it is bounded by the size of a maze.
    pub(crate) const UNLIMITED: Self = Self { time: Duration::MAX, limits_memory: false };

    /// A budget of `limit`.
    pub const fn time(limit: Duration) -> Self {
        Self { time: limit, limits_memory: true }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::time(Duration::from_secs(10))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GaveUp {
    #[error("the time limit of {} ran out", spell(*.0))]
    Time(Duration),
    #[error("the memory limit of 512 MiB ran out")]
    Memory,
    #[error("the search was stopped")]
    Stopped,
    #[error("the walk went round in a circle")]
    Circle,
    #[error("the walk came to a cell that no straight move leaves")]
    Stuck,
}

fn spell(time: Duration) -> String {
    if time.subsec_millis() == 0 {
        format!("{} s", time.as_secs())
    } else {
        format!("{} ms", time.as_millis())
    }
}
