//! One plain sentence on what a search has just done.

mod frontier;
mod moves;
mod recursion;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walk;

use super::listing::Line;
use crate::trace::{Discipline, Trace};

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
