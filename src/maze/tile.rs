//! What a cell is made of, and its symbol in the maze format.

use super::heading::Heading;

/// The symbols for what stands on a tile, which `Tile::symbol` cannot give.
pub mod symbol {
    pub const START: u8 = b'S';
    pub const START_ON_PLATE: u8 = b'+';
    pub const BOX: u8 = b'$';
    pub const BOX_ON_PLATE: u8 = b'*';
}

/// What ties a key to its doors: 0 is `a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(pub u8);

impl Letter {
    /// Every letter but `e`, `s` and `v`, whose symbols mean something else.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..26).map(Self).filter(|&letter| Tile::from_symbol(letter.key() as u8) == Some(Tile::Key(letter)))
    }

    pub fn key(self) -> char {
        char::from(b'a' + self.0)
    }

    pub fn door(self) -> char {
        char::from(b'A' + self.0)
    }
}

/// The part of a cell that never moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Wall,
    Floor,
    Exit,
    Plate,
    Coin,
    /// Its arrow is straight.
    OneWay(Heading),
    /// Its digit, 0 to 9.
    Teleport(u8),
    Key(Letter),
    Door(Letter),
}

impl Tile {
    /// The tile that a symbol of the maze format shows, or that lies under its box or start.
    pub const fn from_symbol(symbol: u8) -> Option<Self> {
        Some(match symbol {
            b'#' => Self::Wall,
            b'.' | b' ' | symbol::START | symbol::BOX => Self::Floor,
            b'E' => Self::Exit,
            b'_' | symbol::START_ON_PLATE | symbol::BOX_ON_PLATE => Self::Plate,
            b'%' => Self::Coin,
            b'^' => Self::OneWay(Heading::Up),
            b'v' => Self::OneWay(Heading::Down),
            b'<' => Self::OneWay(Heading::Left),
            b'>' => Self::OneWay(Heading::Right),
            b'0'..=b'9' => Self::Teleport(symbol - b'0'),
            b'e' | b's' | b'V' => return None,
            b'a'..=b'z' => Self::Key(Letter(symbol - b'a')),
            b'A'..=b'Z' => Self::Door(Letter(symbol - b'A')),
            _ => return None,
        })
    }

    pub const fn symbol(self) -> u8 {
        match self {
            Self::Wall => b'#',
            Self::Floor => b'.',
            Self::Exit => b'E',
            Self::Plate => b'_',
            Self::Coin => b'%',
            Self::OneWay(direction) => b"^v<>"[direction as usize],
            Self::Teleport(digit) => b'0' + digit,
            Self::Key(letter) => b'a' + letter.0,
            Self::Door(letter) => b'A' + letter.0,
        }
    }

    /// `from_symbol` by table, for the searches' inner loops. An unknown symbol is a wall.
    #[inline(always)]
    pub fn under(symbol: u8) -> Self {
        static TABLE: [Tile; 256] = {
            let mut table = [Tile::Wall; 256];
            let mut symbol = 0;
            while symbol < table.len() {
                if let Some(tile) = Tile::from_symbol(symbol as u8) {
                    table[symbol] = tile;
                }
                symbol += 1;
            }
            table
        };
        TABLE[usize::from(symbol)]
    }

    /// How to name it in a sentence.
    pub fn name(self) -> String {
        match self {
            Self::Wall => "wall".into(),
            Self::Floor => "floor".into(),
            Self::Exit => "exit".into(),
            Self::Plate => "plate".into(),
            Self::Coin => "coin".into(),
            Self::OneWay(direction) => format!("one-way {}", direction.name()),
            Self::Teleport(digit) => format!("teleport {digit}"),
            Self::Key(letter) => format!("key {}", letter.key()),
            Self::Door(letter) => format!("door {}", letter.door()),
        }
    }
}
