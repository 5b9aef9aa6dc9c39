//! The searches that can be watched.

use serde::{Deserialize, Serialize};

use crate::trace::{Discipline, Hand};

/// A search whose steps can be watched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Algorithm {
    /// Recursion, which finds some way out.
    #[default]
    Backtrack,
    /// Breadth-first search, which finds the fewest moves.
    Bfs,
    /// A*, which finds the least cost and looks first where an exit seems near.
    #[serde(rename = "astar")]
    AStar,
    /// Depth-first search with a stack, which marks a state when it is pushed. It finds some way out.
    Stack,
    /// The same, but it marks a state when it is popped, so one can be on the stack several times.
    StackPopped,
    /// Dijkstra's algorithm, which finds the least cost.
    Dijkstra,
    /// Greedy best-first search, which goes where an exit seems nearest. It finds some way out.
    Greedy,
    /// Keeps the left hand on the wall, by straight moves. It gives up if that leads in a circle.
    LeftHand,
    /// The same with the right hand.
    RightHand,
    /// Recursion that frees each cell as it returns, and so walks every path. It ends with the first that it found.
    AllPaths,
}

impl Algorithm {
    /// As the page lists them.
    pub(crate) const ALL: [Self; 10] = [
        Self::Backtrack,
        Self::Stack,
        Self::StackPopped,
        Self::Bfs,
        Self::Dijkstra,
        Self::AStar,
        Self::Greedy,
        Self::LeftHand,
        Self::RightHand,
        Self::AllPaths,
    ];

    /// All but the last, which looks for something else than the others.
    pub(crate) const COMPARABLE: &[Self] = Self::ALL.split_at(Self::ALL.len() - 1).0;

    /// Its name in the API, in links and in storage.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Backtrack => "backtrack",
            Self::Stack => "stack",
            Self::StackPopped => "stack-popped",
            Self::Bfs => "bfs",
            Self::Dijkstra => "dijkstra",
            Self::AStar => "astar",
            Self::Greedy => "greedy",
            Self::LeftHand => "left-hand",
            Self::RightHand => "right-hand",
            Self::AllPaths => "all-paths",
        }
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|algorithm| algorithm.key() == key)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Backtrack => "Recursion",
            Self::Stack => "Stack",
            Self::StackPopped => "Stack, mark on pop",
            Self::Bfs => "Breadth-first",
            Self::Dijkstra => "Dijkstra",
            Self::AStar => "A*",
            Self::Greedy => "Greedy",
            Self::LeftHand => "Left hand",
            Self::RightHand => "Right hand",
            Self::AllPaths => "All paths",
        }
    }

    pub(crate) fn discipline(self) -> Discipline {
        match self {
            Self::Backtrack => Discipline::Recursion,
            Self::Stack | Self::StackPopped => Discipline::Stack,
            Self::Bfs => Discipline::Queue,
            Self::Dijkstra => Discipline::LeastCost,
            Self::AStar => Discipline::LeastSum,
            Self::Greedy => Discipline::LeastEstimate,
            Self::LeftHand => Discipline::Walk(Hand::Left),
            Self::RightHand => Discipline::Walk(Hand::Right),
            Self::AllPaths => Discipline::Unmarking,
        }
    }
}
