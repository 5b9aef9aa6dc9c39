//! Why a player's move was not made.

use crate::maze::Letter;
use crate::rules::Refusal;

/// The rules' refusals and a game's own two. Each displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    #[error("That is the edge of the maze.")]
    Outside,
    #[error("The rules of this maze have no such move.")]
    NotAllowed,
    #[error("A diagonal move may not cut the corner of a wall here.")]
    CutsCorner,
    #[error("A box can only be pushed straight.")]
    DiagonalPush,
    #[error("A wall is in the way.")]
    Wall,
    #[error("A one-way cell lets you go only the way its arrow points.")]
    OneWay,
    #[error("Door {} is locked: find key {}.", .0.door(), .0.key())]
    Locked(Letter),
    #[error("The box will not move: it needs free floor behind it.")]
    BoxStuck,
    #[error("You have stood there before, and footprints cannot be crossed.")]
    Visited,
    #[error("You have already escaped.")]
    Finished,
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Outside => Self::Outside,
            Refusal::NotAllowed => Self::NotAllowed,
            Refusal::CutsCorner => Self::CutsCorner,
            Refusal::DiagonalPush => Self::DiagonalPush,
            Refusal::Wall => Self::Wall,
            Refusal::OneWay => Self::OneWay,
            Refusal::Locked(letter) => Self::Locked(letter),
            Refusal::BoxStuck => Self::BoxStuck,
        }
    }
}
