//! A verdict in straight moves alone. Programs match on these types, so they can gain no variant.

use crate::maze::Heading;
use crate::trace::Verdict;

/// One of the four straight moves. [`Heading`] has the diagonals too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        Heading::STRAIGHT[self as usize].letter()
    }
}

/// How a search ended. [`Verdict`] also has costs and diagonals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is a way out.
    Escaped {
        /// The way, which replays under the rules.
        moves: Vec<Direction>,
    },
    /// It is proved that there is no way out.
    Trapped,
    /// Nothing is proved, or the way has a diagonal move, which this type cannot hold.
    GaveUp {
        /// A phrase that says why.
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

    pub(super) fn of(verdict: Verdict) -> Self {
        const DIRECTIONS: [Direction; 4] =
            [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
        match verdict {
            Verdict::Escaped(way) => {
                match way.moves.into_iter().map(|heading| DIRECTIONS.get(heading as usize).copied()).collect()
                {
                    Some(moves) => Self::Escaped { moves },
                    None => Self::GaveUp {
                        reason: "the way has diagonal moves, which only a `Verdict` can hold".into(),
                    },
                }
            }
            Verdict::Trapped => Self::Trapped,
            Verdict::GaveUp { reason } => Self::GaveUp { reason },
        }
    }
}
