//! Solve mode: one search, or three side by side, on one timeline.

mod activity;
mod answers;
mod playback;
mod run;
mod state;
mod status;

pub use state::{Action, Solve};
