//! Judges an output whole: each part, each claim, and then whether it gives what the task asks for.

use super::all_paths::judge_all_paths;
use super::case::Case;
use super::claims::{Shown, is_cost_of, is_length_of, judge_lengths, judge_verdicts, lengths};
use super::logs::{gets_out, judge_log};
use super::paths::judge_path;
use super::problem::{Mistake, Problem, Unclear, What, grade_of};
use crate::check::assignment::Task;
use crate::check::fault::{FaultKind, Form};
use crate::check::grade::Grade;
use crate::check::interpret::{Answer, Flaw, Role};
use crate::check::question::MazeDoubt;
use crate::check::read::{Measure, Says};

/// More would only repeat the first.
const MOST_PROBLEMS: usize = 8;

pub struct Judgement {
    /// The cause first.
    pub problems: Vec<Problem>,
    /// The answer that the first problem lies in, or else the first.
    pub subject: usize,
    /// Whether the problems stand or fall with a guess about the maze.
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
    if let Some(index) = doubted.filter(|_| grade != Grade::Pass || lengths(case).next().is_none()) {
        let rivals = Vec::from_iter(answers.iter().map(|&answer| answer.rival.as_deref().unwrap_or(answer)));
        let other = judge_as_read(case, &rivals).await.problems;
        if grade_of(&other) != grade {
            judgement.problems = vec![Problem::unclear(Unclear::PathOrLog, Some(answers[index].lines[0]))];
        } else if !is_log(rivals[index])
            && other.first().is_some_and(|first| matches!(first.what, What::Mistake { .. }))
        {
            judgement.problems = other;
        }
    }
    if let [only] = answers
        && !only.is_meant
        && !only.is_whole
    {
        judgement.problems = vec![Problem::unclear(Unclear::UnreadPart, Some(only.lines[0]))];
    }
    let shows_way = answers.iter().any(|answer| answer.escapes);
    if !case.maze().has_goal() {
        judgement.problems = vec![Problem::unclear(Unclear::NoExit, None)];
    } else if case.question.doubt.is_some_and(|doubt| rests_on(doubt, &judgement.problems, shows_way)) {
        judgement.problems.insert(0, Problem::unclear(Unclear::MazeInDoubt, None));
        judgement.is_in_doubt = true;
    }
    judgement
}

/// Whether another reading of the maze's file could change the grade. A way out that works bears ours out.
fn rests_on(doubt: MazeDoubt, problems: &[Problem], shows_way: bool) -> bool {
    let holds_anyway = |problem: &Problem| match problem.what {
        What::BadStep(fault) if fault.kind == FaultKind::Wall => doubt == MazeDoubt::Ends,
        What::BadStep(fault) => matches!(fault.kind, FaultKind::Jumps { .. }) && doubt == MazeDoubt::Ends,
        What::Mistake { mistake, .. } => matches!(mistake, Mistake::NoVisitedSet | Mistake::KeepsDeadEnds(_)),
        What::FalseLength { .. }
        | What::NotShortest { .. }
        | What::SaysNoWay { .. }
        | What::MissingPaths { .. } => shows_way,
        What::NoAnswer(_) | What::WrongOrder(_) | What::WrongAlgorithm { .. } | What::PointsAway => true,
        _ => false,
    };
    if problems.is_empty() { !shows_way } else { !problems.iter().any(holds_anyway) }
}

fn is_log(answer: &Answer) -> bool {
    answer.form == Form::Log || answer.search.is_some()
}

