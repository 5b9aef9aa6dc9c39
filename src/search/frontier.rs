//! Breadth-first search and A*: one loop, which differs only in the state that it expands next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::breadth_first::way_to;
use super::estimate::Estimate;
use super::layouts::{Layout, layout_work};
use super::seen::StateNumbers;
use crate::job::{Arena, Meter};
use crate::maze::Direction;
use crate::rules::{Cost, Rules, State};
use crate::trace::{Event, Found, Outbox, StepKind};

/// Which waiting state goes first.
pub enum Priority {
    /// Breadth-first search.
    Oldest,
    /// A*: the least cost so far plus the estimate, and then the least estimate.
    Nearest(Estimate),
}

/// Two ranks and a node's number, which breaks ties.
type Waiting = Reverse<(Cost, Cost, u32)>;

impl Priority {
    fn rank(&self, node: usize, cost: Cost, state: &State) -> Waiting {
        Reverse(match self {
            Self::Oldest => (node as u32, 0, node as u32),
            Self::Nearest(estimate) => {
                let left = estimate.from(state.at);
                (cost + left, left, node as u32)
            }
        })
    }
}

struct QueueNode {
    opened_by: Event,
    layout: Layout,
    parent: u32,
    cost: Cost,
    /// The move from `parent`, which is not the opening one if a cheaper way turned up since.
    direction: Direction,
    is_expanded: bool,
}

pub async fn frontier_search(
    rules: Rules<'_>,
    mut state: State,
    priority: Priority,
    outbox: &Outbox,
    meter: &Meter,
) -> Found {
    let maze = rules.maze;
    let mut seen = StateNumbers::default();
    let mut nodes = Arena::default();
    let mut waiting = BinaryHeap::from([priority.rank(0, 0, &state)]);
    let report = |event: Event, state: &State, waiting: usize| {
        outbox.borrow_mut().push(event);
        // The heap doubles, and has its old storage beside the new for a moment.
        meter.tick(layout_work(state), || 3 * size_of::<Waiting>() * waiting)
    };

    let mut layout = seen.layouts.of(&state);
    let opened_by = Event::root(StepKind::Queue, maze, state.at);
    seen.number(layout, state.at, 0);
    nodes.push(QueueNode {
        opened_by,
        layout,
        parent: 0,
        cost: 0,
        direction: Direction::Up,
        is_expanded: false,
    });
    report(opened_by, &state, waiting.len()).await;

    while let Some(Reverse((_, _, parent))) = waiting.pop() {
        let node = &mut nodes[parent as usize];
        if std::mem::replace(&mut node.is_expanded, true) {
            meter.spend(1).await;
            continue;
        }
        let cost_so_far = node.cost;
        state.at = node.opened_by.cell(maze);
        if node.layout != layout {
            layout = node.layout;
            state = seen.layouts.state(maze, layout, state.at);
        }
        report(node.opened_by.then(StepKind::Expand), &state, waiting.len()).await;
        if rules.has_escaped(&state) {
            let arrival = |node: usize| (nodes[node].parent as usize, nodes[node].direction);
            return Some(way_to(0, parent as usize, meter, arrival).await);
        }

        for (step, cost) in rules.successors(&state) {
            rules.apply(&mut state, step);
            let layout = if step.changes_layout() { seen.layouts.of(&state) } else { layout };
            let opened_by = Event::new(StepKind::Queue, maze, step);
            let cost = cost_so_far + cost;
            let child =
                QueueNode { opened_by, layout, parent, cost, direction: step.direction, is_expanded: false };
            let number = seen.number(layout, state.at, nodes.len());
            if number == nodes.len() {
                nodes.push(child);
                waiting.push(priority.rank(number, cost, &state));
                report(opened_by, &state, waiting.len()).await;
            } else if cost < nodes[number].cost && !nodes[number].is_expanded {
                nodes[number] = QueueNode { opened_by: nodes[number].opened_by, ..child };
                waiting.push(priority.rank(number, cost, &state));
            }
            rules.revert(&mut state, step);
        }
    }
    None
}
