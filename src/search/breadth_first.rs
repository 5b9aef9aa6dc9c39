//! The one breadth-first loop. What an item is, and how it is marked as seen, is the caller's business.
//!
//! A caller that cannot pause wraps it in `job::at_once`.

use crate::job::{Meter, Queue};
use crate::maze::Heading;

/// Visits the items in `queue`, and then those that the visits add to it, until a visit gives an answer.
pub async fn breadth_first<T: Copy, A>(
    mut queue: Queue<T>,
    meter: &Meter,
    mut visit: impl FnMut(T, &mut Queue<T>) -> Option<A>,
) -> Option<A> {
    while let Some(item) = queue.pop() {
        if let Some(answer) = visit(item, &mut queue) {
            return Some(answer);
        }
        meter.spend(2).await;
    }
    None
}

/// `breadth_first`, to the end.
pub async fn flood<T: Copy>(seeds: Queue<T>, meter: &Meter, mut visit: impl FnMut(T, &mut Queue<T>)) {
    let never_answer = |item, queue: &mut Queue<T>| {
        visit(item, queue);
        None::<()>
    };
    breadth_first(seeds, meter, never_answer).await;
}

/// The moves from node `start` to `goal`, where `arrival` gives the node and the move that led to a node.
pub async fn way_to(
    start: usize,
    goal: usize,
    meter: &Meter,
    mut arrival: impl FnMut(usize) -> (usize, Heading),
) -> Vec<Heading> {
    let mut moves = Vec::new();
    let mut node = goal;
    while node != start {
        let (parent, direction) = arrival(node);
        moves.push(direction);
        node = parent;
        meter.spend(1).await;
    }
    reverse(&mut moves, meter).await;
    moves
}

/// A way can have millions of moves.
pub async fn reverse(moves: &mut [Heading], meter: &Meter) {
    let len = moves.len();
    let mut swap = |run: std::ops::Range<usize>| {
        run.clone().for_each(|index| moves.swap(index, len - 1 - index));
        run.len() / 8
    };
    meter.in_runs(len / 2, &mut swap).await;
}
