//! The recursive calls in progress at a timeline's playhead.

use crate::maze::{Cell, Direction};
use crate::rules::Keys;
use crate::search::{Order, Timeline};
use crate::trace::Event;

/// One call on the stack. Its three kinds of direction follow each other in the search's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call<'a> {
    pub cell: Cell,
    pub keys: Keys,
    /// Refused, or explored in vain.
    pub tried: &'a [Direction],
    /// Where the next call went. The innermost call has none.
    pub trying: Option<Direction>,
    /// Empty for the call that has escaped.
    pub to_try: &'a [Direction],
}

/// The call at `depth`, where 0 is the outermost, in constant time.
pub fn call(timeline: &Timeline, depth: usize) -> Option<Call<'_>> {
    let (maze, order) = (timeline.maze(), &timeline.order);
    let cell = timeline.calls().get(depth)?.cell(maze);
    let trying = timeline.calls().get(depth + 1).map(|inner| inner.direction());
    let (tried, next) = match trying {
        Some(direction) => (turn(*order, direction), turn(*order, direction) + 1),
        None if timeline.state().has_escaped(maze) => (0, 4),
        None => [next_turn(*order, timeline.event(timeline.position())?); 2].into(),
    };
    Some(Call {
        cell,
        keys: timeline.keys_in(depth),
        tried: &order.0[..tried],
        trying,
        to_try: &order.0[next..],
    })
}

/// The step at which the call at `depth` began. It scans back over the steps since then.
pub fn began(timeline: &Timeline, depth: usize) -> Option<usize> {
    let mut calls_to_undo = timeline.calls().len().checked_sub(depth).filter(|&calls| calls > 0)?;
    (1..=timeline.position()).rev().find(|&step| {
        let is_retreat = timeline.event(step).is_some_and(Event::closes);
        calls_to_undo = if is_retreat { calls_to_undo + 1 } else { calls_to_undo - 1 };
        calls_to_undo == 0
    })
}

/// How many directions come before this one.
pub fn turn(order: Order, direction: Direction) -> usize {
    order.0.iter().take_while(|&&earlier| earlier != direction).count()
}

/// How many directions the innermost call has tried, just after `event`.
pub fn next_turn(order: Order, event: Event) -> usize {
    if event.closes() { turn(order, event.direction()) + 1 } else { 0 }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use std::time::Duration;

    use proptest::prelude::*;

    use super::*;
    use crate::maze::Direction::*;
    use crate::rules::State;
    use crate::search::Algorithm;
    use crate::testing::{config, maze, mixed_mazes};

    #[test]
    fn a_call_knows_what_it_has_tried() {
        let maze = maze(".SaE");
        let mut timeline =
            Timeline::new(&maze, State::placed(&maze, None).unwrap(), Algorithm::Backtrack, Order::default());
        timeline.record(usize::MAX, Duration::MAX);
        let mut outermost_at = |step| {
            timeline.seek(step);
            call(&timeline, 0).map(|call| (call.tried.to_vec(), call.trying, call.to_try.to_vec()))
        };
        assert_eq!(outermost_at(0), None);
        assert_eq!(outermost_at(1), Some((vec![], None, vec![Up, Down, Left, Right])));
        assert_eq!(outermost_at(2), Some((vec![Up, Down], Some(Left), vec![Right])));
        assert_eq!(outermost_at(3), Some((vec![Up, Down, Left], None, vec![Right])));
        assert_eq!(outermost_at(usize::MAX), Some((vec![Up, Down, Left], Some(Right), vec![])));
        assert_eq!([0, 1, 2].map(|depth| call(&timeline, depth).unwrap().keys.count()), [0, 1, 1]);
        assert_eq!(call(&timeline, 2).unwrap().to_try, []);
        assert_eq!((call(&timeline, 3), began(&timeline, 3)), (None, None));
    }

    proptest! {
        #![proptest_config(config(100))]

        #[test]
        fn each_call_is_as_it_was_when_it_began(maze in mixed_mazes(), order in 0..24_usize) {
            let (start, order) = (State::placed(&maze, None).unwrap(), Order::all().nth(order).unwrap());
            let mut timeline = Timeline::new(&maze, start, Algorithm::Backtrack, order);
            timeline.record(120, Duration::MAX);
            let mut stack = Vec::new();
            for step in 1..=timeline.len() {
                timeline.seek(step);
                if timeline.event(step).unwrap().closes() {
                    stack.pop();
                } else {
                    stack.push((Some(step), timeline.state().at, timeline.state().keys));
                }
                for (depth, &expected) in stack.iter().enumerate() {
                    let call = call(&timeline, depth).unwrap();
                    prop_assert_eq!((began(&timeline, depth), call.cell, call.keys), expected);
                }
            }
        }
    }
}
