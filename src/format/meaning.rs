//! What a file's symbol stands for.

use crate::maze::{Tile, symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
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
    Coin,
    /// Floor that costs this much to enter, from 1.
    Cost(u8),
}

/// What a symbol that is no number can be made to cost on the page.
const LISTED_COSTS: std::ops::RangeInclusive<u8> = 2..=10;

impl Meaning {
    /// Each with its name in the JavaScript API.
    const NAMED: [(Self, &str); 10] = [
        (Self::Wall, "wall"),
        (Self::Floor, "floor"),
        (Self::Start, "start"),
        (Self::Exit, "exit"),
        (Self::Box, "box"),
        (Self::Plate, "plate"),
        (Self::BoxOnPlate, "box-on-plate"),
        (Self::StartOnPlate, "start-on-plate"),
        (Self::Mechanic, "mechanic"),
        (Self::Coin, "coin"),
    ];

    /// A cost is a kind of floor.
    pub fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(meaning, _)| *meaning == self).map_or("floor", |(_, name)| name)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(_, known)| *known == name).map(|&(meaning, _)| meaning)
    }

    /// An `<option>`'s value.
    pub fn value(self) -> String {
        if let Self::Cost(cost) = self { cost.to_string() } else { self.name().into() }
    }

    pub fn from_value(value: &str) -> Option<Self> {
        Self::from_name(value).or_else(|| Self::cost_of(value))
    }

    /// The cost that a number spells.
    pub(super) fn cost_of(symbol: &str) -> Option<Self> {
        Self::cost(symbol.parse().ok()?)
    }

    /// `None` unless it is a whole number from 1 to 255.
    pub fn cost(number: f64) -> Option<Self> {
        (number >= 1.0 && f64::from(number as u8) == number).then_some(Self::Cost(number as u8))
    }

    /// What `symbol` can be made to mean.
    pub fn choices(symbol: &str) -> impl Iterator<Item = Self> {
        let named =
            Self::NAMED.into_iter().map(|(meaning, _)| meaning).filter(move |it| it.cell(symbol).is_some());
        let own = Self::cost_of(symbol);
        named.chain(own).chain(LISTED_COSTS.map(Self::Cost).filter(move |_| own.is_none()))
    }

    /// How to name it for `symbol` in a sentence or a list: "box on plate", "door A".
    pub fn label(self, symbol: &str) -> String {
        match (self, self.cell(symbol)) {
            (Self::Mechanic, Some(cell)) => Tile::under(cell).name(),
            (Self::Cost(cost), _) => format!("floor that costs {cost}"),
            _ => self.name().replace('-', " "),
        }
    }

    /// The symbol of the maze format that `symbol` becomes.
    pub(super) fn cell(self, symbol: &str) -> Option<u8> {
        Some(match self {
            Self::Wall => Tile::Wall.symbol(),
            Self::Floor | Self::Cost(_) => Tile::Floor.symbol(),
            Self::Coin => Tile::Coin.symbol(),
            Self::Start => symbol::START,
            Self::Exit => Tile::Exit.symbol(),
            Self::Box => symbol::BOX,
            Self::Plate => Tile::Plate.symbol(),
            Self::BoxOnPlate => symbol::BOX_ON_PLATE,
            Self::StartOnPlate => symbol::START_ON_PLATE,
            Self::Mechanic => {
                let &[byte] = symbol.as_bytes() else { return None };
                match Tile::from_symbol(byte)? {
                    Tile::Wall | Tile::Floor | Tile::Exit | Tile::Plate | Tile::Coin => return None,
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
