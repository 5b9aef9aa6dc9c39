//! The words for a move, whichever search makes it.

use crate::maze::{Maze, Tile};
use crate::rules::{Move, Refusal, State};

/// To follow a direction's name.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotAllowed => "is not allowed".into(),
        Refusal::Outside => "is outside the maze".into(),
        Refusal::Wall => "is a wall".into(),
        Refusal::CutsCorner => "would cut a corner".into(),
        Refusal::OneWay => "is against the arrow".into(),
        Refusal::Locked(letter) => format!("needs key {}", letter.key()),
        Refusal::BoxStuck | Refusal::DiagonalPush => "is a box that cannot move".into(),
    }
}

/// What a move does besides moving, to follow "go left".
pub fn effect(maze: &Maze, step: Move) -> String {
    match maze.tile(step.entered) {
        _ if step.pushes => ", push the box".into(),
        Tile::Coin if step.picks_up => ", pick up the coin".into(),
        tile if step.picks_up => format!(", pick up {}", tile.name()),
        tile @ Tile::Door(_) => format!(" through {}", tile.name()),
        tile if maze.twin(step.entered).is_some() => format!(" through {}", tile.name()),
        _ => String::new(),
    }
}

/// What there is to say of having come to `state`: that it wins, or why an exit does not.
pub fn arrival(maze: &Maze, state: &State) -> Option<&'static str> {
    Some(match (maze.rules().has_escaped(state), maze.tile(state.at) == Tile::Exit) {
        (true, true) => "that is an exit",
        (true, false) if maze.plate_count() == 0 => "that was the last coin",
        (true, false) => "every plate holds a box",
        (false, true) if state.empty_plates() > 0 => "that is an exit, but a plate is still empty",
        (false, true) => "that is an exit, but a coin is still missing",
        (false, false) => return None,
    })
}
