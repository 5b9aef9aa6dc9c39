//! How often each symbol stands in a maze, and where first, so that the rules need not scan the grid.

use super::tile::{Tile, symbol};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    counts: [usize; 256],
    /// The indices of each symbol's first two cells.
    firsts: [[usize; 2]; 256],
    cells: usize,
    plates: usize,
}

impl Default for Census {
    fn default() -> Self {
        Self { counts: [0; 256], firsts: [[0; 2]; 256], cells: 0, plates: 0 }
    }
}

impl Census {
    /// Counts the maze's next cells.
    pub fn add(&mut self, symbols: &[u8]) {
        for run in symbols.chunks(512) {
            if !self.add_walls_and_floor(run) {
                for (index, &symbol) in (self.cells..).zip(run) {
                    self.add_cell(index, usize::from(symbol));
                }
            }
            self.cells += run.len();
        }
        let plates = [Tile::Plate.symbol(), symbol::START_ON_PLATE, symbol::BOX_ON_PLATE];
        self.plates = plates.iter().map(|&plate| self.count(plate)).sum();
    }

    /// Counts a run of only walls and floor at once, which is many times faster. Most of a large maze is so.
    fn add_walls_and_floor(&mut self, run: &[u8]) -> bool {
        let counts = [Tile::Wall, Tile::Floor]
            .map(|tile| (tile.symbol(), memchr::memchr_iter(tile.symbol(), run).count()));
        let is_whole_run = counts[0].1 + counts[1].1 == run.len();
        let knows_firsts = counts.iter().all(|&(symbol, count)| count == 0 || self.count(symbol) >= 2);
        if !is_whole_run || !knows_firsts {
            return false;
        }
        for (symbol, count) in counts {
            self.counts[usize::from(symbol)] += count;
        }
        true
    }

    fn add_cell(&mut self, index: usize, symbol: usize) {
        if let Some(first) = self.firsts[symbol].get_mut(self.counts[symbol]) {
            *first = index;
        }
        self.counts[symbol] += 1;
    }

    #[inline]
    pub fn count(&self, symbol: u8) -> usize {
        self.counts[usize::from(symbol)]
    }

    /// Only as many of the two mean anything as `count` gives.
    #[inline]
    pub fn firsts(&self, symbol: u8) -> [usize; 2] {
        self.firsts[usize::from(symbol)]
    }

    #[inline]
    pub fn plates(&self) -> usize {
        self.plates
    }

    /// Whether all are symbols of the maze format, with at most one start and two ends to a teleport.
    pub fn is_of_a_maze(&self) -> bool {
        let is_allowed = |symbol: u8| match Tile::from_symbol(symbol).filter(|_| symbol != b' ') {
            Some(Tile::Teleport(_)) => self.count(symbol) <= 2,
            Some(_) => true,
            None => self.count(symbol) == 0,
        };
        (0..=255).all(is_allowed) && self.count(symbol::START) + self.count(symbol::START_ON_PLATE) <= 1
    }
}
