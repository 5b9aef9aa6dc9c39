//! What sets one kind of search apart from another.

use crate::maze::Heading;
use crate::rules::Cost;

/// Which open state a search goes on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discipline {
    /// The innermost call.
    Recursion,
    /// The same, but a call that returns frees its cell for other paths.
    Unmarking,
    /// The last one, and none ever closes. The hand on the wall is on this side.
    Walk(Hand),
    /// The one pushed last.
    Stack,
    /// The one that has waited longest.
    Queue,
    /// The one with the least cost so far.
    LeastCost,
    /// The one with the least cost plus estimate, and of those the least estimate.
    LeastSum,
    /// The one with the least estimate.
    LeastEstimate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    /// A quarter turn to this side.
    pub fn turn(self, facing: Heading) -> Heading {
        if self == Self::Right { facing.to_the_right() } else { facing.to_the_right().opposite() }
    }

    /// The four straight directions from `first`, turning away from this side.
    pub fn sweep(self, first: Heading) -> impl Iterator<Item = Heading> {
        std::iter::successors(Some(first), move |&way| Some(self.turn(way).opposite())).take(4)
    }
}

impl Discipline {
    /// Whether the open states form one path, at whose end the person stands.
    pub fn is_path(self) -> bool {
        matches!(self, Self::Recursion | Self::Unmarking | Self::Walk(_))
    }

    pub fn is_walk(self) -> bool {
        matches!(self, Self::Walk(_))
    }

    /// Whether the open states are calls.
    pub fn is_recursive(self) -> bool {
        matches!(self, Self::Recursion | Self::Unmarking)
    }

    /// Of the waiting states, that with the least rank goes first. `number` counts the states as they open.
    #[inline(always)]
    pub fn rank(self, number: u32, cost: Cost, estimate: Cost) -> (Cost, Cost, u32) {
        match self {
            Self::Queue => (0, 0, number),
            Self::LeastCost => (cost, 0, number),
            Self::LeastSum => (cost + estimate, estimate, number),
            Self::LeastEstimate => (estimate, 0, number),
            _ => (0, 0, !number),
        }
    }
}
