//! A drawing shows which cells a path takes but not in which order, so the order is searched for.

use super::drawing::Marking;
use crate::job::{Arena, Meter, Queue};
use crate::maze::{Cell, Heading, Maze};
use crate::rules::State;
use crate::search::{CellSet, Layout, Order, StateSet, layout_work};

pub struct DrawnRoute {
    /// An escape; or the way to the first move onto a mark that the rules refuse, with that move; or else the
    /// way to the furthest mark.
    pub moves_backwards: Vec<Heading>,
    pub escapes: bool,
    /// How many marked cells those moves pass, and how many any moves could.
    pub marks_passed: usize,
    pub marks_reached: usize,
}

/// A state, as its cell and the layout of its keys and boxes, with the move that led to it.
#[derive(Clone, Copy)]
struct RouteNode {
    cell: u32,
    layout: Layout,
    parent: u32,
    direction: Heading,
}

/// Searches within `marking`: by recursion in `order` if there is one, and otherwise breadth first.
pub async fn route(
    maze: &Maze,
    marking: &Marking<'_>,
    start: &State,
    order: Option<Order>,
    meter: &Meter,
) -> DrawnRoute {
    let rules = maze.rules().in_order(order.unwrap_or_default());
    let mut seen = StateSet::default();
    let mut nodes = Arena::default();
    // Recursion waits on the stack, and a breadth-first search in the queue.
    let mut stack = Arena::default();
    let mut queue = Queue::default();
    queue.push(RouteNode {
        cell: maze.index(start.at) as u32,
        layout: seen.layouts.of(start),
        parent: 0,
        direction: Heading::Up,
    });
    let mut reached = CellSet::new(maze);
    let mut refused = Arena::default();
    let mut escapes = false;
    let mut furthest = 0;

    while !escapes && let Some(node @ RouteNode { cell, layout, .. }) = stack.pop().or_else(|| queue.pop()) {
        meter.spend(1).await;
        let at = maze.cell(cell as usize);
        if !seen.insert(layout, at) {
            continue;
        }
        let parent = nodes.len() as u32;
        nodes.push(node);
        let mut state = seen.layouts.state(maze, layout, at);
        meter.spend(4 * layout_work(&state)).await;
        escapes = rules.has_escaped(&state);
        if marking.is_marked(at) && reached.insert(at) || escapes {
            furthest = parent;
        }
        for &direction in rules.directions().iter().rev() {
            let next = at.toward(direction);
            match rules.try_move(&state, direction) {
                Ok(step) if next == start.at || marking.allows(next) => {
                    rules.apply(&mut state, step);
                    let layout = if step.changes_layout() { seen.layouts.of(&state) } else { layout };
                    let next = RouteNode { cell: maze.index(state.at) as u32, layout, parent, direction };
                    if order.is_some() {
                        stack.push(next)
                    } else {
                        queue.push(next)
                    }
                    rules.revert(&mut state, step);
                }
                Err(_) if leads_to_marks(marking, next, direction) => refused.push((parent, direction, next)),
                _ => {}
            }
        }
    }

    let mut moves_backwards = Vec::new();
    let mut last = furthest;
    for &(parent, way, cell) in refused.iter().take_while(|_| !escapes) {
        if [cell, cell.toward(way)].iter().any(|&cell| marking.is_marked(cell) && !reached.contains(cell)) {
            moves_backwards.push(way);
            last = parent;
            break;
        }
        meter.spend(1).await;
    }
    let mut passed = CellSet::new(maze);
    loop {
        let node = nodes[last as usize];
        let cell = maze.cell(node.cell as usize);
        if marking.is_marked(cell) {
            passed.insert(cell);
        }
        if last == 0 {
            return DrawnRoute {
                moves_backwards,
                escapes,
                marks_passed: passed.len(),
                marks_reached: reached.len(),
            };
        }
        moves_backwards.push(node.direction);
        last = node.parent;
        meter.spend(1).await;
    }
}

/// Whether the drawing goes that way: onto a mark, or over a door or the like with a mark behind it.
fn leads_to_marks(marking: &Marking, next: Cell, direction: Heading) -> bool {
    marking.is_marked(next) || (marking.allows(next) && marking.is_marked(next.toward(direction)))
}
