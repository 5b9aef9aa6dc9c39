//! The searches, their record, and what can be worked out about a maze.

mod arena;
mod backtrack;
mod bounds;
mod breadth_first;
mod dead_ends;
mod estimate;
mod explain;
mod field;
mod flood;
mod frontier;
mod options;
mod outcome;
mod pushes;
mod recording;
mod seen;
mod shortest;
mod solver;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod timeline;

pub use breadth_first::{breadth_first, flood};
pub use dead_ends::{DeadEnd, DeadEnds};
pub use explain::Explanation;
pub use options::{Algorithm, Order, OrderError};
pub use outcome::{Found, Outcome};
pub use recording::Tally;
pub use shortest::Planner;
pub use solver::Solver;
pub use timeline::Timeline;
