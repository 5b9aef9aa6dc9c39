//! The maze: a rectangle of symbols.

use std::sync::Arc;

use super::cell::Cell;
use super::census::Census;
use super::tile::{Tile, symbol};
use crate::job::{BATCH, Meter};

/// The most cells that a maze may have: 4096 × 4096.
pub const MAX_CELLS: usize = 1 << 24;

/// A rectangle of cells, with the start and the boxes where they stand before the first move.
///
/// A clone shares the grid, so it is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    rows: usize,
    cols: usize,
    title: Arc<str>,
    census: Arc<Census>,
    /// One symbol of the maze format a cell, row by row. It is last, so that `==` mostly ends before it.
    symbols: Arc<Vec<u8>>,
}

impl Maze {
    /// Takes symbols of the maze format, row by row, with `.` for floor and at most one start.
    ///
    /// A teleport without a twin is allowed here, so that a half-made maze is a maze too; it carries nobody.
    pub(crate) fn new(cols: usize, symbols: Vec<u8>) -> Self {
        assert!(cols > 0 && symbols.len().is_multiple_of(cols) && (1..=MAX_CELLS).contains(&symbols.len()));
        let mut census = Census::default();
        census.add(&symbols);
        Self::counted(cols, Arc::new(symbols), census)
    }

    /// `new` in slices, for symbols that may be anything. `None` unless they make a maze.
    pub(crate) async fn build(cols: usize, symbols: Arc<Vec<u8>>, meter: &Meter) -> Option<Self> {
        if cols == 0 || !symbols.len().is_multiple_of(cols) || !(1..=MAX_CELLS).contains(&symbols.len()) {
            return None;
        }
        let mut census = Census::default();
        for part in symbols.chunks(16 * BATCH) {
            census.add(part);
            meter.spend(part.len() / 16).await;
        }
        census.is_of_a_maze().then(|| Self::counted(cols, symbols, census))
    }

    fn counted(cols: usize, symbols: Arc<Vec<u8>>, census: Census) -> Self {
        Self { rows: symbols.len() / cols, cols, symbols, census: Arc::new(census), title: "".into() }
    }

    /// A title is one line of text, because the maze format keeps it in a comment.
    pub(crate) fn with_title(self, title: &str) -> Self {
        let line = title.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ");
        Self { title: line.trim().into(), ..self }
    }

    /// A copy with the symbols changed by `change`.
    pub(crate) fn edited(&self, change: impl FnOnce(&mut [u8])) -> Self {
        let mut symbols = self.symbols.to_vec();
        change(&mut symbols);
        Self { title: self.title.clone(), ..Self::new(self.cols, symbols) }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Where the person starts, if the maze says.
    pub fn start(&self) -> Option<Cell> {
        self.first_two(symbol::START).chain(self.first_two(symbol::START_ON_PLATE)).next()
    }

    /// The exits, row by row.
    pub fn exits(&self) -> impl Iterator<Item = Cell> {
        self.find(|symbol| symbol == Tile::Exit.symbol()).take(self.count(Tile::Exit))
    }

    /// The cells whose symbol is `wanted`, row by row.
    pub(crate) fn find(&self, wanted: impl Fn(u8) -> bool) -> impl Iterator<Item = Cell> {
        let found = self.symbols.iter().enumerate().filter(move |&(_, &symbol)| wanted(symbol));
        found.map(|(index, _)| self.cell(index))
    }

    /// The first two cells with this symbol, or as many as there are, without a scan.
    pub(crate) fn first_two(&self, symbol: u8) -> impl Iterator<Item = Cell> {
        self.census.firsts(symbol).into_iter().take(self.census.count(symbol)).map(|index| self.cell(index))
    }

    pub(crate) fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    pub(crate) fn shared_symbols(&self) -> &Arc<Vec<u8>> {
        &self.symbols
    }

    pub(crate) fn area(&self) -> usize {
        self.symbols.len()
    }

    #[inline(always)]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The cell's place in a row-by-row array.
    #[inline(always)]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    #[inline]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    #[inline]
    pub(crate) fn symbol(&self, cell: Cell) -> u8 {
        self.symbols[self.index(cell)]
    }

    /// Whether a box starts there.
    pub(crate) fn has_box(&self, cell: Cell) -> bool {
        matches!(self.symbol(cell), symbol::BOX | symbol::BOX_ON_PLATE)
    }

    /// All that lies outside the grid is wall.
    #[inline]
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        if self.contains(cell) { Tile::under(self.symbol(cell)) } else { Tile::Wall }
    }

    /// How many cells show this tile with nothing on it.
    #[inline]
    pub(crate) fn count(&self, tile: Tile) -> usize {
        self.census.count(tile.symbol())
    }

    pub(crate) fn box_count(&self) -> usize {
        self.census.count(symbol::BOX) + self.census.count(symbol::BOX_ON_PLATE)
    }

    #[inline]
    pub(crate) fn plate_count(&self) -> usize {
        self.census.plates()
    }

    /// The two cells of a digit, if it stands exactly twice.
    pub(crate) fn teleport_pair(&self, digit: u8) -> Option<[Cell; 2]> {
        let ends = self.census.firsts(Tile::Teleport(digit).symbol());
        (self.count(Tile::Teleport(digit)) == 2).then(|| ends.map(|index| self.cell(index)))
    }

    /// The other end of the teleport at `cell`.
    #[inline]
    pub(crate) fn twin(&self, cell: Cell) -> Option<Cell> {
        let Tile::Teleport(digit) = self.tile(cell) else { return None };
        self.teleport_pair(digit).map(|[first, second]| if cell == first { second } else { first })
    }

    /// Whether it has only walls, floor, exits and a start.
    pub(crate) fn is_plain(&self) -> bool {
        let plain = [Tile::Wall, Tile::Floor, Tile::Exit].map(|tile| self.count(tile));
        plain.iter().sum::<usize>() + self.census.count(symbol::START) == self.area()
    }
}
