//! Solve mode: one search, or up to four side by side, on one timeline.

mod activity;
mod answers;
mod check;
mod checking;
mod dragging;
mod paths;
mod playback;
mod run;
mod state;
mod status;

pub use state::{Action, Solve};
