//! Asks which cell a search goes to next, and says why it is not another.

use super::calls::{next_turn, turn};
use super::story::moves::refusal;
use crate::maze::{Cell, Heading, Tile};
use crate::trace::{Discipline, Event, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The step that answers it.
    pub step: usize,
    pub cell: Cell,
    /// A teleport on the way there is as good an answer.
    pub by_way_of: Cell,
}

/// The first after the playhead: where the person steps, or which cell is taken from the stack or the queue.
pub fn question(trace: &Trace) -> Option<Question> {
    let maze = trace.maze();
    let asked = |step: usize| {
        let event = trace.event(step)?;
        let arrival = event.arrival(maze)?;
        let (cell, by_way_of) = match (trace.discipline.is_path(), event.closes()) {
            (true, true) => (arrival.origin(), arrival.origin()),
            (false, false) => return None,
            _ => (arrival.end(maze), arrival.entered),
        };
        // A doorway cannot be clicked.
        let is_seen = !maze.has_thin_walls() || cell.is_room() || maze.tile(cell) == Tile::Exit;
        // A stack skips a cell that it has taken before. A look into a doorway leaves the person in the room.
        let is_move = if trace.discipline.is_path() {
            !maze.has_thin_walls() || cell != trace.state().at
        } else {
            !event.is_repeat()
        };
        (is_seen && is_move).then_some(Question { step, cell, by_way_of })
    };
    (trace.position() + 1..=trace.len()).find_map(asked)
}

/// Why `guess` is not the answer, as a clause. `None` for a cell that one move cannot reach, which is a slip.
pub fn objection(trace: &Trace, guess: Cell) -> Option<String> {
    match question(trace).and_then(|asked| trace.event(asked.step)).filter(|_| trace.discipline.is_path()) {
        Some(next) => on_foot(trace, guess, next),
        None if trace.maze().tile(guess) == Tile::Wall => Some("that is a wall".into()),
        None => Some(in_waiting(trace, guess).into()),
    }
}

fn on_foot(trace: &Trace, guess: Cell, next: Event) -> Option<String> {
    let maze = trace.maze();
    let here = trace.state().at;
    let leads_to_guess = |from: Cell, way: Heading| {
        from.toward(way) == guess || (maze.has_thin_walls() && from.toward(way).toward(way) == guess)
    };
    let arrival = trace.calls().last().and_then(|call| call.arrival(maze));
    let goes_back = arrival.is_some_and(|step| leads_to_guess(step.entered, step.direction.opposite()));
    let taken = next.direction().name();
    if goes_back && trace.discipline.is_recursive() && !next.closes() && !maze.has_layouts() {
        return Some(format!("it goes back only when it has tried everything, and {taken} is still open"));
    }
    let way = Heading::ALL.into_iter().find(|&way| leads_to_guess(here, way))?;
    let order = trace.directions().as_slice();
    let done = trace.event(trace.position()).map_or(0, |event| next_turn(order, event));
    let name = way.name();
    let reason = match maze.rules().try_move(trace.state(), way) {
        _ if maze.rules().has_escaped(trace.state()) => {
            return Some("a path ends at the exit, so it goes back to look for another".into());
        }
        Err(why) => format!("{name} {}", refusal(why)),
        Ok(_) if trace.discipline.is_walk() => format!("to keep its hand on the wall, it has to go {taken}"),
        Ok(_) if !next.closes() && turn(order, way) > turn(order, next.direction()) => {
            format!("the search tries {taken} before {name}")
        }
        Ok(_) if turn(order, way) < done => format!("it has already tried going {name} from there"),
        Ok(_) => "it has already been there".into(),
    };
    Some(
        reason
            + if next.closes() { ". With nothing left to try, the call returns to its caller" } else { "" },
    )
}

fn in_waiting(trace: &Trace, guess: Cell) -> &'static str {
    let waits =
        trace.waiting().is_none_or(|all| all.iter().any(|entry| entry.event.cell(trace.maze()) == guess));
    match (trace.discipline, waits) {
        (Discipline::Stack, false) => "that cell is not on the stack",
        (_, false) => "that cell is not in the queue",
        (Discipline::Stack, _) => "a stack gives back the cell that was pushed last",
        (Discipline::Queue, _) => "a queue gives back the cell that has waited longest",
        (Discipline::LeastCost, _) => "the lowest cost goes first, and of equal ones the oldest",
        (Discipline::LeastSum, _) => {
            "the lowest cost plus estimate goes first; of equal ones the lowest estimate, and then the oldest"
        }
        _ => "the lowest estimate goes first, and of equal ones the oldest",
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::maze::Maze;
    use crate::rules::Order;
    use crate::search::Algorithm;
    use crate::testing::{maze, recorded};

    #[test]
    fn on_foot_the_answer_is_always_the_next_room() {
        let ring = Maze::parse("+  +--+--+\n|        |\n+  +--+  +\n|        |\n+--+--+  +").unwrap();
        for maze in [ring, maze("#.## S..E #.##")] {
            for algorithm in [Algorithm::Backtrack, Algorithm::LeftHand, Algorithm::AllPaths] {
                let mut trace = recorded(&maze, algorithm, Order::default(), usize::MAX);
                trace.seek(1);
                while let Some(Question { step, cell, .. }) = question(&trace) {
                    let here = trace.state().at;
                    let distance = here.row.abs_diff(cell.row) + here.col.abs_diff(cell.col);
                    assert!(
                        (1..=1 + usize::from(maze.has_thin_walls())).contains(&distance),
                        "{algorithm:?} {step}"
                    );
                    trace.seek(step);
                }
            }
        }
    }

    #[test]
    fn each_wrong_guess_has_its_own_reason() {
        let mut trace = recorded(&maze("#.## S..E #.##"), Algorithm::Backtrack, Order::default(), usize::MAX);
        for (step, answer, guess, reason) in [
            (1, (1, 1), (0, 0), "up is a wall"),
            (1, (1, 1), (1, 3), ""),
            (2, (0, 1), (1, 2), "the search tries up before right"),
            (2, (0, 1), (1, 0), "it goes back only when it has tried everything, and up is still open"),
            (3, (1, 1), (0, 2), "right is a wall. With nothing left to try, the call returns to its caller"),
            (4, (2, 1), (0, 1), "it has already tried going up from there"),
        ] {
            trace.seek(step);
            assert_eq!(question(&trace).unwrap().cell, Cell::new(answer.0, answer.1));
            assert_eq!(objection(&trace, Cell::new(guess.0, guess.1)).unwrap_or_default(), reason);
        }
        trace.seek(usize::MAX);
        assert_eq!(question(&trace), None);
    }
}
