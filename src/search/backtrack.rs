//! The recursive search. It never prunes, so a step's number means the same in every release.
//!
//! A browser's own stack overflows at about 10,000 calls, so `reblessive` keeps the calls on the heap.

use reblessive::{Stack, Stk};

use super::layouts::{Layout, layout_work};
use super::seen::StateSet;
use crate::job::{Arena, BATCH, Meter, Pause};
use crate::rules::{Rules, State};
use crate::trace::{Event, Found, Outbox, StepKind};

/// Succeeds if the person can escape from the state that `search` is in.
#[expect(clippy::manual_async_fn, reason = "an `async fn` stores its arguments twice in every call")]
fn explore(calls: &mut Stk, search: &mut Search) -> impl Future<Output = bool> {
    async move {
        search.report(StepKind::Enter).await;
        if search.rules.has_escaped(&search.state) {
            return true;
        }
        for turn in search.rules.turns() {
            if search.move_if_new(turn) {
                if calls.run(|calls| explore(calls, search)).await {
                    // Even returning takes long from millions of calls.
                    search.meter.spend(1).await;
                    return true;
                }
                search.move_back();
            }
        }
        search.report(StepKind::Retreat).await;
        false
    }
}

pub async fn backtrack(rules: Rules<'_>, state: State, outbox: &Outbox, meter: &Meter) -> Found {
    let mut seen = StateSet::default();
    let layout = seen.layouts.of(&state);
    seen.insert(layout, state.at);
    let mut path = Arena::default();
    path.push(Event::root(StepKind::Enter, rules.maze, state.at));
    let mut search = Search { rules, state, layout, seen, path, deepest: 0, call_bytes: 0, outbox, meter };

    let mut stack = Stack::new();
    let escaped = stack
        .enter(|calls| {
            // What `reblessive` adds to a call: a second copy of it and five words.
            let call_bytes = 2 * size_of_val(&explore(calls, &mut search)) + 5 * size_of::<usize>();
            search.call_bytes = call_bytes;
            explore(calls, &mut search)
        })
        .finish_async()
        .await;
    if !escaped {
        return None;
    }
    let mut moves = Vec::with_capacity(search.path.len());
    for calls in search.path.slices(1..search.path.len()) {
        moves.extend(calls.iter().map(|call| call.direction()));
        meter.spend(calls.len() / 16).await;
    }
    Some(moves)
}

/// What all the calls share. One state is changed in place, so that a call takes few bytes.
struct Search<'a> {
    rules: Rules<'a>,
    state: State,
    layout: Layout,
    seen: StateSet,
    /// The events that opened the calls in progress.
    path: Arena<Event>,
    deepest: usize,
    call_bytes: usize,
    outbox: &'a Outbox,
    meter: &'a Meter,
}

impl Search<'_> {
    /// Makes the move if it is legal and leads to a state not seen before.
    fn move_if_new(&mut self, turn: u8) -> bool {
        let direction = self.rules.directions()[usize::from(turn)];
        let Ok(step) = self.rules.try_move_from(&self.state, self.state.at, direction) else { return false };
        self.rules.apply(&mut self.state, step);
        let layout = if step.changes_layout() { self.seen.layouts.of(&self.state) } else { self.layout };
        let is_new = self.seen.insert(layout, self.state.at);
        if is_new {
            self.layout = layout;
            self.path.push(Event::new(StepKind::Enter, self.rules.maze, step));
            self.deepest = self.deepest.max(self.path.len());
        } else {
            self.rules.revert(&mut self.state, step);
        }
        is_new
    }

    fn move_back(&mut self) {
        let Some(step) = self.path.pop().and_then(|call| call.arrival(self.rules.maze)) else { return };
        self.rules.revert(&mut self.state, step);
        if step.changes_layout() {
            self.layout = self.seen.layouts.of(&self.state);
        }
    }

    /// Reports an event of the innermost call.
    #[inline]
    fn report(&self, kind: StepKind) -> Pause {
        if let Some(call) = self.path.last() {
            self.outbox.borrow_mut().push(call.then(kind));
        }
        // The calls' storage doubles, perhaps before the next report.
        let bytes = || ((self.deepest + BATCH) * self.call_bytes).next_power_of_two();
        self.meter.tick(layout_work(&self.state), bytes)
    }
}
