//! A drawing shows which cells a path takes but not in which order, so the order is searched for.

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};

use super::drawing::Trail;
use crate::job::Meter;
use crate::maze::{Cell, Direction, Maze};
use crate::rules::State;
use crate::search::Order;

pub struct Route {
    /// An escape; or the way to the first move onto a mark that the rules refuse, with that move; or else the
    /// way to the furthest mark.
    pub moves: Vec<Direction>,
    pub escapes: bool,
    /// How many marked cells those moves pass, and how many any moves could.
    pub marks_passed: usize,
    pub marks_reached: usize,
}

/// A state, as its cell and the number of its keys and boxes, with the move that led to it.
#[derive(Clone, Copy)]
struct Node {
    cell: u32,
    world: u32,
    parent: u32,
    direction: Direction,
}

/// Searches within `trail`: by recursion in `order` if there is one, and otherwise breadth first.
pub async fn route(
    maze: &Maze,
    trail: &Trail<'_>,
    start: &State,
    order: Option<Order>,
    meter: &Meter,
) -> Route {
    let world_of = |state: &State| {
        let mut world = state.clone();
        world.at = Cell::default();
        world
    };
    let mut worlds = vec![world_of(start)];
    let mut numbers = HashMap::new();
    numbers.insert(world_of(start), 0);
    let mut seen = HashSet::new();
    let mut nodes: Vec<Node> = Vec::new();
    let mut waiting = VecDeque::from([Node {
        cell: maze.index(start.at) as u32,
        world: 0,
        parent: 0,
        direction: Direction::Up,
    }]);
    let mut reached = CellSet::new(maze);
    let mut refused = Vec::new();
    let (mut escapes, mut furthest) = (false, 0);

    while !escapes && let Some(node) = if order.is_some() { waiting.pop_back() } else { waiting.pop_front() }
    {
        let world_bytes = 2 * (size_of::<State>() + size_of_val(worlds[node.world as usize].changed_cells()));
        let bytes = || {
            3 * size_of::<Node>() * (nodes.capacity() + waiting.capacity()) + worlds.capacity() * world_bytes
        };
        meter.tick(4 + worlds[node.world as usize].changed_cells().len(), bytes).await;
        if !seen.insert((node.cell, node.world)) {
            continue;
        }
        let parent = nodes.len();
        nodes.push(node);
        let mut state = worlds[node.world as usize].clone();
        state.at = maze.cell(node.cell as usize);
        escapes = maze.rules().has_escaped(&state);
        if reached.add_mark(trail, state.at) || escapes {
            furthest = parent;
        }
        for direction in order.unwrap_or_default().0.into_iter().rev() {
            let next = state.at.toward(direction);
            match maze.rules().try_move(&state, direction) {
                Ok(step) if next == start.at || trail.allows(next) => {
                    maze.rules().apply(&mut state, step);
                    let mut world = node.world;
                    if step.pushes || step.takes_key {
                        world = *numbers.entry(world_of(&state)).or_insert_with(|| {
                            worlds.push(world_of(&state));
                            worlds.len() as u32 - 1
                        });
                    }
                    waiting.push_back(Node {
                        cell: maze.index(state.at) as u32,
                        world,
                        parent: parent as u32,
                        direction,
                    });
                    maze.rules().revert(&mut state, step);
                }
                Err(_) if leads_to_marks(trail, next, direction) => refused.push((parent, direction, next)),
                _ => {}
            }
        }
    }

    let is_unreached = |&&(_, way, cell): &&(usize, Direction, Cell)| {
        [cell, cell.toward(way)].iter().any(|&cell| trail.is_marked(cell) && !reached.has(cell))
    };
    let blocked = refused.iter().find(is_unreached).filter(|_| !escapes);
    let (mut at, mut moves) = blocked.map_or((furthest, Vec::new()), |&(node, way, _)| (node, vec![way]));
    let mut passed = CellSet::new(maze);
    loop {
        passed.add_mark(trail, maze.cell(nodes[at].cell as usize));
        if at == 0 {
            break;
        }
        moves.push(nodes[at].direction);
        at = nodes[at].parent as usize;
        meter.spend(1).await;
    }
    moves.reverse();
    Route { moves, escapes, marks_passed: passed.count, marks_reached: reached.count }
}

/// Whether the drawing goes that way: onto a mark, or over a door or the like with a mark behind it.
fn leads_to_marks(trail: &Trail, next: Cell, direction: Direction) -> bool {
    trail.is_marked(next) || (trail.allows(next) && trail.is_marked(next.toward(direction)))
}

/// A set of marked cells.
struct CellSet<'a> {
    maze: &'a Maze,
    bits: Vec<u8>,
    count: usize,
}

impl<'a> CellSet<'a> {
    fn new(maze: &'a Maze) -> Self {
        Self { maze, bits: vec![0; maze.area().div_ceil(8)], count: 0 }
    }

    fn has(&self, cell: Cell) -> bool {
        let index = self.maze.index(cell);
        self.bits[index / 8] >> (index % 8) & 1 == 1
    }

    /// Returns whether the cell is marked and new.
    fn add_mark(&mut self, trail: &Trail, cell: Cell) -> bool {
        let (index, is_new) = (self.maze.index(cell), trail.is_marked(cell) && !self.has(cell));
        self.bits[index / 8] |= u8::from(is_new) << (index % 8);
        self.count += usize::from(is_new);
        is_new
    }
}
