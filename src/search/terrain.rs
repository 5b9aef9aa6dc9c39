//! The fast path for walls, floor and exits under any costs and moves: A* on flat arrays.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::breadth_first::way_to;
use super::estimate::Estimate;
use crate::job::{BATCH, Buffer, Meter};
use crate::maze::{Cell, Heading, Maze, Tile};
use crate::rules::{Cost, UNIT_COST, diagonal_unit};

/// A cost so far plus the estimate, and the cell's place.
type Rank = Reverse<(Cost, u32)>;

/// Set beside the move that led to a cell, once that is final.
const IS_SETTLED: u8 = 0x80;

pub struct Terrain {
    /// Each cell's cost, or 0 for a wall, with a wall above, below and between the rows.
    costs: Buffer<u8>,
    stride: usize,
    estimate: Estimate,
    strides: Vec<Stride>,
}

/// An allowed move, as changes to a cell's place.
struct Stride {
    heading: Heading,
    offset: usize,
    /// The cells that must be open too. Where no corner counts, they are the cell itself.
    sides: [usize; 2],
    unit: Cost,
}

impl Terrain {
    pub async fn new(maze: &Maze, meter: &Meter) -> Self {
        let stride = maze.cols() + 1;
        let mut costs = Buffer::with_capacity((maze.rows() + 2) * stride + 1, meter).await;
        costs.grow_by(stride + 1, 0, meter).await;
        for row in (0..maze.area()).step_by(maze.cols()) {
            for first in (row..row + maze.cols()).step_by(BATCH) {
                let run = first..(row + maze.cols()).min(first + BATCH);
                let is_open =
                    maze.symbols()[run.clone()].iter().map(|&it| u8::from(it != Tile::Wall.symbol()));
                match maze.costs().get(run.clone()) {
                    Some(own) => costs.extend(is_open.zip(own).map(|(is_open, cost)| is_open * cost)),
                    None => costs.extend(is_open),
                }
                meter.spend(1 + run.len() / 32).await;
            }
            costs.push(0);
        }
        costs.grow_by(stride, 0, meter).await;

        let rules = maze.move_rules();
        let offset = |heading: Heading| (heading.offset().0 * stride as isize + heading.offset().1) as usize;
        let strides = rules.headings().map(|heading| Stride {
            heading,
            offset: offset(heading),
            sides: if rules.cuts_corners() { [0; 2] } else { heading.parts().map(offset) },
            unit: if heading.is_diagonal() { diagonal_unit(rules) } else { UNIT_COST },
        });
        Self { costs, stride, estimate: Estimate::new(maze.rules(), meter).await, strides: strides.collect() }
    }

    pub async fn cheapest(&self, maze: &Maze, start: Cell, meter: &Meter) -> Option<Vec<Heading>> {
        let origin = (start.row + 1) * self.stride + start.col + 1;
        let mut search = Search {
            best: Buffer::filled(self.costs.len(), Cost::MAX, meter).await,
            came_by: Buffer::filled(self.costs.len(), 0, meter).await,
            rank: self.estimate.to_exit(start),
            now: vec![origin as u32],
            later: BinaryHeap::new(),
        };
        search.best[origin] = 0;
        let exit = loop {
            if let Some(exit) = search.advance(self, maze) {
                break exit?;
            }
            // A heap doubles, and has its old storage beside the new for a moment.
            meter.tick(BATCH, || 3 * size_of::<Rank>() * (search.later.len() + search.now.len())).await;
        };
        let arrival = |place: usize| {
            let Stride { heading, offset, .. } =
                self.strides[usize::from(search.came_by[place] & !IS_SETTLED)];
            (place.wrapping_sub(offset), heading)
        };
        Some(way_to(origin, exit, meter, arrival).await)
    }
}

struct Search {
    best: Buffer<Cost>,
    /// The place in `strides` of the move that led to each cell.
    came_by: Buffer<u8>,
    /// The rank being expanded. Cells that share it skip the heap, and the newest goes first.
    rank: Cost,
    now: Vec<u32>,
    later: BinaryHeap<Rank>,
}

impl Search {
    /// Expands a batch of cells. At the end it gives the place of the exit, if there is a way to one.
    fn advance(&mut self, terrain: &Terrain, maze: &Maze) -> Option<Option<usize>> {
        let costs = &terrain.costs[..];
        let best = &mut self.best[..];
        let came_by = &mut self.came_by[..];
        for _ in 0..BATCH {
            let from = match self.now.pop() {
                Some(place) => place as usize,
                None => {
                    let Some(Reverse((rank, place))) = self.later.pop() else { return Some(None) };
                    self.rank = rank;
                    place as usize
                }
            };
            if came_by[from] & IS_SETTLED != 0 {
                continue;
            }
            came_by[from] |= IS_SETTLED;
            let cell = Cell::new((from - 1) / terrain.stride - 1, (from - 1) % terrain.stride);
            if maze.symbol(cell) == Tile::Exit.symbol() {
                return Some(Some(from));
            }
            let so_far = best[from];
            for (number, stride) in terrain.strides.iter().enumerate() {
                let to = from.wrapping_add(stride.offset);
                let cost = so_far + Cost::from(costs[to]) * stride.unit;
                if (costs[to] != 0) & (cost < best[to])
                    && costs[from.wrapping_add(stride.sides[0])] != 0
                    && costs[from.wrapping_add(stride.sides[1])] != 0
                {
                    best[to] = cost;
                    came_by[to] = number as u8;
                    match cost + terrain.estimate.to_exit(cell.toward(stride.heading)) {
                        rank if rank == self.rank => self.now.push(to as u32),
                        rank => self.later.push(Reverse((rank, to as u32))),
                    }
                }
            }
        }
        None
    }
}
