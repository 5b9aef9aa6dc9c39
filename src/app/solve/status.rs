//! The verdict of Solve mode. It does not change from step to step, which would flood a screen reader.

use super::run::Run;
use super::state::Solve;
use crate::app::stage::Stage;
use crate::app::status::{Status, Tone, count, sentence};
use crate::app::task::Task;
use crate::check::{Form, Report};
use crate::search::Outcome;

pub fn of(solve: &Solve, stage: &Stage) -> Status {
    let answers = &solve.answers;
    match answers.check.task.result() {
        Some(Ok(Ok(report))) => return checked(report),
        Some(Ok(Err(error))) => {
            return Status::new(Tone::Bad, "Your output was not understood", error.to_string());
        }
        Some(Err(gave_up)) => return Status::gave_up(gave_up),
        None => {}
    }
    let Some(run) = solve.runs.first() else {
        let invitation = match stage.maze().start() {
            Some(_) => "Press Run to search from S, or click another cell.",
            None => "Click a cell to place the person, or drop a maze file.",
        };
        return Status::new(
            Tone::Plain,
            invitation,
            if solve.is_comparing { "The three searches then run side by side." } else { "" },
        );
    };
    let searches = if solve.runs.len() > 1 { "Three searches" } else { run.name() };
    let from = format!("{searches} from {}, trying {}.", run.timeline.start().at, run.timeline.order.names());
    let by = if solve.runs.len() > 1 { " by recursion" } else { "" };
    match (&answers.shortest, run.timeline.verdict()) {
        (Task::Running(_), _) => Status::new(Tone::Plain, "Looking for the shortest path", from),
        (Task::Ended(Err(gave_up)), verdict) => match verdict.and_then(Outcome::moves) {
            Some(_) => Status::new(
                Tone::Warn,
                "Gave up on the shortest path",
                sentence(&gave_up.to_string()) + " " + &own_way(run, None),
            ),
            None => Status::gave_up(gave_up),
        },
        (Task::Ended(Ok(Some(best))), _) => {
            let headline = format!("Escaped in {} by the shortest path", count(best.len(), "move"));
            Status::new(Tone::Good, headline, own_way(run, Some(best.len())))
        }
        (Task::Ended(Ok(None)), _) | (_, Some(Outcome::Trapped)) => {
            let cause = answers.explanation.value().and_then(|explanation| explanation.cause.as_deref());
            let detail = [cause.map(sentence), run.timeline.verdict().map(|_| effort(run))];
            Status::new(Tone::Bad, "No escape", Vec::from_iter(detail.into_iter().flatten()).join("\n"))
        }
        (_, Some(Outcome::Escaped { moves })) => {
            Status::new(Tone::Good, format!("Escaped in {}", count(moves.len(), "move")) + by, effort(run))
        }
        (_, Some(Outcome::GaveUp { reason })) => Status::gave_up(reason),
        (_, None) if solve.playback.is_running || run.lacks(solve.target) || !run.is_at(solve.target) => {
            Status::new(Tone::Plain, "Searching", from)
        }
        (_, None) => Status::new(Tone::Plain, "Paused", from),
    }
}

fn checked(report: &Report) -> Status {
    let (tone, headline) = match report {
        Report { form: Form::Log, fault: Some(_), .. } => (Tone::Bad, "Your log departs from the search"),
        Report { form: Form::Log, .. } => (Tone::Good, "Your log matches the search"),
        Report { fault: Some(_), .. } => (Tone::Bad, "Your path breaks a rule"),
        Report { escapes: true, .. } => (Tone::Good, "Your path escapes"),
        _ => (Tone::Warn, "Your path stops short"),
    };
    Status::new(tone, headline, format!("{}\n{}", report.verdict, report.notes.join(" ")))
}

/// The way that the search on the board found, against the `shortest`.
fn own_way(run: &Run, shortest: Option<usize>) -> String {
    let name = run.name();
    match run.timeline.outcome() {
        Some(Outcome::Escaped { moves }) => {
            let more = shortest.map_or_else(String::new, |shortest| match moves.len() - shortest {
                0 => " too".into(),
                more => format!(", {more} more"),
            });
            format!("{name} took {}{more}.\n{}", count(moves.len(), "move"), effort(run))
        }
        Some(Outcome::GaveUp { reason }) => format!("{name} gave up: {reason}."),
        _ => format!("{name} is still searching."),
    }
}

fn effort(run: &Run) -> String {
    let tally = run.timeline.tally();
    let peak = if run.has_queue() { "longest queue" } else { "deepest call" };
    format!("{} explored, {peak} {}.", count(tally.cells_explored, "cell"), tally.peak)
}
