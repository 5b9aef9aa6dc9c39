//! Sets of cells, and the scans and floods that fill them. All pause as they go.

use super::breadth_first::flood;
use crate::job::{Buffer, Meter, Queue};
use crate::maze::{Cell, Heading, Maze, Tile, symbol};
use crate::rules::{Rules, State};

/// A set of a maze's cells.
pub struct CellSet {
    bits: Buffer<u64>,
    cols: usize,
    len: usize,
}

impl CellSet {
    pub fn new(maze: &Maze) -> Self {
        Self { bits: vec![0; maze.area().div_ceil(64)].into(), cols: maze.cols(), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The cell must be in the maze.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.has_index(cell.row * self.cols + cell.col)
    }

    #[inline(always)]
    pub fn has_index(&self, index: usize) -> bool {
        self.bits[index / 64] >> (index % 64) & 1 == 1
    }

    /// Returns whether the cell is new.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.contains(cell);
        let index = cell.row * self.cols + cell.col;
        self.bits[index / 64] |= 1 << (index % 64);
        self.len += usize::from(is_new);
        is_new
    }
}

/// Cells that wait their turn, by index.
pub type Cells = Queue<u32>;

pub fn only(maze: &Maze, cell: Cell) -> Cells {
    Cells::from_iter([maze.index(cell) as u32])
}

/// The cells of this tile, whatever stands on them, that `claim` agrees to.
pub async fn find(maze: &Maze, tile: Tile, meter: &Meter, claim: &mut dyn FnMut(Cell) -> bool) -> Cells {
    let [first, second, third] = match tile {
        Tile::Plate => [tile.symbol(), symbol::BOX_ON_PLATE, symbol::START_ON_PLATE],
        _ => [tile.symbol(); 3],
    };
    let mut found = Cells::default();
    let mut scan = |run: std::ops::Range<usize>| {
        let mut work = 1 + run.len() / 32;
        for offset in memchr::memchr3_iter(first, second, third, &maze.symbols()[run.clone()]) {
            found.extend(claim(maze.cell(run.start + offset)).then_some((run.start + offset) as u32));
            work += 1;
        }
        work
    };
    meter.in_runs(maze.area(), &mut scan).await;
    found
}

/// The boxes that `claim` agrees to, row by row.
pub async fn find_boxes(
    maze: &Maze,
    state: &State,
    meter: &Meter,
    claim: &mut dyn FnMut(Cell) -> bool,
) -> Cells {
    let mut found = Cells::default();
    let mut scan = |run: std::ops::Range<usize>| {
        let boxes = state.boxes_in(maze, run.clone());
        found.extend(boxes.iter().filter(|&&cell| claim(cell)).map(|&cell| maze.index(cell) as u32));
        1 + run.len() / 32 + boxes.len()
    };
    meter.in_runs(if maze.box_count() > 0 { maze.area() } else { 0 }, &mut scan).await;
    found
}

/// Asks `step` about each direction from each waiting cell, and queues the cells that it answers with.
pub async fn spread(
    maze: &Maze,
    seeds: Cells,
    meter: &Meter,
    step: &mut dyn FnMut(Cell, Heading) -> Option<Cell>,
) {
    let rules = maze.rules();
    let visit = |index: u32, queue: &mut Cells| {
        let cell = maze.cell(index as usize);
        for &direction in rules.directions() {
            if let Some(next) = step(cell, direction) {
                queue.push(maze.index(next) as u32);
            }
        }
    };
    flood(seeds, meter, visit).await;
}

#[derive(Clone, Copy)]
pub enum Flow {
    /// To the cells that can be walked to from the seeds.
    Onward,
    /// To the cells from which a seed can be walked to.
    Back,
}

/// Spreads from `seeds` with the keys and boxes of `state`, pushing nothing.
///
/// `claim` is asked about each cell met, and told the index of the cell that it was met from. It must agree
/// to a cell at most once, and the flood spreads only from those that it agrees to.
pub async fn walk_around(
    rules: Rules<'_>,
    state: &State,
    flow: Flow,
    seeds: Cells,
    meter: &Meter,
    claim: &mut dyn FnMut(Cell, usize) -> bool,
) {
    let maze = rules.maze;
    let visit = |index: u32, queue: &mut Cells| {
        let cell = maze.cell(index as usize);
        let mut meet = |next: Cell| {
            if claim(next, index as usize) {
                queue.push(maze.index(next) as u32);
            }
        };
        match flow {
            Flow::Onward => rules.walks_from(state, cell, |step| meet(step.end(maze))),
            Flow::Back => rules.walks_to(state, cell, |step| meet(step.origin())),
        }
    };
    flood(seeds, meter, visit).await;
}
