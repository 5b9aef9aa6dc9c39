//! A game: its history, hints and levels.

mod advice;
pub mod footprints;
mod game;
mod graph;
pub mod levels;
mod refused;
mod self_avoiding;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walk;

pub use advice::{Prospect, Rescue};
pub use game::{Change, Game};
pub use graph::StateGraph;
pub use refused::Refused;
