//! Solve mode: one search, or up to four side by side, on one timeline.

mod acting;
mod activity;
mod answers;
mod attempt;
mod check;
mod checking;
mod dragging;
mod film;
mod lines;
mod paths;
mod playback;
mod predicting;
mod run;
mod running_to;
mod shortest;
mod state;
mod status;

pub use acting::Action;
pub use film::Film;
pub use state::{Solve, Until};
