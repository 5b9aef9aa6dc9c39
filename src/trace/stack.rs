//! The calls in progress at a trace's playhead.

use super::event::Event;
use crate::job::Arena;
use crate::maze::{Letter, Maze};
use crate::rules::State;

pub struct CallStack {
    /// For each call, outermost first, an event that names its move.
    pub calls: Arena<Event>,
    /// That of the innermost call, but for the person's cell: keeping that would cost a division a step.
    pub state: State,
    /// Each key picked up, with the call that first held it.
    pub pickups: Vec<(usize, Letter)>,
}

impl CallStack {
    pub fn new(start: State) -> Self {
        Self { calls: Arena::default(), state: start, pickups: Vec::new() }
    }

    #[inline(always)]
    pub fn play(&mut self, maze: &Maze, event: Event, deeper: bool) {
        if deeper {
            self.calls.push(event);
        } else {
            self.calls.pop();
        }
        if event.changes_layout() {
            self.change_layout(maze, event, deeper);
        }
    }

    fn change_layout(&mut self, maze: &Maze, event: Event, deeper: bool) {
        let Some(step) = event.arrival(maze) else { return };
        if deeper {
            maze.rules().apply(&mut self.state, step);
            self.pickups.extend(step.key(maze).map(|letter| (self.calls.len() - 1, letter)));
        } else {
            maze.rules().revert(&mut self.state, step);
            self.pickups.pop_if(|_| step.takes_key);
        }
    }
}
