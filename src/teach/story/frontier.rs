//! The steps of the searches with a stack or a queue.

use crate::teach::figures::figure;
use crate::teach::listing::Line;
use crate::trace::{Discipline, Entry, Event, Trace, Verdict};

pub fn put(trace: &Trace, event: Event) -> (String, Line) {
    let maze = trace.maze();
    let joins =
        if trace.discipline == Discipline::Stack { "is pushed on the stack" } else { "joins the queue" };
    let cell = maze.place(event.cell(maze));
    let Some(step) = event.arrival(maze) else { return (format!("{cell}: the start {joins}"), Line::Begin) };
    let way = step.direction.name();
    let from = maze.place(step.origin());
    let own = entries(trace, |entry| entry.made_at() == trace.position());
    let with = own
        .first()
        .filter(|_| is_ranked(trace))
        .map(|own| format!(" with {}", figure(trace.discipline, own)));
    let with = with.unwrap_or_default();
    let sentence = format!("{cell}: reached by going {way} from {from}, it {joins}{with}");
    (sentence + &improvements(trace, own.get(1..).unwrap_or_default()), Line::Put)
}

pub fn take(trace: &Trace, event: Event) -> (String, Line) {
    let taken =
        entries(trace, |entry| entry.closes_at(trace.position()) && entry.event.index() == event.index());
    let rank =
        taken.last().map(|entry| format!(" ({})", figure(trace.discipline, entry))).unwrap_or_default();
    let deed = match trace.discipline {
        Discipline::Stack if event.is_repeat() => {
            "is popped, but it is already visited, so it is skipped".into()
        }
        Discipline::Stack => "was pushed last, so it is popped".into(),
        Discipline::LeastCost => format!("is the cheapest so far{rank}, so it leaves the queue"),
        Discipline::LeastSum => format!("has the lowest sum{rank}, so it leaves the queue"),
        Discipline::LeastEstimate => format!("looks nearest to the exit{rank}, so it leaves the queue"),
        _ => "has waited longest, so it leaves the queue".into(),
    };
    let list = if trace.discipline == Discipline::Stack { "stack" } else { "queue" };
    let (end, line) = match trace.verdict() {
        Some(Verdict::Escaped(_)) => ("; the person has escaped".into(), Line::Succeed),
        Some(Verdict::Trapped) => (format!("; the {list} is empty, so there is no escape"), Line::Fail),
        _ if event.is_repeat() => (String::new(), Line::Skip),
        _ => (improvements(trace, &entries(trace, |entry| entry.made_at() == trace.position())), Line::Take),
    };
    (format!("{} {deed}{end}", trace.maze().place(event.cell(trace.maze()))), line)
}

fn is_ranked(trace: &Trace) -> bool {
    !matches!(trace.discipline, Discipline::Stack | Discipline::Queue)
}

fn entries(trace: &Trace, is_wanted: impl Fn(&Entry) -> bool) -> Vec<Entry> {
    trace.ledger().up_to(trace.position()).into_iter().flatten().copied().filter(is_wanted).collect()
}

/// The cheaper ways that turned up since the step, which are no steps of their own.
fn improvements(trace: &Trace, entries: &[Entry]) -> String {
    let maze = trace.maze();
    let clause = |entry: &Entry| {
        format!(
            "; a cheaper way to {} gives it {}",
            maze.place(entry.event.cell(maze)),
            figure(trace.discipline, entry)
        )
    };
    entries.iter().map(clause).collect()
}
