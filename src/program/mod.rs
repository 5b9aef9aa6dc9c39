//! A student's own program. A `Runner` gives a `Recording` of it, in which the `Solver` is found. Its calls are the
//! `Walk` on the board, and with the output they are judged. All that together is an `Attempt`.

mod attempt;
mod causes;
mod endings;
mod judge;
mod layout;
mod printed;
mod recording;
mod runner;
mod setting;
mod solver;
mod source;
mod story;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;
mod trial;
mod visits;
mod walk;

pub use attempt::{Attempt, Attempted};
pub use layout::{Layout, LayoutError};
pub use recording::{Happening, Recording};
pub use runner::{Launch, MazeFile, Readiness, Runner, record};
pub use setting::Setting;
pub use solver::Choice;
pub use source::{MAX_PROGRAM_BYTES, Program, foreign_language, is_python, is_python_name};
pub use trial::{Trial, attempt_each, try_test_mazes};
