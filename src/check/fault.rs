//! What an output was read as, and what can be wrong with one step of it.

use serde::Serialize;

use crate::maze::{Cell, Heading, Letter};
use crate::search::Order;

/// What an output was read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    Coordinates,
    Moves,
    /// The maze with the path drawn in.
    Drawing,
    /// The cells in the order that a search visited them.
    Log,
    /// Only whether there is a way.
    Verdict,
    /// Only how long it is.
    Length,
}

/// A path's first bad step, or the first entry at which a log departs from the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The number of the step or the entry, from 1; 0 if the output begins in the wrong place.
    pub step: usize,
    /// The cell to point at, which is always in the maze.
    pub cell: Cell,
    pub kind: FaultKind,
}

/// How a log compares with the recursive search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogMatch {
    /// The order that explains the log, or else the most of it.
    pub order: Order,
    pub is_explained: bool,
    /// The step of that search to jump to: where the log ends, or the first that the log does not follow.
    pub step: usize,
}

/// What is wrong with a fault's step. Its cell is the fault's, unless it names another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    BeginsElsewhere {
        first: Cell,
        start: Cell,
    },
    BeginsWhereNobodyStands,
    BeginsOutside(Cell),
    LeavesMaze(Heading),
    Wall,
    NotAllowed(Heading),
    CutsCorner,
    PushesDiagonally,
    IgnoresArrow,
    AgainstArrow,
    Locked(Letter),
    BoxStuck,
    Jumps {
        from: Cell,
        to: Cell,
    },
    BreaksOff,
    /// A log's entry names `cell`, where the search makes the move `instead`, or has ended.
    Departs {
        line: u32,
        cell: Cell,
        entry: EntryKind,
        instead: Option<(Cell, Heading, Cell)>,
    },
}

/// What a log's entry does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    Outside,
    Wall,
    Retreat,
    Revisit,
    Visit,
}

/// Something worth knowing besides the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    ReadAs(Form),
    Swapped,
    CountsFromOne,
    Reversed,
    InRooms,
    NumbersAreCounts,
    Turns(Heading),
    NumberedCells,
    /// `line` is where the second list begins.
    FirstOfTwoLists {
        line: u32,
    },
    SecondOfTwoLists {
        line: u32,
    },
    NoEscape,
    GoesOnAfterEscape,
    DeadEndsLeftIn,
    FaultAsPath(Fault),
    FaultAsLog(Fault),
    LogStopsBefore(Cell),
    OtherWalls,
    MarksOffTheWay(usize),
}

impl Note {
    pub fn is_about_reading(self) -> bool {
        matches!(self, Self::ReadAs(_) | Self::Swapped | Self::CountsFromOne | Self::Reversed | Self::InRooms)
            || matches!(self, Self::NumbersAreCounts | Self::Turns(_) | Self::NumberedCells)
    }
}
