//! Holds each stated length and cost to the way that it is about.

use super::case::Case;
use super::problem::{Problem, Unclear, What};
use super::shown::Shown;
use crate::check::assignment::{LengthUnit, Task};
use crate::check::read::{Figure, Measure, Says};
use crate::maze::Tile;
use crate::rules::Length;

/// Each stated length or cost, with its line.
pub fn stated_lengths(case: &Case) -> Vec<(Figure, u32)> {
    let figures = case.claims.iter().filter_map(|claim| match claim.says {
        Says::Figure(figure) => Some((figure, claim.line)),
        Says::Verdict(_) => None,
    });
    let is_length = |figure: &Figure| match figure.measure {
        Measure::Paths | Measure::Count => false,
        // A number alone may be a time, a count, or C's truth value.
        Measure::Unnamed if figure.decimals > 0 => case.maze().is_weighted(),
        Measure::Unnamed => {
            case.task() == Task::Length || (case.task() != Task::AllPaths && figure.value > 1.0)
        }
        _ => true,
    };
    figures.filter(|(figure, _)| is_length(figure)).collect()
}

struct Lengths<'a> {
    case: &'a Case<'a>,
    shown: &'a Shown,
    stated: Vec<(Figure, u32)>,
    best: Length,
}

/// The first that is not true.
pub async fn judge_lengths(case: &Case<'_>, shown: &Shown) -> Option<Problem> {
    let best =
        case.best_length().or(shown.shortest().map(|(way, _)| way)).filter(|_| !shown.has_wrong_way)?;
    let lengths = Lengths { case, shown, stated: stated_lengths(case), best };
    let mut true_measures = Vec::new();
    let mut untrue = Vec::new();
    for index in 0..lengths.stated.len() {
        let (figure, line) = lengths.stated[index];
        let ways = lengths.ways_for(index);
        if ways.iter().any(|&way| is_length_of(case, figure, way)) {
            true_measures.push(figure.measure);
        } else {
            untrue.push((figure, line, ways[ways.len() - 1]));
        }
        case.meter.spend(shown.ways.len() + lengths.stated.len()).await;
    }
    for (figure, line, real) in untrue {
        if let Some(what) = lengths.fault_of(figure, line, real, &true_measures).await {
            return Some(Problem::new(what, Some(line)));
        }
    }
    None
}

impl Lengths<'_> {
    fn alike(&self, figure: Figure) -> impl Iterator<Item = u32> {
        self.stated.iter().filter(move |(other, _)| other.measure == figure.measure).map(|&(_, line)| line)
    }

    /// The ways that a stated length can be about. Never none.
    fn ways_for(&self, index: usize) -> Vec<Length> {
        let (figure, line) = self.stated[index];
        let ways = &self.shown.ways;
        if ways.is_empty() || (figure.is_least && self.case.best_length().is_some()) {
            return vec![self.best];
        }
        // Where paths and lengths take turns, each has its own.
        let lines = Vec::from_iter(self.alike(figure));
        let lies_beside = |at: usize| {
            ways[..at].last().is_none_or(|way| way.1 < lines[at])
                && ways.get(at + 1).is_none_or(|way| lines[at] < way.1)
        };
        match lines.iter().position(|&other| other == line) {
            Some(own) if lines.len() == ways.len() && (0..lines.len()).all(lies_beside) => vec![ways[own].0],
            _ => ways.iter().map(|&(way, _)| way).collect(),
        }
    }

    /// For a figure that is not the length of its way, which is `real`.
    async fn fault_of(
        &self,
        figure: Figure,
        line: u32,
        real: Length,
        true_measures: &[Measure],
    ) -> Option<What> {
        let Self { case, shown, best, .. } = *self;
        let is_named = matches!(figure.measure, Measure::Length | Measure::Cost) || figure.is_least;
        let is_work = shown.log_sizes.iter().any(|&size| (size as f64 - figure.value).abs() <= 1.0);
        if !is_named && (is_work || true_measures.iter().any(|&other| other != figure.measure)) {
            return None;
        }
        let untrue =
            What::FalseLength { stated: figure, real, is_of_best: figure.is_least || shown.ways.is_empty() };
        let cells = (case.maze().area() - case.maze().count(Tile::Wall)) as f64;
        let heads_a_path = shown.ways.iter().any(|way| way.1 == line + 1);
        let has_other_answer = !shown.ways.is_empty() || !true_measures.is_empty();
        // As when several searches are compared, and not each path is printed.
        let is_asked = matches!(case.task(), Task::Length | Task::Shortest) && true_measures.is_empty();
        let has_own_figure = shown.ways.is_empty() || true_measures.contains(&figure.measure);
        let is_of_unseen = self.alike(figure).count() > shown.ways.len() && has_own_figure && !is_asked;
        let is_too_short =
            figure.value < best.rooms.map_or(best.moves, |rooms| rooms.saturating_sub(1)) as f64;
        Some(match figure.measure {
            _ if figure.is_least => untrue,
            Measure::Unnamed if has_other_answer && !heads_a_path => What::Unclear(Unclear::UnnamedNumber),
            Measure::StepsTaken if !is_asked || !shown.ways.is_empty() => {
                let may_be_work = (real.moves as f64 + 3.0..5.0 * cells).contains(&figure.value);
                if may_be_work { What::Unclear(Unclear::StepsOrWork) } else { untrue }
            }
            _ if is_too_short || !is_of_unseen => untrue,
            _ => match case.paths(1000).await? {
                (all, _) if all.paths.iter().any(|way| is_length_of(case, figure, way.length)) => {
                    return None;
                }
                (_, false) if figure.value <= cells || case.maze().is_weighted() => {
                    What::Unclear(Unclear::UnseenPath)
                }
                _ => untrue,
            },
        })
    }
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
