//! Gives each part of an output its likeliest meaning. No part is chosen for being right, so one that is right
//! cannot hide one that is wrong.

use super::answer::{Answer, Numbering};
use super::cells::CellList;
use super::drawing::MarkedMaze;
use super::drawn::drawn_answer;
use super::moves::MoveWalker;
use crate::check::assignment::{ListKind, Task};
use crate::check::question::{CheckError, Question};
use crate::check::read::{Pair, Printed, Says};
use crate::job::Meter;
use crate::maze::Cell;
use crate::rules::State;

/// Of more lists, the last so many are read, unless all paths are asked for.
const MOST_LISTS: usize = 64;
/// So many lists settle the numbering for all.
const SAMPLED_LISTS: usize = 8;

/// The lists of cells, then the moves, then the drawings.
pub async fn answers(
    question: &Question,
    printed: &Printed,
    meter: &Meter,
) -> Result<Vec<Answer>, CheckError> {
    let has_many = question.assignment.task == Task::AllPaths;
    let mut answers = listed(question, printed, has_many, meter).await?;
    let maze = question.planner.maze();
    let stand_alone = printed.moves.all.len() > 2 * printed.lists.cell_count();
    if !printed.moves.all.is_empty() {
        // Moves go from the start, or failing that from the first cell that the output names.
        let named = printed
            .first_pair
            .and_then(|pair| Some(Cell::new(pair.row.try_into().ok()?, pair.col.try_into().ok()?)));
        let known = question.start.clone().or_else(|| answers.first()?.start.clone());
        match known.map_or_else(|| State::placed(maze, named), Ok) {
            Ok(start) => {
                let mut moved = MoveWalker { maze, start, moves: &printed.moves, meter }
                    .answers(has_many, stand_alone)
                    .await;
                // Directions in the lines of a list only repeat it.
                let lists = Vec::from_iter(
                    answers.iter().take(MOST_LISTS).filter(|list| list.is_meant).map(|list| list.lines),
                );
                moved.retain(|moves| {
                    moves.is_whole
                        || lists.iter().all(|list| moves.lines[1] < list[0] || list[1] < moves.lines[0])
                });
                answers.extend(moved);
            }
            Err(error) if stand_alone && printed.printouts.is_empty() => return Err(error.into()),
            Err(_) => {}
        }
    }
    let is_only_part = !answers.iter().any(|answer| answer.is_meant);
    answers.extend(drawn(question, printed, has_many, is_only_part, meter).await?);
    Ok(answers)
}

async fn listed(
    question: &Question,
    printed: &Printed,
    has_many: bool,
    meter: &Meter,
) -> Result<Vec<Answer>, CheckError> {
    let count = printed.lists.iter().count();
    let lists = printed.lists.iter().enumerate().filter(|(index, _)| has_many || index + MOST_LISTS >= count);
    let lists = lists.map(|(_, pairs)| CellList {
        question,
        pairs,
        read_as: question.assignment.read_as,
        is_alone: count == 1,
        likely: likely_kind(printed, pairs),
        meter,
    });
    let mut numberings = &Numbering::ALL[..];
    if count > 1 {
        // Read alone, a wrong path can be right with its rows and columns swapped.
        let mut best = None;
        for numbering in Numbering::ALL.chunks(1) {
            let mut score = (0, 0);
            for list in lists.clone().take(SAMPLED_LISTS) {
                let answer = list.answer(numbering).await?;
                score = (score.0 + usize::from(answer.is_whole), score.1 + answer.explained);
            }
            if best.is_none_or(|(whole, explained)| {
                score.0 > whole || (score.0 == whole && score.1 > explained + 5)
            }) {
                best = Some(score);
                numberings = numbering;
            }
            if score.0 == count.min(SAMPLED_LISTS) {
                break;
            }
        }
    }
    let mut answers = Vec::new();
    for list in lists {
        answers.push(list.answer(numberings).await?);
        meter.tick(8, || answers.len() * 2 * size_of::<Answer>() + 64 * printed.lists.cell_count()).await;
    }
    answers.sort_by_key(|answer| answer.lines[0]);
    Ok(answers)
}

/// A path is printed after "Path found", and a log while the search runs, before "Found the exit".
fn likely_kind(printed: &Printed, pairs: &[Pair]) -> Option<ListKind> {
    let first = pairs[0].line;
    let last = pairs[pairs.len() - 1].line;
    let claims = &printed.claims.all;
    let mut before = claims[..claims.partition_point(|claim| claim.line <= first)].iter().rev().take(4);
    let mut after = claims[claims.partition_point(|claim| claim.line < last)..].iter().take(4);
    if before.any(|claim| claim.says == Says::Verdict(true) && !claim.may_be_partial) {
        Some(ListKind::Path)
    } else if first < last
        && after.any(|claim| {
            claim.says == Says::Verdict(false)
                || (claim.says == Says::Verdict(true) && !claim.is_plain && claim.names_exit)
        })
    {
        Some(ListKind::Log)
    } else {
        None
    }
}

/// The last drawing of a path, since earlier ones may show the search at work; and of those, any that is whole.
async fn drawn(
    question: &Question,
    printed: &Printed,
    has_many: bool,
    is_only_part: bool,
    meter: &Meter,
) -> Result<Vec<Answer>, CheckError> {
    let maze = question.planner.maze();
    let mut floor = None;
    if let [first, _, ..] = &printed.printouts[..] {
        let bare = MarkedMaze::new(maze, first, None, meter).await;
        // Other symbols are numbered anew in each printout.
        floor = bare.floor().filter(|floor| floor.is_ascii() && bare.marks() == 0 && !first.is_path_table);
    }
    let mut answers = Vec::<Answer>::new();
    let mut has_last = false;
    for printout in printed.printouts.iter().rev().take(if has_many { usize::MAX } else { 4 }) {
        let mut drawing = MarkedMaze::new(maze, printout, None, meter).await;
        // The solved maze may be printed in other symbols than the file's.
        if floor.is_some()
            && floor != drawing.floor()
            && !printout.is_path_table
            && !drawing.has_plain_floor()
        {
            drawing = MarkedMaze::new(maze, printout, floor, meter).await;
        }
        let is_bare = drawing.marks() == 0;
        if is_bare && !(is_only_part && (has_many || answers.is_empty())) {
            continue;
        }
        if let Some(mut answer) = drawn_answer(question, &drawing, meter).await? {
            // In an animation, one mark is the walker.
            // Among costs, other digits are rather misread than marks.
            let is_at_work = printout.shows_search
                || (maze.has_costs() && printout.numbers.len() >= drawing.marks())
                || (printed.printouts.len() > 3 && drawing.marks() == 1);
            let is_last = has_many || !has_last;
            answer.is_meant = (has_many || !is_bare) && (answer.is_whole || (is_last && !is_at_work));
            has_last |= answer.is_meant;
            answers.push(answer);
        }
    }
    answers.reverse();
    Ok(answers)
}
