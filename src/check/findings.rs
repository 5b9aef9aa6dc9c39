//! What the checker can find, and the words for each finding.

use std::fmt;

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

/// Such as "step 2 enters a wall at row 2, column 2".
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { step, cell, kind } = *self;
        match kind {
            FaultKind::BeginsElsewhere { first, start } => {
                write!(f, "it begins at {}, but the person starts at {start}", name(first))
            }
            FaultKind::BeginsWhereNobodyStands => {
                write!(f, "it begins at {cell}, where the person cannot be placed")
            }
            FaultKind::BeginsOutside(first) => {
                write!(f, "it begins at {}, which is outside the maze", name(first))
            }
            FaultKind::LeavesMaze(way) => {
                write!(f, "step {step} leaves the maze, going {} from {cell}", way.name())
            }
            FaultKind::Wall => write!(f, "step {step} enters a wall at {cell}"),
            FaultKind::NotAllowed(way) => {
                write!(f, "step {step} goes {} from {cell}, which the rules do not allow", way.name())
            }
            FaultKind::CutsCorner => write!(f, "step {step} cuts the corner of a wall on its way to {cell}"),
            FaultKind::PushesDiagonally => write!(f, "step {step} pushes a box diagonally, at {cell}"),
            FaultKind::IgnoresArrow => write!(f, "step {step} does not follow the arrow at {cell}"),
            FaultKind::AgainstArrow => write!(f, "step {step} goes against the arrow at {cell}"),
            FaultKind::Locked(letter) => {
                write!(f, "step {step} enters door {} at {cell} without its key", letter.door())
            }
            FaultKind::BoxStuck => write!(f, "step {step} pushes a box that cannot move, at {cell}"),
            FaultKind::Jumps { from, to } => {
                write!(f, "step {step} jumps from {from} to {}, which is not next to it", name(to))
            }
            FaultKind::BreaksOff => write!(f, "step {step} is missing: the drawn path breaks off at {cell}"),
            FaultKind::Departs { line, cell, entry, instead } => {
                let does = match entry {
                    EntryKind::Outside => "is outside the maze, at",
                    EntryKind::Wall => "enters a wall at",
                    EntryKind::Retreat => "turns back at",
                    EntryKind::Revisit => "goes again to",
                    EntryKind::Visit => "goes to",
                };
                write!(f, "entry {step} (line {line}) {does} {}, where the search ", name(cell))?;
                match instead {
                    Some((from, way, to)) => write!(f, "goes {} from {from} to {to}", way.name()),
                    None => f.write_str("has ended with no escape"),
                }
            }
        }
    }
}

/// Also names a cell before row or column 0, whose number has wrapped around.
fn name(cell: Cell) -> String {
    format!("row {}, column {}", cell.row as isize, cell.col as isize)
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

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sentence = match self {
            Self::ReadAs(Form::Coordinates) => "Read as a path of coordinates.",
            Self::ReadAs(Form::Moves) => "Read as a list of moves.",
            Self::ReadAs(Form::Drawing) => "Read as the maze with a path drawn in.",
            Self::ReadAs(Form::Log) => "Read as a log of the cells visited.",
            Self::Swapped => "Rows and columns are swapped: here a cell is written row first.",
            Self::CountsFromOne => "The output counts from 1: here rows and columns count from 0.",
            Self::Reversed => "The path is printed backwards, from its end to the start.",
            Self::InRooms => "The output goes from room to room, which is two moves each time.",
            Self::NumbersAreCounts => "The numbers beside the moves were taken for counts.",
            Self::FirstOfTwoLists { line } => {
                &format!("The output holds two lists; this is about the one that ends before line {line}.")
            }
            Self::SecondOfTwoLists { line } => {
                &format!("The output holds two lists; this is about the one from line {line}.")
            }
            Self::NoEscape => "There is no escape from this start.",
            Self::GoesOnAfterEscape => "The output goes on after the escape; that part was not checked.",
            Self::DeadEndsLeftIn => {
                "These are all the cells that the search visits: dead ends were not removed."
            }
            Self::FaultAsPath(fault) => {
                &format!("If it is meant as a path, dead ends were left in: {fault}.")
            }
            Self::FaultAsLog(fault) => {
                &format!("As a log of the recursive search it fits no order of directions: {fault}.")
            }
            Self::LogStopsBefore(next) => &format!("The log stops early: the search goes on to {next}."),
            Self::OtherWalls => "The walls in the drawing are not all where this maze has them.",
            Self::MarksOffTheWay(marks) => {
                let cells = if *marks == 1 { "cell is" } else { "cells are" };
                &format!("The shortest way through the marks was taken; {marks} marked {cells} not on it.")
            }
        };
        f.write_str(sentence)
    }
}
