//! The cells that the person could ever reach, numbered, and the regions into which boxes cut them.

use hashbrown::HashMap;
use xxhash_rust::xxh64::xxh64;

use crate::maze::{Heading, Maze, Tile};
use crate::rules::State;

/// A plan has a table of every two spots, and `Travel` recurses as deep as there are spots.
pub const MOST_SPOTS: usize = 1024;
/// Every haul of every box is kept with a position, and bytes count the boxes.
pub const MOST_BOXES: usize = 128;

/// A cell of the floor. `WALL` stands for every other cell, and is its own neighbour.
pub type Spot = usize;
pub const WALL: Spot = 0;

/// Up, down, left or right, so that `side ^ 1` is the opposite one.
pub type Side = usize;
pub const SIDES: [Side; 4] = [0, 1, 2, 3];

pub struct Floor {
    pub neighbours: Vec<[u16; 4]>,
    /// No box can stand on these. If there are any, the person must end on one.
    pub exits: Vec<Spot>,
    pub plates: Vec<Spot>,
    /// Where they stand at first, as many as the plates.
    pub boxes: Vec<Spot>,
    pub person: Spot,
}

impl Floor {
    /// `None` unless what the person can reach is a classic puzzle, within the limits, that decides the game.
    /// The maze's moves must be the four straight ones, and it must have no coins.
    pub fn of(maze: &Maze, from: &State) -> Option<Self> {
        let mut floor =
            Self { neighbours: vec![[0; 4]], exits: vec![], plates: vec![], boxes: vec![], person: 1 };
        let mut cells = vec![from.at];
        let mut spots = HashMap::<_, u16>::from_iter([(from.at, 1)]);
        while let Some(&cell) = cells.get(floor.spots() - 1) {
            let spot = floor.spots();
            match maze.tile(cell) {
                _ if spot > MOST_SPOTS => return None,
                Tile::Floor => {}
                Tile::Plate => floor.plates.push(spot),
                Tile::Exit => floor.exits.push(spot),
                _ => return None,
            }
            floor.boxes.extend(from.has_box(maze, cell).then_some(spot));
            floor.neighbours.push(Heading::STRAIGHT.map(|heading| match cell.toward(heading) {
                next if maze.tile(next) == Tile::Wall => WALL as u16,
                next => *spots.entry(next).or_insert_with(|| {
                    cells.push(next);
                    cells.len() as u16
                }),
            }));
        }
        let empty_plates = floor.plates.iter().filter(|plate| !floor.boxes.contains(plate)).count();
        let is_classic = (1..=MOST_BOXES).contains(&floor.boxes.len())
            && floor.boxes.len() == floor.plates.len()
            && empty_plates == from.empty_plates()
            && floor.exits.is_empty() != maze.rules().needs_exit();
        is_classic.then_some(floor)
    }

    /// With `WALL`.
    pub fn spots(&self) -> usize {
        self.neighbours.len()
    }

    #[inline(always)]
    pub fn beside(&self, spot: Spot, side: Side) -> Spot {
        self.neighbours[spot][side].into()
    }

    /// For each spot, whether it is `WALL` or one of `boxes`.
    pub fn blocked_by(&self, boxes: &[Spot]) -> Vec<bool> {
        let mut blocked = vec![false; self.spots()];
        boxes.iter().chain(&[WALL]).for_each(|&spot| blocked[spot] = true);
        blocked
    }

    /// For each spot, whether a box may stand there.
    pub fn bears_box(&self) -> Vec<bool> {
        self.blocked_by(&self.exits).iter().map(|is_barred| !is_barred).collect()
    }

    /// The sides to which to step, for the shortest walk between two spots of one region.
    pub fn walk(&self, blocked: &[bool], from: Spot, to: Spot) -> Vec<Side> {
        let mut onward = vec![None; self.spots()];
        let mut queue = std::collections::VecDeque::from([to]);
        while let Some(spot) = queue.pop_front().filter(|&spot| spot != from) {
            for side in SIDES {
                let next = self.beside(spot, side);
                if !blocked[next] && next != to && onward[next].is_none() {
                    onward[next] = Some(side ^ 1);
                    queue.push_back(next);
                }
            }
        }
        let mut at = from;
        std::iter::from_fn(|| onward[at].inspect(|&side| at = self.beside(at, side))).collect()
    }
}

/// For the hot loops, because the page's build unrolls none. `visit` must be inlined too.
#[inline(always)]
pub fn each_side(mut visit: impl FnMut(Side)) {
    visit(0);
    visit(1);
    visit(2);
    visit(3);
}

/// A hash of a set of boxes, in any order, and of the person's region.
pub fn position_key(boxes: &[Spot], home: Spot) -> u64 {
    let hash = |spot: Spot, seed| xxh64(&(spot as u64).to_le_bytes(), seed);
    boxes.iter().fold(hash(home, 1), |key, &spot| key ^ hash(spot, 0))
}

/// The areas within which the person can walk.
#[derive(Default)]
pub struct Regions {
    /// For each spot the lowest spot of its region, or `WALL` if it is blocked.
    names: Vec<u16>,
    pub count: usize,
    stack: Vec<u16>,
}

impl Regions {
    pub fn find(&mut self, floor: &Floor, blocked: &[bool]) {
        self.names.clear();
        self.names.resize(floor.spots(), 0);
        self.count = 0;
        for first in 1..floor.spots() {
            if blocked[first] || self.names[first] != 0 {
                continue;
            }
            self.count += 1;
            self.names[first] = first as u16;
            self.stack.push(first as u16);
            while let Some(spot) = self.stack.pop() {
                let neighbours = floor.neighbours[usize::from(spot)];
                each_side(
                    #[inline(always)]
                    |side| {
                        let next = neighbours[side];
                        if !blocked[usize::from(next)] && self.names[usize::from(next)] == 0 {
                            self.names[usize::from(next)] = first as u16;
                            self.stack.push(next);
                        }
                    },
                );
            }
        }
    }

    #[inline(always)]
    pub fn of(&self, spot: Spot) -> Spot {
        self.names[spot].into()
    }

    /// A bit for each side of `spot` that lies in `region`.
    #[inline]
    pub fn sides_in(&self, floor: &Floor, spot: Spot, region: Spot) -> u8 {
        SIDES.iter().map(|&side| u8::from(self.of(floor.beside(spot, side)) == region) << side).sum()
    }
}
