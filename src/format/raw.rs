//! A file's cells, before their symbols have a meaning.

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

#[derive(Default)]
pub struct RawMaze {
    pub grid: Grid,
    pub symbols: Symbols,
    pub unit: Unit,
    /// The meanings that the dialect fixes.
    pub known: Vec<(Symbol, Meaning)>,
    pub doubts: Vec<Doubt>,
    /// A doubt that ends when the user sets the start or the exit.
    pub ends_doubt: Option<Doubt>,
}

impl RawMaze {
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
