//! What a search did, whoever ran it: its events, and a playhead that moves both ways through them.

mod event;
mod marks;
mod outcome;
mod route;
mod stack;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod writer;

use std::time::Duration;

pub use event::{Event, Outbox, Step, StepKind};
pub use marks::{Mark, Marks};
pub use outcome::{Found, Outcome};
pub use route::Route;
use web_time::Instant;

use self::stack::CallStack;
use self::writer::Writer;
use crate::job::{Arena, BATCH};
use crate::maze::Maze;
use crate::rules::{Keys, Order, State};

/// Which open state a search closes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discipline {
    /// The innermost call.
    Recursion,
    /// The one that has waited longest.
    Queue,
    /// The one that looks best.
    PriorityQueue,
}

/// Totals over the events recorded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Distinct cells entered or expanded.
    pub cells_explored: usize,
    /// The deepest call, or the longest queue.
    pub peak: usize,
}

/// How many states are open around `BATCH` events, so that a look back need not read each.
struct Block {
    at_start: usize,
    fewest: usize,
}

pub struct Trace {
    pub discipline: Discipline,
    pub order: Order,
    maze: Maze,
    start: State,
    events: Arena<Event>,
    blocks: Vec<Block>,
    /// After the last event.
    open_states: usize,
    tally: Tally,
    outcome: Option<Outcome>,
    writer: Writer,
    /// How many events have been played.
    position: usize,
    marks: Marks,
    stack: CallStack,
}

/// Writing.
impl Trace {
    pub fn new(maze: &Maze, start: State, discipline: Discipline, order: Order) -> Self {
        Self {
            discipline,
            order,
            maze: maze.clone(),
            events: Arena::default(),
            blocks: Vec::new(),
            open_states: 0,
            tally: Tally::default(),
            outcome: None,
            writer: Writer::default(),
            position: 0,
            marks: Marks::new(maze),
            stack: CallStack::new(start.clone()),
            start,
        }
    }

    /// Adds an event, unless the trace has ended or the event closes a state when none is open.
    #[inline]
    pub fn push(&mut self, event: Event) {
        if self.outcome.is_some() || (event.closes() && self.open_states == 0) {
            return;
        }
        if self.len().is_multiple_of(BATCH) {
            self.blocks.push(Block { at_start: self.open_states, fewest: self.open_states });
        }
        self.open_states = if event.closes() { self.open_states - 1 } else { self.open_states + 1 };
        if let Some(block) = self.blocks.last_mut() {
            block.fewest = block.fewest.min(self.open_states);
        }
        self.tally.peak = self.tally.peak.max(self.open_states);
        self.tally.cells_explored += usize::from(self.writer.explores_new_cell(&self.maze, event));
        self.events.push(self.writer.mark(&self.maze, event));
    }

    /// Only the first outcome counts.
    pub fn end(&mut self, outcome: Outcome) {
        self.outcome.get_or_insert(outcome);
        self.writer = Writer::default();
    }
}

/// The whole run.
impl Trace {
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn start(&self) -> &State {
        &self.start
    }

    /// The steps recorded so far.
    #[inline]
    pub fn len(&self) -> usize {
        self.events.len()
    }

    /// The event of step number `step`, counted from 1.
    pub fn event(&self, step: usize) -> Option<Event> {
        self.events.get(step.checked_sub(1)?).copied()
    }

    /// How the run ended, wherever the playhead is.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }
}

/// The playhead.
impl Trace {
    pub fn position(&self) -> usize {
        self.position
    }

    /// Whether it is as near to `step` as is recorded.
    pub fn is_at(&self, step: usize) -> bool {
        self.position == step.min(self.len())
    }

    /// Moves to just after step number `step`, or as near as is recorded.
    pub fn seek(&mut self, step: usize) {
        let to = step.min(self.len());
        let is_forward = to >= self.position;
        let mut runs = self.events.slices(to.min(self.position)..to.max(self.position));
        while let Some(events) = if is_forward { runs.next() } else { runs.next_back() } {
            self.marks.flip_each(events.iter().map(|event| (event.index(), event.flips())));
            if self.discipline == Discipline::Recursion {
                self.stack.play(&self.maze, events, is_forward);
            }
        }
        self.position = to;
        self.stack.state.at = self.calls().last().map_or(self.start.at, |call| call.cell(&self.maze));
    }

    /// `seek`, for about `time` at most.
    pub fn seek_for(&mut self, step: usize, time: Duration) {
        let began = Instant::now();
        while !self.is_at(step) {
            self.seek(step.clamp(self.position.saturating_sub(BATCH), self.position + BATCH));
            if began.elapsed() >= time {
                return;
            }
        }
    }

    /// The outcome, once the playhead has reached it.
    pub fn verdict(&self) -> Option<&Outcome> {
        self.outcome().filter(|_| self.position == self.len())
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn marks_mut(&mut self) -> &mut Marks {
        &mut self.marks
    }

    /// The state of the innermost call. Without recursion it is always the start.
    pub fn state(&self) -> &State {
        &self.stack.state
    }

    /// For each call in progress, outermost first, an event that names its move.
    pub fn calls(&self) -> &Arena<Event> {
        &self.stack.calls
    }

    /// The keys held in `calls()[call]`.
    pub fn keys_in(&self, call: usize) -> Keys {
        let held = self.stack.pickups.iter().filter(|&&(since, _)| since <= call);
        held.fold(self.start.keys, |keys, &(_, letter)| keys.with(letter))
    }

    /// The step at which `calls()[call]` began.
    pub fn began(&self, call: usize) -> Option<usize> {
        self.calls().get(call)?;
        let mut step = self.position;
        let mut depth = self.calls().len();
        while depth > call {
            let block = &self.blocks[(step - 1) / BATCH];
            if block.fewest > call {
                step = (step - 1) / BATCH * BATCH;
                depth = block.at_start;
            } else {
                step -= 1;
                depth = if self.events[step].closes() { depth + 1 } else { depth - 1 };
            }
        }
        Some(step + 1)
    }

    /// The events that opened the states which are still open, newest first. It reads back from the
    /// playhead only as far as the last one taken.
    pub fn frontier(&self) -> impl Iterator<Item = Event> {
        let first = self.position.saturating_sub(1) / BATCH * BATCH;
        let at_first = self.blocks.get(first / BATCH).map_or(0, |block| block.at_start);
        let closings = (first..self.position).filter(|&step| self.events[step].closes()).count();
        let open_states = at_first + (self.position - first - closings) - closings;

        let mut closed = hashbrown::HashMap::<_, usize>::new();
        let is_open = move |event: &Event| {
            // A queue closes its oldest states, so the newest are all open.
            if self.discipline == Discipline::Queue {
                return !event.closes();
            }
            let count = closed.entry((event.index(), event.direction(), event.is_root())).or_default();
            let is_open = !event.closes() && *count == 0;
            *count = if event.closes() { *count + 1 } else { count.saturating_sub(1) };
            is_open
        };
        (0..self.position).rev().map(|step| self.events[step]).filter(is_open).take(open_states)
    }
}
