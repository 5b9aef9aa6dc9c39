//! The rooms of a maze, each with the ways that lead on from it. They are looked at only when a search comes near.

use crate::job::{Buffer, Meter};
use crate::maze::{Cell, Heading, Maze, Tile, symbol};
use crate::search::field::{WAY_BITS, WAYS};

/// Above the ways that lead away from the goal, and those above the ways towards it. Until then a room is zero.
pub const SURVEYED: u16 = 1 << (2 * WAY_BITS);
/// How many rooms of a row are surveyed at once.
const RUN: usize = 64;
/// The table of columns is made without a pause.
const WIDEST: usize = 1 << 14;
const WALL: u8 = Tile::Wall.symbol();
/// A word holds four rooms, or the eight cells that they span.
const EACH_ROOM: u64 = 0x0001_0001_0001_0001;

/// The maze is no lattice of rooms, or too narrow or too wide.
pub struct Unsuited;

pub struct Lattice {
    maze: Maze,
    goal: Cell,
    /// From a room to the one below. Rows are padded to whole runs.
    stride: usize,
    /// For each column, what `ways_along` gives.
    across: Vec<[u8; 2]>,
}

/// Two bytes each, little-endian. As bytes they are cleared the fastest, and four can be written as one word.
pub type Rooms = Buffer<u8>;

impl Lattice {
    pub fn new(maze: &Maze, goal: Cell) -> Result<Self, Unsuited> {
        let cols = maze.cols() / 2;
        if !(RUN..=WIDEST).contains(&cols) || maze.rows().is_multiple_of(2) || maze.cols().is_multiple_of(2) {
            return Err(Unsuited);
        }
        let stride = cols.next_multiple_of(RUN);
        let across = |col: usize| ways_along(Heading::Left, col, goal.col / 2, cols).to_le_bytes();
        Ok(Self { maze: maze.clone(), goal, stride, across: (0..stride).map(across).collect() })
    }

    pub async fn rooms(&self, meter: &Meter) -> Rooms {
        Buffer::zeroed(2 * (self.maze.rows() / 2) * self.stride, meter).await
    }

    pub fn index(&self, room: Cell) -> usize {
        room.row / 2 * self.stride + room.col / 2
    }

    /// How a straight heading changes an index.
    pub fn offset(&self, heading: Heading) -> usize {
        let (rows, cols) = heading.offset();
        (rows * self.stride as isize + cols) as usize
    }

    /// Notes the ways that lead on from each room of the run that holds `index`.
    #[inline(never)]
    pub fn survey(&self, rooms: &mut [[u8; 2]], index: usize) -> Result<(), Unsuited> {
        let (row, first) = (index / self.stride, index % self.stride / RUN * RUN);
        let width = self.maze.cols();
        let mut spare = [None; 3];
        let mut lines = spare.iter_mut().zip(2 * row..).map(|(spare, line)| {
            let rest = &self.maze.symbols()[line * width..][2 * first..width];
            rest.first_chunk::<{ 2 * RUN + 1 }>().unwrap_or_else(|| {
                let padded = spare.insert([WALL; 2 * RUN + 1]);
                padded[..rest.len()].copy_from_slice(rest);
                padded
            })
        });
        let [above, level, below] = std::array::from_fn(|_| lines.next().expect("there are three"));
        let upright = in_each_room(ways_along(Heading::Up, row, self.goal.row / 2, self.maze.rows() / 2));
        let across = words(self.across[first..first + RUN].as_flattened());
        let run = rooms[row * self.stride + first..][..RUN].as_flattened_mut().as_chunks_mut().0;
        let [ups, downs, lefts, middles] = [&above[1..], &below[1..], level, &level[1..]].map(words);
        let mut open_corners = u64::from(above[0] != WALL || below[0] != WALL);
        for place in 0..RUN / 4 {
            // Each pair of bytes is a doorway and a corner, a doorway and a room, or a room and a doorway.
            let (up, down) = (open(ups[place]), open(downs[place]));
            let (left, middle) = (open(lefts[place]), open(middles[place]));
            open_corners |= (up | down) >> 8 & EACH_ROOM;
            let in_open_rooms = (middle & EACH_ROOM) * u64::from(WAYS);
            let ways = (up | down << 1 | left << 2 | middle >> 5) & in_open_rooms;
            let kinds = upright | u64::from_le_bytes(across[place]);
            run[place] = (in_each_room(SURVEYED) | (ways | ways << WAY_BITS) & kinds).to_le_bytes();
        }
        if open_corners == 0 { Ok(()) } else { Err(Unsuited) }
    }
}

/// Of `backward` and its opposite, the ways from `at` that stay among `len` rooms, as a surveyed room holds them.
fn ways_along(backward: Heading, at: usize, goal: usize, len: usize) -> u16 {
    let way = |heading: Heading, exists: bool, is_nearer: bool| {
        u16::from(exists) << (heading as u32 + if is_nearer { 0 } else { WAY_BITS })
    };
    way(backward, at > 0, at > goal) | way(backward.opposite(), at + 1 < len, at < goal)
}

#[inline(always)]
fn in_each_room(bits: u16) -> u64 {
    u64::from(bits) * EACH_ROOM
}

#[inline(always)]
fn words(bytes: &[u8]) -> &[[u8; 8]; RUN / 4] {
    bytes.as_chunks().0.first_chunk().expect("a run is whole")
}

/// For eight symbols of a plain maze, 0 for a wall and otherwise 1.
#[inline(always)]
const fn open(symbols: [u8; 8]) -> u64 {
    let symbols = u64::from_le_bytes(symbols);
    (symbols >> 2 | symbols >> 4) & u64::from_le_bytes([1; 8])
}

const _: () = assert!(
    open([WALL, Tile::Floor.symbol(), Tile::Exit.symbol(), symbol::START, WALL, WALL, WALL, WALL])
        == 0x0101_0100
);
