//! A game: its history, hints and levels.

mod advice;
mod cue;
pub mod footprints;
mod game;
pub mod levels;
mod refused;
mod self_avoiding;
mod stars;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use advice::{Hint, Prospect, Rescue};
pub use cue::Cue;
pub use game::{Act, Change, Game, Mover};
pub use refused::Refused;
pub use stars::{MOST_STARS, Win};