async fn judge_as_read(case: &Case<'_>, answers: &[&Answer]) -> Judgement {
    let mut found = Vec::new();
    let mut shown = Shown { ways: Vec::new(), has_wrong_way: false, log_sizes: Vec::new() };
    let mut paths = Vec::new();
    for (index, &path) in answers.iter().enumerate().filter(|(_, answer)| !is_log(answer)) {
        // A listed path says in which order the marks of its drawing are passed.
        let is_listed = |other: &&Answer| {
            other.form != Form::Drawing && other.is_whole && other.moves.len() == path.moves.len()
        };
        let is_untangled = path.flaw == Some(Flaw::Tangled)
            && (!case.maze().has_plain_cells() || path.is_whole)
            && answers.iter().take(64).any(|other| {
                is_listed(other)
                    || (other.is_whole && other.form != Form::Drawing && !case.maze().has_plain_cells())
            });
        match judge_path(case, path).filter(|_| !is_untangled) {
            Some(problem) => found.push((index, problem)),
            None if path.escapes && !is_untangled => {
                shown.ways.push(case.length_of(path).await);
                paths.push(path);
            }
            None => {}
        }
        case.meter.spend(4).await;
    }
    let mut way_lines = Vec::from_iter(paths.iter().map(|path| path.lines[0]));
    for (index, &log) in answers.iter().enumerate().filter(|(_, answer)| is_log(answer)) {
        let problems = judge_log(case, log, !paths.is_empty()).await;
        if problems.is_empty() && gets_out(case, log) && paths.is_empty() {
            shown.ways.push(case.length_of(log).await);
            way_lines.push(log.lines[1]);
        }
        let visits =
            log.search.iter().flat_map(|search| &search.entries).filter(|entry| entry.role != Role::Leaves);
        shown.log_sizes.extend([log.explained, visits.count()]);
        found.extend(problems.into_iter().map(|problem| (index, problem)));
    }
    // What a log shows is the cause of what the path after it has wrong.
    found.sort_by_key(|(_, problem)| (problem.is_unclear(), !matches!(problem.what, What::Mistake { .. })));
    found.truncate(MOST_PROBLEMS);
    let subject = found.first().map_or(0, |(index, _)| *index);
    let mut problems = Vec::from_iter(found.into_iter().map(|(_, problem)| problem));
    shown.has_wrong_way =
        !problems.is_empty() && (shown.ways.is_empty() || grade_of(&problems) == Grade::Fail);

    let is_truth = case.task() == Task::Verdict
        && matches!(lengths(case).collect::<Vec<_>>()[..], [(figure, _)] if figure.measure == Measure::Unnamed && figure.value == 1.0);
    problems.extend(judge_verdicts(case, &shown));
    if !is_truth {
        problems.extend(judge_lengths(case, &shown).await);
    }
    if !shown.has_wrong_way && case.says(false).is_none() {
        let unmet = judge_task(case, &shown, &paths, &way_lines, problems.is_empty()).await;
        problems.splice(0..0, unmet);
    }
    problems.sort_by_key(Problem::is_unclear);
    Judgement { problems, subject, is_in_doubt: false }
}

/// For an output whose ways are right, and which does not say that there is none.
async fn judge_task(
    case: &Case<'_>,
    shown: &Shown,
    paths: &[&Answer],
    way_lines: &[u32],
    is_true: bool,
) -> Vec<Problem> {
    let missing = || match case.odd_line.filter(|_| shown.ways.is_empty()) {
        Some(line) => Problem::unclear(Unclear::UnreadPart, Some(line)),
        None => Problem::new(What::NoAnswer(case.task()), None),
    };
    let unknown = || Problem::unclear(Unclear::BestUnknown, None);
    let says_way = case.claims.iter().any(|claim| claim.says != Says::Verdict(false));
    Vec::from_iter(match case.task() {
        _ if case.is_trapped() => is_true.then(|| Problem::unclear(Unclear::NoVerdict, None)),
        Task::Path | Task::Shortest if shown.ways.is_empty() => Some(missing()),
        Task::Path => None,
        Task::Shortest => {
            let own = shown.ways.iter().zip(way_lines).min_by_key(|(way, _)| way.total());
            match own.zip(case.best_length()) {
                Some(((&own, &line), best)) => (best.total() < own.total())
                    .then(|| Problem::new(What::NotShortest { own, best }, Some(line))),
                None => Some(unknown()),
            }
        }
        Task::Verdict => (shown.ways.is_empty() && !says_way).then(missing),
        Task::Length => match (lengths(case).last(), case.best_length()) {
            (None, _) => Some(missing()),
            (_, None) => Some(unknown()),
            (Some((_, line)), Some(best)) => {
                let is_least = |figure| {
                    if case.maze().is_weighted() {
                        is_cost_of(figure, best)
                    } else {
                        is_length_of(case, figure, best)
                    }
                };
                let longer = shown.ways.iter().find(|own| best.total() < own.total());
                let what = longer
                    .map(|&own| What::NotShortest { own, best })
                    .or(is_true.then_some(What::NoAnswer(Task::Length)));
                what.filter(|_| !lengths(case).any(|(figure, _)| is_least(figure)))
                    .map(|what| Problem::new(what, Some(line)))
            }
        },
        Task::AllPaths => return judge_all_paths(case, paths).await,
    })
}
