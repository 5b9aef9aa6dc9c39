//! A list of cells as the log of a search.

use super::answer::Answer;
use super::family::Family;
use super::fit::{End, Fit};
use super::graph::Graph;
use super::recursion::{VisitLog, walk_recursion};
use super::rerun::{Prints, rerun};
use super::search::Search;
use super::walk::walk_moves;
use crate::check::fault::{Fault, FaultKind, Form, Note};
use crate::check::metered::collect;
use crate::check::question::{CheckError, Question};
use crate::check::read::Tag;
use crate::job::Meter;
use crate::maze::Cell;
use crate::rules::State;
use crate::search::{Algorithm, Order, Verdict};

pub async fn walk_log(
    question: &Question,
    start: &State,
    log: &VisitLog<'_>,
    is_in_rooms: bool,
    meter: &Meter,
) -> Result<Answer, CheckError> {
    let maze = question.planner.maze();
    let preferred = question.assignment.order.unwrap_or_default();
    if !maze.has_plain_cells() {
        let mut answer = walk_recursion(maze, start, log, preferred, meter).await?;
        if let Some(found) = answer.log.filter(|_| answer.fault.is_none()) {
            answer.reruns.push((Algorithm::Backtrack, found.order));
            if answer.is_whole
                && question.assignment.algorithm.is_none_or(|wanted| wanted == Algorithm::Backtrack)
            {
                return Ok(answer);
            }
        }
        let others = Algorithm::COMPARABLE[1..].iter().copied();
        return Ok(walk_exactly(question, start, log, &Vec::from_iter(others), meter)
            .await
            .unwrap_or(answer));
    }

    let graph = Graph { maze, start, is_in_rooms, blind_spot: None };
    let search = Search::of(graph, log.cells, log.pairs, meter).await;
    let fit = search.best();
    let is_sound = search.is_whole() && !fit.jumps_queue;
    let mut answer = None;
    // Recursion in one fixed order has steps on our timeline, so a report gives those where it can.
    if !is_in_rooms && (fit.family == Family::Depth || !is_sound) {
        answer = Some(walk_recursion(maze, start, log, preferred, meter).await?)
            .filter(|it| it.fault.is_none() || !is_sound);
    }
    let mut answer = match answer {
        Some(answer) => answer,
        None => Answer { is_in_rooms, ..along(graph, fit, meter).await },
    };
    answer.is_whole = search.is_whole() && (answer.is_whole || fit.goes_on.is_none());
    let departure = fit.departure.map(|departure| departure.entry.line);
    let explained = log.pairs.partition_point(|pair| departure.is_none_or(|line| pair.line < line));
    answer.explained = answer.explained.max(explained.max(fit.explained));
    if matches!(question.assignment.algorithm, Some(Algorithm::LeftHand | Algorithm::RightHand))
        || !search.is_whole()
    {
        let hands = [Algorithm::LeftHand, Algorithm::RightHand];
        if let Some(walked) =
            walk_exactly(question, start, log, &hands, meter).await.filter(|walked| walked.escapes)
        {
            return Ok(walked);
        }
    }
    Ok(Answer { search: Some(Box::new(search)), ..answer })
}

async fn along(graph: Graph<'_>, fit: &Fit, meter: &Meter) -> Answer {
    let moves = &fit.way[..fit.way.len() - if fit.end == End::BeforeExit { 1 } else { 0 }];
    let mut answer = walk_moves(graph.maze, graph.start.clone(), &mut moves.iter().copied(), meter).await;
    answer.form = Form::Log;
    answer.explained = 0;
    answer.notes.extend(if let End::Early(next) = fit.end { Some(Note::LogStopsBefore(next)) } else { None });
    answer.fault = fit.departure.map(|departure| {
        let cell = departure.entry.cell;
        let kind = FaultKind::Departs {
            line: departure.entry.line,
            cell,
            entry: departure.kind,
            instead: departure.due,
        };
        Fault {
            step: fit.explained + 1,
            cell: if graph.maze.contains(cell) { cell } else { answer.end },
            kind,
        }
    });
    answer
}

/// The log as a run of those of the `algorithms` that print just this.
async fn walk_exactly(
    question: &Question,
    start: &State,
    log: &VisitLog<'_>,
    algorithms: &[Algorithm],
    meter: &Meter,
) -> Option<Answer> {
    let maze = question.planner.maze();
    let taken = log.cells.iter().zip(log.pairs).filter(|(_, pair)| pair.words.tag != Tag::Put);
    let taken: Vec<Cell> = collect(taken.map(|(&cell, _)| cell), meter).await;
    let orders =
        Vec::from_iter(question.assignment.order.into_iter().chain(Order::choices(maze.move_rules())));
    let mut reruns = Vec::new();
    let mut verdict = None;
    for &algorithm in algorithms {
        let readings =
            [(Prints::All, log.cells), (Prints::Taken, &taken[..]), (Prints::TakenIfNew, &taken[..])];
        let count = match algorithm {
            Algorithm::LeftHand | Algorithm::RightHand => 1,
            Algorithm::StackPopped => 3,
            _ => 2,
        };
        'orders: for &order in &orders {
            for (prints, cells) in readings.into_iter().take(count) {
                if let Some(found) = rerun(maze, start, (algorithm, order), prints, cells, meter).await {
                    verdict.get_or_insert(found);
                    reruns.push((algorithm, order));
                    break 'orders;
                }
            }
        }
    }
    let verdict = verdict.filter(|verdict| !matches!(verdict, Verdict::GaveUp { .. }))?;
    let moves = verdict.way().map_or(&[][..], |way| &way.moves);
    let answer = walk_moves(maze, start.clone(), &mut moves.iter().copied(), meter).await;
    Some(Answer { form: Form::Log, explained: log.cells.len(), is_whole: true, reruns, ..answer })
}
