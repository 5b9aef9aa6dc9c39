//! The order in which moves are tried.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::maze::Direction;

/// The order in which a search tries the directions. It parses from four letters, such as `RDLU`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub(crate) [Direction; 4]);

impl Order {
    pub(super) const DEFAULT: Self = Self(Direction::ALL);

    /// Such as "up, down, left, right".
    pub(crate) fn names(self) -> String {
        self.0.map(Direction::name).join(", ")
    }

    /// All 24, the default first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let digits = |number: usize| [6, 4, 2, 0].map(|shift| Direction::ALL[number >> shift & 3]);
        (0..256).map(digits).filter(|ways| Direction::ALL.iter().all(|way| ways.contains(way))).map(Self)
    }
}

impl Default for Order {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Direction::spell(&self.0))
    }
}

/// The text was not an order of directions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The order must be the letters U, D, L and R, once each, not \"{0}\".")]
pub struct OrderError(String);

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        Self::all().find(|order| order.to_string() == text).ok_or_else(|| OrderError(text.into()))
    }
}

impl Serialize for Order {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Order {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
