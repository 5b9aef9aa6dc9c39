//! The maze: a rectangle of symbols.

use std::sync::Arc;

use super::cell::Cell;
use super::census::Census;
use super::extras::Extras;
use super::move_rules::MoveRules;
use super::tile::{Letter, Tile, symbol};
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
    move_rules: MoveRules,
    has_thin_walls: bool,
    highest_cost: u8,
    /// One symbol of the maze format a cell, row by row, and then its `Extras`. It is last, so that `==` mostly
    /// ends before it.
    bytes: Arc<Vec<u8>>,
}

impl Maze {
    /// Takes symbols of the maze format, row by row, with `.` for floor and at most one start; or a maze's `bytes`.
    ///
    /// A teleport without a twin is allowed here, so that a half-made maze is a maze too; it carries nobody.
    pub(crate) fn new(cols: usize, bytes: Vec<u8>) -> Self {
        let (symbols, _) = Extras::split(cols, &bytes).expect("the symbols fill their rows");
        let mut census = Census::default();
        census.add(symbols);
        Self::counted(cols, Arc::new(bytes), Arc::new(census)).expect("it has cells, and not too many")
    }

    /// `new` in slices, for bytes that may be anything. `None` unless they make a maze.
    pub(crate) async fn build(cols: usize, bytes: Arc<Vec<u8>>, meter: &Meter) -> Option<Self> {
        let mut census = Census::default();
        for part in Extras::split(cols, &bytes)?.0.chunks(16 * BATCH) {
            census.add(part);
            meter.spend(part.len() / 16).await;
        }
        Self::counted(cols, bytes, Arc::new(census)).filter(|maze| maze.census.is_of_a_maze())
    }

    fn counted(cols: usize, bytes: Arc<Vec<u8>>, census: Arc<Census>) -> Option<Self> {
        let (symbols, Extras { rules: move_rules, has_thin_walls, costs }) = Extras::split(cols, &bytes)?;
        let rows = symbols.len() / cols;
        let highest_cost = costs.iter().copied().fold(1, u8::max);
        let maze =
            Self { rows, cols, title: "".into(), census, move_rules, has_thin_walls, highest_cost, bytes };
        (1..=MAX_CELLS).contains(&maze.area()).then_some(maze)
    }

    pub(crate) fn extras(&self) -> Extras<'_> {
        Extras { rules: self.move_rules, has_thin_walls: self.has_thin_walls, costs: self.costs() }
    }

    pub(crate) fn with_extras(&self, extras: Extras) -> Self {
        if extras == self.extras() {
            return self.clone();
        }
        let bytes = Arc::new(extras.after(self.cols, self.symbols().to_vec()));
        let maze = Self::counted(self.cols, bytes, Arc::clone(&self.census));
        Self { title: self.title.clone(), ..maze.expect("there is a cost from 1 for each cell, or none") }
    }

    /// The same maze under other rules.
    #[must_use]
    pub fn with_rules(&self, rules: MoveRules) -> Self {
        self.with_extras(Extras { rules, ..self.extras() })
    }

    /// The same maze with its walls drawn thin, if its sides allow that, or as blocks.
    pub(crate) fn with_thin_walls(&self, has_thin_walls: bool) -> Self {
        self.with_extras(Extras { has_thin_walls, ..self.extras() })
    }

    /// A title is one line of text, because the maze format keeps it in a comment.
    pub(crate) fn with_title(self, title: &str) -> Self {
        let line = title.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ");
        Self { title: line.trim().into(), ..self }
    }

    /// A copy with the symbols changed by `change`.
    pub(crate) fn edited(&self, change: impl FnOnce(&mut [u8])) -> Self {
        let mut symbols = self.symbols().to_vec();
        change(&mut symbols);
        Self { title: self.title.clone(), ..Self::new(self.cols, self.extras().after(self.cols, symbols)) }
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

    /// Which moves it allows.
    #[inline(always)]
    pub fn move_rules(&self) -> MoveRules {
        self.move_rules
    }

    /// What it costs to enter a cell: 1 unless the maze says more.
    #[inline]
    pub fn cost(&self, cell: Cell) -> u8 {
        if self.has_costs() && self.contains(cell) { self.costs()[self.index(cell)] } else { 1 }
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
        let found = self.symbols().iter().enumerate().filter(move |&(_, &symbol)| wanted(symbol));
        found.map(|(index, _)| self.cell(index))
    }

    /// The first two cells with this symbol, or as many as there are, without a scan.
    pub(crate) fn first_two(&self, symbol: u8) -> impl Iterator<Item = Cell> {
        self.census.firsts(symbol).into_iter().take(self.census.count(symbol)).map(|index| self.cell(index))
    }

    #[inline(always)]
    pub(crate) fn symbols(&self) -> &[u8] {
        &self.bytes[..self.area()]
    }

    /// All of it but its width and its title.
    pub(crate) fn bytes(&self) -> &Arc<Vec<u8>> {
        &self.bytes
    }

    /// One for each cell, or none if all cost 1.
    #[inline(always)]
    pub(crate) fn costs(&self) -> &[u8] {
        Extras::costs_in(&self.bytes, self.area())
    }

    #[inline(always)]
    pub(crate) fn has_costs(&self) -> bool {
        self.highest_cost > 1
    }

    pub(crate) fn highest_cost(&self) -> u8 {
        self.highest_cost
    }

    /// Whether moves differ in cost.
    pub(crate) fn is_weighted(&self) -> bool {
        self.has_costs() || self.move_rules.diagonal_cost() != 1.0
    }

    pub(crate) fn has_thin_walls(&self) -> bool {
        self.has_thin_walls
    }

    #[inline(always)]
    pub(crate) fn area(&self) -> usize {
        self.rows * self.cols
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
        self.bytes[self.index(cell)]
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
    pub(crate) fn has_plain_cells(&self) -> bool {
        let plain = [Tile::Wall, Tile::Floor, Tile::Exit].map(|tile| self.count(tile));
        plain.iter().sum::<usize>() + self.census.count(symbol::START) == self.area()
    }

    /// Whether it has the default moves, no costs and no coins, as all that version 1 of the format holds.
    pub(crate) fn has_basic_rules(&self) -> bool {
        self.move_rules == MoveRules::FOUR && !self.has_costs() && self.count(Tile::Coin) == 0
    }

    /// Whether it has plain cells and basic rules.
    pub(crate) fn is_plain(&self) -> bool {
        self.has_plain_cells() && self.has_basic_rules()
    }

    pub(crate) fn has_keys(&self) -> bool {
        Letter::all().any(|letter| self.count(Tile::Key(letter)) > 0)
    }

    /// Whether there is more to a state than the person's cell.
    pub(crate) fn has_layouts(&self) -> bool {
        self.has_keys() || self.box_count() + self.count(Tile::Coin) > 0
    }

    /// Whether it can be won, or at least says how: by an exit, by plates or by coins.
    pub(crate) fn has_goal(&self) -> bool {
        self.count(Tile::Exit) + self.plate_count() + self.count(Tile::Coin) > 0
    }
}
