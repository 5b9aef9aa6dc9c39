//! Play mode: the help that is worked out beside the document's game.

mod activity;
mod hinting;
mod state;
mod status;

pub use state::{Action, Play};
