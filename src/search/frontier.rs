//! Breadth-first search and A*: one loop, which differs only in the state that it expands next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Order;
use super::arena::{Arena, doubling_bytes};
use super::estimate::Estimate;
use super::outcome::Found;
use super::seen::{StateMap, World, Worlds};
use crate::job::Meter;
use crate::maze::{Direction, Maze};
use crate::rules::{State, try_move};
use crate::trace::{Event, Outbox};

/// Which waiting state goes first.
pub enum Priority {
    /// Breadth-first search.
    Oldest,
    /// A*: the fewest moves made plus moves guessed.
    Nearest(Estimate),
}

impl Priority {
    /// The lowest goes first.
    fn rank(&self, node: usize, moves: u32, state: &State) -> (u32, u32) {
        match self {
            Self::Oldest => (node as u32, 0),
            Self::Nearest(estimate) => {
                let left = estimate.from(state.at) as u32;
                (moves + left, left)
            }
        }
    }
}

struct Node {
    opened_by: Event,
    world: World,
    parent: u32,
    moves: u32,
    /// The move from `parent`, which is not the opening one if a shorter way turned up since.
    direction: Direction,
    is_expanded: bool,
}

type Waiting = Reverse<((u32, u32), u32)>;

pub async fn frontier_search(
    maze: Maze,
    mut state: State,
    priority: Priority,
    order: Order,
    outbox: Outbox,
    meter: Meter,
) -> Found {
    let mut worlds = Worlds::new(&maze, &state);
    let mut nodes = Arena::default();
    // One more than the state's index in `nodes`.
    let mut numbers = StateMap::default();
    let mut waiting: BinaryHeap<Waiting> = BinaryHeap::from([Reverse(((0, 0), 0))]);
    let mut world = 0;

    // A macro, because a closure could not borrow what the loop goes on changing.
    macro_rules! report {
        ($event:expr) => {
            outbox.borrow_mut().push($event);
            let queue = doubling_bytes::<Waiting>(waiting.len());
            meter.tick(worlds.cost(), || nodes.bytes() + numbers.bytes() + worlds.bytes() + queue).await;
        };
    }

    let opened_by = Event::root(&maze, state.at);
    nodes.push(Node { opened_by, world, parent: 0, moves: 0, direction: Direction::Up, is_expanded: false });
    *numbers.slot(world, state.at) = 1;
    report!(opened_by);

    while let Some(Reverse((_, parent))) = waiting.pop() {
        let node = &mut nodes[parent as usize];
        if std::mem::replace(&mut node.is_expanded, true) {
            continue;
        }
        let (event, moves) = (node.opened_by, node.moves + 1);
        state.at = event.cell(&maze);
        if node.world != world {
            world = node.world;
            state = worlds.state(&maze, world, state.at);
        }
        report!(event.closing());
        if state.has_escaped(&maze) {
            return Some(way_to(&nodes, parent));
        }

        for direction in order.0 {
            let Ok(step) = try_move(&maze, &state, direction) else { continue };
            let opened_by = Event::opening(&maze, step);
            state.apply(&maze, step);
            let world = if opened_by.changes_world() { worlds.number(&maze, &state) } else { world };
            let number = numbers.slot(world, state.at);
            let child = Node { opened_by, world, parent, moves, direction, is_expanded: false };
            if *number == 0 {
                let index = nodes.push(child);
                *number = index as u32 + 1;
                waiting.push(Reverse((priority.rank(index, moves, &state), index as u32)));
                report!(opened_by);
            } else {
                let index = *number as usize - 1;
                if moves < nodes[index].moves && !nodes[index].is_expanded {
                    nodes[index] = Node { opened_by: nodes[index].opened_by, ..child };
                    waiting.push(Reverse((priority.rank(index, moves, &state), index as u32)));
                }
            }
            state.revert(&maze, step);
        }
    }
    None
}

fn way_to(nodes: &Arena<Node>, goal: u32) -> Vec<Direction> {
    let ancestry =
        std::iter::successors(Some(&nodes[goal as usize]), |node| Some(&nodes[node.parent as usize]));
    let mut moves: Vec<_> = ancestry.take_while(|node| node.moves > 0).map(|node| node.direction).collect();
    moves.reverse();
    moves
}
