//! What the checker is asked, and why it may have no answer.

use super::assignment::Assignment;
use crate::format::Doubt;
use crate::maze::Cell;
use crate::rules::{PlaceError, State};
use crate::search::Planner;

pub const MAX_OUTPUT_BYTES: usize = 64 << 20;

/// Why there is no report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CheckError {
    #[error("The output is too long to check: the limits are 64 MiB of text and 512 MiB of memory.")]
    TooLong,
    #[error(
        "No path was found in the output. Give coordinates such as (1, 2), moves such as UDLR, \
         or this maze with the path drawn in."
    )]
    NothingFound,
    #[error("The output shows this maze, but no path is drawn in it.")]
    NothingDrawn,
    #[error(transparent)]
    Place(#[from] PlaceError),
}

impl CheckError {
    /// Refuses an output by its size alone, so that a caller need not copy it first.
    pub fn check_size(bytes: usize) -> Result<(), Self> {
        if bytes > MAX_OUTPUT_BYTES { Err(Self::TooLong) } else { Ok(()) }
    }
}

/// All that an output is checked against.
#[derive(Clone)]
pub struct Request {
    pub planner: Planner,
    /// `None` means the maze's own start, or else the output's first cell.
    pub start: Option<Cell>,
    pub assignment: Assignment,
    pub doubt: Option<MazeDoubt>,
}

impl Request {
    pub fn new(planner: Planner, assignment: Assignment) -> Self {
        Self { planner, start: None, assignment, doubt: None }
    }
}

/// What the reader of the maze's file had to guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MazeDoubt {
    /// Only where the start or the exit is.
    Ends,
    /// Only whether the walls and the floor are the other way round.
    Walls,
    Cells,
}

impl MazeDoubt {
    pub fn of(doubts: &[Doubt]) -> Option<Self> {
        doubts.iter().map(Self::from).reduce(Self::and)
    }

    pub fn and(self, other: Self) -> Self {
        if self == other { self } else { Self::Cells }
    }
}

impl From<&Doubt> for MazeDoubt {
    fn from(doubt: &Doubt) -> Self {
        match doubt {
            Doubt::Ground(symbols) if symbols.len() == 2 => Self::Walls,
            _ if doubt.is_about_ends() => Self::Ends,
            _ => Self::Cells,
        }
    }
}

pub struct Question {
    pub planner: Planner,
    /// `None` leaves the start to the output.
    pub start: Option<State>,
    pub assignment: Assignment,
    pub doubt: Option<MazeDoubt>,
}
