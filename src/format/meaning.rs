//! What a file's symbol stands for.

use crate::maze::{Tile, symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    Wall,
    Floor,
    Start,
    Exit,
    Box,
    Plate,
    BoxOnPlate,
    StartOnPlate,
    /// The key, door, teleport or one-way cell that the symbol is in the maze format.
    Mechanic,
}

impl Meaning {
    const ALL: [Self; 9] = [
        Self::Wall,
        Self::Floor,
        Self::Start,
        Self::Exit,
        Self::Box,
        Self::Plate,
        Self::BoxOnPlate,
        Self::StartOnPlate,
        Self::Mechanic,
    ];

    /// Its name in the JavaScript API, and an `<option>`'s value.
    pub fn name(self) -> &'static str {
        ["wall", "floor", "start", "exit", "box", "plate", "box-on-plate", "start-on-plate", "mechanic"]
            [self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|meaning| meaning.name() == name)
    }

    /// What `symbol` can be made to mean.
    pub fn choices(symbol: &str) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |meaning| meaning.cell(symbol).is_some())
    }

    /// How to name it for `symbol` in a sentence or a list: "box on plate", "door A".
    pub fn label(self, symbol: &str) -> String {
        match (self, self.cell(symbol)) {
            (Self::Mechanic, Some(cell)) => Tile::under(cell).name(),
            _ => self.name().replace('-', " "),
        }
    }

    /// The symbol of the maze format that `symbol` becomes.
    pub(super) fn cell(self, symbol: &str) -> Option<u8> {
        Some(match self {
            Self::Wall => Tile::Wall.symbol(),
            Self::Floor => Tile::Floor.symbol(),
            Self::Start => symbol::START,
            Self::Exit => Tile::Exit.symbol(),
            Self::Box => symbol::BOX,
            Self::Plate => Tile::Plate.symbol(),
            Self::BoxOnPlate => symbol::BOX_ON_PLATE,
            Self::StartOnPlate => symbol::START_ON_PLATE,
            Self::Mechanic => {
                let &[byte] = symbol.as_bytes() else { return None };
                match Tile::from_symbol(byte)? {
                    Tile::Wall | Tile::Floor | Tile::Exit | Tile::Plate => return None,
                    _ => byte,
                }
            }
        })
    }

    pub(super) fn is_start(self) -> bool {
        matches!(self, Self::Start | Self::StartOnPlate)
    }
}

/// A symbol found in the file.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct LegendEntry {
    /// As `ReadOptions::legend` takes it. A blank cell is one space.
    pub symbol: String,
    pub count: usize,
    pub meaning: Meaning,
}
