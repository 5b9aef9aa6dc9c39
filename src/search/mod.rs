//! The searches, and what can be worked out about a maze.

mod backtrack;
mod bounds;
mod breadth_first;
mod cells;
mod dead_ends;
mod estimate;
mod explain;
mod field;
mod frontier;
mod graph;
mod layouts;
mod pushes;
mod recorder;
mod seen;
mod shortest;
mod solver;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walk;

pub use breadth_first::{flood, way_to};
pub use cells::CellSet;
pub use dead_ends::{DeadEnd, DeadEnds};
pub use explain::Explanation;
pub use graph::StateGraph;
pub use layouts::{Layout, layout_work};
pub use pushes::Aim;
pub use recorder::{Algorithm, Recorder};
pub use seen::StateSet;
pub use shortest::Planner;
pub use solver::Solver;
pub use walk::shortest_walk;

pub use crate::rules::Order;
pub use crate::trace::{Found, Outcome};
