//! A*'s guess at the cost that is left: that of the way over bare floor if nothing stood in it. It is never too
//! high, and no move lowers it by more than its own cost, teleports and coins included, so the first way that A*
//! finds is a cheapest one.

use super::cells::find;
use crate::job::Meter;
use crate::maze::{Cell, Maze, Tile};
use crate::rules::{Cost, Rules, State, UNIT_COST, diagonal_unit};

/// Past this many exits, the rectangle around them stands in for them all.
const FEW_EXITS: usize = 16;
/// Further coins are left out, so that an estimate stays quick.
const FEW_COINS: usize = 32;

pub struct Estimate {
    /// The least cost of getting one cell on along a row or a column, and along both at once.
    along_one: Cost,
    along_both: Cost,
    /// Top left and bottom right corners.
    exits: Vec<(Cell, Cell)>,
    /// Each teleport, with the guess for whoever steps on it.
    teleports: Vec<(Cell, Cost)>,
    coins: Vec<Coin>,
}

struct Coin {
    cell: Cell,
    /// `None` without teleports.
    from_teleport: Option<Cost>,
    to_exit: Cost,
}

impl Estimate {
    pub async fn new(rules: Rules<'_>, meter: &Meter) -> Self {
        let maze = rules.maze;
        let allowed = maze.move_rules();
        let diagonal = if allowed.has_diagonals() { diagonal_unit(allowed) } else { Cost::MAX };
        let mut estimate = Self {
            // Diagonals can zigzag along a row.
            along_one: diagonal.min(UNIT_COST),
            along_both: diagonal.min(2 * UNIT_COST),
            exits: Vec::new(),
            teleports: Vec::new(),
            coins: Vec::new(),
        };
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
            let guess =
                |[a, b]: [Cell; 2]| [a, b].map(|end| (end, estimate.to_exit(a).min(estimate.to_exit(b))));
            estimate.teleports = pairs.iter().copied().flat_map(guess).collect();
        }
        let mut add = |cell: Cell| {
            if estimate.coins.len() < FEW_COINS {
                let from_teleport = estimate.to_teleport(cell);
                estimate.coins.push(Coin { cell, from_teleport, to_exit: estimate.to_exit(cell) });
            }
            false
        };
        if maze.count(Tile::Coin) > 0 {
            find(maze, Tile::Coin, meter, &mut add).await;
        }
        estimate
    }

    /// The way to an exit, by the coin that makes it longest.
    #[inline]
    pub fn of(&self, maze: &Maze, state: &State) -> Cost {
        let mut estimate = self.to_exit(state.at);
        for coin in self.coins.iter().filter(|coin| !state.has_taken(maze, coin.cell)) {
            let jump = coin.from_teleport.and_then(|onward| Some(self.to_teleport(state.at)? + onward));
            estimate =
                estimate.max(self.between(state.at, coin.cell).min(jump.unwrap_or(Cost::MAX)) + coin.to_exit);
        }
        estimate
    }

    /// Where the game can end on any cell, it is 0 for all.
    #[inline(always)]
    pub fn to_exit(&self, cell: Cell) -> Cost {
        // Spelled out for one exit alone, which is the usual case.
        if let ([(exit, other)], []) = (&self.exits[..], &self.teleports[..])
            && exit == other
        {
            return self.between(cell, *exit);
        }
        let mut least = if self.exits.is_empty() { 0 } else { Cost::MAX };
        for &(low, high) in &self.exits {
            let nearest = Cell::new(cell.row.max(low.row).min(high.row), cell.col.max(low.col).min(high.col));
            least = least.min(self.between(cell, nearest));
        }
        for &(teleport, onward) in &self.teleports {
            least = least.min(self.between(cell, teleport) + onward);
        }
        least
    }

    fn to_teleport(&self, cell: Cell) -> Option<Cost> {
        self.teleports.iter().map(|&(teleport, _)| self.between(cell, teleport)).min()
    }

    #[inline(always)]
    fn between(&self, one: Cell, other: Cell) -> Cost {
        let rows = one.row.abs_diff(other.row) as Cost;
        let cols = one.col.abs_diff(other.col) as Cost;
        rows.min(cols) * self.along_both + rows.abs_diff(cols) * self.along_one
    }
}
