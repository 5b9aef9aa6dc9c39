//! "My program": the student's text, and its runs. A run that has ended is on Solve's timeline.

mod acting;
mod own_maze;
mod running;
mod state;
mod status;

pub(super) use own_maze::is_likely_maze;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use state::Field;
pub use state::{Action, MyProgram, Tried};
