//! Checks what a student's own program printed: a path as coordinates, as moves or drawn in the maze, or a log.
//!
//! `picture` takes the printed mazes out of the text, and `pairs`, `lists` and `moves` read the rest. The form
//! that there is most of is then walked under the rules: by `cells` (with `path` or `log`), by `path`, or by
//! `drawing` (with `route`). The form is never chosen for being right, so chatter cannot hide a fault.

mod cells;
mod drawing;
mod lists;
mod log;
mod moves;
mod pairs;
mod path;
mod picture;
mod report;
mod route;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tokens;

use drawing::Drawing;
use moves::Written;
use pairs::Pair;
use path::{Walk, walk_moves};
pub use report::{Fault, Form, LogMatch, Report};

use crate::job::{Budget, Job, Meter};
use crate::maze::{Cell, MAX_CELLS};
use crate::rules::{PlaceError, State};
use crate::search::{Order, Outcome, Planner};

const MAX_OUTPUT_BYTES: usize = 64 << 20;

/// Why there is no report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CheckError {
    #[error("The output is too long to check: the limits are 64 MiB of text and 512 MiB of memory.")]
    TooLong,
    #[error(
        "No path was found in the output. Give coordinates such as (1, 2), moves such as UDLR, \
         or this maze with the path drawn in."
    )]
    NothingFound,
    #[error("The output shows this maze, but no path is drawn in it.")]
    NothingDrawn,
    #[error(transparent)]
    Place(#[from] PlaceError),
}

impl CheckError {
    /// Refuses an output by its size alone, so that a caller need not copy it first.
    pub fn check_size(bytes: usize) -> Result<(), Self> {
        if bytes > MAX_OUTPUT_BYTES { Err(Self::TooLong) } else { Ok(()) }
    }
}

struct Question {
    planner: Planner,
    /// `None` leaves the start to the output.
    start: Option<State>,
    /// Wins among the orders that explain a log equally well.
    order: Order,
}

/// Checks `text` against the planner's maze, from `start`, or the maze's own start, or the output's first cell.
///
/// Half of the budget may go to the shortest way; a report without it is still given.
pub fn check(
    planner: &Planner,
    start: Option<Cell>,
    order: Order,
    text: String,
    budget: Budget,
) -> Job<Result<Report, CheckError>> {
    let planner = planner.clone();
    Job::new(budget, async move |meter| {
        CheckError::check_size(text.len())?;
        let maze = planner.maze().clone();
        let start = start.or(maze.start()).map(|cell| State::placed(&maze, Some(cell))).transpose()?;
        let question = Question { planner, start, order };
        let walk = read(&question, text, &meter).await?;
        let mut best = None;
        if let Some(start) = walk.start.clone() {
            let mut search = question.planner.shortest(start, Budget::time(budget.time / 2));
            best = Some(Outcome::of(search.finish_within(&meter).await));
        }
        Ok(Report::new(&maze, walk, best))
    })
}

async fn read(question: &Question, text: String, meter: &Meter) -> Result<Walk, CheckError> {
    let maze = question.planner.maze();
    let mut text = tokens::without_colours(text, meter).await;
    let picture = picture::take_picture(maze, &mut text, meter).await;
    let moves = moves::moves(&text, meter).await;
    let pairs = pairs::pairs(&text, meter).await;
    drop(text);
    let steps = lists::steps(&pairs, meter).await;

    if let Some(picture) = picture {
        // A list says more than a drawing does, unless it is so short that it must be chatter.
        let (drawing, listed) = (Drawing::new(maze, picture, meter).await, steps.len().max(moves.len()));
        if listed == 0 || (drawing.marks() > 0 && listed < (drawing.marks() / 2).clamp(2, 8)) {
            return drawing.follow(question.start.as_ref(), meter).await;
        }
    }
    if moves.len() > 2 * steps.len() {
        walk_written(question, &moves, pairs.first(), meter).await
    } else if !steps.is_empty() {
        drop(pairs);
        walk_lists(question, &steps, meter).await
    } else if pairs.windows(2).any(|two| two[0].distance(&two[1]) == 1)
        || matches!(pairs[..], [only] if only.words.digest <= 1)
    {
        // Each cell has words of its own, or there is one cell and no word.
        walk_lists(question, &pairs, meter).await
    } else {
        Err(CheckError::NothingFound)
    }
}

/// Of a log and the path that follows it, reports on the first that has a fault, or else on the first.
async fn walk_lists(question: &Question, steps: &[Pair], meter: &Meter) -> Result<Walk, CheckError> {
    let lists = lists::lists(steps);
    let mut walk = cells::walk_list(question, lists[0], meter).await?;
    if let [_, second] = lists[..] {
        let line = second[0].line;
        let mut note =
            format!("The output holds two lists; this is about the one that ends before line {line}.");
        if walk.fault.is_none() {
            let other = cells::walk_list(question, second, meter).await?;
            if other.fault.is_some() || other.escapes != walk.escapes {
                (walk, note) =
                    (other, format!("The output holds two lists; this is about the one from line {line}."));
            }
        }
        walk.notes.push(note);
    }
    Ok(walk)
}

/// Moves go from the start, or failing that from the first cell that the output names.
async fn walk_written(
    question: &Question,
    written: &[Written],
    first: Option<&Pair>,
    meter: &Meter,
) -> Result<Walk, CheckError> {
    let maze = question.planner.maze();
    let named = first.and_then(|pair| Some(Cell::new(pair.row.try_into().ok()?, pair.col.try_into().ok()?)));
    let start = question.start.clone().map_or_else(|| State::placed(maze, named), Ok)?;
    let mut moves: Vec<_> = written.iter().map(|it| it.direction).collect();
    let mut best = walk_moves(maze, start.clone(), &moves, meter).await;
    moves.reverse();
    let backward = walk_moves(maze, start.clone(), &moves, meter).await;
    if backward.is_whole && !best.is_whole {
        return Ok(Walk { is_reversed: true, ..backward });
    }
    // The numbers after the moves, or those before, are counts if that explains more: "R3 D2", "3 right, 2 down".
    for side in [1, 0] {
        let times = |it: &Written| usize::from(it.numbers[side].max(1));
        let total = written.iter().map(times).fold(0, usize::saturating_add);
        let is_numbering = written.windows(2).all(|two| times(&two[0]) + 1 == times(&two[1]));
        if total > written.len() && total <= MAX_CELLS && !(is_numbering && side == 0) {
            moves.clear();
            written.iter().for_each(|it| moves.resize(moves.len() + times(it), it.direction));
            let mut counted = walk_moves(maze, start.clone(), &moves, meter).await;
            if !best.is_whole && (counted.is_whole || counted.explained > best.explained) {
                counted.notes.push("The numbers beside the moves were taken for counts.".into());
                best = counted;
            }
        }
    }
    Ok(best)
}
