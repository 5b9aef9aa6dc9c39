//! The checker's steps, in their order.

use super::drawing::MarkedMaze;
use super::findings::Note;
use super::metered::{any, sum};
use super::moves::WrittenMove;
use super::pairs::Pair;
use super::question::{CheckError, Question, Request};
use super::report::Report;
use super::walk::{CheckedWalk, walk_moves};
use super::{cells, diagonals, lists, moves, output, pairs, printout, rooms, route};
use crate::job::{Budget, Job, Meter};
use crate::maze::{Cell, MAX_CELLS};
use crate::rules::{State, Way};
use crate::search::Verdict;

/// Half of the budget may go to the shortest way; a report without it is still given.
pub fn check(request: Request, text: String, budget: Budget) -> Job<Result<Report, CheckError>> {
    Job::new(budget, async move |meter| check_within(request, text, budget, &meter).await)
}

/// `check`, as a part of a job that has this `budget`.
pub async fn check_within(
    request: Request,
    text: String,
    budget: Budget,
    meter: &Meter,
) -> Result<Report, CheckError> {
    CheckError::check_size(text.len())?;
    let Request { planner, start, assignment, .. } = request;
    let maze = planner.maze().clone();
    let start = start.or(maze.start()).map(|cell| State::placed(&maze, Some(cell))).transpose()?;
    let question = Question { planner, start, order: assignment.order.unwrap_or_default() };
    let mut walk = read(&question, text, meter).await?;
    let mut best = None;
    if let Some(start) = walk.start.clone() {
        let mut search = question.planner.shortest(start, Budget::time(budget.time / 2));
        best = Some(Verdict::of(search.finish_within(meter).await));
    }
    let from = walk.start.as_ref().map_or_else(Cell::default, |start| start.at);
    let way = Way::along(&maze, from, std::mem::take(&mut walk.moves), meter).await;
    Ok(Report::new(&maze, walk, way, best))
}

async fn read(question: &Question, text: String, meter: &Meter) -> Result<CheckedWalk, CheckError> {
    let maze = question.planner.maze();
    let mut text = output::without_colours(text, meter).await;
    let printout = printout::take(maze, &mut text, meter).await;
    let has_diagonals = maze.move_rules().has_diagonals();
    let mut moves = moves::moves(&text, meter).await;
    if has_diagonals && let Some(own) = diagonals::moves(&text, moves.len(), meter).await {
        moves = own;
    }
    let pairs = pairs::pairs(&text, meter).await;
    drop(text);
    let steps = lists::steps(&pairs, has_diagonals, meter).await;

    if let Some(printout) = printout {
        // A list says more than a drawing does, unless it is so short that it must be chatter.
        let drawing = MarkedMaze::new(maze, printout, meter).await;
        let listed = steps.len().max(moves.len());
        if listed == 0 || (drawing.marks() > 0 && listed < (drawing.marks() / 2).clamp(2, 8)) {
            return route::follow(&drawing, question.start.as_ref(), meter).await;
        }
    }
    if moves.len() > 2 * steps.len() {
        walk_written(question, &moves, pairs.first(), meter).await
    } else if !steps.is_empty() {
        drop(pairs);
        walk_lists(question, &steps, meter).await
    } else if any(pairs.windows(2).map(|two| two[0].distance(&two[1], has_diagonals) == 1), meter).await
        || matches!(pairs[..], [only] if only.words.digest <= 1)
    {
        // Each cell has words of its own, or there is one cell and no word.
        walk_lists(question, &pairs, meter).await
    } else {
        Err(CheckError::NothingFound)
    }
}

/// Of a log and the path that follows it, reports on the first that has a fault, or else on the first.
async fn walk_lists(question: &Question, steps: &[Pair], meter: &Meter) -> Result<CheckedWalk, CheckError> {
    let lists = lists::lists(steps, meter).await;
    let mut walk = cells::walk_list(question, lists[0], meter).await?;
    if let [_, second] = lists[..] {
        let line = second[0].line;
        let mut note = Note::FirstOfTwoLists { line };
        if walk.fault.is_none() {
            let other = cells::walk_list(question, second, meter).await?;
            if other.fault.is_some() || other.escapes != walk.escapes {
                walk = other;
                note = Note::SecondOfTwoLists { line };
            }
        }
        walk.notes.push(note);
    }
    Ok(walk)
}

/// Moves go from the start, or failing that from the first cell that the output names.
async fn walk_written(
    question: &Question,
    written: &[WrittenMove],
    first: Option<&Pair>,
    meter: &Meter,
) -> Result<CheckedWalk, CheckError> {
    let maze = question.planner.maze();
    let named = first.and_then(|pair| Some(Cell::new(pair.row.try_into().ok()?, pair.col.try_into().ok()?)));
    let start = question.start.clone().map_or_else(|| State::placed(maze, named), Ok)?;
    let mut moves = written.iter().map(|it| it.direction);
    let backward = walk_moves(maze, start.clone(), &mut moves.clone().rev(), meter).await;
    let mut best = walk_moves(maze, start.clone(), &mut moves, meter).await;
    if backward.is_whole && !best.is_whole {
        return Ok(CheckedWalk { is_reversed: true, ..backward });
    }
    for leaves_out_entry in [true, false].into_iter().filter(|_| maze.has_thin_walls()) {
        best = best.or_better(rooms::walk_rooms(maze, start.clone(), written, leaves_out_entry, meter).await);
    }
    // The numbers after the moves, or those before, are counts if that explains more: "R3 D2", "3 right, 2 down".
    for side in [1, 0] {
        let times = |it: &WrittenMove| usize::from(it.numbers[side].max(1));
        let total = sum(written.iter().map(times), meter).await;
        let is_numbering = side == 0
            && !any(written.windows(2).map(|two| times(&two[0]) + 1 != times(&two[1])), meter).await;
        if total > written.len() && total <= MAX_CELLS && !is_numbering {
            let mut moves = written.iter().flat_map(|it| std::iter::repeat_n(it.direction, times(it)));
            let mut counted = walk_moves(maze, start.clone(), &mut moves, meter).await;
            if !best.is_whole && (counted.is_whole || counted.explained > best.explained) {
                counted.notes.push(Note::NumbersAreCounts);
                best = counted;
            }
        }
    }
    Ok(best)
}
