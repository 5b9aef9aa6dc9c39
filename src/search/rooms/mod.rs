//! The first query in a plain maze that is a lattice of rooms, as generators and thin-wall files give them.
//! Rooms have an odd row and an odd column, the cells between two are doorways, and those at their corners are
//! walls. So a search can go from room to room, and visit half as many cells.

mod lattice;
mod layers;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use lattice::{Lattice, Unsuited};
use layers::{ROOMS, Search};

use super::field::WAY_BITS;
use crate::job::{BATCH, Meter};
use crate::maze::{Cell, Heading, Maze, Tile};

/// The very way that a `Field` gives, so that an answer does not depend on the queries before it.
pub async fn shortest(maze: &Maze, start: Cell, meter: &Meter) -> Result<Option<Vec<Heading>>, Unsuited> {
    let exit = maze.first_two(Tile::Exit.symbol()).next().ok_or(Unsuited)?;
    // Of two rooms beside the exit, a field prefers the first.
    let goal = *rooms_at(maze, exit).first().ok_or(Unsuited)?;
    let first_rooms = rooms_at(maze, start);
    if maze.count(Tile::Exit) > 1 || start == exit || first_rooms.is_empty() {
        return Err(Unsuited);
    }
    let lattice = Lattice::new(maze, goal)?;
    let mut search = Search::new(&lattice, lattice.rooms(meter).await);
    for &room in &first_rooms {
        search.begin_at(lattice.index(room), way_between(room, start), room.distance(goal) / 2);
    }
    while search.advance(lattice.index(goal))? {
        meter.spend(ROOMS / 4).await;
    }
    if !search.has_reached(lattice.index(goal)) {
        return Ok(None);
    }

    // The room on a doorway's other side is the nearer if a way back leads through it.
    let through = search.ways_back(lattice.index(goal)) & way_between(goal, exit);
    let last_room = if through == 0 { goal } else { exit.toward(first_of(through)) };
    let mut moves = Vec::from_iter((last_room != exit).then(|| first_of(way_between(last_room, exit))));
    let first_room = walk_back(&lattice, &search, last_room, &first_rooms, &mut moves, meter).await;
    moves.extend((!start.is_room()).then(|| first_of(search.ways_back(first_room)).opposite()));
    moves.reverse();
    Ok(Some(moves))
}

/// Goes by the first of the shortest ways each time, and adds the moves, the last first. Gives the index of the one
/// of `ends` that it comes to.
async fn walk_back(
    lattice: &Lattice,
    search: &Search<'_>,
    from: Cell,
    ends: &[Cell],
    moves: &mut Vec<Heading>,
    meter: &Meter,
) -> usize {
    let [one, other] = [ends[0], ends[ends.len() - 1]].map(|room| lattice.index(room));
    let steps: [_; 1 << WAY_BITS] = std::array::from_fn(|ways| {
        let back = first_of(ways as u32);
        (lattice.offset(back), [back.opposite(); 2])
    });
    let mut at = lattice.index(from);
    while at != one && at != other {
        let mut doorways = Vec::with_capacity(BATCH);
        while at != one && at != other && doorways.len() < BATCH {
            let (offset, onward) = steps[search.ways_back(at) as usize];
            doorways.push(onward);
            at = at.wrapping_add(offset);
        }
        moves.extend_from_slice(doorways.as_flattened());
        meter.spend(doorways.len() / 4).await;
    }
    at
}

/// The room that a cell is, or the open rooms on either side of a doorway, the upper or left one first.
fn rooms_at(maze: &Maze, cell: Cell) -> Vec<Cell> {
    let near = [cell].into_iter().chain(Heading::STRAIGHT.map(|heading| cell.toward(heading)));
    near.filter(|&near| maze.contains(near) && near.is_room() && maze.tile(near) != Tile::Wall).collect()
}

/// The way from a cell to its neighbour, as a set. To itself there is none.
fn way_between(from: Cell, to: Cell) -> u32 {
    Heading::STRAIGHT.iter().position(|&heading| from.toward(heading) == to).map_or(0, |way| 1 << way)
}

fn first_of(ways: u32) -> Heading {
    Heading::STRAIGHT[ways.trailing_zeros() as usize % 4]
}
