//! Judges an output whole: each part, each claim, and then whether it gives what the task asks for.

use super::case::Case;
use super::doubt::rests_on;
use super::lengths::{judge_lengths, stated_lengths};
use super::logs::{gets_out, judge_log};
use super::paths::judge_path;
use super::problem::{Mistake, Problem, Unclear, What, grade_of};
use super::shown::Shown;
use super::task::judge_task;
use super::verdicts::{judge_count, judge_verdicts};
use crate::check::assignment::Task;
use crate::check::fault::Form;
use crate::check::grade::Grade;
use crate::check::interpret::{Answer, Flaw, Role};

/// More would only repeat the first.
const MOST_PROBLEMS: usize = 8;

pub struct Judgement {
    /// The cause first.
    pub problems: Vec<Problem>,
    /// The answer that the first problem lies in, or else the first.
    pub subject: usize,
    /// Whether the first problem makes it unsure, whatever the others are.
    is_in_doubt: bool,
}

impl Judgement {
    pub fn grade(&self) -> Grade {
        if self.is_in_doubt { Grade::Unsure } else { grade_of(&self.problems) }
    }
}

pub async fn judge(case: &Case<'_>, answers: &[&Answer]) -> Judgement {
    let mut judgement = judge_as_read(case, answers).await;
    let grade = grade_of(&judgement.problems);
    // Beside a path, or a length that is true of its way, a list that could be either is the log.
    let has_other_path =
        answers.iter().any(|answer| answer.is_whole && answer.rival.is_none() && !is_log(answer));
    let doubted = answers.iter().position(|answer| answer.rival.is_some()).filter(|_| !has_other_path);
    if let Some(index) = doubted.filter(|_| grade != Grade::Pass || stated_lengths(case).is_empty()) {
        let rivals = Vec::from_iter(answers.iter().map(|&answer| answer.rival.as_deref().unwrap_or(answer)));
        let other = judge_as_read(case, &rivals).await.problems;
        if grade_of(&other) != grade {
            judgement.problems = vec![Problem::unclear(Unclear::PathOrLog, Some(answers[index].lines[0]))];
        } else if names_mistake(&other) && !names_mistake(&judgement.problems) {
            judgement.problems = other;
        }
    }
    if let [only] = answers
        && !only.is_meant
        && !only.is_whole
    {
        judgement.problems = vec![Problem::unclear(Unclear::UnreadPart, Some(only.lines[0]))];
    }
    let gives_length = grade == Grade::Pass && !case.is_trapped() && !stated_lengths(case).is_empty();
    let shows_way = gives_length || answers.iter().any(|answer| answer.escapes);
    if !case.maze().has_goal() {
        judgement.problems = vec![Problem::unclear(Unclear::NoExit, None)];
    } else if case.question.doubt.is_some_and(|doubt| rests_on(doubt, &judgement.problems, shows_way)) {
        judgement.problems.insert(0, Problem::unclear(Unclear::MazeInDoubt, None));
        judgement.is_in_doubt = true;
    } else if case.is_trapped() && case.says(false).is_some() && only_overlooks(&judgement.problems) {
        judgement.problems.insert(0, Problem::unclear(Unclear::RightByLuck, None));
        judgement.is_in_doubt = true;
    }
    judgement
}

/// Whether all that is wrong is that a search left some cells out.
fn only_overlooks(problems: &[Problem]) -> bool {
    let overlooks = |problem: &Problem| match problem.what {
        What::Mistake { mistake, .. } => matches!(mistake, Mistake::Misses(_) | Mistake::FirstBranchOnly),
        _ => matches!(problem.what, What::LogStops),
    };
    !problems.is_empty() && problems.iter().all(overlooks)
}

fn names_mistake(problems: &[Problem]) -> bool {
    problems.first().is_some_and(|first| matches!(first.what, What::Mistake { .. }))
}

fn is_log(answer: &Answer) -> bool {
    answer.form == Form::Log || answer.search.is_some()
}

/// Whether another part says in which order the marks of a tangled `drawing` are passed.
fn is_untangled(case: &Case, drawing: &Answer, answers: &[&Answer]) -> bool {
    let explains = |list: &&Answer| {
        let has_its_marks = drawing.is_whole && list.moves.len() == drawing.moves.len();
        list.form != Form::Drawing && list.is_whole && (has_its_marks || !case.maze().has_plain_cells())
    };
    drawing.flaw == Some(Flaw::Tangled) && answers.iter().take(64).any(explains)
}

async fn judge_as_read(case: &Case<'_>, answers: &[&Answer]) -> Judgement {
    let mut found = Vec::new();
    let mut shown = Shown::default();
    let mut paths = Vec::new();
    for (index, &path) in answers.iter().enumerate() {
        case.meter.spend(4).await;
        if is_log(path) || is_untangled(case, path, answers) {
            continue;
        } else if let Some(problem) = judge_path(case, path) {
            found.push((index, problem));
        } else if path.escapes {
            shown.ways.push((case.length_of(path).await, path.lines[0]));
            paths.push(path);
        }
    }
    for (index, &log) in answers.iter().enumerate().filter(|(_, answer)| is_log(answer)) {
        let problems = judge_log(case, log, !paths.is_empty()).await;
        if problems.is_empty() && gets_out(case, log) && paths.is_empty() {
            shown.ways.push((case.length_of(log).await, log.lines[1]));
        }
        let entries = log.search.iter().flat_map(|search| &search.entries);
        shown.log_sizes.extend([log.explained, entries.filter(|entry| entry.role != Role::Leaves).count()]);
        found.extend(problems.into_iter().map(|problem| (index, problem)));
    }
    // What a log shows is the cause of what the path after it has wrong.
    found.sort_by_key(|(_, problem)| (problem.is_unclear(), !matches!(problem.what, What::Mistake { .. })));
    found.truncate(MOST_PROBLEMS);
    let subject = found.first().map_or(0, |(index, _)| *index);
    let mut problems = Vec::from_iter(found.into_iter().map(|(_, problem)| problem));
    shown.ways.sort_by_key(|&(_, line)| line);
    shown.has_wrong_way =
        !problems.is_empty() && (shown.ways.is_empty() || grade_of(&problems) == Grade::Fail);

    problems.extend(judge_verdicts(case, &shown));
    problems.extend(judge_lengths(case, &shown).await);
    if case.task() != Task::AllPaths {
        problems.extend(judge_count(case).await);
    }
    if !shown.has_wrong_way && case.says(false).is_none() {
        let unmet = judge_task(case, &shown, &paths, !problems.is_empty()).await;
        // A false claim matters more than a missing one.
        let place =
            if unmet.iter().any(|it| matches!(it.what, What::NoAnswer(_))) { problems.len() } else { 0 };
        problems.splice(place..place, unmet);
    }
    if case.has_crashed && problems.is_empty() {
        problems.push(Problem::unclear(Unclear::Crashed, None));
    }
    problems.sort_by_key(Problem::is_unclear);
    Judgement { problems, subject, is_in_doubt: false }
}
