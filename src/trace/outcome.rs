//! How a search ends.

use crate::job::GaveUp;
use crate::maze::Direction;

/// The moves of an escape, or `None` once it is proved that there is none.
pub type Found = Option<Vec<Direction>>;

/// A search's verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is a way out.
    Escaped {
        /// The way, which replays under the rules.
        moves: Vec<Direction>,
    },
    /// It is proved that there is no way out.
    Trapped,
    /// A budget ran out, so nothing is proved.
    GaveUp {
        /// A phrase that names the budget.
        reason: String,
    },
}

impl Outcome {
    /// The way out, if one was found.
    pub fn moves(&self) -> Option<&[Direction]> {
        match self {
            Self::Escaped { moves } => Some(moves),
            _ => None,
        }
    }

    pub(crate) fn of(result: Result<Found, GaveUp>) -> Self {
        match result {
            Ok(Some(moves)) => Self::Escaped { moves },
            Ok(None) => Self::Trapped,
            Err(gave_up) => Self::GaveUp { reason: gave_up.to_string() },
        }
    }
}
