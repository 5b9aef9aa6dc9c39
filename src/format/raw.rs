//! A file's cells, before their symbols have a meaning.

use super::dialect::Dialect;
use super::doubt::Doubt;
use super::error::quote;
use super::meaning::Meaning;
use crate::text::{Grid, Symbol, Symbols};

const MAX_SYMBOL_BYTES: usize = 40;

/// What the coordinates in a file count.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Unit {
    #[default]
    Cells,
    /// The rooms between thin walls.
    Rooms,
    /// Rooms, in a format that puts x first.
    RoomsXFirst,
}

#[derive(Clone, Default)]
pub struct RawMaze {
    pub dialect: Option<Dialect>,
    pub grid: Grid,
    pub symbols: Symbols,
    pub unit: Unit,
    /// Whether it is a picture whose walls are lines.
    pub has_thin_lines: bool,
    /// The meanings that the dialect fixes.
    pub known: Vec<(Symbol, Meaning)>,
    pub doubts: Vec<Doubt>,
    /// A doubt that ends when the user sets the start or the exit.
    pub ends_doubt: Option<Doubt>,
}

impl RawMaze {
    /// The same symbols in the grid that another dialect makes of this one.
    pub fn redrawn(&self, dialect: Dialect, grid: Grid) -> Self {
        Self {
            dialect: Some(dialect),
            grid,
            symbols: self.symbols.clone(),
            doubts: self.doubts.clone(),
            ..Self::default()
        }
    }

    /// How often each symbol stands.
    pub fn counts(&self) -> [usize; 256] {
        // Four tallies, so that a run of one symbol does not wait on one counter.
        let mut tallies = [[0; 256]; 4];
        for cells in self.grid.cells.chunks(4) {
            tallies.iter_mut().zip(cells).for_each(|(tally, &id)| tally[usize::from(id)] += 1);
        }
        std::array::from_fn(|id| tallies.iter().map(|tally| tally[id]).sum())
    }

    /// The symbol's number, or why it cannot have one.
    #[inline(always)]
    pub fn intern(&mut self, name: &str) -> Result<Symbol, String> {
        if name.len() > MAX_SYMBOL_BYTES {
            return Err(format!("{} is too long to be a cell.", quote(name)));
        }
        self.symbols.intern(name).ok_or_else(|| "there are too many different symbols for a maze.".into())
    }
}

/// The part that a character plays in a drawing of lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinePart {
    Across,
    Down,
    Joint,
}

impl LinePart {
    pub fn of(symbol: &str) -> Option<Self> {
        match symbol.parse().ok()? {
            '-' | '_' | '=' | '—' | '–' | '─' | '━' | '═' => Some(Self::Across),
            '|' | '¦' | '│' | '┃' | '║' => Some(Self::Down),
            '+' | '\u{2500}'..='\u{257f}' => Some(Self::Joint),
            _ => None,
        }
    }
}
