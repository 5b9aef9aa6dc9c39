//! Runs a search and keeps its events, four bytes each.

use std::time::Duration;

use hashbrown::HashMap;
use web_time::Instant;

use super::arena::{Arena, doubling_bytes};
use super::backtrack::backtrack;
use super::estimate::Estimate;
use super::frontier::{Priority, frontier_search};
use super::outcome::Found;
use super::{Algorithm, Order, Outcome};
use crate::job::{BATCH, Budget, GaveUp, Job};
use crate::maze::{Maze, Tile};
use crate::rules::State;
use crate::trace::{Event, Mark, Outbox};

/// Totals over the events recorded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Distinct cells entered or expanded.
    pub cells_explored: usize,
    /// The deepest call, or the longest queue.
    pub peak: usize,
}

pub struct Recording {
    events: Arena<Event>,
    outcome: Option<Outcome>,
    tally: Tally,
    /// Dropped at the end, which frees the search's memory.
    recorder: Option<Recorder>,
}

struct Recorder {
    job: Job<Found>,
    outbox: Outbox,
    maze: Maze,
    /// Recursion explores a cell when its state opens, a queue when it closes.
    explores_on_close: bool,
    open_states: usize,
    explored: Vec<u64>,
    marks: Vec<u8>,
    /// How many open states, beyond the first, share a cell's open bit.
    sharers: HashMap<(u32, u8), u32>,
}

impl Recording {
    pub fn new(maze: &Maze, start: &State, algorithm: Algorithm, order: Order) -> Self {
        let outbox = Outbox::default();
        let (grid, start, events) = (maze.clone(), start.clone(), outbox.clone());
        let job = Job::new(Budget::default(), async move |meter| {
            let priority = match algorithm {
                Algorithm::Backtrack => return backtrack(grid, start, order, events, meter).await,
                Algorithm::Bfs => Priority::Oldest,
                Algorithm::AStar => Priority::Nearest(Estimate::new(&grid)),
            };
            frontier_search(grid, start, priority, order, events, meter).await
        });
        let recorder = Recorder {
            job,
            outbox,
            maze: maze.clone(),
            explores_on_close: algorithm != Algorithm::Backtrack,
            open_states: 0,
            explored: vec![0; maze.area().div_ceil(64)],
            marks: vec![0; maze.area()],
            sharers: HashMap::new(),
        };
        Self { events: Arena::default(), outcome: None, tally: Tally::default(), recorder: Some(recorder) }
    }

    pub fn events(&self) -> &Arena<Event> {
        &self.events
    }

    /// `None` while the search can go on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The memory that the search and its record take.
    pub fn bytes(&self) -> usize {
        self.events.bytes() + self.recorder.as_ref().map_or(0, Recorder::bytes)
    }

    /// Searches until there are `steps` events or the search ends, or for about `time`.
    pub fn extend(&mut self, steps: usize, time: Duration) {
        let began = Instant::now();
        while let Some(recorder) = self.recorder.as_mut().filter(|_| self.events.len() < steps) {
            let found = recorder.job.resume((steps - self.events.len()).min(BATCH));
            let mut fresh = recorder.outbox.take();
            for event in fresh.drain(..) {
                self.events.push(recorder.note(event, &mut self.tally));
            }
            recorder.outbox.replace(fresh);
            if let Some(result) = found.map(Ok).or(crate::job::check_memory().err().map(Err)) {
                self.end(result);
            } else if began.elapsed() >= time {
                return;
            }
        }
    }

    /// Does nothing once the search has ended.
    pub fn end(&mut self, result: Result<Found, GaveUp>) {
        if self.recorder.take().is_some() {
            self.outcome = Some(Outcome::of(result));
        }
    }
}

impl Recorder {
    fn bytes(&self) -> usize {
        self.marks.len() + doubling_bytes::<[u32; 3]>(self.sharers.capacity())
    }

    /// Counts the event, and returns it with the marks that it flips.
    #[inline]
    fn note(&mut self, event: Event, tally: &mut Tally) -> Event {
        self.open_states = if event.closes() { self.open_states - 1 } else { self.open_states + 1 };
        tally.peak = tally.peak.max(self.open_states);
        if event.closes() == self.explores_on_close {
            let index = match Tile::under(self.maze.symbols()[event.index()]) {
                Tile::Teleport(_) => self.maze.index(event.cell(&self.maze)),
                _ => event.index(),
            };
            tally.cells_explored += usize::from(self.explored[index / 64] >> (index % 64) & 1 == 0);
            self.explored[index / 64] |= 1 << (index % 64);
        }
        if event.is_root() {
            return event;
        }

        let (mark, direction) = (Mark(self.marks[event.index()]), event.direction());
        let bit = (event.index() as u32, direction as u8);
        let is_shared = if event.closes() {
            self.sharers.get_mut(&bit).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
        } else if mark.any(Mark::new(direction, true, false)) {
            *self.sharers.entry(bit).or_default() += 1;
            true
        } else {
            false
        };
        let first_closed = event.closes() && !mark.any(Mark::new(direction, false, true));
        self.marks[event.index()] ^= Mark::new(direction, !is_shared, first_closed).0;
        event.flipping(!is_shared, first_closed)
    }
}
