//! The third stage: what is wrong with an output, and so its grade.

mod all_paths;
mod case;
mod doubt;
mod lengths;
mod logs;
mod mistakes;
mod output;
mod paths;
mod problem;
mod scope;
mod shown;
mod task;
mod verdicts;

pub use case::Case;
pub use logs::breach;
pub use output::judge;
pub use problem::{Mistake, Problem, Unclear, What};
pub use scope::about_the_maze;
