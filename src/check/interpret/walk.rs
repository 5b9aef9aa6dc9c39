//! Walks a path under the rules, up to its first bad step.

use super::adjacency::neighbours;
use super::answer::{Answer, Flaw};
use super::rooms::{way_in, way_out};
use crate::check::fault::{FaultKind, Form};
use crate::job::Meter;
use crate::maze::{Cell, Heading, Maze};
use crate::rules::State;

pub async fn walk_moves(
    maze: &Maze,
    mut state: State,
    moves: &mut dyn Iterator<Item = Heading>,
    meter: &Meter,
) -> Answer {
    let mut walk = Answer::new(Form::Moves, Some(state.clone()));
    walk.escapes = maze.rules().has_escaped(&state);
    let mut after = None;
    for direction in moves {
        let part = part_for(&mut walk, &mut after);
        part.step(maze, &mut state, direction);
        if part.fault.is_some() {
            break;
        }
        meter.spend(1).await;
    }
    walk.explained = walk.moves.len();
    finish(walk, after)
}

/// The walk up to the escape, or the one `after` it.
fn part_for<'a>(walk: &'a mut Answer, after: &'a mut Option<Box<Answer>>) -> &'a mut Answer {
    if walk.escapes { after.get_or_insert_with(|| Box::new(Answer::new(walk.form, None))) } else { walk }
}

fn finish(mut walk: Answer, after: Option<Box<Answer>>) -> Answer {
    walk.finish(after.is_some());
    // Where exits lie side by side, a program may head for one and pass another.
    if let Some(mut after) =
        after.filter(|after| after.fault.is_some() || !after.escapes || after.end == walk.end)
    {
        after.fault.iter_mut().for_each(|fault| fault.step += walk.moves.len());
        walk.flaw = Some(Flaw::GoesOn(after.fault));
    }
    walk
}

/// The start may be left out, a cell may be repeated, and a teleport may be given by either end or both.
pub async fn walk_cells(maze: &Maze, mut state: State, cells: &[Cell], meter: &Meter) -> Answer {
    let mut walk = Answer::new(Form::Coordinates, Some(state.clone()));
    walk.escapes = maze.rules().has_escaped(&state);
    let mut after = None;
    for (index, &cell) in cells.iter().enumerate() {
        let at = state.at;
        let is_repeat = cell == at || (index > 0 && cell == cells[index - 1]);
        if !is_repeat {
            let part = part_for(&mut walk, &mut after);
            let way_to =
                |target: Cell| neighbours(maze).iter().copied().find(|&way| at.toward(way) == target);
            let by_twin = maze.twin(cell).and_then(way_to);
            // With both ends of a teleport in reach, what comes next tells whether this is the way in or out.
            let is_way_in = cells.get(index + 1).copied() == maze.twin(cell);
            match if is_way_in { way_to(cell).or(by_twin) } else { by_twin.or_else(|| way_to(cell)) } {
                Some(direction) => part.step(maze, &mut state, direction),
                None => part.fail(
                    if maze.contains(cell) { cell } else { at },
                    FaultKind::Jumps { from: at, to: cell },
                ),
            }
            if part.fault.is_some() {
                break;
            }
        }
        walk.explained += usize::from(after.is_none());
        meter.spend(1).await;
    }
    finish(walk, after)
}

/// With `leaves_out_entry`, the move from a gap into the first room is not among the `moves`.
pub async fn walk_rooms(
    maze: &Maze,
    mut state: State,
    moves: &mut dyn Iterator<Item = Heading>,
    leaves_out_entry: bool,
    meter: &Meter,
) -> Answer {
    let mut walk = Answer { is_in_rooms: true, ..Answer::new(Form::Moves, Some(state.clone())) };
    let goes_on = |walk: &Answer| !walk.escapes && walk.fault.is_none();
    if let Some(way) = way_in(maze, &state).filter(|_| leaves_out_entry) {
        walk.step(maze, &mut state, way);
    }
    let mut after = None;
    for way in moves {
        let part = part_for(&mut walk, &mut after);
        part.step(maze, &mut state, way);
        if goes_on(part) && !state.at.is_room() {
            part.step(maze, &mut state, way);
        }
        if part.fault.is_some() {
            break;
        }
        part.explained += 1;
        meter.spend(2).await;
    }
    if let Some(way) = way_out(maze, state.at).filter(|_| goes_on(&walk)) {
        walk.step(maze, &mut state, way);
    }
    finish(walk, after)
}
