//! Judges a log: some sound search must print it, and the assignment's if it names one.

use super::case::Case;
use super::mistakes::mistakes_that_print;
use super::paths::is_wrapped;
use super::problem::{Mistake, Problem, Unclear, What};
use crate::check::assignment::Task;
use crate::check::fault::{FaultKind, Note};
use crate::check::interpret::{Answer, End, Family, Fit, Graph, Role, Search};
use crate::maze::{Heading, Tile};
use crate::search::Algorithm;

/// Whether the log gets to the exit, or to just before it and then says so.
pub fn gets_out(case: &Case, log: &Answer) -> bool {
    let is_before_exit = match &log.search {
        Some(search) => search.best().end == End::BeforeExit,
        None => log
            .notes
            .iter()
            .any(|note| matches!(note, Note::LogStopsBefore(next) if case.maze().tile(*next) == Tile::Exit)),
    };
    let has_reached = log.search.as_ref().map_or(log.escapes, |search| search.best().end == End::Exit);
    let goes_on_to_answer =
        case.claims.iter().any(|claim| claim.line >= log.lines[1]) && case.says(false).is_none();
    has_reached || (is_before_exit && goes_on_to_answer)
}

/// With `has_path`, the output gives a right path too.
pub async fn judge_log(case: &Case<'_>, log: &Answer, has_path: bool) -> Vec<Problem> {
    let mut problems = match (&log.search, &log.start) {
        (Some(search), Some(start)) => {
            let graph = Graph { maze: case.maze(), start, is_in_rooms: search.is_in_rooms, blind_spot: None };
            judge_search(case, log, graph, search, has_path).await
        }
        _ => Vec::from_iter(judge_rerun(case, log, has_path)),
    };
    problems.iter_mut().for_each(|problem| problem.is_in_rooms = log.is_in_rooms);
    problems
}

async fn judge_search(
    case: &Case<'_>,
    log: &Answer,
    graph: Graph<'_>,
    search: &Search,
    has_path: bool,
) -> Vec<Problem> {
    let fit = search.best();
    let at = |what, line, cell| Problem { cell: Some(cell), ..Problem::new(what, Some(line)) };
    let mistake = |mistake, line, cell| at(What::Mistake { mistake, is_other: false }, line, cell);
    let is_out = gets_out(case, log) || (has_path && fit.end == End::BeforeExit);
    let last = search.entries[search.entries.len() - 1];
    if fit.end == End::Exhausted && case.says(true).is_some() && is_wrapped(case.maze(), last.cell) {
        // It may pass for a look at a cell outside, but it is where the program found its exit.
        return vec![mistake(Mistake::WrapsRound, last.line, last.cell)];
    } else if search.is_whole() && (is_out || fit.end == End::Exhausted) {
        let exit = search.entries.iter().find(|entry| graph.is_goal(entry.cell));
        let may_go_on = has_path || case.task() == Task::AllPaths;
        return Vec::from_iter(match (fit.goes_on.filter(|_| !may_go_on), exit) {
            (Some(entry), _) => Some(mistake(Mistake::PassesExit, entry.line, entry.cell)),
            (_, Some(exit)) if case.says(false).is_some() => {
                Some(mistake(Mistake::PassesExit, exit.line, exit.cell))
            }
            _ if fit.jumps_queue && !has_path => {
                Some(Problem::unclear(Unclear::ExitOutOfTurn, exit.map(|exit| exit.line)))
            }
            _ => hold_to_assignment(case, search),
        });
    }

    // Dead ends alone are no log, and a set of cells in one line is in no order.
    let visits = search.entries.iter().take(64).filter(|entry| entry.role == Role::Visit).count();
    let is_a_log = 4 * visits >= search.entries.len().min(64) && log.lines[0] < log.lines[1];
    let is_settled =
        has_path || case.says(false).is_some() || matches!(case.task(), Task::Verdict | Task::Length);
    if !is_a_log && is_settled && !(visits > 0 && case.says(false).is_some() && !case.is_trapped()) {
        return Vec::new();
    } else if has_path && search.circles.is_none() {
        return vec![Problem::unclear(Unclear::UnknownSearch, Some(log.blamed_line))];
    }
    let plain = match (search.circles, fit.departure, fit.end) {
        (Some(entry), ..) => mistake(Mistake::NoVisitedSet, entry.line, entry.cell),
        (_, Some(departure), _) => at(What::Departs(departure), departure.entry.line, departure.entry.cell),
        (.., End::Early(next)) => at(What::LogStops, last.line, next),
        _ => at(What::LogStops, last.line, log.end.toward(fit.way[fit.way.len() - 1])),
    };
    let mistakes = mistakes_that_print(graph, search, case.meter).await;
    // A log that ends with no verdict may just have been cut off.
    let is_plain_too = search.circles.is_none() && (mistakes.is_empty() || case.says(false).is_none());
    let named = mistakes.iter().take(2).enumerate();
    let named = named.map(|(index, &mistake)| Problem {
        what: What::Mistake { mistake, is_other: index > 0 },
        ..plain.clone()
    });
    Vec::from_iter(named.chain(is_plain_too.then(|| plain.clone())))
}

