//! Keeping one hand on the wall. The walker makes straight moves only, and goes straight on until it touches a wall.

use super::layouts::layout_work;
use super::seen::StateNumbers;
use crate::job::{Arena, GaveUp, Meter};
use crate::maze::Heading;
use crate::rules::{Rules, State, UNIT_COST};
use crate::trace::{Event, Hand, Outbox, StepKind};

/// Its way is all that it walked.
pub async fn follow_wall(
    rules: Rules<'_>,
    mut state: State,
    hand: Hand,
    mut facing: Heading,
    outbox: &Outbox,
    meter: &Meter,
) -> Result<Option<Vec<Heading>>, GaveUp> {
    let mut is_touching = false;
    // For each state, a bit for each way of standing there.
    let mut stances = StateNumbers::default();
    let mut layout = stances.layouts.of(&state);
    let mut moves = Arena::default();
    let mut event = Event::root(StepKind::Enter, rules.maze, state.at);
    loop {
        let stance = 1 << (2 * facing as u32 + u32::from(is_touching));
        let word = stances.word(layout, state.at);
        let earlier = std::mem::replace(word, *word | stance);
        outbox.push(if earlier == 0 { event } else { event.repeated() });
        outbox.ledger.borrow_mut().enter(event, UNIT_COST);
        meter.spend(layout_work(&state)).await;
        if rules.has_escaped(&state) {
            return Ok(Some(moves.iter().copied().collect()));
        } else if earlier & stance != 0 {
            return Err(GaveUp::Circle);
        }

        is_touching |= rules.try_move(&state, hand.turn(facing)).is_err();
        let first = if is_touching { hand.turn(facing) } else { facing };
        let Some(step) = hand.sweep(first).find_map(|way| rules.try_move(&state, way).ok()) else {
            let is_shut_in = moves.is_empty() && rules.successors(&state).next().is_none();
            return if is_shut_in { Ok(None) } else { Err(GaveUp::Stuck) };
        };
        is_touching |= step.direction != first;
        facing = step.direction;
        rules.apply(&mut state, step);
        if step.changes_layout() {
            layout = stances.layouts.of(&state);
        }
        moves.push(facing);
        event = Event::new(StepKind::Enter, rules.maze, step);
    }
}
