//! The recursive calls in progress at a trace's playhead.

use crate::maze::{Cell, Heading};
use crate::rules::Keys;
use crate::trace::{Discipline, Event, Trace};

/// One call on the stack. Its three kinds of direction follow each other in the search's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call<'a> {
    pub cell: Cell,
    pub keys: Keys,
    /// Refused, or explored in vain.
    pub tried: &'a [Heading],
    /// Where the next call went. The innermost call has none.
    pub trying: Option<Heading>,
    /// Empty for the call that has escaped.
    pub to_try: &'a [Heading],
}

/// The call at `depth`, where 0 is the outermost, in constant time.
pub fn call(trace: &Trace, depth: usize) -> Option<Call<'_>> {
    let maze = trace.maze();
    let order = trace.directions().as_slice();
    let cell = trace.calls().get(depth)?.cell(maze);
    let trying = trace.calls().get(depth + 1).map(|inner| inner.direction());
    let (tried, next) = match trying {
        Some(direction) => (turn(order, direction), turn(order, direction) + 1),
        None if maze.rules().has_escaped(trace.state()) => (0, order.len()),
        None => [next_turn(order, trace.event(trace.position())?); 2].into(),
    };
    Some(Call { cell, keys: trace.keys_in(depth), tried: &order[..tried], trying, to_try: &order[next..] })
}

/// As the listings make it, such as "explore(7, 2)".
pub fn call_text(trace: &Trace, cell: Cell) -> String {
    let function = if trace.discipline == Discipline::Unmarking { "count_paths" } else { "explore" };
    format!("{function}{}", trace.maze().pair(cell))
}

/// How many directions come before this one.
pub fn turn(order: &[Heading], direction: Heading) -> usize {
    order.iter().take_while(|&&earlier| earlier != direction).count()
}

/// How many directions the innermost call has tried, just after `event`.
pub fn next_turn(order: &[Heading], event: Event) -> usize {
    if event.closes() { turn(order, event.direction()) + 1 } else { 0 }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::Heading::*;
    use crate::rules::Order;
    use crate::search::Algorithm;
    use crate::testing::{config, maze, recorded, varied_mazes};

    #[test]
    fn a_call_knows_what_it_has_tried() {
        let maze = maze(".SaE");
        let mut trace = recorded(&maze, Algorithm::Backtrack, Order::default(), usize::MAX);
        let mut outermost_at = |step| {
            trace.seek(step);
            call(&trace, 0).map(|call| (call.tried.to_vec(), call.trying, call.to_try.to_vec()))
        };
        assert_eq!(outermost_at(0), None);
        assert_eq!(outermost_at(1), Some((vec![], None, vec![Up, Down, Left, Right])));
        assert_eq!(outermost_at(2), Some((vec![Up, Down], Some(Left), vec![Right])));
        assert_eq!(outermost_at(3), Some((vec![Up, Down, Left], None, vec![Right])));
        assert_eq!(outermost_at(usize::MAX), Some((vec![Up, Down, Left], Some(Right), vec![])));
        assert_eq!([0, 1, 2].map(|depth| call(&trace, depth).unwrap().keys.count()), [0, 1, 1]);
        assert_eq!(call(&trace, 2).unwrap().to_try, []);
        assert_eq!((call(&trace, 3), trace.began(3)), (None, None));
    }

    proptest! {
        #![proptest_config(config(100))]

        #[test]
        fn each_call_is_as_it_was_when_it_began(maze in varied_mazes(), order in 0..24_usize) {
            let mut trace = recorded(&maze, Algorithm::Backtrack, crate::testing::orders()[order], 120);
            let mut stack = Vec::new();
            for step in 1..=trace.len() {
                trace.seek(step);
                if trace.event(step).unwrap().closes() {
                    stack.pop();
                } else {
                    stack.push((Some(step), trace.state().at, trace.state().keys));
                }
                for (depth, &expected) in stack.iter().enumerate() {
                    let call = call(&trace, depth).unwrap();
                    prop_assert_eq!((trace.began(depth), call.cell, call.keys), expected);
                }
            }
        }
    }
}
