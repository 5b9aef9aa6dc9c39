//! What a search did, whoever ran it: its events, and a playhead that moves both ways through them.

mod discipline;
mod event;
mod ledger;
mod marks;
mod outbox;
mod route;
mod stack;
mod tally;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod verdict;
mod writer;

use std::cell::Ref;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

pub use discipline::{Discipline, Hand};
pub use event::{Event, Step, StepKind};
pub use ledger::{Entry, Ledger};
pub use marks::{Mark, Marks};
pub use outbox::Outbox;
pub use route::Route;
pub use tally::Tally;
pub use verdict::{Found, Verdict};
use web_time::Instant;

use self::stack::CallStack;
use self::writer::Writer;
use crate::job::{Arena, BATCH};
use crate::maze::{Cell, Maze};
use crate::rules::{Directions, Keys, Order, State};

/// The figures around `BATCH` events, so that a look back need not read each.
struct Block {
    at_start: Tally,
    fewest_open: usize,
}

pub struct Trace {
    pub discipline: Discipline,
    pub order: Order,
    directions: Directions,
    maze: Maze,
    start: State,
    events: Arena<Event>,
    blocks: Vec<Block>,
    /// After the last event.
    tally: Tally,
    outcome: Option<Verdict>,
    writer: Writer,
    outbox: Rc<Outbox>,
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
            directions: order.within(maze.move_rules()),
            maze: maze.clone(),
            events: Arena::default(),
            blocks: Vec::new(),
            tally: Tally::default(),
            outcome: None,
            writer: Writer::default(),
            outbox: Rc::default(),
            position: 0,
            marks: Marks::new(maze),
            stack: CallStack::new(start.clone()),
            start,
        }
    }

    /// Adds an event, unless the trace has ended or the event closes a state when none is open.
    #[inline]
    pub fn push(&mut self, event: Event) {
        if self.outcome.is_some() || (event.closes() && self.tally.open == 0) {
            return;
        }
        if self.len().is_multiple_of(BATCH) {
            self.blocks.push(Block { at_start: self.tally, fewest_open: self.tally.open });
        }
        self.tally.count(event);
        if let Some(block) = self.blocks.last_mut() {
            block.fewest_open = block.fewest_open.min(self.tally.open);
        }
        // A state that is skipped leaves no line, since the search did not get there that way.
        let stays_marked = self.discipline != Discipline::Unmarking && !event.is_repeat();
        self.events.push(self.writer.mark(&self.maze, event, stays_marked));
    }

    /// For a search to write to while it runs.
    pub fn outbox(&self) -> &Rc<Outbox> {
        &self.outbox
    }

    /// Adds the events that wait in the outbox.
    pub fn collect(&mut self) {
        Rc::clone(&self.outbox).events.borrow_mut().drain(..).for_each(|event| self.push(event));
    }

    /// Must come before the first event.
    pub fn keep_ledger(&mut self) {
        self.outbox.ledger.replace(Ledger::recording());
    }

    /// A copy of a trace that has ended, with a playhead of its own.
    pub fn rewound(&self) -> Self {
        let mut copy = Self::new(&self.maze, self.start.clone(), self.discipline, self.order);
        self.events.iter().for_each(|&event| copy.push(event));
        Self {
            outcome: self.outcome.clone(),
            outbox: Rc::clone(&self.outbox),
            writer: Writer::default(),
            ..copy
        }
    }

    /// Only the first outcome counts.
    pub fn end(&mut self, outcome: Verdict) {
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
    pub fn outcome(&self) -> Option<&Verdict> {
        self.outcome.as_ref()
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Those that the maze allows, in the search's order.
    pub fn directions(&self) -> &Directions {
        &self.directions
    }

    /// Empty unless `keep_ledger` was called.
    pub fn ledger(&self) -> Ref<'_, Ledger> {
        self.outbox.ledger.borrow()
    }

    /// The step at which path number `path`, from 0, of all the paths is found.
    pub fn step_of_path(&self, path: usize) -> Option<usize> {
        let block = self.blocks.partition_point(|block| block.at_start.paths <= path).checked_sub(1)?;
        let steps = block * BATCH..self.len().min((block + 1) * BATCH);
        Some(
            steps
                .filter(|&step| self.events[step].escapes())
                .nth(path - self.blocks[block].at_start.paths)?
                + 1,
        )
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
            if self.discipline.is_path() {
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
    pub fn verdict(&self) -> Option<&Verdict> {
        self.outcome().filter(|_| self.position == self.len())
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn marks_mut(&mut self) -> &mut Marks {
        &mut self.marks
    }

    /// The state of the innermost call. With a queue or a stack it is always the start.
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
        Some(self.began_before(self.position, self.calls().len(), call))
    }

    /// The same for the calls just after `step`, of which there are `depth`.
    pub fn began_before(&self, mut step: usize, mut depth: usize, call: usize) -> usize {
        while depth > call {
            let block = &self.blocks[(step - 1) / BATCH];
            if block.fewest_open > call {
                step = (step - 1) / BATCH * BATCH;
                depth = block.at_start.open;
            } else {
                step -= 1;
                depth = if self.events[step].closes() { depth + 1 } else { depth - 1 };
            }
        }
        step + 1
    }

    /// The first step after `steps.start`, and up to `steps.end`, that leaves fewer than `depth` calls.
    pub fn step_out_of(&self, depth: usize, steps: Range<usize>) -> Option<usize> {
        let mut tally = self.tally_after(steps.start);
        let is_out = |&index: &usize| {
            tally.count(self.events[index]);
            tally.open < depth
        };
        Some({ steps }.find(is_out)? + 1)
    }

    /// The figures so far.
    pub fn tally_now(&self) -> Tally {
        self.tally_after(self.position)
    }

    fn tally_after(&self, step: usize) -> Tally {
        let block = step.saturating_sub(1) / BATCH;
        let mut tally = self.blocks.get(block).map_or_else(Tally::default, |block| block.at_start);
        self.events.slices(block * BATCH..step).flatten().for_each(|&event| tally.count(event));
        tally
    }

    /// For each `wanted` cell that the search has reached, the last that it noted of it.
    pub fn latest_entries(&self, wanted: impl Fn(Cell) -> bool) -> BTreeMap<Cell, Entry> {
        let mut latest = BTreeMap::new();
        for entry in self.ledger().up_to(self.position).into_iter().flatten().rev() {
            let cell = entry.event.cell(&self.maze);
            // All that a search for every path knows of a cell goes when it unmarks it.
            let is_known = self.discipline != Discipline::Unmarking || entry.is_open_at(self.position);
            if is_known && wanted(cell) {
                latest.entry(cell).or_insert(*entry);
            }
        }
        latest
    }

    /// The states on the stack or in the queue, the next to be taken first. `None` past the ledger's end.
    pub fn waiting(&self) -> Option<Vec<Entry>> {
        let ledger = self.ledger();
        let open = ledger.up_to(self.position)?.iter().filter(|entry| entry.is_open_at(self.position));
        let mut waiting = Vec::from_iter(open.copied());
        waiting.sort_unstable_by_key(|entry| self.discipline.rank(entry.state, entry.cost, entry.estimate));
        Some(waiting)
    }
}
