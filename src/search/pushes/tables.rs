//! What follows from the tiles alone, with every key held and at most one box about.

use crate::job::{Buffer, Meter};
use crate::maze::{Cell, Heading, Maze, Tile};
use crate::rules::{Keys, State, bears_box};
use crate::search::cells::{Flow, find, spread, walk_around};

/// Beyond this a matching costs more than it saves.
pub const MOST_BOXES: usize = 24;

/// The distance to what cannot be reached. Sums of a few of these do not overflow.
pub const NEVER: u32 = 1 << 30;

/// `NEVER` in a table of pushes. A longer way counts as one less, which is still not too high.
const NO_WAY: u16 = u16::MAX;

/// The most entries that a table for each plate may take in all.
const MOST_ENTRIES: usize = 1 << 24;

/// How the pushes that are still needed are bounded.
pub enum Measure {
    /// A table for each plate, for a matching.
    Matching(Vec<Buffer<u16>>),
    /// Too large for that: each box goes to its nearest plate.
    Nearest(Buffer<u16>),
    /// Not even that, since some boxes may stay where they are: one push for each empty plate.
    EmptyPlates,
}

pub struct Tables {
    /// For each cell, a bit for each direction in which a box there can be pushed and not be lost.
    pub pushes: Buffer<u8>,
    /// For each cell, the moves to an exit. Empty if the maze has none.
    to_exit: Buffer<u32>,
    pub measure: Measure,
    /// How many boxes no plate needs.
    pub spare: usize,
}

impl Tables {
    pub async fn new(maze: &Maze, meter: &Meter) -> Self {
        let spare = maze.box_count().saturating_sub(maze.plate_count());
        let pushes = possible_pushes(maze, meter).await;
        let to_exit =
            if maze.count(Tile::Exit) > 0 { moves_to_exit(maze, meter).await } else { Vec::new().into() };
        let mut tables = Self { pushes, to_exit, measure: Measure::EmptyPlates, spare };
        if maze.plate_count() > 0 {
            tables.measure = tables.measure_plates(maze, meter).await;
        }
        tables
    }

    async fn measure_plates(&mut self, maze: &Maze, meter: &Meter) -> Measure {
        if maze.box_count() <= MOST_BOXES && maze.plate_count() <= MOST_ENTRIES / maze.area() {
            let mut tables = Vec::new();
            let mut plates = find(maze, Tile::Plate, meter, &mut |_| true).await;
            while let Some(plate) = plates.pop() {
                tables.push(self.pushes_to(maze, Some(plate), meter).await);
            }
            self.shun_dead_squares(maze, &tables, meter).await;
            Measure::Matching(tables)
        } else if self.spare == 0 {
            let nearest = self.pushes_to(maze, None, meter).await;
            self.shun_dead_squares(maze, std::slice::from_ref(&nearest), meter).await;
            Measure::Nearest(nearest)
        } else {
            Measure::EmptyPlates
        }
    }

    /// The pushes that take a lone box from each cell to this plate, or else to any.
    async fn pushes_to(&self, maze: &Maze, plate: Option<u32>, meter: &Meter) -> Buffer<u16> {
        let mut table = Buffer::filled(maze.area(), NO_WAY, meter).await;
        let mut claim = |cell: Cell| {
            let is_goal = plate.is_none_or(|plate| plate as usize == maze.index(cell));
            table[maze.index(cell)] = if is_goal { 0 } else { NO_WAY };
            is_goal
        };
        let plates = find(maze, Tile::Plate, meter, &mut claim).await;
        let mut pull = |cell: Cell, direction: Heading| {
            let before = Some(cell.toward(direction.opposite())).filter(|&before| maze.contains(before))?;
            let index = maze.index(before);
            (self.pushes[index] >> direction as u8 & 1 == 1 && table[index] == NO_WAY).then(|| {
                table[index] = (table[maze.index(cell)] + 1).min(NO_WAY - 1);
                before
            })
        };
        spread(maze, plates, meter, &mut pull).await;
        table
    }

    /// Forbids each push to a cell that none of `tables` has a way from, unless a box can be spared.
    async fn shun_dead_squares(&mut self, maze: &Maze, tables: &[Buffer<u16>], meter: &Meter) {
        if self.spare > 0 {
            return;
        }
        let is_dead = |index: usize| tables.iter().all(|table| table[index] == NO_WAY);
        for (index, ways) in self.pushes.iter_mut().enumerate() {
            for (way, offset) in offsets(maze).into_iter().enumerate() {
                if *ways >> way & 1 == 1 && is_dead(index.wrapping_add(offset)) {
                    *ways ^= 1 << way;
                }
            }
            meter.spend(1).await;
        }
    }

    /// The moves to an exit if no box or door stood in the way; 0 in a maze without exits.
    #[inline]
    pub fn to_exit(&self, index: usize) -> u32 {
        self.to_exit.get(index).copied().unwrap_or(0)
    }
}

/// An entry of a table of pushes.
#[inline]
pub fn pushes_in(table: &[u16], index: usize) -> u32 {
    if table[index] == NO_WAY { NEVER } else { table[index].into() }
}

/// What to add to an index, with wrapping, to go one cell in each direction.
#[inline]
pub fn offsets(maze: &Maze) -> [usize; 4] {
    [maze.cols().wrapping_neg(), maze.cols(), usize::MAX, 1]
}

async fn possible_pushes(maze: &Maze, meter: &Meter) -> Buffer<u8> {
    let mut pushes = Buffer::filled(maze.area(), 0, meter).await;
    if maze.box_count() > 0 {
        for (index, ways) in pushes.iter_mut().enumerate() {
            let cell = maze.cell(index);
            if bears_box(maze.tile(cell), Keys::ALL) {
                for way in Heading::STRAIGHT {
                    *ways |= u8::from(maze.rules().has_room_to_push(cell, way, Keys::ALL)) << way as u8;
                }
            }
            meter.spend(1).await;
        }
    }
    pushes
}

async fn moves_to_exit(maze: &Maze, meter: &Meter) -> Buffer<u32> {
    let mut table = Buffer::filled(maze.area(), NEVER, meter).await;
    let mut claim = |exit: Cell| std::mem::replace(&mut table[maze.index(exit)], 0) == NEVER;
    let exits = find(maze, Tile::Exit, meter, &mut claim).await;
    let person = State::new(maze, Cell::default(), Keys::ALL);
    let mut claim = |cell: Cell, next: usize| {
        let is_new = table[maze.index(cell)] == NEVER;
        if is_new {
            table[maze.index(cell)] = table[next] + 1;
        }
        is_new
    };
    walk_around(maze.rules().without_boxes(), &person, Flow::Back, exits, meter, &mut claim).await;
    table
}
