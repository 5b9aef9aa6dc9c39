//! All that can be wrong with an output, or unclear about it.

use crate::check::assignment::Task;
use crate::check::fault::Fault;
use crate::check::grade::Grade;
use crate::check::interpret::{BlindSpot, Departure};
use crate::check::read::Figure;
use crate::maze::{Cell, Heading};
use crate::rules::Length;
use crate::search::Algorithm;

#[derive(Clone, Debug)]
pub struct Problem {
    pub what: What,
    pub line: Option<u32>,
    pub cell: Option<Cell>,
    /// Whether the part that it is about goes by rooms.
    pub is_in_rooms: bool,
}

#[derive(Clone, Debug)]
pub enum What {
    // A path.
    BadStep(Fault),
    StopsShort,
    /// With the first bad step after the exit, if there is one.
    GoesOn(Option<Fault>),
    /// With the first bad step of the moves as they stand.
    Backwards(Option<Fault>),
    MarkOnWall,
    PointsAway,
    NotShortest {
        own: Length,
        best: Length,
    },

    // A log.
    /// With `is_other`, it is a second mistake that gives the same output.
    Mistake {
        mistake: Mistake,
        is_other: bool,
    },
    Departs(Departure),
    LogStops,
    WrongOrder(Option<(Heading, Heading)>),
    WrongAlgorithm {
        wanted: Algorithm,
        found: Option<Algorithm>,
    },

    // What is said.
    SaysNoWay {
        best: Length,
        has_log: bool,
    },
    SaysWay,
    /// With the length of the path that is shown, or else of the best.
    FalseLength {
        stated: Figure,
        real: Length,
        is_of_best: bool,
    },
    FalseCount {
        stated: f64,
        count: u64,
        is_complete: bool,
    },

    // What is asked.
    NoAnswer(Task),
    MissingPaths {
        listed: usize,
        count: u64,
        is_complete: bool,
        example: Option<Vec<Heading>>,
    },
    RepeatsCell,

    Unclear(Unclear),
}

/// A classic mistake, which gives just this output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Misses(BlindSpot),
    NoVisitedSet,
    PassesExit,
    FirstBranchOnly,
    /// With the number of cells that it should have taken out.
    KeepsDeadEnds(usize),
    WrapsRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unclear {
    PathOrLog,
    NoExit,
    MazeInDoubt,
    BestUnknown,
    CountUnknown,
    /// Something that may be the answer was not understood.
    UnreadPart,
    Tangled,
    OtherWalls,
    LoggedMoves,
    /// A log that none of the searches prints, beside a path that is right or in a maze with more rules.
    UnknownSearch,
    ExitOutOfTurn,
    NoVerdict,
    RightByLuck,
    StepsOrWork,
    UnseenPath,
    UnnamedNumber,
    CalledShortest,

    Crashed,
}

impl Problem {
    pub fn new(what: What, line: Option<u32>) -> Self {
        Self { what, line, cell: None, is_in_rooms: false }
    }

    pub fn unclear(why: Unclear, line: Option<u32>) -> Self {
        Self::new(What::Unclear(why), line)
    }

    pub fn is_unclear(&self) -> bool {
        matches!(self.what, What::Unclear(_))
    }
}

pub fn grade_of(problems: &[Problem]) -> Grade {
    match problems {
        [] => Grade::Pass,
        _ if problems.iter().all(Problem::is_unclear) => Grade::Unsure,
        _ => Grade::Fail,
    }
}
