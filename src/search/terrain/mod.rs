//! The fast path for walls, floor and exits under any costs and moves: A* on flat arrays.

mod calendar;

use self::calendar::Calendar;
use super::breadth_first::way_to;
use super::estimate::Estimate;
use crate::job::{BATCH, Buffer, Meter};
use crate::maze::{Cell, Heading, Maze, Tile};
use crate::rules::{Cost, UNIT_COST, diagonal_unit};

/// Set beside the move that led to a cell, once that is final.
const IS_SETTLED: u8 = 0x80;

pub struct Terrain {
    /// Each cell's cost, or 0 for a wall, with a wall above, below and between the rows.
    costs: Buffer<u8>,
    stride: usize,
    estimate: Estimate,
    /// For each heading, the change in a cell's place.
    offsets: [usize; 8],
    /// For each set of straight neighbours that are open, a bit for each move that the rules allow.
    allowed: [u8; 16],
    diagonal_unit: Cost,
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
        let allowed = |open: usize| {
            let has_room = |way: &Heading| {
                rules.cuts_corners() || way.parts().iter().all(|&part| open >> part as u8 & 1 == 1)
            };
            rules.headings().filter(has_room).fold(0, |bits, way| bits | 1 << way as u8)
        };
        Self {
            costs,
            stride,
            estimate: Estimate::new(maze.rules(), meter).await,
            offsets: Heading::ALL.map(|way| (way.offset().0 * stride as isize + way.offset().1) as usize),
            allowed: std::array::from_fn(allowed),
            diagonal_unit: diagonal_unit(rules),
        }
    }

    pub async fn cheapest(&self, maze: &Maze, start: Cell, meter: &Meter) -> Option<Vec<Heading>> {
        let origin = (start.row + 1) * self.stride + start.col + 1;
        // A move raises the cost so far, and the estimate by no more than a diagonal's worth.
        let leap = (2 + Cost::from(maze.highest_cost())) * self.diagonal_unit.max(UNIT_COST);
        let mut search = Search {
            best: Buffer::zeroed(self.costs.len(), meter).await,
            came_by: Buffer::zeroed(self.costs.len(), meter).await,
            waiting: Calendar::new((self.estimate.to_exit(start), origin as u32), leap),
        };
        search.best[origin] = !0;
        let exit = loop {
            if let Some(exit) = search.advance(self, maze) {
                break exit?;
            }
            meter.tick(BATCH, || search.waiting.bytes()).await;
        };
        let arrival = |place: usize| {
            let way = usize::from(search.came_by[place] & !IS_SETTLED);
            (place.wrapping_sub(self.offsets[way]), Heading::ALL[way])
        };
        Some(way_to(origin, exit, meter, arrival).await)
    }
}

struct Search {
    /// Each cell's least cost so far with its bits inverted, so that 0 is a cell not yet reached.
    best: Buffer<Cost>,
    came_by: Buffer<u8>,
    waiting: Calendar,
}

impl Search {
    /// Expands a batch of cells. At the end it gives the place of the exit, if there is a way to one.
    fn advance(&mut self, terrain: &Terrain, maze: &Maze) -> Option<Option<usize>> {
        let Terrain { stride, offsets, diagonal_unit, .. } = *terrain;
        let costs = &terrain.costs[..];
        let best = &mut self.best[..costs.len()];
        let came_by = &mut self.came_by[..costs.len()];
        for _ in 0..BATCH {
            let Some(from) = self.waiting.pop().map(|place| place as usize) else { return Some(None) };
            if came_by[from] & IS_SETTLED != 0 {
                continue;
            }
            came_by[from] |= IS_SETTLED;
            let cell = Cell::new((from - 1) / stride - 1, (from - 1) % stride);
            if maze.symbol(cell) == Tile::Exit.symbol() {
                return Some(Some(from));
            }
            let so_far = !best[from];
            // Without branches: the processor cannot guess which neighbours are open, or better reached from here.
            let open = bits(around(costs, from, stride).map(|cost| cost != 0));
            let [straight, diagonal] = [UNIT_COST, diagonal_unit].map(|unit| !(so_far + unit));
            let [a, b, c, d, e, f, g, h] = around(best, from, stride);
            let may_gain = bits([
                a < straight,
                b < straight,
                c < straight,
                d < straight,
                e < diagonal,
                f < diagonal,
                g < diagonal,
                h < diagonal,
            ]);
            let mut ways = may_gain & open & terrain.allowed[usize::from(open & 15)];
            while ways != 0 {
                let way = Heading::ALL[ways.trailing_zeros() as usize % 8];
                ways &= ways - 1;
                let to = from.wrapping_add(offsets[way as usize]);
                let cost = so_far
                    + Cost::from(costs[to]) * if way.is_diagonal() { diagonal_unit } else { UNIT_COST };
                if cost < !best[to] {
                    best[to] = !cost;
                    came_by[to] = way as u8;
                    self.waiting.push((cost + terrain.estimate.to_exit(cell.toward(way)), to as u32));
                }
            }
        }
        None
    }
}

/// A cell's neighbours in the order of `Heading::ALL`.
#[inline(always)]
fn around<T: Copy>(cells: &[T], place: usize, stride: usize) -> [T; 8] {
    let above = &cells[place - stride - 1..][..3];
    let level = &cells[place - 1..][..3];
    let below = &cells[place + stride - 1..][..3];
    [above[1], below[1], level[0], level[2], above[0], above[2], below[0], below[2]]
}

#[inline(always)]
fn bits([a, b, c, d, e, f, g, h]: [bool; 8]) -> u8 {
    let bit = |is_set: bool, place: u8| u8::from(is_set) << place;
    bit(a, 0) | bit(b, 1) | bit(c, 2) | bit(d, 3) | bit(e, 4) | bit(f, 5) | bit(g, 6) | bit(h, 7)
}
