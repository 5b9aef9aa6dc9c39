//! What there is to say of a run that did not come to its end.

use super::causes::{Evidence, Fault};
use super::recording::Ending;
use super::runner::SECONDS;
use crate::check::{Finding, FindingKind, Grade, Task};

/// In a larger maze, a right program may take this long or print this much.
const SMALL_MAZE: usize = 900;
const USE_THE_CHECKER: &str = "Run it on your own computer, and paste what it prints into “Check my output”.";
const LOOP_ADVICE: &str = "Make sure that each turn of the loop brings its end nearer. In a search, mark each cell as \
                           visited, and never add a marked cell again.";

/// The cause first. `None` if the program finished.
pub fn of(evidence: Evidence, task: Task) -> Option<(Grade, Vec<Fault>)> {
    use FindingKind::{Crash, EndlessLoop, OutOfRange, Unclear};
    let Evidence { recording, visits, maze } = evidence;
    let end = recording.last_moment();
    let line = match recording.moments[end].line {
        0 => "Your program".into(),
        line => format!("Line {line}"),
    };
    let fault = |kind, message: String, advice: &str| {
        let advice = (!advice.is_empty()).then(|| advice.into());
        evidence.at(end, Finding { advice, ..Finding::new(kind, message) })
    };
    let visit = evidence.visit_at(end);
    let place = visit
        .map(|visit| format!(" in {}, at {}", evidence.text(visit), visit.place(maze)))
        .unwrap_or_default();
    let crash = |error: &str, advice| fault(Crash, format!("{line} crashes{place}. {error}"), advice);
    let acted_wrap = || evidence.wrap().filter(|&(_, is_acted_on)| is_acted_on).map(|(fault, _)| fault);
    let unsure = |message, advice| Some((Grade::Unsure, vec![fault(Unclear, message, advice)]));
    let (grade, cause, last) = match &recording.ending {
        Ending::Finished => return None,
        Ending::Stopped => return unsure("The run was stopped.".into(), ""),
        Ending::MissingModule(name) => {
            let message = format!(
                "{line} imports {name}, which this page does not have. It runs one file with Python’s standard \
                 library, and opens no windows."
            );
            return unsure(message, USE_THE_CHECKER);
        }
        Ending::WantedInput(question) => {
            let asks =
                if question.is_empty() { "reads input".into() } else { format!("asks “{question}”") };
            let message = format!("{line} {asks}, and gets no answer that it can use.");
            return unsure(message, "Under “My program”, type the answers into “Input”, one on each line.");
        }
        Ending::BrokeDown => {
            let message = "The page’s Python broke down. Recursion through map, a decorator or a call with * can do \
                           that, a few hundred calls deep.";
            let circle = evidence.circle();
            let grade = if circle.is_some() { Grade::Fail } else { Grade::Unsure };
            (grade, circle, fault(Unclear, message.into(), USE_THE_CHECKER))
        }
        Ending::Unreadable(error) => {
            (Grade::Fail, None, fault(Crash, format!("{line} cannot be read as Python 3. {error}"), ""))
        }
        Ending::TooDeep(error) => {
            let cause = evidence.circle().or_else(acted_wrap);
            let advice =
                "If the maze is large, call sys.setrecursionlimit with more than its number of cells.";
            let last = crash(error, if cause.is_some() { "" } else { advice });
            (Grade::Fail, cause, last)
        }
        Ending::BadIndex(error) => {
            let is_outside = visit.is_some_and(|visit| visit.cell.is_none());
            let is_on_edge = visit
                .and_then(|visit| visit.cell)
                .is_some_and(|cell| cell.row + 1 == maze.rows() || cell.col + 1 == maze.cols());
            let advice = "Test that the row and the column are inside the maze before you look at the cell.";
            let outside = (is_outside || is_on_edge).then(|| {
                fault(OutOfRange, format!("{line} looks past the edge of the maze{place}."), advice)
            });
            (Grade::Fail, acted_wrap().or(outside), crash(error, ""))
        }
        Ending::Crashed(error) => (Grade::Fail, None, crash(error, "")),
        ending @ (Ending::EndlessLoop
        | Ending::OutOfTime
        | Ending::TooMuchOutput
        | Ending::OutOfMemory(_)) => {
            let (kind, does) = match ending {
                Ending::EndlessLoop if task == Task::AllPaths => {
                    (EndlessLoop, "has gone round a million times".into())
                }
                Ending::EndlessLoop => (EndlessLoop, "goes round for ever".into()),
                Ending::OutOfTime => (EndlessLoop, format!("is still running after {SECONDS} s")),
                Ending::TooMuchOutput => (EndlessLoop, "is still running after 4 MiB of output".into()),
                _ => (Crash, "runs out of memory".into()),
            };
            let is_searching = recording.lacks_calls
                || visits.all.last().is_some_and(|visit| 10 * recording.calls[visit.call].began > 9 * end);
            let may_be_right = maze.area() > SMALL_MAZE || is_searching || task == Task::AllPaths;
            let circle = evidence.circle();
            let is_sure = (*ending == Ending::EndlessLoop && task != Task::AllPaths)
                || circle.is_some()
                || !may_be_right;
            let advice = if is_sure { LOOP_ADVICE } else { "It may only be slow. Try it on a smaller maze." };
            let last =
                fault(kind, format!("{line} {does}{place}."), if circle.is_some() { "" } else { advice });
            (if is_sure { Grade::Fail } else { Grade::Unsure }, circle, last)
        }
    };
    Some((grade, cause.into_iter().chain([last]).collect()))
}
