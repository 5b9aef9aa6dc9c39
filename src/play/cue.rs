//! What a move has done that is worth a sound or a flourish.

use crate::maze::{Maze, Tile};
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Refusal,
    Push,
    /// A box has been pushed onto a plate.
    Plate,
    Key,
    Coin,
    Door,
    Teleport,
    Win,
    /// The win of the last level.
    Ending,
}

impl Cue {
    /// For a move that does not win.
    pub fn of(step: Move, maze: &Maze) -> Option<Self> {
        Some(match maze.tile(step.entered) {
            _ if step.pushes && maze.tile(step.beyond()) == Tile::Plate => Self::Plate,
            Tile::Coin if step.picks_up => Self::Coin,
            _ if step.picks_up => Self::Key,
            _ if step.pushes => Self::Push,
            Tile::Door(_) => Self::Door,
            Tile::Teleport(_) if maze.twin(step.entered).is_some() => Self::Teleport,
            _ => return None,
        })
    }
}
