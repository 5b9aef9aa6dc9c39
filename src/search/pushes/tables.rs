//! What follows from the tiles alone, with every key held and at most one box about.

use super::matching::MOST_BOXES;
use crate::job::{BATCH, Meter};
use crate::maze::{Cell, Direction, Maze, Tile};
use crate::rules::{Keys, State, bears_box, try_move};
use crate::search::bounds::has_room;
use crate::search::flood::{Queue, find, spread};

/// The distance to what cannot be reached. Sums of a few of these do not overflow.
pub const NEVER: u32 = 1 << 30;

/// `NEVER` in a table of pushes. A longer way counts as one less, which is still not too high.
const NO_WAY: u16 = u16::MAX;

/// The most entries that a table for each plate may take in all.
const MOST_ENTRIES: usize = 1 << 24;

/// How the pushes that are still needed are bounded.
pub enum Measure {
    /// A table for each plate, for a matching.
    Matching(Vec<Vec<u16>>),
    /// Too large for that: each box goes to its nearest plate.
    Nearest(Vec<u16>),
    /// Not even that, since some boxes may stay where they are: one push for each empty plate.
    EmptyPlates,
}

pub struct Tables {
    /// For each cell, a bit for each direction in which a box there can be pushed and not be lost.
    pub pushes: Vec<u8>,
    /// For each cell, the moves to an exit. Empty if the maze has none.
    to_exit: Vec<u32>,
    pub measure: Measure,
    /// How many boxes no plate needs.
    pub spare: usize,
}

impl Tables {
    pub async fn new(maze: &Maze, meter: &Meter) -> Self {
        let spare = maze.box_count().saturating_sub(maze.plate_count());
        let pushes = possible_pushes(maze, meter).await;
        let to_exit = if maze.count(Tile::Exit) > 0 { moves_to_exit(maze, meter).await } else { Vec::new() };
        let mut tables = Self { pushes, to_exit, measure: Measure::EmptyPlates, spare };
        if maze.plate_count() > 0 {
            tables.measure = tables.measure_plates(maze, meter).await;
        }
        tables
    }

    async fn measure_plates(&mut self, maze: &Maze, meter: &Meter) -> Measure {
        let plates = find(maze, Tile::Plate, meter, &mut |_| true).await;
        if maze.box_count() <= MOST_BOXES && plates.len() <= MOST_ENTRIES / maze.area() {
            let mut tables = Vec::new();
            for plate in plates {
                tables.push(self.pushes_to(maze, [plate].into(), meter).await);
            }
            self.shun_dead_squares(maze, &tables, meter).await;
            Measure::Matching(tables)
        } else if self.spare == 0 {
            let nearest = self.pushes_to(maze, plates, meter).await;
            self.shun_dead_squares(maze, std::slice::from_ref(&nearest), meter).await;
            Measure::Nearest(nearest)
        } else {
            Measure::EmptyPlates
        }
    }

    /// The pushes that take a lone box from each cell to one of `plates`.
    async fn pushes_to(&self, maze: &Maze, plates: Queue, meter: &Meter) -> Vec<u16> {
        let mut table = filled(maze.area(), NO_WAY, meter).await;
        for &plate in &plates {
            table[plate as usize] = 0;
            meter.spend(1).await;
        }
        let mut pull = |cell: Cell, direction: Direction| {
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
    async fn shun_dead_squares(&mut self, maze: &Maze, tables: &[Vec<u16>], meter: &Meter) {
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

    pub fn bytes(&self) -> usize {
        let tables = match &self.measure {
            Measure::Matching(tables) => tables.len(),
            Measure::Nearest(_) => 1,
            Measure::EmptyPlates => 0,
        };
        self.pushes.len() * (1 + tables * size_of::<u16>()) + size_of_val(&self.to_exit[..])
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

async fn possible_pushes(maze: &Maze, meter: &Meter) -> Vec<u8> {
    let mut pushes = filled(maze.area(), 0, meter).await;
    if maze.box_count() > 0 {
        for (index, ways) in pushes.iter_mut().enumerate() {
            let cell = maze.cell(index);
            if bears_box(maze.tile(cell), Keys::ALL) {
                for way in Direction::ALL {
                    *ways |= u8::from(has_room(maze, cell, way, Keys::ALL)) << way as u8;
                }
            }
            meter.spend(1).await;
        }
    }
    pushes
}

async fn moves_to_exit(maze: &Maze, meter: &Meter) -> Vec<u32> {
    let mut table = filled(maze.area(), NEVER, meter).await;
    let mut claim = |exit: Cell| std::mem::replace(&mut table[maze.index(exit)], 0) == NEVER;
    let exits = find(maze, Tile::Exit, meter, &mut claim).await;
    let mut person = State::new(maze, Cell::default(), Keys::ALL, Vec::new());
    let mut step_back = |cell: Cell, direction: Direction| {
        person.at = maze.twin(cell).unwrap_or(cell).toward(direction.opposite());
        let is_new = maze.tile(person.at) != Tile::Wall && table[maze.index(person.at)] == NEVER;
        (is_new && try_move(maze, &person, direction).is_ok()).then(|| {
            table[maze.index(person.at)] = table[maze.index(cell)] + 1;
            person.at
        })
    };
    spread(maze, exits, meter, &mut step_back).await;
    table
}

/// `vec![value; len]`, which for the largest maze would take too long in one go.
pub async fn filled<T: Copy>(len: usize, value: T, meter: &Meter) -> Vec<T> {
    let mut items = Vec::with_capacity(len);
    while items.len() < len {
        let more = BATCH.min(len - items.len());
        items.resize(items.len() + more, value);
        meter.spend(more / 16).await;
    }
    items
}
