//! A*'s guess at the cost that is left. It is never too high, and no move lowers it by more than its own cost,
//! teleports included, so the first way that A* finds is a cheapest one.

use super::cells::find;
use crate::job::Meter;
use crate::maze::{Cell, Tile};
use crate::rules::{Cost, Rules};

/// Past this many exits, the rectangle around them stands in for them all.
const FEW_EXITS: usize = 16;

pub struct Estimate {
    /// Top left and bottom right corners.
    exits: Vec<(Cell, Cell)>,
    /// Each teleport, with the guess for whoever steps on it.
    teleports: Vec<(Cell, usize)>,
    least_cost: Cost,
}

impl Estimate {
    pub async fn new(rules: Rules<'_>, meter: &Meter) -> Self {
        let maze = rules.maze;
        let mut estimate = Self { exits: Vec::new(), teleports: Vec::new(), least_cost: rules.least_cost() };
        // Where the game can end on any cell, no cell is further from the end than another.
        if !rules.needs_exit() {
            return estimate;
        }
        let mut add = |exit: Cell| {
            match estimate.exits.first_mut().filter(|_| maze.count(Tile::Exit) > FEW_EXITS) {
                Some((low, high)) => {
                    low.col = low.col.min(exit.col);
                    *high = Cell::new(exit.row, high.col.max(exit.col));
                }
                None => estimate.exits.push((exit, exit)),
            }
            false
        };
        find(maze, Tile::Exit, meter, &mut add).await;

        let pairs: Vec<[Cell; 2]> = (0..10).filter_map(|digit| maze.teleport_pair(digit)).collect();
        // Each round allows for one more jump.
        for _ in 0..pairs.len() {
            let guess = |[a, b]: [Cell; 2]| [a, b].map(|end| (end, estimate.moves(a).min(estimate.moves(b))));
            estimate.teleports = pairs.iter().copied().flat_map(guess).collect();
        }
        estimate
    }

    #[inline]
    pub fn from(&self, cell: Cell) -> Cost {
        self.moves(cell) as Cost * self.least_cost
    }

    #[inline]
    fn moves(&self, cell: Cell) -> usize {
        let walks = self.exits.iter().map(|(low, high)| {
            cell.distance(Cell::new(cell.row.clamp(low.row, high.row), cell.col.clamp(low.col, high.col)))
        });
        let jumps = self.teleports.iter().map(|&(teleport, onward)| cell.distance(teleport) + onward);
        walks.chain(jumps).min().unwrap_or(0)
    }
}
