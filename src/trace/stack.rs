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
    /// Calls, as their places among the events being played.
    scratch: Vec<usize>,
}

impl CallStack {
    pub fn new(start: State) -> Self {
        Self { calls: Arena::default(), state: start, pickups: Vec::new(), scratch: Vec::new() }
    }

    /// Plays `events`, or takes them back, last first.
    pub fn play(&mut self, maze: &Maze, events: &[Event], is_forward: bool) {
        // The calls come and go in `scratch`, without branches: the processor cannot guess which way the next
        // step goes. Its middle is the top of the stack as it was.
        let middle = events.len();
        let mut scratch = std::mem::take(&mut self.scratch);
        scratch.resize(scratch.len().max(2 * middle), 0);
        let mut top = middle;
        let mut lowest = middle;
        for nth in 0..middle {
            let place = if is_forward { nth } else { middle - 1 - nth };
            let event = events[place];
            let deeper = event.closes() != is_forward;
            if event.changes_layout() {
                self.change_layout(maze, &events[place], deeper.then(|| self.calls.len() + top - middle));
            }
            scratch[top] = place;
            top = top + 2 * usize::from(deeper) - 1;
            lowest = lowest.min(top);
        }
        (lowest..middle).for_each(|_| _ = self.calls.pop());
        scratch[lowest..top].iter().for_each(|&place| self.calls.push(events[place]));
        self.scratch = scratch;
    }

    /// For the beginning of call number `call`, or else for the end of the innermost.
    #[inline(never)]
    fn change_layout(&mut self, maze: &Maze, event: &Event, call: Option<usize>) {
        let Some(step) = event.arrival(maze) else { return };
        if let Some(call) = call {
            maze.rules().apply(&mut self.state, step);
            self.pickups.extend(step.key(maze).map(|letter| (call, letter)));
        } else {
            maze.rules().revert(&mut self.state, step);
            self.pickups.pop_if(|_| step.key(maze).is_some());
        }
    }
}
