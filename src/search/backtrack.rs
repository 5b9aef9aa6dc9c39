//! The recursive search. It never prunes, so a step's number means the same in every release.
//!
//! A browser's own stack overflows at about 10,000 calls, so `reblessive` keeps the calls on the heap.

use reblessive::{Stack, Stk};

use super::layouts::{Layout, layout_work};
use super::seen::StateSet;
use crate::job::{Arena, BATCH, Meter, Pause};
use crate::maze::Heading;
use crate::rules::{Rules, State, UNIT_COST};
use crate::trace::{Event, Outbox, StepKind};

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

/// Walks every path from the state that `search` is in, since `move_back` frees the state that it leaves.
#[expect(clippy::manual_async_fn, reason = "an `async fn` stores its arguments twice in every call")]
fn explore_all(calls: &mut Stk, search: &mut Search) -> impl Future<Output = ()> {
    async move {
        search.report(StepKind::Enter).await;
        if !search.rules.has_escaped(&search.state) {
            for turn in search.rules.turns() {
                if search.move_if_new(turn) {
                    calls.run(|calls| explore_all(calls, search)).await;
                    search.move_back();
                }
            }
        } else if search.first_way.is_none() {
            search.first_way = Some(search.path.iter().skip(1).map(|call| call.direction()).collect());
        }
        search.report(StepKind::Retreat).await;
    }
}

/// If it `unmarks`, it walks all paths and gives the first.
pub async fn backtrack(
    rules: Rules<'_>,
    state: State,
    unmarks: bool,
    outbox: &Outbox,
    meter: &Meter,
) -> Option<Vec<Heading>> {
    let mut seen = StateSet::default();
    let layout = seen.layouts.of(&state);
    seen.insert(layout, state.at);
    let mut path = Arena::default();
    path.push(Event::root(StepKind::Enter, rules.maze, state.at));
    let mut search = Search {
        rules,
        state,
        layout,
        seen,
        path,
        unmarks,
        first_way: None,
        deepest: 0,
        call_bytes: 0,
        outbox,
        meter,
    };

    let mut stack = Stack::new();
    let shared = &mut search;
    let first_call = stack.enter(|calls| async move {
        // What `reblessive` adds to a call: a second copy of it and five words.
        let call_bytes = 2 * size_of_val(&explore(calls, shared)) + 5 * size_of::<usize>();
        shared.call_bytes = call_bytes;
        if unmarks {
            explore_all(calls, shared).await;
        }
        !unmarks && explore(calls, shared).await
    });
    let escaped = { first_call }.finish_async().await;
    if !escaped {
        return search.first_way;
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
    unmarks: bool,
    first_way: Option<Vec<Heading>>,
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
        if self.unmarks {
            self.seen.remove(self.layout, self.state.at);
        }
        self.rules.revert(&mut self.state, step);
        if step.changes_layout() {
            self.layout = self.seen.layouts.of(&self.state);
        }
    }

    /// Reports an event of the innermost call.
    #[inline]
    fn report(&self, kind: StepKind) -> Pause {
        if let Some(call) = self.path.last() {
            let event = call.then(kind);
            let ends_path = self.unmarks && kind == StepKind::Enter && self.rules.has_escaped(&self.state);
            self.outbox.push(if ends_path { event.escaping() } else { event });
            let mut ledger = self.outbox.ledger.borrow_mut();
            if event.closes() { ledger.retreat() } else { ledger.enter(event, UNIT_COST) }
        }
        // The calls' storage doubles, perhaps before the next report.
        let bytes = || ((self.deepest + BATCH) * self.call_bytes).next_power_of_two();
        self.meter.tick(layout_work(&self.state), bytes)
    }
}
