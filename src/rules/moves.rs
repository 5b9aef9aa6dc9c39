//! A move, what it costs, and why one is refused.

use crate::maze::{Cell, Heading, Letter, Maze, Tile};

/// What a search adds up along a way. It is a whole number, so that equal ways tie exactly.
pub type Cost = u64;

/// The `Cost` of a straight move onto bare floor. So a diagonal's factor counts to seven decimals.
pub const UNIT_COST: Cost = 10_000_000;

/// A legal move, with enough to take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub direction: Heading,
    /// The cell stepped onto, before a teleport carries the person on.
    pub entered: Cell,
    pub pushes: bool,
    /// A key or a coin.
    pub picks_up: bool,
}

impl Move {
    pub fn origin(self) -> Cell {
        self.entered.toward(self.direction.opposite())
    }

    /// Where the person stands afterwards.
    #[inline]
    pub fn end(self, maze: &Maze) -> Cell {
        maze.twin(self.entered).unwrap_or(self.entered)
    }

    /// Where a pushed box goes.
    pub fn beyond(self) -> Cell {
        self.entered.toward(self.direction)
    }

    /// Whether it changes the keys held, the coins or the boxes.
    #[inline]
    pub fn changes_layout(self) -> bool {
        self.pushes || self.picks_up
    }

    /// The key that this move adds to those held.
    #[inline]
    pub fn key(self, maze: &Maze) -> Option<Letter> {
        match self.picks_up.then(|| maze.tile(self.entered)) {
            Some(Tile::Key(letter)) => Some(letter),
            _ => None,
        }
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The maze's rules have no such move.
    NotAllowed,
    Outside,
    Wall,
    CutsCorner,
    OneWay,
    Locked(Letter),
    BoxStuck,
    DiagonalPush,
}
