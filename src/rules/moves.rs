//! A move, what it costs, and why one is refused.

use crate::maze::{Cell, Direction, Letter, Maze, Tile};

/// What a search adds up along a way.
pub type Cost = u32;

/// A legal move, with enough to take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub direction: Direction,
    /// The cell stepped onto, before a teleport carries the person on.
    pub entered: Cell,
    pub pushes: bool,
    pub takes_key: bool,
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

    /// Whether it changes the keys held or the boxes.
    #[inline]
    pub fn changes_layout(self) -> bool {
        self.pushes || self.takes_key
    }

    /// The key that this move adds to those held.
    #[inline]
    pub fn key(self, maze: &Maze) -> Option<Letter> {
        match self.takes_key.then(|| maze.tile(self.entered)) {
            Some(Tile::Key(letter)) => Some(letter),
            _ => None,
        }
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Outside,
    Wall,
    OneWay,
    Locked(Letter),
    BoxStuck,
}
