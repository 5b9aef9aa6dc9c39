use super::*;
use crate::maze::{Cell, Heading, Letter};
use crate::rules::Move;
use crate::testing::maze;

/// A trace that no search made. Each event is its kind, the column entered in row 0, and the way it was.
fn by_hand(rows: &str, discipline: Discipline, events: &[(StepKind, usize, Option<Heading>)]) -> Trace {
    let maze = maze(rows);
    let mut trace = Trace::new(&maze, State::placed(&maze, None).unwrap(), discipline, Order::default());
    for &(kind, col, direction) in events {
        let entered = Cell::new(0, col);
        let picks_up = maze.symbol(entered) == b'a';
        trace.push(match direction {
            Some(direction) => Event::new(kind, &maze, Move { direction, entered, pushes: false, picks_up }),
            None => Event::root(kind, &maze, entered),
        });
    }
    trace
}

fn calls_at(trace: &mut Trace, step: usize) -> Vec<usize> {
    trace.seek(step);
    trace.calls().iter().map(|event| event.cell(trace.maze()).col).collect()
}

const LEFT: Option<Heading> = Some(Heading::Left);
const RIGHT: Option<Heading> = Some(Heading::Right);

#[test]
fn hand_made_calls_are_played_both_ways() {
    use StepKind::{Enter, Retreat};
    let events =
        [(Enter, 1, None), (Enter, 0, LEFT), (Retreat, 0, LEFT), (Enter, 2, RIGHT), (Enter, 3, RIGHT)];
    let mut trace = by_hand(".SaE", Discipline::Recursion, &events);
    trace.end(Verdict::Trapped);
    assert_eq!(trace.tally(), Tally { explored: 4, open: 3, peak: 3, paths: 0 });

    assert_eq!(calls_at(&mut trace, 5), [1, 2, 3]);
    assert_eq!([0, 1, 2, 3].map(|call| trace.began(call)), [Some(1), Some(4), Some(5), None]);
    assert_eq!([0, 1].map(|call| trace.keys_in(call).has(Letter(0))), [false, true]);
    assert_eq!(trace.marks().get(0), Mark::new(Heading::Left, false, true));
    assert!(trace.verdict().is_some() && trace.maze().rules().has_escaped(trace.state()));

    assert_eq!(calls_at(&mut trace, 2), [1, 0]);
    assert_eq!(trace.tally_now(), Tally { explored: 2, open: 2, peak: 2, paths: 0 });
    assert_eq!((trace.state().at.col, trace.state().keys, trace.verdict()), (0, Keys::NONE, None));
    assert_eq!(
        [0, 1, 2, 3].map(|cell| trace.marks().get(cell).0),
        [Mark::new(Heading::Left, true, false).0, 0, 0, 0]
    );
}

#[test]
fn a_retreat_with_no_call_in_progress_is_left_out() {
    use StepKind::{Enter, Retreat};
    let events = [(Retreat, 0, None), (Enter, 0, None), (Retreat, 0, None), (Retreat, 1, RIGHT)];
    assert_eq!(by_hand("S.", Discipline::Recursion, &events).len(), 2);
}

#[test]
fn a_call_is_traced_to_its_beginning_over_many_blocks() {
    use StepKind::{Enter, Retreat};
    let wander = [(Enter, 2, RIGHT), (Retreat, 2, RIGHT)].repeat(3 * BATCH);
    let events = [&[(Enter, 0, None)], &wander[..], &[(Enter, 1, RIGHT)], &wander[..]].concat();
    let mut trace = by_hand("S..", Discipline::Recursion, &events);
    assert_eq!(calls_at(&mut trace, usize::MAX), [0, 1]);
    assert_eq!([trace.began(0), trace.began(1)], [Some(1), Some(wander.len() + 2)]);
}
