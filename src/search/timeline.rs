//! A recorded search with a playhead that moves both ways.

use std::time::Duration;

use super::recording::Recording;
use super::{Algorithm, Order, Outcome, Tally};
use crate::job::GaveUp;
use crate::maze::{Letter, Maze};
use crate::rules::{Keys, State};
use crate::trace::{Event, Mark, Marks};

pub struct Timeline {
    pub algorithm: Algorithm,
    pub order: Order,
    maze: Maze,
    start: State,
    recording: Recording,
    /// How many events have been played.
    position: usize,
    marks: Marks,
    recursion: Recursion,
}

/// The calls in progress at the playhead. A search with a queue has none.
struct Recursion {
    /// For each call, outermost first, an event that names its move.
    calls: Vec<Event>,
    state: State,
    /// Each key picked up, with the call that first held it.
    pickups: Vec<(usize, Letter)>,
}

impl Timeline {
    pub fn new(maze: &Maze, start: State, algorithm: Algorithm, order: Order) -> Self {
        Self {
            algorithm,
            order,
            maze: maze.clone(),
            recording: Recording::new(maze, &start, algorithm, order),
            position: 0,
            marks: Marks::new(maze),
            recursion: Recursion { calls: Vec::new(), state: start.clone(), pickups: Vec::new() },
            start,
        }
    }

    /// Searches ahead until `steps` are recorded or the search ends, or for about `time`.
    pub fn record(&mut self, steps: usize, time: Duration) {
        self.recording.extend(steps, time);
    }

    pub fn give_up(&mut self, why: GaveUp) {
        self.recording.end(Err(why));
    }

    /// Moves the playhead to just after step number `step`, or as near as is recorded.
    pub fn seek(&mut self, step: usize) {
        let (from, to) = (self.position, step.min(self.len()));
        let is_recursive = self.algorithm == Algorithm::Backtrack;
        let mut play = |event: Event, deeper: bool| {
            let (open, closed) = event.flips();
            self.marks.flip(event.index(), Mark::new(event.direction(), open, closed));
            if is_recursive {
                self.recursion.play(&self.maze, event, deeper);
            }
        };
        if to >= from {
            for events in self.recording.events().slices(from..to) {
                events.iter().for_each(|&event| play(event, !event.closes()));
            }
        } else {
            for events in self.recording.events().slices(to..from).rev() {
                events.iter().rev().for_each(|&event| play(event, event.closes()));
            }
        }
        self.position = to;
        self.recursion.state.at = self.calls().last().map_or(self.start.at, |call| call.cell(&self.maze));
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn start(&self) -> &State {
        &self.start
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// The steps recorded so far.
    pub fn len(&self) -> usize {
        self.recording.events().len()
    }

    /// The event of step number `step`, counted from 1.
    pub fn event(&self, step: usize) -> Option<Event> {
        (1..=self.len()).contains(&step).then(|| self.recording.events()[step - 1])
    }

    /// How the whole search ended, wherever the playhead is.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.recording.outcome()
    }

    /// The outcome, once the playhead has reached it.
    pub fn verdict(&self) -> Option<&Outcome> {
        self.outcome().filter(|_| self.position == self.len())
    }

    pub fn tally(&self) -> Tally {
        self.recording.tally()
    }

    pub fn bytes(&self) -> usize {
        self.recording.bytes()
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn marks_mut(&mut self) -> &mut Marks {
        &mut self.marks
    }

    /// The state of the innermost call. For a search with a queue it is always the start.
    pub fn state(&self) -> &State {
        &self.recursion.state
    }

    pub fn calls(&self) -> &[Event] {
        &self.recursion.calls
    }

    /// The keys held in `calls()[call]`.
    pub fn keys_in(&self, call: usize) -> Keys {
        let held = self.recursion.pickups.iter().filter(|&&(since, _)| since <= call);
        held.fold(self.start.keys, |keys, &(_, letter)| keys.with(letter))
    }
}

impl Recursion {
    /// Leaves the person's cell stale, to keep a division out of the loop.
    #[inline]
    fn play(&mut self, maze: &Maze, event: Event, deeper: bool) {
        if deeper {
            self.calls.push(event);
        } else {
            self.calls.pop();
        }
        if event.changes_world() {
            self.change_world(maze, event, deeper);
        }
    }

    fn change_world(&mut self, maze: &Maze, event: Event, deeper: bool) {
        let Some(step) = event.arrival(maze) else { return };
        if deeper {
            self.state.apply(maze, step);
            self.pickups.extend(step.key(maze).map(|letter| (self.calls.len() - 1, letter)));
        } else {
            self.state.revert(maze, step);
            self.pickups.pop_if(|_| step.takes_key);
        }
    }
}
