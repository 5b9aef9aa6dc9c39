//! A path among thin walls that is written from room to room. It may leave out the gaps in the outer wall.

use super::findings::Form;
use super::metered::make_room;
use super::moves::WrittenMove;
use super::walk::CheckedWalk;
use crate::job::Meter;
use crate::maze::{Cell, Heading, Maze, Tile};
use crate::rules::State;

/// The cells of the `rooms`, with the doorways between those that are neighbours.
pub async fn cells_through(maze: &Maze, rooms: &[Cell], meter: &Meter) -> Vec<Cell> {
    let mut cells = Vec::<Cell>::new();
    for &room in rooms {
        let cell = maze.cell_numbered(room);
        let doorway = cells.last().and_then(|&last| {
            let way = Heading::STRAIGHT.into_iter().find(|&way| last.toward(way).toward(way) == cell)?;
            Some(last.toward(way))
        });
        for next in doorway.into_iter().chain([cell]) {
            make_room(&mut cells, meter).await;
            cells.push(next);
        }
        meter.spend(2).await;
    }
    cells
}

/// The way from a room to an exit in its wall.
pub fn way_out(maze: &Maze, room: Cell) -> Option<Heading> {
    let is_exit = |&way: &Heading| maze.tile(room.toward(way)) == Tile::Exit;
    Heading::STRAIGHT.into_iter().find(is_exit).filter(|_| room.is_room() && maze.tile(room) != Tile::Exit)
}

/// With `leaves_out_entry`, the move from a gap into the first room is not among those `written`.
pub async fn walk_rooms(
    maze: &Maze,
    mut state: State,
    written: &[WrittenMove],
    leaves_out_entry: bool,
    meter: &Meter,
) -> CheckedWalk {
    let mut walk = CheckedWalk { is_in_rooms: true, ..CheckedWalk::new(Form::Moves, Some(state.clone())) };
    let goes_on = |walk: &CheckedWalk| !walk.escapes && walk.fault.is_none();
    let entry = Heading::STRAIGHT.into_iter().find(|&way| maze.rules().try_move(&state, way).is_ok());
    if let Some(way) = entry.filter(|_| leaves_out_entry && !state.at.is_room()) {
        walk.step(maze, &mut state, way);
    }
    let mut moves = written.iter().map(|it| it.direction);
    while goes_on(&walk)
        && let Some(way) = moves.next()
    {
        walk.step(maze, &mut state, way);
        if goes_on(&walk) && !state.at.is_room() {
            walk.step(maze, &mut state, way);
        }
        walk.explained += usize::from(walk.fault.is_none());
        meter.spend(2).await;
    }
    if let Some(way) = way_out(maze, state.at).filter(|_| goes_on(&walk)) {
        walk.step(maze, &mut state, way);
    }
    walk.finish(moves.next().is_some());
    walk
}
