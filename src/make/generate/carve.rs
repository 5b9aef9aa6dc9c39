//! The textbook ways to join all the rooms with exactly one path between any two, and a way to add loops.
//!
//! Any change to the order in which these roll the dice changes what every seed gives.

use super::dice::Dice;
use super::rooms::Rooms;
use crate::job::{Buffer, Meter};
use crate::maze::Heading;

/// Walks on into closed rooms, and backs up where there is none: long, winding corridors.
pub async fn backtracker(rooms: &mut Rooms, dice: &mut Dice, meter: &Meter) {
    let mut room = dice.below(rooms.count());
    let mut trail = Vec::new();
    loop {
        if let Some(way) = rooms.pick(room, dice, |_, next| rooms.openings(next) == 0) {
            room = rooms.open(room, way);
            trail.push(way);
        } else if let Some(way) = trail.pop() {
            room = rooms.beside(room, way.opposite());
        } else {
            return;
        }
        meter.spend(1).await;
    }
}

/// Grows from one room by any room on its edge: many short dead ends.
pub async fn prim(rooms: &mut Rooms, dice: &mut Dice, meter: &Meter) {
    #[derive(Clone, Copy, PartialEq)]
    enum Place {
        Outside,
        Edge,
        Inside,
    }
    let mut places = Buffer::filled(rooms.count(), Place::Outside, meter).await;
    let mut edge = vec![dice.below(rooms.count())];
    while let Some(room) = dice.draw(&mut edge) {
        if let Some(way) = rooms.pick(room, dice, |_, next| places[next] == Place::Inside) {
            rooms.open(room, way);
        }
        places[room] = Place::Inside;
        for way in Heading::STRAIGHT.into_iter().filter(|&way| rooms.has_neighbour(room, way)) {
            let next = rooms.beside(room, way);
            if places[next] == Place::Outside {
                places[next] = Place::Edge;
                edge.push(next);
            }
        }
        meter.spend(2).await;
    }
}

/// Takes the walls in random order, and opens each that stands between rooms not yet joined.
pub async fn kruskal(rooms: &mut Rooms, dice: &mut Dice, meter: &Meter) {
    const SIDES: [Heading; 2] = [Heading::Down, Heading::Right];
    let mut walls = Buffer::with_capacity(2 * rooms.count(), meter).await;
    let mut leaders = Buffer::with_capacity(rooms.count(), meter).await;
    for room in 0..rooms.count() {
        let sides = (0..2).filter(|&side| rooms.has_neighbour(room, SIDES[side]));
        walls.extend(sides.map(|side| (2 * room + side) as u32));
        leaders.push(room as u32);
        meter.spend(1).await;
    }
    while let Some(wall) = dice.draw(&mut walls) {
        let room = wall as usize / 2;
        let way = SIDES[wall as usize % 2];
        let here = leader(&mut leaders, room);
        let there = leader(&mut leaders, rooms.beside(room, way));
        if here != there {
            leaders[here.max(there)] = here.min(there) as u32;
            rooms.open(room, way);
        }
        meter.spend(2).await;
    }
}

/// The room that stands for all those joined to `room`. Each look-up halves the way to it.
fn leader(leaders: &mut [u32], mut room: usize) -> usize {
    while leaders[room] as usize != room {
        leaders[room] = leaders[leaders[room] as usize];
        room = leaders[room] as usize;
    }
    room
}

/// Joins each room by a random walk with its loops erased, which makes every maze equally likely.
pub async fn wilson(rooms: &mut Rooms, dice: &mut Dice, meter: &Meter) {
    let root = dice.below(rooms.count());
    let is_joined = |rooms: &Rooms, room| room == root || rooms.openings(room) > 0;
    // Keeping only the last way out of each room erases the loops.
    let mut left_by = Buffer::filled(rooms.count(), Heading::Up, meter).await;
    for first in 0..rooms.count() {
        let mut end = first;
        while !is_joined(rooms, end) {
            let way = Heading::STRAIGHT[dice.below(4)];
            if rooms.has_neighbour(end, way) {
                left_by[end] = way;
                end = rooms.beside(end, way);
            }
            meter.spend(1).await;
        }
        let mut room = first;
        while room != end {
            room = rooms.open(room, left_by[room]);
            meter.spend(1).await;
        }
        meter.spend(1).await;
    }
}

/// Cuts a chamber across its longer side, leaves one gap, and cuts both halves likewise: long, straight walls.
pub async fn division(rooms: &mut Rooms, dice: &mut Dice, meter: &Meter) {
    // Each is its top left room, its rows and its columns.
    let mut chambers = vec![(0, rooms.rows, rooms.cols)];
    while let Some((corner, rows, cols)) = chambers.pop() {
        if rows > cols || (rows == cols && rows > 1 && dice.chance(50)) {
            let above = 1 + dice.below(rows - 1);
            let lower = corner + above * rooms.cols;
            rooms.open(lower + dice.below(cols), Heading::Up);
            chambers.extend([(corner, above, cols), (lower, rows - above, cols)]);
        } else if cols > 1 {
            let before = 1 + dice.below(cols - 1);
            let right = corner + before;
            rooms.open(right + dice.below(rows) * rooms.cols, Heading::Left);
            chambers.extend([(corner, rows, before), (right, rows, cols - before)]);
        }
        meter.spend(1).await;
    }
}

/// Opens a second wall in `percent` of the dead ends, each of which makes a loop.
pub async fn braid(rooms: &mut Rooms, percent: usize, dice: &mut Dice, meter: &Meter) {
    for room in 0..rooms.count() {
        if rooms.openings(room) == 1
            && dice.chance(percent)
            && let Some(way) = rooms.pick(room, dice, |way, _| !rooms.is_open(room, way))
        {
            rooms.open(room, way);
        }
        meter.spend(1).await;
    }
}
