//! The verdict of Solve mode. It does not change from step to step, which would flood a screen reader.

use super::paths::Paths;
use super::run::Run;
use super::state::{Quiz, Solve};
use crate::app::stage::Stage;
use crate::app::status::{Status, Tone, count, sentence};
use crate::app::task::Task;
use crate::check::{FindingKind, Form, Grade, Report};

use crate::rules::{Length, spell_cost};
use crate::search::{Algorithm, Verdict};
use crate::trace::Discipline;

pub fn of(solve: &Solve, stage: &Stage) -> Status {
    let answers = &solve.answers;
    match answers.check.task.result() {
        Some(Ok(Ok(done))) => return checked(&done.report),
        Some(Ok(Err(error))) => {
            return Status::new(Tone::Warn, "Your output was not understood", error.to_string());
        }
        Some(Err(gave_up)) => {
            return Status::new(
                Tone::Warn,
                "Gave up on checking your output",
                sentence(&gave_up.to_string()),
            );
        }
        None => {}
    }
    let Some(run) = solve.runs.first() else {
        let invitation = match stage.maze().start() {
            Some(_) => "Press Run to search from S, or click another cell.",
            None => "Click a cell to place the person, or just press Run.",
        };
        return Status::new(
            Tone::Plain,
            invitation,
            if solve.is_comparing { "The searches then run side by side." } else { "" },
        );
    };
    if solve.is_picking {
        return Status::new(
            Tone::Plain,
            "Choose the cell to run to",
            "Click it, or type its row and column.",
        );
    } else if let Some(quiz) = &solve.quiz {
        return predicting(solve, quiz);
    }
    let searches = ["", run.name(), "Two searches", "Three searches", "Four searches"][solve.runs.len()];
    let start = run.timeline.maze().place(run.timeline.start().at);
    let from = match run.timeline.discipline {
        Discipline::Walk(_) if solve.runs.len() == 1 => {
            format!(
                "{searches} on the wall from {start}, facing {}.",
                run.timeline.directions().first_straight().name()
            )
        }
        _ => format!("{searches} from {start}, trying {}.", run.timeline.directions().names()),
    };
    let by = if solve.runs.len() > 1 { format!(" by {}", in_a_sentence(run)) } else { String::new() };
    if let Some(paths) = solve.paths().filter(|_| answers.shortest.is_idle() && !solve.is_trapped()) {
        return counted(paths, from);
    }
    match (&answers.shortest, run.timeline.verdict()) {
        (Task::Running(_), _) => Status::new(Tone::Plain, "Looking for the shortest path", from),
        (Task::Ended(Err(gave_up)), verdict) => match verdict.and_then(Verdict::way) {
            Some(_) => Status::new(
                Tone::Warn,
                "Gave up on the shortest path",
                sentence(&gave_up.to_string()) + " " + &own_way(run, None),
            ),
            None => Status::gave_up(gave_up),
        },
        (Task::Ended(Ok(Some(best))), _) => {
            let kind = if run.timeline.maze().is_weighted() { "cheapest" } else { "shortest" };
            let detail = solve
                .paths()
                .map_or_else(|| own_way(run, Some(best.length)), |paths| path_count(paths) + ".");
            Status::new(Tone::Good, format!("Escaped in {} by the {kind} path", best.length), detail)
        }
        (Task::Ended(Ok(None)), _) | (_, Some(Verdict::Trapped)) => {
            let cause = answers.explanation.value().and_then(|explanation| explanation.cause.as_deref());
            let detail = [cause.map(sentence), run.timeline.verdict().map(|_| effort(run))];
            Status::new(Tone::Bad, "No escape", Vec::from_iter(detail.into_iter().flatten()).join("\n"))
        }
        (_, Some(Verdict::Escaped(way))) => {
            Status::new(Tone::Good, format!("Escaped in {}{by}", way.length), effort(run))
        }
        (_, Some(Verdict::GaveUp { reason })) => Status::gave_up(reason),
        (_, None) if solve.playback.is_running || run.lacks(solve.target) || !run.is_at(solve.target) => {
            Status::new(Tone::Plain, "Searching", from)
        }
        (_, None) => Status::new(Tone::Plain, "Paused", from),
    }
}

