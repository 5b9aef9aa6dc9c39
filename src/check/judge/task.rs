//! Whether an output gives what the task asks for.

use super::all_paths::judge_all_paths;
use super::case::Case;
use super::lengths::{is_cost_of, is_length_of, stated_lengths};
use super::problem::{Problem, Unclear, What};
use super::shown::Shown;
use crate::check::assignment::Task;
use crate::check::interpret::Answer;
use crate::check::read::Says;
use crate::rules::Length;

/// For an output whose `paths` are right, and which does not say that there is none.
pub async fn judge_task(
    case: &Case<'_>,
    shown: &Shown,
    paths: &[&Answer],
    has_false_claim: bool,
) -> Vec<Problem> {
    let missing = || match case.odd_line.filter(|_| shown.ways.is_empty()) {
        Some(line) => Problem::unclear(Unclear::UnreadPart, Some(line)),
        None => Problem::new(What::NoAnswer(case.task()), None),
    };
    let says_way = case.claims.iter().any(|claim| claim.says != Says::Verdict(false));
    Vec::from_iter(match case.task() {
        _ if case.is_trapped() => (!has_false_claim).then(|| Problem::unclear(Unclear::NoVerdict, None)),
        Task::AllPaths => return judge_all_paths(case, paths).await,
        Task::Path | Task::Shortest if shown.ways.is_empty() => Some(missing()),
        Task::Verdict if shown.ways.is_empty() && !says_way => Some(missing()),
        Task::Length if stated_lengths(case).is_empty() => {
            let is_near =
                |best: Length, value: f64| (best.cost().unwrap_or(best.moves as f64) - value).abs() <= 1.0;
            let unread = case
                .other_numbers
                .iter()
                .find(|it| case.best_length().is_some_and(|best| is_near(best, it.0)));
            Some(unread.map_or_else(missing, |&(_, line)| Problem::unclear(Unclear::UnreadPart, Some(line))))
        }
        Task::Shortest | Task::Length if case.best_length().is_none() => {
            Some(Problem::unclear(Unclear::BestUnknown, None))
        }
        Task::Shortest => longer_way(case, shown),
        Task::Length => longer_length(case, shown, has_false_claim),
        Task::Path | Task::Verdict => {
            let called_shortest = longer_way(case, shown).filter(|_| called_shortest(case, shown).is_some());
            called_shortest.map(|problem| Problem::unclear(Unclear::CalledShortest, problem.line))
        }
    })
}

/// The way that comes under the last heading "Shortest path".
fn called_shortest(case: &Case, shown: &Shown) -> Option<(Length, u32)> {
    let under =
        |heading: u32| shown.ways.iter().copied().find(|way| (heading..=heading + 1).contains(&way.1));
    case.least_lines.iter().rev().find_map(|&heading| under(heading))
}

fn longer_way(case: &Case, shown: &Shown) -> Option<Problem> {
    let (own, line) = called_shortest(case, shown).or(shown.shortest())?;
    let best = case.best_length().filter(|best| best.total() < own.total())?;
    Some(Problem::new(What::NotShortest { own, best }, Some(line)))
}

fn longer_length(case: &Case, shown: &Shown, has_false_claim: bool) -> Option<Problem> {
    let best = case.best_length()?;
    let is_least = |figure| {
        if case.maze().is_weighted() { is_cost_of(figure, best) } else { is_length_of(case, figure, best) }
    };
    if stated_lengths(case).into_iter().any(|(figure, _)| is_least(figure)) {
        return None;
    }
    longer_way(case, shown).or((!has_false_claim).then(|| Problem::new(What::NoAnswer(Task::Length), None)))
}
