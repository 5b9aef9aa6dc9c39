//! For each classic mistake: its name, how it is usually mended, and the smallest maze that shows it.

use crate::check::grade::{Finding, FindingKind};
use crate::check::interpret::BlindSpot;
use crate::check::judge::Mistake;
use crate::maze::Heading;

/// In any order of directions, one of its two forks is taken the wrong way first.
const FORKS: &str = "###### #S...# #.#E## ######";
const BESIDE: &str = "#### #SE# ####";

impl Mistake {
    /// For whoever has seen the mistake in something other than an output.
    pub fn finding(self, message: String) -> Finding {
        Finding {
            advice: Some(self.advice().into()),
            habit: Some(self.habit()),
            ..Finding::new(self.kind(), message)
        }
    }

    pub(super) fn kind(self) -> FindingKind {
        match self {
            Self::Misses(BlindSpot::Direction(_) | BlindSpot::UpAndLeft) => FindingKind::MissingDirection,
            Self::Misses(BlindSpot::Exit) => FindingKind::ExitNotOpen,
            Self::Misses(_) | Self::WrapsRound => FindingKind::WrongBounds,
            Self::NoVisitedSet => FindingKind::NoVisitedSet,
            Self::PassesExit => FindingKind::PassesTheExit,
            Self::FirstBranchOnly => FindingKind::FirstBranchOnly,
            Self::KeepsDeadEnds(_) => FindingKind::DeadEndsLeftIn,
        }
    }

    /// Goes after "a search that".
    pub(super) fn habit(self) -> String {
        match self {
            Self::Misses(BlindSpot::Direction(way)) => return format!("never goes {}", way.name()),
            Self::Misses(BlindSpot::UpAndLeft) => "goes only right and down",
            Self::Misses(BlindSpot::Exit) => "treats the exit as a wall",
            Self::Misses(BlindSpot::FirstLines) => "never enters the first row or column",
            Self::Misses(BlindSpot::LastLines) => "never enters the last row or column",
            Self::Misses(BlindSpot::SwappedSize) => "mixes up the maze’s height and width",
            Self::NoVisitedSet => "forgets where it has been",
            Self::PassesExit => "does not stop at the exit",
            Self::FirstBranchOnly => "gives up after its first branch",
            Self::KeepsDeadEnds(_) => "leaves its dead ends in the path",
            Self::WrapsRound => "steps off the edge of the maze",
        }
        .into()
    }

    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::Misses(BlindSpot::Direction(_) | BlindSpot::UpAndLeft) => {
                "Check the list of directions. One is often missing, or written twice with the same sign."
            }
            Self::Misses(BlindSpot::Exit) => {
                "Allow every cell that is not a wall. If you allow only floor, you can never enter the exit."
            }
            Self::Misses(BlindSpot::FirstLines) => "Test for row >= 0 and col >= 0, not for > 0.",
            Self::Misses(BlindSpot::LastLines) => "Test for row < rows and col < cols, with no - 1.",
            Self::Misses(BlindSpot::SwappedSize) => {
                "Compare the row with the number of rows, and the column with the length of a row."
            }
            Self::NoVisitedSet => {
                "Mark each cell as visited before you move on, and never enter a marked cell."
            }
            Self::PassesExit => {
                "Return true at the exit, and pass it on: when a call returns true, its caller returns true at once."
            }
            Self::FirstBranchOnly => {
                "Return a call’s result only if it is true. If it is false, try the next direction."
            }
            Self::KeepsDeadEnds(_) => {
                "Just before a call returns false, take its cell off the path again, or unmark it."
            }
            Self::WrapsRound => {
                "Test for row >= 0 and col >= 0 before you look at a cell. \
                 In Python, index -1 is the last row or column."
            }
        }
    }

    /// Rows of `#`, `.`, `S` and `E`. It has walls all round unless the mistake is about the edge.
    pub(super) fn smallest_maze(self) -> String {
        let rows = match self {
            Self::Misses(BlindSpot::Direction(way)) => &one_move(way),
            Self::Misses(BlindSpot::UpAndLeft) => &one_move(Heading::Up),
            Self::Misses(BlindSpot::Exit) | Self::PassesExit => BESIDE,
            Self::Misses(BlindSpot::FirstLines) => "#E# #S# ###",
            Self::Misses(BlindSpot::LastLines) => "### #S# #E#",
            Self::Misses(BlindSpot::SwappedSize) => "##### #S.E# #####",
            Self::NoVisitedSet => "###### #S.#E# ######",
            Self::FirstBranchOnly | Self::KeepsDeadEnds(_) => FORKS,
            Self::WrapsRound => "#S# ### #E#",
        };
        rows.replace(' ', "\n")
    }
}

fn one_move(way: Heading) -> String {
    let (down, right) = way.offset();
    let symbol = |row: isize, col: isize| match (row - 1 + down.min(0), col - 1 + right.min(0)) {
        (0, 0) => 'S',
        offset if offset == (down, right) => 'E',
        // A diagonal must not cut a corner.
        (row, col) if [0, down].contains(&row) && [0, right].contains(&col) => '.',
        _ => '#',
    };
    Vec::from_iter(
        (0..3 + down.abs()).map(|row| String::from_iter((0..3 + right.abs()).map(|col| symbol(row, col)))),
    )
    .join(" ")
}
