//! What can be painted, and what it makes of a cell.

use crate::maze::{Cell, Heading, Letter, Maze, Tile, symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Wall,
    Floor,
    /// Moves the start, if there is one.
    Start,
    Exit,
    OneWay(Heading),
    /// Gives a waiting teleport its twin, or else begins a pair with the next free digit.
    Teleport,
    /// The letter is one of `Letter::all`.
    Key(Letter),
    Door(Letter),
    Box,
    Plate,
    Coin,
    /// Gives what is not wall this cost, from 1, and leaves it as it is.
    Cost(u8),
}

impl Brush {
    /// The brush that paints this symbol of the maze format.
    pub fn of(symbol: u8) -> Self {
        match (symbol, Tile::under(symbol)) {
            (symbol::START, _) => Self::Start,
            (symbol::BOX, _) => Self::Box,
            (_, Tile::Wall) => Self::Wall,
            (_, Tile::Floor) => Self::Floor,
            (_, Tile::Exit) => Self::Exit,
            (_, Tile::Plate) => Self::Plate,
            (_, Tile::Coin) => Self::Coin,
            (_, Tile::OneWay(direction)) => Self::OneWay(direction),
            (_, Tile::Teleport(_)) => Self::Teleport,
            (_, Tile::Key(letter)) => Self::Key(letter),
            (_, Tile::Door(letter)) => Self::Door(letter),
        }
    }

    /// Whether a stroke leaves only one, where it ends.
    pub fn is_single(self) -> bool {
        matches!(self, Self::Start | Self::Teleport)
    }

    /// Among thin walls: walls go between the rooms, the ends in a room or in the outer wall, and the rest in rooms.
    #[inline]
    pub fn suits(self, maze: &Maze, cell: Cell) -> bool {
        let is_outer =
            || [0, maze.rows() - 1].contains(&cell.row) || [0, maze.cols() - 1].contains(&cell.col);
        !maze.has_thin_walls()
            || match self {
                _ if cell.is_post() => false,
                Self::Wall => !cell.is_room(),
                Self::Floor => true,
                Self::Start | Self::Exit => cell.is_room() || is_outer(),
                _ => cell.is_room(),
            }
    }

    /// What it paints on floor. `None` for a teleport when all ten pairs are placed.
    pub fn symbol(self, maze: &Maze) -> Option<u8> {
        let digit_used =
            |times| (1..=10).map(|digit| Tile::Teleport(digit % 10)).find(|&tile| maze.count(tile) == times);
        let tile = match self {
            Self::Start => return Some(symbol::START),
            Self::Box => return Some(symbol::BOX),
            Self::Wall => Tile::Wall,
            Self::Floor | Self::Cost(_) => Tile::Floor,
            Self::Coin => Tile::Coin,
            Self::Exit => Tile::Exit,
            Self::OneWay(direction) => Tile::OneWay(direction),
            Self::Teleport => digit_used(1).or_else(|| digit_used(0))?,
            Self::Key(letter) => Tile::Key(letter),
            Self::Door(letter) => Tile::Door(letter),
            Self::Plate => Tile::Plate,
        };
        Some(tile.symbol())
    }
}

/// `paint` over `old`: a plate goes under a box or the start, and all else is replaced.
#[inline]
pub fn blend(old: u8, paint: u8) -> u8 {
    const PLATE: u8 = Tile::Plate.symbol();
    match (paint, old) {
        (symbol::BOX, _) if Tile::under(old) == Tile::Plate => symbol::BOX_ON_PLATE,
        (symbol::START, _) if Tile::under(old) == Tile::Plate => symbol::START_ON_PLATE,
        (PLATE, symbol::BOX | symbol::BOX_ON_PLATE) => symbol::BOX_ON_PLATE,
        (PLATE, symbol::START | symbol::START_ON_PLATE) => symbol::START_ON_PLATE,
        _ => paint,
    }
}
