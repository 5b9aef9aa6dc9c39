//! The data: cells, tiles and the maze.

mod cell;
mod tile;

use std::sync::Arc;

pub use cell::{Cell, Direction};
pub use tile::{Letter, Tile, symbol};

/// The most cells that a maze may have: 4096 × 4096.
pub const MAX_CELLS: usize = 1 << 24;

/// A rectangle of cells, with the start and the boxes where they stand before the first move.
///
/// A clone shares the grid, so it is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    rows: usize,
    cols: usize,
    /// One symbol of the maze format a cell, row by row.
    symbols: Arc<Vec<u8>>,
    census: Arc<Census>,
    title: Arc<str>,
}

/// What the rules would otherwise have to scan the grid for.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Census {
    counts: [usize; 128],
    /// The indices of each symbol's first two cells.
    firsts: [[usize; 2]; 128],
    plates: usize,
}

impl Maze {
    /// Takes symbols of the maze format, row by row, with `.` for floor and at most one start.
    ///
    /// A teleport without a twin is allowed here, so that a half-made maze is a maze too; it carries nobody.
    pub(crate) fn new(cols: usize, symbols: Vec<u8>) -> Self {
        assert!(cols > 0 && symbols.len().is_multiple_of(cols) && (1..=MAX_CELLS).contains(&symbols.len()));
        let census = Arc::new(Census::take(&symbols));
        Self { rows: symbols.len() / cols, cols, symbols: Arc::new(symbols), census, title: "".into() }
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

    /// Where the boxes start, row by row.
    pub(crate) fn boxes(&self) -> impl Iterator<Item = Cell> {
        self.find(|symbol| matches!(symbol, symbol::BOX | symbol::BOX_ON_PLATE)).take(self.box_count())
    }

    /// The cells whose symbol is `wanted`, row by row.
    pub(crate) fn find(&self, wanted: impl Fn(u8) -> bool) -> impl Iterator<Item = Cell> {
        let found = self.symbols.iter().enumerate().filter(move |&(_, &symbol)| wanted(symbol));
        found.map(|(index, _)| self.cell(index))
    }

    /// The first two cells with this symbol, or as many as there are, without a scan.
    pub(crate) fn first_two(&self, symbol: u8) -> impl Iterator<Item = Cell> {
        let firsts = self.census.firsts[usize::from(symbol)];
        firsts.into_iter().take(self.census.count(symbol)).map(|index| self.cell(index))
    }

    pub(crate) fn symbols(&self) -> &[u8] {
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
        self.census.plates
    }

    /// The two cells of a digit, if it stands exactly twice.
    pub(crate) fn teleport_pair(&self, digit: u8) -> Option<[Cell; 2]> {
        let ends = self.census.firsts[usize::from(Tile::Teleport(digit).symbol())];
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

impl Census {
    const RUN: usize = 512;

    fn take(symbols: &[u8]) -> Self {
        let mut census = Self { counts: [0; 128], firsts: [[0; 2]; 128], plates: 0 };
        for (first, run) in (0..).step_by(Self::RUN).zip(symbols.chunks(Self::RUN)) {
            if !census.count_bare(run) {
                (first..).zip(run).for_each(|(index, &symbol)| census.note(index, symbol));
            }
        }
        let plates = [Tile::Plate.symbol(), symbol::START_ON_PLATE, symbol::BOX_ON_PLATE];
        census.plates = plates.iter().map(|&plate| census.count(plate)).sum();
        census
    }

    /// Counts a run of only walls and floor at once, which is many times faster. Most of a large maze is so.
    fn count_bare(&mut self, run: &[u8]) -> bool {
        let bare = [Tile::Wall, Tile::Floor]
            .map(|tile| (tile.symbol(), memchr::memchr_iter(tile.symbol(), run).count()));
        let is_bare = bare[0].1 + bare[1].1 == run.len()
            && bare.iter().all(|&(symbol, count)| count == 0 || self.count(symbol) >= 2);
        if is_bare {
            bare.into_iter().for_each(|(symbol, count)| self.counts[usize::from(symbol)] += count);
        }
        is_bare
    }

    fn note(&mut self, index: usize, symbol: u8) {
        let symbol = usize::from(symbol & 127);
        if let Some(first) = self.firsts[symbol].get_mut(self.counts[symbol]) {
            *first = index;
        }
        self.counts[symbol] += 1;
    }

    #[inline]
    fn count(&self, symbol: u8) -> usize {
        self.counts[usize::from(symbol)]
    }
}
