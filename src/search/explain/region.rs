//! The cells that can really be reached, found one set of keys and boxes at a time.

use std::collections::VecDeque;

use crate::job::Meter;
use crate::maze::{Cell, Direction, Maze};
use crate::rules::{Keys, State, try_move};
use crate::search::arena::doubling_bytes;
use crate::search::seen::{StateSet, World, Worlds};
use crate::trace::Event;

/// A world, and the push or the step onto a key that leads out of it. Working out where to only when its
/// turn comes saves much time and memory among many boxes.
type Departure = (World, Event);

pub struct Explorer<'a> {
    maze: &'a Maze,
    worlds: Worlds,
    seen: StateSet,
    /// By the number of keys held afterwards. More keys open more, so they go first.
    waiting: Vec<VecDeque<Departure>>,
    /// The cells reached so far, the start included.
    pub cells: usize,
}

impl<'a> Explorer<'a> {
    pub fn new(maze: &'a Maze, from: &State) -> Self {
        let mut waiting = vec![VecDeque::new(); Keys::ALL.count() + 1];
        waiting[0].push_back((0, Event::root(maze, from.at)));
        Self { maze, worlds: Worlds::new(maze, from), seen: StateSet::default(), waiting, cells: 1 }
    }

    /// Walks everywhere from one waiting state, or returns false if none is left.
    ///
    /// `reach` hears of each cell entered or arrived at, and says whether it is new.
    pub async fn walk_on(&mut self, meter: &Meter, reach: &mut dyn FnMut(Cell) -> bool) -> bool {
        let Self { maze, worlds, seen, waiting, cells } = self;
        let Some((before, event)) = waiting.iter_mut().rev().find_map(VecDeque::pop_front) else {
            return false;
        };
        let first = event.cell(maze);
        let mut state = worlds.state(maze, before, first);
        if let Some(step) = event.arrival(maze) {
            state.apply(maze, step);
        }
        let world = worlds.number(maze, &state);
        let mut walk: VecDeque<Cell> = seen.insert(world, first).then_some(first).into_iter().collect();
        let mut work = 8 * worlds.cost();
        loop {
            let queued = || doubling_bytes::<Departure>(waiting.iter().map(VecDeque::len).sum());
            meter.tick(std::mem::replace(&mut work, 3), || worlds.bytes() + seen.bytes() + queued()).await;
            let Some(cell) = walk.pop_front() else { return true };
            for direction in Direction::ALL {
                state.at = cell;
                let Ok(step) = try_move(maze, &state, direction) else { continue };
                let end = step.end(maze);
                *cells += usize::from(reach(step.entered)) + usize::from(end != step.entered && reach(end));
                if step.pushes || step.takes_key {
                    let keys = state.keys.count() + usize::from(step.takes_key);
                    waiting[keys].push_back((world, Event::opening(maze, step)));
                } else if seen.insert(world, end) {
                    walk.push_back(end);
                }
            }
        }
    }
}
