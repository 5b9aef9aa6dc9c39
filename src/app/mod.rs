//! The state of the page, with no browser in it. Input becomes an `Action`, `App::update` applies it, and
//! drawing reads the result.

mod action;
mod activity;
mod browsing;
pub mod camera;
pub mod class;
mod commands;
mod correcting;
mod dead_end_marks;
mod editing;
mod effects;
pub mod library;
pub mod make;
pub mod markup;
mod next_game;
pub mod notice;
mod offer;
mod opened;
mod opening;
pub mod play;
mod pointing;
pub mod program;
mod progress;
mod recall;
pub mod receipt;
mod receiving;
mod rule_changes;
mod running;
mod saving;
pub mod solve;
mod stage;
mod state;
pub mod status;
mod task;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod update;
mod viewing;

pub use action::{Action, Choosing, Done, Incoming, Mazes, Open, RuleChange, View};
pub use commands::{Command, Work};
pub use correcting::asks_for_exit;
pub use next_game::NextGame;
pub use offer::OfferKind;
pub use pointing::Drag;
pub use state::{App, Services};
pub use task::NOTICEABLE;
