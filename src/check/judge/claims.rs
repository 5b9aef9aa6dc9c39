//! Holds each stated verdict, length and cost to the truth.

use super::case::Case;
use super::problem::{Problem, Unclear, What};
use crate::check::assignment::{LengthUnit, Task};
use crate::check::read::{Claim, Figure, Measure, Says};
use crate::maze::Tile;
use crate::rules::Length;

/// What the output shows, to hold its figures against.
pub struct Shown {
    /// Of each right way.
    pub ways: Vec<Length>,
    pub has_wrong_way: bool,
    /// How many entries each log has, and how many cells it visits.
    pub log_sizes: Vec<usize>,
}

pub fn judge_verdicts(case: &Case, shown: &Shown) -> Option<Problem> {
    if let Some(claim) = case.says(false) {
        let has_log = !shown.log_sizes.is_empty() || !shown.ways.is_empty();
        return match case.best_length().or(shown.ways.first().copied()) {
            Some(best) => Some(Problem::new(What::SaysNoWay { best, has_log }, Some(claim.line))),
            None if !case.is_trapped() => Some(Problem::unclear(Unclear::BestUnknown, Some(claim.line))),
            // "Exit found at (5, 5)" can be said on reading the file.
            None => {
                let says_way = |it: &&Claim| it.says == Says::Verdict(true) && !it.may_be_partial;
                case.claims.iter().find(says_way).map(|it| Problem::new(What::SaysWay, Some(it.line)))
            }
        };
    }
    let is_length =
        |it: &&Claim| matches!(it.says, Says::Figure(figure) if figure.measure != Measure::StepsTaken);
    let claim = case.says(true).or(case.claims.iter().find(is_length))?;
    if case.is_trapped() {
        Some(Problem::new(What::SaysWay, Some(claim.line)))
    } else {
        (case.best_length().is_none() && shown.ways.is_empty())
            .then(|| Problem::unclear(Unclear::BestUnknown, Some(claim.line)))
    }
}

/// Each stated length or cost, with its line.
pub fn lengths<'a>(case: &'a Case) -> impl Iterator<Item = (Figure, u32)> + Clone + 'a {
    case.claims.iter().filter_map(|claim| match claim.says {
        Says::Figure(Figure { measure: Measure::Paths, .. }) | Says::Verdict(_) => None,
        Says::Figure(Figure { measure: Measure::Unnamed, decimals: 1.., .. })
            if !case.maze().is_weighted() =>
        {
            None
        }
        Says::Figure(Figure { measure: Measure::Unnamed, .. }) if case.task() == Task::AllPaths => None,
        Says::Figure(figure) => Some((figure, claim.line)),
    })
}

pub async fn judge_lengths(case: &Case<'_>, shown: &Shown) -> Vec<Problem> {
    let Some(best) = case.best_length().or(shown.ways.first().copied()).filter(|_| !shown.has_wrong_way)
    else {
        return Vec::new();
    };
    let is_true = |figure: Figure| match (figure.is_least && case.best_length().is_some(), &shown.ways[..]) {
        (true, _) | (_, []) => is_length_of(case, figure, best),
        (_, ways) => ways.iter().any(|&way| is_length_of(case, figure, way)),
    };
    let has_true_length = lengths(case).any(|(figure, _)| is_true(figure));
    let mut problems = Vec::new();
    for (figure, line) in lengths(case) {
        case.meter.spend(shown.ways.len()).await;
        let is_vague = !matches!(figure.measure, Measure::Length | Measure::Cost) && !figure.is_least;
        let is_work = shown.log_sizes.iter().any(|&size| (size as f64 - figure.value).abs() <= 1.0);
        if is_true(figure) || (is_vague && (has_true_length || is_work)) || !problems.is_empty() {
            continue;
        }
        let is_of_best = figure.is_least || shown.ways.is_empty();
        let real = if is_of_best { best } else { shown.ways[shown.ways.len() - 1] };
        let false_length = What::FalseLength { stated: figure, real, is_of_best };
        let cells = (case.maze().area() - case.maze().count(Tile::Wall)) as f64;
        // As when several searches are compared, and not each path is printed.
        let alike = lengths(case)
            .filter(|(other, _)| other.measure == figure.measure)
            .take(shown.ways.len() + 2)
            .count();
        let is_asked = matches!(case.task(), Task::Length | Task::Shortest) && !has_true_length;
        let is_of_unseen = alike > shown.ways.len() && !figure.is_least && !is_asked;
        problems.extend(
            if figure.measure == Measure::StepsTaken
                && !figure.is_least
                && !shown.ways.is_empty()
                && (real.moves as f64 + 3.0..5.0 * cells).contains(&figure.value)
            {
                Some(What::Unclear(Unclear::StepsOrWork))
            } else if !is_of_unseen
                || figure.value < best.moves as f64 / if case.maze().has_thin_walls() { 2.5 } else { 1.0 }
            {
                Some(false_length)
            } else {
                match case.paths(1000).await {
                    Some((all, _)) if all.paths.iter().any(|way| is_length_of(case, figure, way.length)) => {
                        None
                    }
                    Some((_, false)) if figure.value <= cells || case.maze().is_weighted() => {
                        Some(What::Unclear(Unclear::UnseenPath))
                    }
                    _ if figure.measure == Measure::StepsTaken => Some(What::Unclear(Unclear::StepsOrWork)),
                    _ => Some(false_length),
                }
            }
            .map(|what| Problem::new(what, Some(line))),
        );
    }
    problems
}

pub fn is_length_of(case: &Case, figure: Figure, way: Length) -> bool {
    is_cost_of(figure, way)
        || (!(figure.measure == Measure::Cost && way.cost().is_some()) && is_count_of(case, figure, way))
}

/// To as many decimals as it has, and no more than a sum of floats keeps.
pub fn is_cost_of(figure: Figure, way: Length) -> bool {
    let tolerance = 0.500_001 * 0.1_f64.powi(i32::from(figure.decimals.clamp(1, 3)));
    way.cost().is_some_and(|cost| (cost - figure.value).abs() <= tolerance)
}

fn is_count_of(case: &Case, figure: Figure, way: Length) -> bool {
    let fits = |moves: usize| match case.question.assignment.length_in {
        Some(LengthUnit::Moves) => figure.value == moves as f64,
        Some(LengthUnit::Cells) => figure.value == moves as f64 + 1.0,
        None => [0.0, 1.0].contains(&(figure.value - moves as f64)),
    };
    let starts_in_room = case.start.is_some_and(|start| start.at.is_room());
    // From room to room, with or without the moves through the gaps in the outer wall.
    let in_rooms = way.rooms.map(|rooms| {
        let between = (rooms + usize::from(starts_in_room)).saturating_sub(1);
        [between, way.moves - between.min(way.moves)]
    });
    fits(way.moves) || in_rooms.into_iter().flatten().any(fits)
}
