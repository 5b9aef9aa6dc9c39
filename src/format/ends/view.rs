//! A grid seen through one legend, and the ends that are added to it.

use crate::format::doubt::Doubt;
use crate::maze::{Tile, symbol};
use crate::text::Grid;

pub const WALL: u8 = Tile::Wall.symbol();
pub const FLOOR: u8 = Tile::Floor.symbol();
pub const PLATE: u8 = Tile::Plate.symbol();
pub const EXIT: u8 = Tile::Exit.symbol();
pub const START: u8 = symbol::START;

pub struct View<'a> {
    pub grid: &'a Grid,
    /// For each of the grid's symbols, the one of the maze format that it becomes.
    pub table: [u8; 256],
    /// The indices of the first start and the first exit that the grid marks.
    pub start: Option<usize>,
    pub exit: Option<usize>,
    pub has_plates: bool,
    pub has_coins: bool,
}

impl<'a> View<'a> {
    pub fn new(grid: &'a Grid, table: [u8; 256]) -> Self {
        let find = |wanted: &[u8]| {
            (0..=u8::MAX)
                .filter(|&id| wanted.contains(&table[usize::from(id)]))
                .filter_map(|id| grid.find(id))
                .min()
        };
        let has_plates = find(&[PLATE, symbol::BOX_ON_PLATE, symbol::START_ON_PLATE]).is_some();
        let has_coins = find(&[Tile::Coin.symbol()]).is_some();
        Self { grid, table, start: find(&[START]), exit: find(&[EXIT]), has_plates, has_coins }
    }

    pub fn at(&self, index: usize) -> u8 {
        self.table[usize::from(self.grid.cells[index])]
    }

    pub fn is_open(&self, index: usize) -> bool {
        self.at(index) != WALL
    }

    pub fn leads_somewhere(&self, index: usize) -> bool {
        self.grid.neighbours(index).any(|next| self.is_open(next))
    }
}

/// The ends that the grid does not mark itself, as indices.
#[derive(Clone, Default)]
pub struct Ends {
    pub start: Option<usize>,
    pub exits: Vec<u32>,
    pub doubts: Vec<Doubt>,
    /// The doubt to raise if other ends come close, and there is none already.
    pub if_close: Option<Doubt>,
    /// Whether they are the two gaps of a surrounding wall, and far apart.
    pub are_far_gaps: bool,
}

impl Ends {
    pub fn mark(&self, grid: &mut Grid) {
        self.exits.iter().for_each(|&index| grid.cells[index as usize] = EXIT);
        self.start.inspect(|&index| grid.cells[index] = START);
    }
}
