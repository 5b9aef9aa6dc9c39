//! A file's cells, before their symbols have a meaning.

use super::Meaning;
use super::doubt::Doubt;
use super::error::quote;
use super::sheet::Sheet;

/// The number of a symbol. An ASCII character is its own number, so that a row of them is copied as it is.
pub type Id = u8;

/// What a short row lacks.
pub const PAD: Id = 0;
/// A wall that was drawn as a line or given as a bit.
pub const WALL: Id = 1;
pub const BLANK: Id = b' ';

const FIRST_NAMED: usize = 128;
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
pub struct Grid {
    pub sheet: Sheet,
    pub symbols: Symbols,
    pub unit: Unit,
    /// The meanings that the dialect fixes.
    pub known: Vec<(Id, Meaning)>,
    pub doubts: Vec<Doubt>,
    /// A doubt that ends when the user sets the start or the exit.
    pub ends_doubt: Option<Doubt>,
}

pub struct Symbols {
    names: Vec<String>,
    /// The latest symbol for each hash, which spares nearly every search of `names`.
    recent: [Id; 256],
}

impl Default for Symbols {
    fn default() -> Self {
        let mut names: Vec<String> = (0..FIRST_NAMED as u8).map(|byte| char::from(byte).into()).collect();
        names[usize::from(WALL)] = "wall".into();
        Self { names, recent: [PAD; 256] }
    }
}

impl Symbols {
    pub fn name(&self, id: Id) -> &str {
        self.names.get(usize::from(id)).map_or("", String::as_str)
    }

    /// The symbol's number, or why it cannot have one.
    #[inline]
    pub fn intern(&mut self, name: &str) -> Result<Id, String> {
        match *name.as_bytes() {
            [] => Ok(BLANK),
            [byte] => Ok(byte),
            _ => self.intern_long(name),
        }
    }

    fn intern_long(&mut self, name: &str) -> Result<Id, String> {
        let hash =
            usize::from(name.bytes().fold(0, |hash: u8, byte| hash.wrapping_mul(31).wrapping_add(byte)));
        if self.name(self.recent[hash]) == name {
            return Ok(self.recent[hash]);
        }
        let id = self.names.iter().position(|known| known == name).unwrap_or(self.names.len());
        if name.len() > MAX_SYMBOL_BYTES {
            return Err(format!("{} is too long to be a cell.", quote(name)));
        }
        self.recent[hash] =
            Id::try_from(id).map_err(|_| "there are too many different symbols for a maze.")?;
        if id == self.names.len() {
            self.names.push(name.into());
        }
        Ok(self.recent[hash])
    }
}

/// The part that a character plays in a drawing of lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Across,
    Down,
    Joint,
}

impl Stroke {
    pub fn of(symbol: &str) -> Option<Self> {
        match symbol.parse().ok()? {
            '-' | '_' | '=' | '—' | '–' | '─' | '━' | '═' => Some(Self::Across),
            '|' | '¦' | '│' | '┃' | '║' => Some(Self::Down),
            '+' | '\u{2500}'..='\u{257f}' => Some(Self::Joint),
            _ => None,
        }
    }
}
