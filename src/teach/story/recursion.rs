//! The steps of the recursive search, and of the one that finds all paths.

use super::moves::{arrival, effect, refusal};
use crate::rules::State;
use crate::teach::calls::{next_turn, turn};
use crate::teach::listing::Line;
use crate::trace::{Discipline, Event, Trace};

pub fn enter(trace: &Trace, event: Event) -> (String, Line) {
    let maze = trace.maze();
    let state = trace.state();
    let here = maze.place(state.at);
    let (mut sentence, line) = match event.arrival(maze) {
        None => (format!("{here}: the first call begins"), Line::Begin),
        Some(step) => {
            let mut caller = state.clone();
            maze.rules().revert(&mut caller, step);
            let refused = refusals(trace, &caller, turn(trace.directions().as_slice(), step.direction));
            let way = step.direction.name();
            let effect = effect(maze, step);
            (format!("{}: {refused}go {way}{effect} and explore {here}", maze.place(caller.at)), Line::Go)
        }
    };
    sentence.extend(arrival(maze, state).map(|news| format!("; {news}")));
    match trace.discipline {
        _ if !maze.rules().has_escaped(state) => (sentence, line),
        Discipline::Unmarking => {
            (format!("{sentence}, so this is path {}", trace.tally_now().paths), Line::Succeed)
        }
        _ => (sentence + ", return true", Line::Succeed),
    }
}

pub fn retreat(trace: &Trace, event: Event) -> (String, Line) {
    let maze = trace.maze();
    let mut left = trace.state().clone();
    if let Some(step) = event.arrival(maze) {
        maze.rules().apply(&mut left, step);
    }
    let why = match maze.rules().has_escaped(&left) {
        true => "a path ends here".into(),
        false => refusals(trace, &left, trace.directions().as_slice().len()) + "nothing left to try",
    };
    let end = match (trace.discipline, event.is_root()) {
        (Discipline::Unmarking, true) => format!("so the count is {}", trace.tally().paths),
        (Discipline::Unmarking, false) => "so unmark it for other paths and return".into(),
        (_, true) => "return false, so there is no escape".into(),
        (_, false) => "return false".into(),
    };
    (format!("{}: {why}, {end}", maze.place(left.at)), Line::Fail)
}

/// Why the call in `state` passed over each direction between the step before and turn number `until`.
fn refusals(trace: &Trace, state: &State, until: usize) -> String {
    let order = trace.directions().as_slice();
    let from = trace.event(trace.position() - 1).map_or(0, |before| next_turn(order, before));
    let clause = |&way| {
        let why = match trace.maze().rules().try_move(state, way) {
            // The search passes over a legal move only if it has seen where that leads.
            Ok(step) if step.pushes => "pushes the box to a position already seen".into(),
            Ok(_) if trace.discipline == Discipline::Unmarking => "is on the path".into(),
            Ok(_) => "is already visited".into(),
            Err(why) => refusal(why),
        };
        format!("{} {why}", way.name())
    };
    let clauses = Vec::from_iter(order[from..until].iter().map(clause));
    if clauses.is_empty() { String::new() } else { clauses.join(", ") + "; " }
}
