//! A path among thin walls that is written from room to room. It may leave out the gaps in the outer wall.

use super::answer::Answer;
use super::walk::{finish, part_for};
use crate::check::fault::Form;
use crate::check::metered::make_room;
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

/// The way from a gap in the outer wall into its room. `None` for a start that is a room.
pub fn way_in(maze: &Maze, start: &State) -> Option<Heading> {
    Heading::STRAIGHT
        .into_iter()
        .find(|&way| maze.rules().try_move(start, way).is_ok())
        .filter(|_| !start.at.is_room())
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
