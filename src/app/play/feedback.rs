//! How a move is answered: by motion, by sound, and in words for a screen reader.

use std::time::Duration;

use crate::app::stage::Stage;
use crate::maze::Tile;
use crate::play::levels::LEVELS;
use crate::play::{Cue, Game, Win};
use crate::rules::Move;

/// Answers that came any faster would be only noise.
const QUICKEST: Duration = Duration::from_millis(40);

/// The next move is due in `interval`.
pub fn show_move(step: Move, wins: bool, interval: Duration, stage: &mut Stage) {
    stage.glide(step, false, interval);
    let cue = match wins {
        true if is_ending(stage) => Some(Cue::Ending),
        true => Some(Cue::Win),
        false => Cue::of(step, stage.maze()).filter(|_| interval >= QUICKEST),
    };
    let Some(cue) = cue else { return };
    stage.sound(cue);
    if !stage.prefers_stillness && cue != Cue::Push {
        stage.effects.add_burst(cue, step);
    }
}

/// Whether the player has won the last level.
pub fn is_ending(stage: &Stage) -> bool {
    let document = &stage.document;
    document.level() == Some(LEVELS.len() - 1) && document.game.as_ref().and_then(Win::of).is_some()
}

/// What a move did, for a screen reader.
pub fn report(step: Move, game: &Game) -> String {
    let deed = match game.maze().tile(step.entered) {
        _ if step.pushes => format!("Pushed a box {}", step.direction.name()),
        Tile::Coin if step.picks_up => "Took a coin".into(),
        tile if step.picks_up => format!("Took {}", tile.name()),
        Tile::Floor | Tile::Key(_) | Tile::Coin => format!("Moved {}", step.direction.name()),
        tile @ (Tile::Teleport(_) | Tile::Door(_)) => format!("Went through {}", tile.name()),
        tile => format!("Stepped onto {}", tile.name()),
    };
    format!("{deed}: {}.", game.maze().place(game.state().at))
}
