//! A grade, and the findings that it rests on. The names here are part of the API.

use serde::Serialize;

use crate::maze::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Pass,
    Fail,
    /// A person has to look.
    Unsure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub kind: FindingKind,
    /// A sentence or two.
    pub message: String,
    /// The output's line, from 1, unless it `is_in_source`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[serde(rename = "inSource", skip_serializing_if = "std::ops::Not::not")]
    pub is_in_source: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<Cell>,
    /// For a classic mistake: how it is usually mended, and the rows of a small maze that shows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub maze: Option<String>,
    /// What such a search does, as in "never goes up".
    #[serde(skip)]
    pub habit: Option<String>,
}

impl Finding {
    pub fn new(kind: FindingKind, message: String) -> Self {
        Self {
            kind,
            message,
            line: None,
            is_in_source: false,
            cell: None,
            advice: None,
            maze: None,
            habit: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FindingKind {
    FalseClaim,
    NotShortest,
    Jump,
    Wall,
    StopsShort,
    DeadEndsLeftIn,
    NoVisitedSet,
    PassesTheExit,
    MissingDirection,
    FirstBranchOnly,
    MissingPaths,
    /// A move that a rule other than a wall forbids.
    IllegalMove,
    WrongStart,
    /// A test for the maze's edge is wrong.
    WrongBounds,
    ExitNotOpen,
    /// A log that no search prints.
    UnsoundLog,
    WrongOrder,
    WrongAlgorithm,
    /// What the task asks for is not there.
    NoAnswer,
    /// Why the grade is unsure.
    Unclear,
    // Only for a program that is run.
    OutOfRange,
    EndlessLoop,
    Crash,
}
