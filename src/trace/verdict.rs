//! How a search ends.

use crate::job::GaveUp;
use crate::rules::Way;

/// An escape, or `None` once it is proved that there is none.
pub type Found = Option<Way>;

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// There is a way out.
    Escaped(Way),
    /// It is proved that there is no way out.
    Trapped,
    /// Nothing is proved: a budget ran out, or a wall follower walked in a circle.
    GaveUp {
        /// A phrase that says which.
        reason: String,
    },
}

impl Verdict {
    /// The way out, if one was found.
    pub fn way(&self) -> Option<&Way> {
        if let Self::Escaped(way) = self { Some(way) } else { None }
    }

    pub(crate) fn of(result: Result<Found, GaveUp>) -> Self {
        match result {
            Ok(Some(way)) => Self::Escaped(way),
            Ok(None) => Self::Trapped,
            Err(gave_up) => Self::GaveUp { reason: gave_up.to_string() },
        }
    }
}
