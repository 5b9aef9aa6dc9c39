//! The shortest walk that leaves the boxes alone and opens only the doors whose keys are already held.

use std::collections::VecDeque;

use crate::job::Meter;
use crate::maze::{Direction, Maze};
use crate::rules::{Move, State, try_move};

/// Set on a cell that the search has reached, beside the direction that led there.
const REACHED: u8 = 4;

/// A walk whose last move `arrives`, given the move and whether it escapes. No earlier move escapes, and
/// none ends on a cell whose byte in `closed` is set.
pub async fn shortest_walk(
    maze: &Maze,
    mut state: State,
    mut closed: Vec<u8>,
    meter: &Meter,
    arrives: impl Fn(Move, bool) -> bool,
) -> Option<Vec<Direction>> {
    let start = state.at;
    closed[maze.index(start)] = REACHED;
    let mut waiting = VecDeque::from([maze.index(start) as u32]);
    let mut last = 'search: loop {
        let from = maze.cell(waiting.pop_front()? as usize);
        for direction in Direction::ALL {
            state.at = from;
            let Ok(step) = try_move(maze, &state, direction) else { continue };
            state.at = step.end(maze);
            let index = maze.index(state.at);
            if step.pushes || closed[index] != 0 {
                continue;
            }
            closed[index] = REACHED | direction as u8;
            let escapes = state.has_escaped(maze);
            if arrives(step, escapes) {
                break 'search state.at;
            } else if !escapes {
                waiting.push_back(index as u32);
            }
        }
        meter.spend(2).await;
    };

    let mut moves = Vec::new();
    while last != start {
        let direction = Direction::ALL[usize::from(closed[maze.index(last)] ^ REACHED)];
        moves.push(direction);
        last = maze.twin(last).unwrap_or(last).toward(direction.opposite());
        meter.spend(1).await;
    }
    moves.reverse();
    Some(moves)
}
