//! One plain sentence on what a search has just done.

mod frontier;
pub(super) mod moves;
mod recursion;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walk;

use super::listing::Line;
use crate::trace::{Discipline, StepKind, Trace};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// Without a capital or a full stop, like a caption.
    pub sentence: String,
    /// `None` before the first step.
    pub line: Option<Line>,
}

/// The story of the step at the playhead.
pub fn story(trace: &Trace) -> Story {
    let Some(event) = trace.event(trace.position()) else {
        let start = trace.maze().place(trace.start().at);
        return Story { sentence: format!("{start}: the search has not begun"), line: None };
    };
    let (sentence, line) = match trace.discipline {
        Discipline::Recursion | Discipline::Unmarking if event.closes() => recursion::retreat(trace, event),
        Discipline::Recursion | Discipline::Unmarking => recursion::enter(trace, event),
        Discipline::Walk(hand) => walk::step(trace, event, hand),
        _ if event.closes() => frontier::take(trace, event),
        _ => frontier::put(trace, event),
    };
    Story { sentence, line: Some(line) }
}

/// The same for a student's log, which gives no reasons. `line` is the step's line in it.
pub fn logged_story(trace: &Trace, line: u32) -> Story {
    let Some(event) = trace.event(trace.position()) else { return story(trace) };
    let does = match event.kind {
        StepKind::Enter => "enters",
        StepKind::Retreat => "backs out of",
        StepKind::Queue => "comes to",
        StepKind::Expand => "visits",
    };
    let place = trace.maze().place(event.cell(trace.maze()));
    Story { sentence: format!("line {line}: your program {does} {place}"), line: None }
}

/// The same for a way out that is played move by move.
pub fn way_story(trace: &Trace) -> Story {
    let maze = trace.maze();
    let mut sentence = match trace.event(trace.position()).and_then(|event| event.arrival(maze)) {
        Some(step) => {
            let [number, count] = [trace.position(), trace.len()].map(|step| step - 1);
            format!("move {number} of {count}: go {}{}", step.direction.name(), moves::effect(maze, step))
        }
        None => format!("the path starts at {}", maze.place(trace.start().at)),
    };
    sentence.extend(moves::arrival(maze, trace.state()).map(|news| format!("; {news}")));
    Story { sentence, line: None }
}
