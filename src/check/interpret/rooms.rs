//! Among thin walls an output may go from room to room, and leave out the gaps in the outer wall.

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
