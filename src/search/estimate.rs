//! A*'s guess at the moves left. It is never too high and falls by at most 1 a move, teleports included,
//! so the first way that A* finds is a shortest one.

use crate::maze::{Cell, Maze, Tile};

/// Past this many exits, the rectangle around them stands in for them all.
const FEW_EXITS: usize = 16;

#[derive(Default)]
pub struct Estimate {
    /// Top left and bottom right corners.
    exits: Vec<(Cell, Cell)>,
    /// Each teleport, with the guess for whoever steps on it.
    teleports: Vec<(Cell, usize)>,
}

impl Estimate {
    pub fn new(maze: &Maze) -> Self {
        let exits = maze.exits().map(|exit| (exit, exit));
        let exits = if maze.count(Tile::Exit) <= FEW_EXITS {
            exits.collect()
        } else {
            let around = |(low, high): (Cell, Cell), (exit, _): (Cell, Cell)| {
                (Cell::new(low.row, low.col.min(exit.col)), Cell::new(exit.row, high.col.max(exit.col)))
            };
            exits.reduce(around).into_iter().collect()
        };
        let pairs: Vec<[Cell; 2]> = (0..10).filter_map(|digit| maze.teleport_pair(digit)).collect();
        let mut estimate = Self { exits, teleports: Vec::new() };
        // Each round allows for one more jump.
        for _ in 0..pairs.len() {
            let guess = |[a, b]: [Cell; 2]| [a, b].map(|end| (end, estimate.from(a).min(estimate.from(b))));
            estimate.teleports = pairs.iter().copied().flat_map(guess).collect();
        }
        estimate
    }

    #[inline]
    pub fn from(&self, cell: Cell) -> usize {
        let walks = self.exits.iter().map(|(low, high)| {
            cell.distance(Cell::new(cell.row.clamp(low.row, high.row), cell.col.clamp(low.col, high.col)))
        });
        let jumps = self.teleports.iter().map(|&(teleport, onward)| cell.distance(teleport) + onward);
        walks.chain(jumps).min().unwrap_or(0)
    }
}
