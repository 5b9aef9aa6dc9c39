//! The cells that can really be reached, found one set of keys and boxes at a time.

use std::collections::VecDeque;

use crate::maze::{Cell, Direction, Maze};
use crate::rules::{Keys, State, try_move};
use crate::search::Meter;
use crate::search::arena::doubling_bytes;
use crate::search::seen::{StateSet, World, Worlds};

pub struct Explorer<'a> {
    maze: &'a Maze,
    worlds: Worlds,
    seen: StateSet,
    /// States just after a push or a key, by the number of keys held. More keys open more, so they go first.
    waiting: Vec<VecDeque<(World, Cell)>>,
    /// The cells reached so far, the start included.
    pub cells: usize,
}

impl<'a> Explorer<'a> {
    pub fn new(maze: &'a Maze, from: &State) -> Self {
        let mut waiting = vec![VecDeque::new(); Keys::ALL.count() + 1];
        waiting[0].push_back((0, from.at));
        Self { maze, worlds: Worlds::new(maze, from), seen: StateSet::default(), waiting, cells: 1 }
    }

    /// Walks everywhere from one waiting state, or returns false if none is left.
    ///
    /// `reach` hears of each cell entered or arrived at, and says whether it is new.
    pub async fn walk_on(&mut self, meter: &Meter, reach: &mut dyn FnMut(Cell) -> bool) -> bool {
        let Self { maze, worlds, seen, waiting, cells } = self;
        let Some((world, first)) = waiting.iter_mut().rev().find_map(VecDeque::pop_front) else {
            return false;
        };
        let mut state = worlds.state(maze, world, first);
        let mut walk: VecDeque<Cell> = seen.insert(world, first).then_some(first).into_iter().collect();
        let mut work = worlds.cost();
        loop {
            let queued = || doubling_bytes::<(World, Cell)>(waiting.iter().map(VecDeque::len).sum());
            meter.tick(std::mem::replace(&mut work, 3), || worlds.bytes() + seen.bytes() + queued()).await;
            let Some(cell) = walk.pop_front() else { return true };
            for direction in Direction::ALL {
                state.at = cell;
                let Ok(step) = try_move(maze, &state, direction) else { continue };
                let end = step.end(maze);
                *cells += usize::from(reach(step.entered)) + usize::from(end != step.entered && reach(end));
                if step.pushes || step.takes_key {
                    state.apply(maze, step);
                    waiting[state.keys.count()].push_back((worlds.number(maze, &state), end));
                    state.revert(maze, step);
                    work += worlds.cost();
                } else if seen.insert(world, end) {
                    walk.push_back(end);
                }
            }
        }
    }
}
