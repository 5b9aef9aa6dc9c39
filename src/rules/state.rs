//! All that a move can change.

use std::ops::Range;

use super::keys::Keys;
use crate::job::BATCH;
use crate::maze::{Cell, MAX_CELLS, Maze, Tile, symbol};

/// Added to a cell's index among a state's changes, it stands for the coin of that cell.
const COIN: u32 = MAX_CELLS as u32;

/// Why the person cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// No cell was given, and the maze has no start of its own.
    #[error("This maze has no start: choose a cell for the person.")]
    NoStart,
    /// The cell is not on the grid.
    #[error("The person cannot be placed at {0}: that is outside the maze.")]
    Outside(Cell),
    /// The cell is a wall.
    #[error("The person cannot be placed at {0}: that is a wall.")]
    Wall(Cell),
    /// The cell is a door.
    #[error("The person cannot be placed at {0}: that is a door.")]
    Door(Cell),
    /// The cell holds a box.
    #[error("The person cannot be placed at {0}: a box stands there.")]
    Box(Cell),
}

/// The person's cell, the keys and coins held, and where the boxes are.
///
/// Boxes and coins are kept as their difference from the maze's own, so a state is small however many it has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub at: Cell,
    pub keys: Keys,
    changed: Vec<u32>,
    empty_plates: usize,
    coins_left: usize,
}

impl State {
    /// The state before the first move, with the person at `start` or else at the maze's own start.
    pub fn placed(maze: &Maze, start: Option<Cell>) -> Result<Self, PlaceError> {
        let at = start.or(maze.start()).ok_or(PlaceError::NoStart)?;
        let keys = match maze.tile(at) {
            _ if !maze.contains(at) => return Err(PlaceError::Outside(at)),
            _ if maze.has_box(at) => return Err(PlaceError::Box(at)),
            Tile::Wall => return Err(PlaceError::Wall(at)),
            Tile::Door(_) => return Err(PlaceError::Door(at)),
            Tile::Key(letter) => Keys::NONE.with(letter),
            _ => Keys::NONE,
        };
        let mut state = Self::new(maze, at, keys);
        if maze.tile(at) == Tile::Coin {
            state.toggle_coin(maze, at);
        }
        Ok(state)
    }

    /// With no box moved and no coin taken, whether or not play could lead to it.
    pub fn new(maze: &Maze, at: Cell, keys: Keys) -> Self {
        let empty_plates = maze.count(Tile::Plate) + maze.first_two(symbol::START_ON_PLATE).count();
        Self { at, keys, changed: Vec::new(), empty_plates, coins_left: maze.count(Tile::Coin) }
    }

    /// In rising order: the indices of the cells that have gained or lost a box since the start, and then a
    /// number for each coin taken.
    pub fn changes(&self) -> &[u32] {
        &self.changed
    }

    /// Makes or takes back one of `changes`.
    pub fn toggle_change(&mut self, maze: &Maze, change: u32) {
        match change.checked_sub(COIN) {
            Some(index) => self.toggle_coin(maze, maze.cell(index as usize)),
            None => self.toggle_box(maze, maze.cell(change as usize)),
        }
    }

    /// Whether every plate is covered and every coin taken.
    #[inline(always)]
    pub fn has_done_its_tasks(&self) -> bool {
        self.empty_plates() + self.coins_left() == 0
    }

    #[inline]
    pub fn coins_left(&self) -> usize {
        self.coins_left
    }

    /// Whether the coin of this cell is held.
    #[inline]
    pub fn has_taken(&self, maze: &Maze, cell: Cell) -> bool {
        self.changed.binary_search(&(COIN + maze.index(cell) as u32)).is_ok()
    }

    /// Takes the coin of this cell, or puts it back.
    pub fn toggle_coin(&mut self, maze: &Maze, cell: Cell) {
        self.coins_left = if self.has_taken(maze, cell) { self.coins_left + 1 } else { self.coins_left - 1 };
        toggle(&mut self.changed, COIN + maze.index(cell) as u32);
    }

    #[inline]
    pub fn empty_plates(&self) -> usize {
        self.empty_plates
    }

    #[inline]
    pub fn has_box(&self, maze: &Maze, cell: Cell) -> bool {
        let is_changed = || self.changed.binary_search(&(maze.index(cell) as u32)).is_ok();
        maze.contains(cell) && maze.has_box(cell) != (!self.changed.is_empty() && is_changed())
    }

    /// Row by row. It scans the maze as far as the last one taken.
    pub fn boxes<'a>(&'a self, maze: &'a Maze) -> impl Iterator<Item = Cell> + 'a {
        let runs = (0..maze.area()).step_by(BATCH).map(|first| first..maze.area().min(first + BATCH));
        runs.flat_map(|run| self.boxes_in(maze, run)).take(maze.box_count())
    }

    /// The boxes on the cells with these indices, row by row.
    pub fn boxes_in(&self, maze: &Maze, run: Range<usize>) -> Vec<Cell> {
        let unmoved = memchr::memchr2_iter(symbol::BOX, symbol::BOX_ON_PLATE, &maze.symbols()[run.clone()]);
        let before = |end: usize| self.changed.partition_point(|&index| (index as usize) < end);
        let changed = self.changed[before(run.start)..before(run.end)].iter().map(|&index| index as usize);
        let candidates =
            unmoved.map(|offset| run.start + offset).chain(changed).map(|index| maze.cell(index));
        let mut boxes: Vec<Cell> = candidates.filter(|&cell| self.has_box(maze, cell)).collect();
        boxes.sort_unstable();
        boxes
    }

    /// Puts a box on `cell`, or takes away the one that is there.
    pub fn toggle_box(&mut self, maze: &Maze, cell: Cell) {
        if maze.tile(cell) == Tile::Plate && self.has_box(maze, cell) {
            self.empty_plates += 1;
        } else if maze.tile(cell) == Tile::Plate {
            self.empty_plates -= 1;
        }
        toggle(&mut self.changed, maze.index(cell) as u32);
    }
}

/// Adds `index` to a sorted list, or takes it out if it is there.
pub fn toggle(sorted: &mut Vec<u32>, index: u32) {
    match sorted.binary_search(&index) {
        Ok(place) => _ = sorted.remove(place),
        Err(place) => sorted.insert(place, index),
    }
}
