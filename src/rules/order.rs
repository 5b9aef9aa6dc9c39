//! The order in which moves are tried.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::maze::{Heading, MoveRules};

/// The order in which a search tries the directions. It parses from four letters, such as `RDLU`, which the
/// diagonals then follow, or from all eight, such as `U9R3D1L7`. Moves that a maze does not allow are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Heading; 8]);

/// The moves that a maze allows, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Directions {
    list: [Heading; 8],
    len: u8,
}

impl Directions {
    pub(super) const STRAIGHT: Self = Self { list: Heading::ALL, len: 4 };

    #[inline(always)]
    pub fn as_slice(&self) -> &[Heading] {
        &self.list[..usize::from(self.len)]
    }

    /// Where a wall follower faces at first.
    pub fn first_straight(&self) -> Heading {
        self.as_slice().iter().copied().find(|heading| !heading.is_diagonal()).unwrap_or(Heading::Up)
    }

    /// Such as "up, down, left, right".
    pub fn names(&self) -> String {
        Vec::from_iter(self.as_slice().iter().map(|heading| heading.name())).join(", ")
    }
}

impl Order {
    pub(super) const DEFAULT: Self = Self(Heading::ALL);

    /// With `first` in front. `None` if it repeats a move.
    fn beginning(first: &[Heading]) -> Option<Self> {
        let rest = Heading::ALL.into_iter().filter(|heading| !first.contains(heading));
        Vec::from_iter(first.iter().copied().chain(rest)).try_into().ok().map(Self)
    }

    /// `parse`, which also takes just the moves that `rules` allow.
    pub(crate) fn parse_for(text: &str, rules: MoveRules) -> Result<Self, OrderError> {
        let is_whole = MoveRules::new(text).is_ok_and(|named| {
            [MoveRules::FOUR, MoveRules::EIGHT, rules].iter().any(|all| all.headings().eq(named.headings()))
        });
        let first = || Vec::from_iter(text.chars().filter_map(Heading::from_letter));
        is_whole.then(first).and_then(|first| Self::beginning(&first)).ok_or_else(|| {
            let letters = Vec::from_iter(rules.headings().map(|heading| heading.letter().to_string()));
            let letters = match &letters[..] {
                [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
                _ => letters.concat(),
            };
            OrderError { letters, text: text.into() }
        })
    }

    pub(crate) fn within(self, rules: MoveRules) -> Directions {
        let mut directions = Directions { list: self.0, len: 0 };
        for heading in self.0 {
            directions.list[usize::from(directions.len)] = heading;
            directions.len += u8::from(rules.allows(heading));
        }
        directions
    }

    /// The 24 orders of the straight moves, the default first. With diagonals there are too many to list, so
    /// only the customary ones follow: round the compass from each side either way, and row by row.
    /// No two are the same under `rules`.
    pub(crate) fn choices(rules: MoveRules) -> Vec<Self> {
        let digits = |number: usize| [6, 4, 2, 0].map(|shift| Heading::STRAIGHT[number >> shift & 3]);
        let straight = (0..256).map(digits).filter_map(|ways| Self::beginning(&ways));
        let customary = "U9R3D1L7 R3D1L7U9 D1L7U9R3 L7U9R3D1 U7L1D3R9 R9U7L1D3 D3R9U7L1 L1D3R9U7 7U9LR1D3";
        let mut choices = Vec::<Self>::new();
        for order in straight.chain(customary.split(' ').filter_map(|order| order.parse().ok())) {
            if choices.iter().all(|other| other.within(rules).as_slice() != order.within(rules).as_slice()) {
                choices.push(order);
            }
        }
        choices
    }
}

impl Default for Order {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = if self.0[4..] == Heading::ALL[4..] { &self.0[..4] } else { &self.0 };
        f.write_str(&Heading::spell(shown))
    }
}

/// The text was not an order of directions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The order must be the letters {letters}, once each, not \"{text}\".")]
pub struct OrderError {
    letters: String,
    text: String,
}

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        Self::parse_for(text, MoveRules::FOUR)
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