fn hold_to_assignment(case: &Case, search: &Search) -> Option<Problem> {
    let assignment = case.question.assignment;
    let is_wanted =
        |algorithm: Algorithm| assignment.algorithm.is_none_or(|wanted| is_kind_of(algorithm, wanted));
    let fits = search
        .fits
        .iter()
        .flat_map(|fit| fit.family.algorithms().iter().map(move |&algorithm| (fit, algorithm)));
    let wanted = Vec::from_iter(fits.clone().filter(|&(_, algorithm)| is_wanted(algorithm)));
    // The order in which cells are added does not show in which they were taken.
    let only_adds = search.fits.iter().all(|fit| fit.family == Family::Discovery);
    if let Some(algorithm) = assignment.algorithm.filter(|_| wanted.is_empty()) {
        let found = fits.map(|(_, algorithm)| algorithm).next();
        let what = if only_adds {
            What::Unclear(Unclear::UnknownSearch)
        } else {
            What::WrongAlgorithm { wanted: algorithm, found }
        };
        return Some(Problem::new(what, None));
    }
    let order = assignment.order?.within(case.maze().move_rules());
    // Recursion in the reverse order prints what a stack does, and a search with free ties prints much. So unless
    // the assignment or the log's own words name one of those, the plainer reading is the one that is held to it.
    let is_plain = |algorithm: Algorithm| matches!(algorithm, Algorithm::Backtrack | Algorithm::Bfs);
    let has_plain =
        assignment.algorithm.is_none() && !search.names_stack && wanted.iter().any(|it| is_plain(it.1));
    let has_ordered = wanted.iter().any(|(fit, _)| fit.family.follows_order());
    let held = wanted.iter().filter(|(fit, algorithm)| {
        if has_plain { is_plain(*algorithm) } else { fit.family.follows_order() == has_ordered }
    });
    let breaches: Option<Vec<_>> =
        held.map(|&(fit, algorithm)| breach(fit, algorithm, order.as_slice())).collect();
    let (line, taken, due) = breaches?.into_iter().max()?;
    let cell = search.entries.iter().find(|entry| entry.line == line).map(|entry| entry.cell);
    Some(Problem { cell, ..Problem::new(What::WrongOrder(Some((taken, due))), Some(line)) })
}

pub fn breach(fit: &Fit, algorithm: Algorithm, order: &[Heading]) -> Option<(u32, Heading, Heading)> {
    // A stack takes first what was pushed last.
    let is_reversed = matches!(algorithm, Algorithm::Stack | Algorithm::StackPopped);
    fit.precedence.breach(order, is_reversed).filter(|_| fit.family.follows_order())
}

fn is_kind_of(algorithm: Algorithm, wanted: Algorithm) -> bool {
    algorithm == wanted
        || matches!(
            (algorithm, wanted),
            (Algorithm::StackPopped, Algorithm::Stack) | (Algorithm::Backtrack, Algorithm::AllPaths)
        )
}

/// For a log that was held against our own searches, step for step.
fn judge_rerun(case: &Case, log: &Answer, has_path: bool) -> Option<Problem> {
    let assignment = case.question.assignment;
    let wanted =
        || log.reruns.iter().filter(|it| assignment.algorithm.is_none_or(|wanted| is_kind_of(it.0, wanted)));
    let next = log
        .notes
        .iter()
        .find_map(|note| if let Note::LogStopsBefore(next) = note { Some(*next) } else { None });
    let is_a_set = log.lines[0] == log.lines[1] && (has_path || case.says(false).is_some());
    let (what, cell) = match (log.fault, assignment.algorithm) {
        (Some(_), _) if is_a_set => return None,
        (Some(fault), _) if has_path || matches!(fault.kind, FaultKind::Departs { .. }) => {
            (What::Unclear(Unclear::UnknownSearch), Some(fault.cell))
        }
        (Some(fault), _) => (What::BadStep(fault), Some(fault.cell)),
        _ if next.is_some() && !gets_out(case, log) && !has_path => (What::LogStops, next),
        _ if log.escapes && ((!log.is_whole && !has_path) || case.says(false).is_some()) => {
            (What::Mistake { mistake: Mistake::PassesExit, is_other: false }, Some(log.end))
        }
        (_, Some(algorithm)) if wanted().next().is_none() => {
            (What::WrongAlgorithm { wanted: algorithm, found: log.reruns.first().map(|it| it.0) }, None)
        }
        _ if assignment.order.is_some_and(|order| wanted().all(|it| it.1 != order)) => {
            (What::WrongOrder(None), None)
        }
        _ => return None,
    };
    Some(Problem { cell, ..Problem::new(what, Some(log.blamed_line)) })
}
