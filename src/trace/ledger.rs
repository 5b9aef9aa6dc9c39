//! What a search knew of each state, and when: how it was reached, at what cost, and how far an exit seemed.
//!
//! An entry holds from one step until another, so any step can be looked up with no playhead.

use super::event::Event;
use crate::rules::Cost;

/// Enough for every cell of a 512×512 map, and few enough to read through in a frame.
pub const MOST_ENTRIES: usize = 1 << 18;
const FOR_EVER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// States are numbered from 0 as they open. One has a later entry for each cheaper way found to it.
    pub state: u32,
    /// Names the move that led to it.
    pub event: Event,
    /// What the search counts from the start: moves, or their cost.
    pub cost: Cost,
    pub estimate: Cost,
    /// The entry from which it was reached. The start's is its own.
    parent: u32,
    /// The step at which it was made, and the one at which its state closed or it was replaced.
    from: u32,
    until: u32,
}

impl Entry {
    pub fn is_open_at(&self, step: usize) -> bool {
        (self.from as usize..self.until as usize).contains(&step)
    }

    pub fn made_at(&self) -> usize {
        self.from as usize
    }

    pub fn closes_at(&self, step: usize) -> bool {
        self.until as usize == step
    }
}

/// The default records nothing.
#[derive(Default)]
pub struct Ledger {
    entries: Vec<Entry>,
    /// For each state, its last entry.
    latest: Vec<u32>,
    /// The entry of the state that is being explored.
    current: u32,
    /// The steps recorded.
    steps: u32,
    is_recording: bool,
}

/// Writing. `open` and `close` are a step each.
impl Ledger {
    pub fn recording() -> Self {
        Self { is_recording: true, ..Self::default() }
    }

    /// A new state, reached from the current one by a move that costs `price`.
    #[inline(always)]
    pub fn open(&mut self, event: Event, price: Cost, estimate: Cost) {
        if self.is_recording && self.add(self.latest.len(), self.steps + 1, event, price, estimate) {
            self.latest.push(self.entries.len() as u32 - 1);
            self.steps += 1;
        }
    }

    /// A cheaper way from the current state to one that is open.
    pub fn improve(&mut self, state: usize, event: Event, price: Cost, estimate: Cost) {
        if self.is_recording && self.add(state, self.steps, event, price, estimate) {
            let old = std::mem::replace(&mut self.latest[state], self.entries.len() as u32 - 1);
            self.entries[old as usize].until = self.steps;
        }
    }

    fn add(&mut self, state: usize, from: u32, event: Event, price: Cost, estimate: Cost) -> bool {
        self.is_recording = self.entries.len() < MOST_ENTRIES;
        if self.is_recording {
            let parent = self.current;
            let cost = self.entries.get(parent as usize).map_or(0, |parent| parent.cost + price);
            self.entries.push(Entry {
                state: state as u32,
                event,
                cost,
                estimate,
                parent,
                from,
                until: FOR_EVER,
            });
        }
        self.is_recording
    }

    /// The state is taken from the queue, and is the current one.
    #[inline(always)]
    pub fn close(&mut self, state: usize) {
        if self.is_recording {
            self.current = self.latest[state];
            self.steps += 1;
            self.entries[self.current as usize].until = self.steps;
        }
    }

    /// `open`, for a call, which is at once the current state.
    #[inline(always)]
    pub fn enter(&mut self, event: Event, price: Cost) {
        if self.is_recording {
            self.open(event, price, 0);
            self.current = self.entries.len() as u32 - 1;
        }
    }

    /// The current call returns.
    #[inline(always)]
    pub fn retreat(&mut self) {
        if self.is_recording {
            self.close(self.current as usize);
            self.current = self.entries[self.current as usize].parent;
        }
    }
}

/// Reading.
impl Ledger {
    /// The entries made up to this step, oldest first. `None` if the ledger was full before then.
    pub fn up_to(&self, step: usize) -> Option<&[Entry]> {
        let made = self.entries.partition_point(|entry| entry.from as usize <= step);
        (step <= self.steps as usize).then_some(&self.entries[..made])
    }

    /// From `entry` back to the start.
    pub fn way_back<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = &'a Entry> {
        let parent = |entry: &&Entry| (!entry.event.is_root()).then(|| &self.entries[entry.parent as usize]);
        std::iter::successors(Some(entry), parent)
    }
}
