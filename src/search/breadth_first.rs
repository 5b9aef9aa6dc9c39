//! The one breadth-first loop. What an item is, and how it is marked as seen, is the caller's business.
//!
//! A caller that cannot pause wraps it in `job::at_once`.

use crate::job::{Meter, Queue};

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
