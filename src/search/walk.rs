//! The shortest walk that leaves the boxes alone and opens only the doors whose keys are already held.

use super::breadth_first::{breadth_first, way_to};
use super::cells::{CellSet, Cells, only};
use crate::job::{Buffer, Meter};
use crate::maze::{Cell, Heading, Maze};
use crate::rules::{Move, State};

/// A walk whose last move `arrives`, given the move and whether it escapes. No earlier move escapes, and
/// none ends on a cell in `closed`.
pub async fn shortest_walk(
    maze: &Maze,
    state: &State,
    mut closed: CellSet,
    meter: &Meter,
    arrives: &dyn Fn(Move, bool) -> bool,
) -> Option<Vec<Heading>> {
    let rules = maze.rules();
    let mut came_by = Buffer::filled(maze.area(), Heading::Up, meter).await;
    closed.insert(state.at);
    let visit = |index: u32, queue: &mut Cells| {
        let mut last = None;
        rules.walks_from(state, maze.cell(index as usize), |step| {
            let end = step.end(maze);
            if last.is_none() && closed.insert(end) {
                came_by[maze.index(end)] = step.direction;
                let escapes = rules.escapes_at(state, end);
                if arrives(step, escapes) {
                    last = Some(end);
                } else if !escapes {
                    queue.push(maze.index(end) as u32);
                }
            }
        });
        last
    };
    let last = breadth_first(only(maze, state.at), meter, visit).await?;
    Some(way_by(maze, &came_by, state.at, last, meter).await)
}

/// The moves from `from` to `to`, where `came_by` has the last move to each cell.
pub async fn way_by(maze: &Maze, came_by: &[Heading], from: Cell, to: Cell, meter: &Meter) -> Vec<Heading> {
    let arrival = |index: usize| {
        let cell = maze.cell(index);
        let entered = maze.twin(cell).unwrap_or(cell);
        (maze.index(entered.toward(came_by[index].opposite())), came_by[index])
    };
    way_to(maze.index(from), maze.index(to), meter, arrival).await
}
