//! Holds what is said of whether there is a way, and of how many, to the truth.

use super::case::Case;
use super::problem::{Problem, Unclear, What};
use super::shown::Shown;
use crate::check::assignment::Task;
use crate::check::read::{Claim, Measure, Says};

/// To test a number of paths that was not asked for.
const MOST_COUNTED: u64 = 100_000;

pub fn judge_verdicts(case: &Case, shown: &Shown) -> Option<Problem> {
    let at = |claim: &Claim, what| Some(Problem::new(what, Some(claim.line)));
    let known_way = case.best_length().or(shown.shortest().map(|(way, _)| way));
    let says_way = |claim: &&Claim| match claim.says {
        Says::Verdict(has_way) => has_way,
        Says::Figure(figure) => !matches!(figure.measure, Measure::StepsTaken | Measure::Count),
    };
    let plainly = case
        .claims
        .iter()
        .find(|claim| claim.says == Says::Verdict(true) && claim.is_plain && !claim.may_be_partial);
    match (case.says(false), case.claims.iter().rfind(says_way), known_way) {
        (Some(no), _, Some(best)) => {
            at(no, What::SaysNoWay { best, has_log: !shown.log_sizes.is_empty() || !shown.ways.is_empty() })
        }
        (_, _, Some(_)) | (None, None, None) => None,
        (Some(claim), ..) | (_, Some(claim), _) if !case.is_trapped() => {
            at(claim, What::Unclear(Unclear::BestUnknown))
        }
        (Some(_), ..) => at(plainly?, What::SaysWay),
        // What follows it may say no, in words that were not understood.
        (_, Some(yes), _) if plainly.is_none() && !yes.is_plain && yes.line < case.last_line => {
            at(yes, What::Unclear(Unclear::NoVerdict))
        }
        (_, Some(yes), _) => at(yes, What::SaysWay),
    }
}

/// The last number of paths that is stated, and its line.
pub fn stated_count(case: &Case) -> Option<(f64, u32)> {
    case.claims.iter().rev().find_map(|claim| match claim.says {
        Says::Figure(figure)
            if figure.measure == Measure::Paths
                || (figure.measure == Measure::Count && case.task() == Task::AllPaths) =>
        {
            Some((figure.value, claim.line))
        }
        _ => None,
    })
}

/// Where not all paths are asked for, a program may stop at some, but cannot find more than there are.
pub async fn judge_count(case: &Case<'_>) -> Option<Problem> {
    let (stated, line) = stated_count(case).filter(|&(stated, _)| stated > 1.0 && !case.is_trapped())?;
    let (all, is_complete) = case.paths(MOST_COUNTED.min(stated as u64)).await?;
    let what = match is_complete {
        true => What::FalseCount { stated, count: all.count, is_complete },
        false => What::Unclear(Unclear::CountUnknown),
    };
    (stated > all.count as f64).then(|| Problem::new(what, Some(line)))
}
