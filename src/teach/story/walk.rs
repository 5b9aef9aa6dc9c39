//! The steps of a wall follower.

use super::moves::{arrival, effect, refusal};
use crate::maze::Heading;
use crate::teach::listing::Line;
use crate::trace::{Event, Hand, Trace, Verdict};

pub fn step(trace: &Trace, event: Event, hand: Hand) -> (String, Line) {
    let maze = trace.maze();
    let state = trace.state();
    let side = if hand == Hand::Left { "left" } else { "right" };
    let first_facing = trace.directions().first_straight();
    let (mut sentence, line) = match event.arrival(maze) {
        None => (
            format!("{}: the walk begins, facing {}", maze.place(state.at), first_facing.name()),
            Line::Begin,
        ),
        Some(step) => {
            let before = trace.event(trace.position() - 1).filter(|before| !before.is_root());
            let facing = before.map_or(first_facing, Event::direction);
            let mut walker = state.clone();
            maze.rules().revert(&mut walker, step);
            let refused = |way: Heading| maze.rules().try_move(&walker, way).err().map(refusal);
            let deed = match (refused(hand.turn(facing)), refused(facing)) {
                _ if step.direction == hand.turn(facing) => {
                    format!("the {side} hand finds an opening, so turn and go")
                }
                (Some(_), None) => format!("the {side} hand is on the wall, so keep going"),
                (None, None) => "no wall is at hand yet, so keep going".into(),
                (_, Some(why)) if step.direction == facing.opposite() => {
                    format!("ahead {why}, so turn round and go")
                }
                (_, Some(why)) => format!("ahead {why}, so turn and go"),
            };
            let way = step.direction.name();
            (format!("{}: {deed} {way}{}", maze.place(walker.at), effect(maze, step)), Line::Go)
        }
    };
    sentence.extend(arrival(maze, state).map(|news| format!("; {news}")));
    match trace.verdict() {
        None => (sentence, line),
        Some(Verdict::Escaped(_)) => (sentence, Line::Succeed),
        Some(Verdict::Trapped) => (sentence + "; no move is possible, so there is no escape", Line::Fail),
        Some(Verdict::GaveUp { reason }) => (format!("{sentence}; {reason}"), Line::Fail),
    }
}
