//! Whether a guess about the maze's file bears on a grade.

use super::problem::{Mistake, Problem, What};
use crate::check::fault::FaultKind;
use crate::check::question::MazeDoubt;

/// Whether another reading of the maze's file could change the grade. A way out that works, or its very length,
/// bears ours out.
pub fn rests_on(doubt: MazeDoubt, problems: &[Problem], shows_way: bool) -> bool {
    let holds_anyway = |problem: &Problem| match problem.what {
        What::BadStep(fault) if fault.kind == FaultKind::Wall => doubt == MazeDoubt::Ends,
        What::BadStep(fault) => matches!(fault.kind, FaultKind::Jumps { .. }) && doubt == MazeDoubt::Ends,
        What::Mistake { mistake, .. } => matches!(mistake, Mistake::NoVisitedSet | Mistake::KeepsDeadEnds(_)),
        What::FalseLength { .. }
        | What::NotShortest { .. }
        | What::SaysNoWay { .. }
        | What::MissingPaths { .. } => shows_way,
        What::NoAnswer(_) | What::WrongOrder(_) | What::WrongAlgorithm { .. } | What::PointsAway => true,
        _ => false,
    };
    if problems.is_empty() { !shows_way } else { !problems.iter().any(holds_anyway) }
}