fn predicting(solve: &Solve, quiz: &Quiz) -> Status {
    let timeline = &solve.runs[0].timeline;
    let score = format!("{} of {} right", quiz.score.right, quiz.score.asked);
    let (tone, mark, reply) = match &quiz.reply {
        Some((true, reply)) => (Tone::Good, "Right! ", reply.as_str()),
        Some((false, reply)) => (Tone::Warn, "Not quite. ", reply.as_str()),
        None => (Tone::Plain, "", ""),
    };
    if solve.question().is_none() && solve.is_recorded() {
        return Status::new(tone, format!("{mark}The search is over: {score}"), reply);
    }
    let asked = match timeline.discipline {
        Discipline::Stack => "Which cell is popped next?",
        kind if kind.is_path() => "Where does the person go next?",
        _ => "Which cell leaves the queue next?",
    };
    let mut detail = match timeline.discipline {
        _ if quiz.reply.is_some() => reply.into(),
        Discipline::Walk(_) => format!("Click the cell. {} on the wall.", solve.runs[0].name()),
        _ => format!("Click the cell. The search tries {}.", timeline.directions().names()),
    };
    detail.extend((quiz.score.asked > 0).then(|| format!("\n{score} so far.")));
    Status::new(tone, format!("{mark}{asked}"), detail)
}

/// The names of people and of letters keep their capital.
fn in_a_sentence(run: &Run) -> String {
    match run.recorder.algorithm {
        Algorithm::Dijkstra | Algorithm::AStar => run.name().into(),
        _ => run.name().to_lowercase(),
    }
}

fn counted(paths: &Paths, from: String) -> Status {
    let found = paths.counter.found();
    match &found.gave_up {
        _ if paths.counter.time_spent().is_some() => Status::new(Tone::Plain, "Counting the paths", from),
        Some(reason) => Status::new(
            Tone::Warn,
            "Gave up on counting the paths",
            format!("{} {}.", sentence(reason), path_count(paths)),
        ),
        None if found.count == 0 => Status::new(Tone::Bad, "No escape", "There is no path."),
        None => Status::new(Tone::Good, format!("Escaped by {}", count(found.count as usize, "path")), from),
    }
}

fn path_count(paths: &Paths) -> String {
    let found = paths.counter.found();
    let is_whole = found.gave_up.is_none() && paths.counter.time_spent().is_none();
    match found.count {
        0 if !is_whole => "No path was found so far".into(),
        1 if is_whole => "There is 1 path".into(),
        count => format!("There are {count}{} paths", if is_whole { "" } else { " or more" }),
    }
}

fn checked(report: &Report) -> Status {
    use FindingKind::*;
    let is_log = report.form == Form::Log;
    let first = report.findings.first();
    let headline = match first.map(|finding| finding.kind) {
        None if is_log => "Your log matches the search",
        None if report.escapes => "Your path escapes",
        None => "Your answer is right",
        Some(Unclear) => "The checker is not sure about your output",
        Some(FalseClaim) => "Your output says something untrue",
        Some(NotShortest) => "Your way is not the best",
        Some(NoAnswer | MissingPaths) => "Your output lacks something",
        Some(StopsShort) if is_log => "Your log stops early",
        Some(_) if is_log => "Your log departs from the search",
        Some(StopsShort) => "Your path stops short",

        Some(PassesTheExit) => "Your program misses the exit",
        Some(_) => "Your path breaks a rule",
    };
    let tone = match report.grade {
        Grade::Pass => Tone::Good,
        Grade::Fail => Tone::Bad,
        Grade::Unsure => Tone::Warn,
    };
    let says_no_way = !report.escapes && report.shortest.is_none() && report.form != Form::Verdict;
    let answer = match first {
        Some(finding) => &finding.message,
        None if says_no_way => "It says that there is no way out, which is true.",
        // The package keeps its released wording.
        None => &report.verdict.replace("does just this", "prints this same log if it tries the directions"),
    };
    let habit = first.and_then(|finding| finding.habit.as_ref());
    let headline = habit.map_or_else(|| headline.into(), |habit| format!("Your search {habit}"));
    Status::new(tone, headline, format!("{answer}\n{}", report.reading))
}

/// The way that the search on the board found, against the `shortest`.
fn own_way(run: &Run, shortest: Option<Length>) -> String {
    let name = run.name();
    match run.timeline.outcome() {
        _ if run.is_way() => "The timeline plays it move by move.".into(),
        Some(Verdict::Escaped(way)) => {
            let more =
                shortest.map_or_else(String::new, |shortest| match way.length.total() - shortest.total() {
                    0 if way.length.moves == shortest.moves => " too".into(),
                    0 => String::new(),
                    more => format!(", {} more", spell_cost(more)),
                });
            format!("{name} took {}{more}.\n{}", way.length, effort(run))
        }
        Some(Verdict::GaveUp { reason }) => format!("{name} gave up: {reason}."),
        _ => format!("{name} is still searching."),
    }
}

fn effort(run: &Run) -> String {
    let tally = run.timeline.tally();
    let explored = count(tally.explored, if run.timeline.maze().has_layouts() { "state" } else { "cell" });
    let peak = match run.timeline.discipline {
        Discipline::Walk(_) => return format!("{explored} explored."),
        Discipline::Recursion | Discipline::Unmarking => "deepest call",
        Discipline::Stack => "highest stack",
        _ => "longest queue",
    };
    format!("{explored} explored, {peak} {}.", tally.peak)
}
