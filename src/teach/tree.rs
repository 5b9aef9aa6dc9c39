//! The tree of the calls made so far. Of a large one, only the calls near the innermost are laid out, and an older
//! branch that has returned is one node.

use crate::maze::Cell;
use crate::trace::Trace;

/// Of the calls in progress, and of those that have returned.
const MOST_OPEN: usize = 60;
const MOST_UNFOLDED: usize = 120;

#[derive(Default)]
pub struct Tree {
    /// In the order of their calls.
    pub nodes: Vec<Node>,
    /// How many calls in progress lie above the first node.
    pub above: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub cell: Cell,
    /// When it began.
    pub step: usize,
    pub fate: Fate,
    /// How many calls below it are folded away.
    pub folded: usize,
    /// Its depth below the first node.
    pub row: usize,
    /// A first call stands under its caller, and a later one to the right of all before it.
    pub column: usize,
    pub caller_column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    InProgress,
    Returned,
}

/// For a trace of calls, at its playhead. `callee` is a call on top that has not entered its cell.
pub fn tree(trace: &Trace, callee: Option<Cell>) -> Tree {
    let mut open = trace.calls().len();
    let above = open.saturating_sub(MOST_OPEN);
    let newest = |cell| Node {
        cell,
        step: trace.position(),
        fate: Fate::InProgress,
        folded: 0,
        row: open - above,
        column: 0,
        caller_column: 0,
    };
    let mut nodes = Vec::from_iter(callee.map(newest));
    let mut room = MOST_UNFOLDED;
    // It goes back in time, so the latest branches get the room. `inside` counts the returned calls around `step`.
    let mut step = trace.position();
    let mut inside = 0;
    while let Some(event) = trace.event(step).filter(|_| above == 0 || open > above) {
        let cell = event.cell(trace.maze());
        let node = |step, fate, folded, depth: usize| Node {
            cell,
            step,
            fate,
            folded,
            row: depth - above,
            column: 0,
            caller_column: 0,
        };
        if event.closes() {
            let began = trace.began_before(step - 1, open + 1, open);
            let size = (step + 1 - began) / 2;
            if inside == 0 && size > room {
                nodes.push(node(began, Fate::Returned, size - 1, open));
                step = began - 1;
                continue;
            }
            room -= if inside == 0 { size } else { 0 };
            inside += 1;
            open += 1;
        } else {
            open -= 1;
            nodes.push(node(step, if inside > 0 { Fate::Returned } else { Fate::InProgress }, 0, open));
            inside -= usize::from(inside > 0);
        }
        step -= 1;
    }
    nodes.reverse();
    place(&mut nodes);
    Tree { nodes, above }
}

fn place(nodes: &mut [Node]) {
    // Those of the last node and its callers.
    let mut columns = Vec::new();
    let mut column = 0;
    for node in nodes {
        column += usize::from(node.row < columns.len());
        columns.truncate(node.row);
        node.column = column;
        node.caller_column = columns.last().copied().unwrap_or(column);
        columns.push(column);
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::rules::Order;
    use crate::search::Algorithm;
    use crate::testing::{maze, recorded};

    #[test]
    fn a_later_call_stands_beside_the_branch_before_it() {
        let mut trace = recorded(&maze("..S.E"), Algorithm::Backtrack, Order::default(), usize::MAX);
        trace.seek(usize::MAX);
        let nodes = tree(&trace, None).nodes.into_iter();
        assert_eq!(
            Vec::from_iter(nodes.map(|it| (
                it.cell.col,
                it.step,
                it.fate,
                it.row,
                it.column,
                it.caller_column
            ))),
            [
                (2, 1, Fate::InProgress, 0, 0, 0),
                (1, 2, Fate::Returned, 1, 0, 0),
                (0, 3, Fate::Returned, 2, 0, 0),
                (3, 6, Fate::InProgress, 1, 1, 0),
                (4, 7, Fate::InProgress, 2, 1, 1),
            ]
        );
    }

    #[test]
    fn a_large_run_is_folded_and_loses_no_call() {
        let row = format!("{}S{}E", ".".repeat(9000), ".".repeat(100));
        let mut trace = recorded(&maze(&row), Algorithm::Backtrack, Order::default(), usize::MAX);
        for step in (1..trace.len()).step_by(97).chain([18_001, 18_030]) {
            trace.seek(step);
            let Tree { nodes, above } = tree(&trace, None);
            assert!(nodes.len() <= MOST_OPEN + MOST_UNFOLDED);
            let since = (nodes[0].step..=step).filter(|&step| !trace.event(step).unwrap().closes()).count();
            assert_eq!(nodes.iter().map(|node| 1 + node.folded).sum::<usize>(), since);
            assert_eq!(
                above + nodes.iter().filter(|it| it.fate == Fate::InProgress).count(),
                trace.calls().len()
            );
        }
    }
}
