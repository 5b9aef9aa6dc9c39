//! The recursive search. It never prunes, so a step's number means the same in every release.
//!
//! A browser's own stack overflows at about 10,000 calls, so `reblessive` keeps the calls on the heap.

use reblessive::{Stack, Stk};

use super::outcome::Found;
use super::seen::{StateSet, World, Worlds};
use super::{Order, arena::Arena};
use crate::job::{Meter, Pause};
use crate::maze::{Direction, Maze};
use crate::rules::{State, try_move};
use crate::trace::{Event, Outbox};

/// Succeeds if the person can escape from the state that `search` is in.
#[expect(clippy::manual_async_fn, reason = "an `async fn` stores its arguments twice in every call")]
fn explore(calls: &mut Stk, search: &mut Search) -> impl Future<Output = bool> {
    async move {
        search.report_enter().await;
        if search.has_escaped() {
            return true;
        }
        for turn in 0..4_u8 {
            if search.move_if_new(search.direction(turn)) {
                if calls.run(|calls| explore(calls, search)).await {
                    return true;
                }
                search.move_back();
            }
        }
        search.report_retreat().await;
        false
    }
}

pub async fn backtrack(maze: Maze, start: State, order: Order, outbox: Outbox, meter: Meter) -> Found {
    let mut search = Search::new(maze, start, order, outbox, meter);
    let mut stack = Stack::new();
    let escaped = stack
        .enter(|calls| {
            // What `reblessive` adds to a call: a second copy of it and four words.
            let call_bytes = 2 * size_of_val(&explore(calls, &mut search)) + 4 * size_of::<usize>();
            search.call_bytes = call_bytes;
            explore(calls, &mut search)
        })
        .finish_async()
        .await;
    escaped.then(|| (1..search.depth).map(|call| search.path[call].direction()).collect())
}

/// What all the calls share. One state is changed in place, so that a call takes few bytes.
struct Search {
    maze: Maze,
    order: Order,
    state: State,
    world: World,
    worlds: Worlds,
    seen: StateSet,
    /// The first `depth` items opened the calls in progress.
    path: Arena<Event>,
    depth: usize,
    call_bytes: usize,
    outbox: Outbox,
    meter: Meter,
}

impl Search {
    fn new(maze: Maze, state: State, order: Order, outbox: Outbox, meter: Meter) -> Self {
        let (worlds, mut seen, mut path) =
            (Worlds::new(&maze, &state), StateSet::default(), Arena::default());
        seen.insert(0, state.at);
        path.push(Event::root(&maze, state.at));
        Self { maze, order, state, world: 0, worlds, seen, path, depth: 1, call_bytes: 0, outbox, meter }
    }

    fn has_escaped(&self) -> bool {
        self.state.has_escaped(&self.maze)
    }

    fn direction(&self, turn: u8) -> Direction {
        self.order.0[usize::from(turn)]
    }

    /// Makes the move if it is legal and leads to a state not seen before.
    fn move_if_new(&mut self, direction: Direction) -> bool {
        let Ok(step) = try_move(&self.maze, &self.state, direction) else { return false };
        let event = Event::opening(&self.maze, step);
        self.state.apply(&self.maze, step);
        let world = self.world_after(event);
        if !self.seen.insert(world, self.state.at) {
            self.state.revert(&self.maze, step);
            return false;
        }
        self.world = world;
        if self.depth == self.path.len() {
            self.path.push(event);
        } else {
            self.path[self.depth] = event;
        }
        self.depth += 1;
        true
    }

    fn move_back(&mut self) {
        self.depth -= 1;
        let event = self.path[self.depth];
        if let Some(step) = event.arrival(&self.maze) {
            self.state.revert(&self.maze, step);
            self.world = self.world_after(event);
        }
    }

    fn world_after(&mut self, event: Event) -> World {
        if event.changes_world() { self.worlds.number(&self.maze, &self.state) } else { self.world }
    }

    fn report_enter(&self) -> Pause {
        self.report(self.path[self.depth - 1])
    }

    fn report_retreat(&self) -> Pause {
        self.report(self.path[self.depth - 1].closing())
    }

    fn report(&self, event: Event) -> Pause {
        self.outbox.borrow_mut().push(event);
        self.meter.tick(self.worlds.cost(), || {
            // The calls' storage doubles, perhaps before the next report.
            let calls = ((self.path.len() + crate::job::BATCH) * self.call_bytes).next_power_of_two();
            calls + self.path.bytes() + self.worlds.bytes() + self.seen.bytes()
        })
    }
}
