//! Play mode: the help that is worked out beside the document's game.

mod activity;
mod feedback;
mod hinting;
mod replay;
mod state;
mod status;
mod win;

pub use state::{Action, Play};
