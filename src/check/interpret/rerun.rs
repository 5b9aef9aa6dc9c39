//! Holds a log against our own searches, step for step. It serves where a cell does not tell the state, as with
//! keys or boxes, and for the wall followers.

use std::time::Duration;

use crate::job::{BATCH, Meter};
use crate::maze::{Cell, Maze};
use crate::rules::State;
use crate::search::{Algorithm, Order, Recorder, Verdict};
use crate::trace::StepKind;

/// Which of its steps a program prints.
#[derive(Clone, Copy)]
pub enum Prints {
    All,
    Taken,
    TakenIfNew,
}

/// How the search ends, if the steps that it `prints` are just these `cells`.
pub async fn rerun(
    maze: &Maze,
    start: &State,
    (algorithm, order): (Algorithm, Order),
    prints: Prints,
    cells: &[Cell],
    meter: &Meter,
) -> Option<Verdict> {
    let (mut recorder, mut trace) = Recorder::start(maze, start.clone(), algorithm, order);
    let mut cells = cells.iter();
    meter.spend(maze.area() / 64).await;
    for step in 1.. {
        if trace.len() < step {
            recorder.record(&mut trace, step + step.clamp(8, BATCH), Duration::MAX);
        }
        let Some(event) = trace.event(step) else { break };
        let is_printed = match prints {
            Prints::All => true,
            Prints::Taken => event.kind == StepKind::Expand,
            Prints::TakenIfNew => event.kind == StepKind::Expand && !event.is_repeat(),
        };
        if is_printed && cells.next() != Some(&event.cell(maze)) {
            return None;
        }
        meter.spend(2).await;
    }
    trace.outcome().filter(|_| cells.next().is_none()).cloned()
}
