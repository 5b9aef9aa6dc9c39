//! The checker's stages, in their order.

use super::assignment::Task;
use super::fault::{Form, Note};
use super::grade::Grade;
use super::interpret::{Answer, answers};
use super::judge::{Case, about_the_maze, judge};
use super::question::{CheckError, MazeDoubt, Question, Request};
use super::read::{Printed, Says};
use super::report::Report;
use super::word::finding;
use crate::job::{Budget, Job, Meter};
use crate::maze::{Cell, Maze, Tile};
use crate::rules::{PlaceError, State, Way};
use crate::search::{Planner, Verdict};

/// Half of the budget may go to the shortest way, and a quarter to counting paths. A report is given without them.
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
    if request.doubt != Some(MazeDoubt::Walls) {
        return check_reading(request, text, budget, meter).await;
    }
    let report = check_reading(request.clone(), text.clone(), budget, meter).await?;
    if report.grade != Grade::Unsure {
        return Ok(report);
    }
    // The guess does not matter if the other reading gives the same grade.
    let certain = Request { doubt: None, ..request };
    let rival = Request { planner: Planner::new(inverted(certain.planner.maze())), ..certain.clone() };
    let rival = check_reading(rival, text.clone(), budget, meter).await.map(|rival| rival.grade);
    let own = check_reading(certain, text, budget, meter).await?;
    Ok(if rival == Ok(own.grade) { own } else { report })
}

fn inverted(maze: &Maze) -> Maze {
    let [wall, floor] = [Tile::Wall, Tile::Floor].map(Tile::symbol);
    maze.edited(|symbols| {
        for symbol in symbols.iter_mut().filter(|symbol| [wall, floor].contains(symbol)) {
            *symbol = if *symbol == wall { floor } else { wall };
        }
    })
}

async fn check_reading(
    request: Request,
    text: String,
    budget: Budget,
    meter: &Meter,
) -> Result<Report, CheckError> {
    let Request { planner, start, assignment, doubt } = request;
    let maze = &planner.maze().clone();
    let start = start.or(maze.start()).map(|cell| State::placed(maze, Some(cell))).transpose()?;
    let question = &Question { planner, start, assignment, doubt };

    let printed = Printed::read(maze, text, assignment.task == Task::AllPaths, meter).await;
    let mut answers = answers(question, &printed, meter).await?;
    let Printed { claims, printouts, has_crashed, .. } = printed;
    let has_printout = !printouts.is_empty();
    drop(printouts);
    let unread_line = keep_meant(&mut answers, !claims.all.is_empty());

    let start = answers.iter().find_map(|answer| answer.start.clone()).or(question.start.clone());
    let mut best = None;
    if let Some(start) = start.clone() {
        let mut search = question.planner.shortest(start, Budget::time(budget.time / 2));
        best = Some(Verdict::of(search.finish_within(meter).await));
    }
    let parts = Vec::from_iter(&answers);
    let case = Case {
        question,
        start: start.as_ref(),
        best: best.as_ref(),
        claims: about_the_maze(&claims.all, &parts, best.as_ref(), meter).await,
        odd_line: unread_line.or(claims.odd_line),
        least_lines: &claims.least_lines,
        last_line: claims.last_line,
        other_numbers: &claims.other_numbers,
        has_crashed,
        time: budget.time / 4,
        meter,
    };
    if answers.is_empty() && case.claims.is_empty() {
        return Err(if has_printout { CheckError::NothingDrawn } else { CheckError::NothingFound });
    } else if answers.is_empty() && start.is_none() {
        return Err(PlaceError::NoStart.into());
    }
    let judgement = judge(&case, &parts).await;

    let findings =
        Vec::from_iter(judgement.problems.iter().map(|problem| finding(maze, assignment, problem)));
    let has_figure = case.claims.iter().any(|claim| matches!(claim.says, Says::Figure(_)));
    let form = if has_figure && case.says(false).is_none() { Form::Length } else { Form::Verdict };
    let mut subject = take_subject(answers, judgement.subject).unwrap_or_else(|| Answer::new(form, start));
    let from = subject.start.as_ref().map_or_else(Cell::default, |start| start.at);
    let way = Way::along(maze, from, std::mem::take(&mut subject.moves), meter).await;
    Ok(Report::new(maze, subject, way, best, judgement.grade(), findings))
}

/// Drops what only looks like an answer, unless the output has nothing else. If that leaves none, gives its line.
fn keep_meant(answers: &mut Vec<Answer>, has_claims: bool) -> Option<u32> {
    let first_line = answers.first().map(|answer| answer.lines[0]);
    if answers.iter().any(|answer| answer.is_meant) {
        // "First five steps" is a piece of the path, and no second one.
        let has_whole = answers.iter().any(|answer| answer.is_whole && answer.form != Form::Log);
        answers.retain(|answer| answer.is_meant && !(has_whole && answer.may_be_piece));
    } else if has_claims || answers.iter().any(|answer| answer.is_whole) {
        answers.retain(|answer| answer.is_whole);
    } else {
        answers.truncate(1);
    }
    first_line.filter(|_| answers.is_empty())
}

fn take_subject(mut answers: Vec<Answer>, index: usize) -> Option<Answer> {
    let is_list = |answer: &&Answer| matches!(answer.form, Form::Coordinates | Form::Log);
    let note = match (Vec::from_iter(answers.iter().filter(is_list).take(3)).as_slice(), index) {
        ([_, second], 0) => Some(Note::FirstOfTwoLists { line: second.lines[0] }),
        ([_, second], 1) => Some(Note::SecondOfTwoLists { line: second.lines[0] }),
        _ => None,
    };
    let mut subject = (index < answers.len()).then(|| answers.swap_remove(index))?;
    subject.notes.extend(note);
    Some(subject)
}
