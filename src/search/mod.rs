//! The searches, and what can be worked out about a maze.

mod algorithm;
mod all_paths;
mod backtrack;
mod between;
mod bounds;
mod breadth_first;
mod cells;
mod coins;
mod dead_ends;
mod estimate;
mod explain;
mod field;
mod first_cell;
mod frontier;
mod graph;
mod layouts;
mod outcome;
mod pushes;
mod recorder;
mod rooms;
mod seen;
mod shortest;
mod solver;
mod table;
mod terrain;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walk;
mod wall_follower;
mod warehouse;

pub use algorithm::Algorithm;
pub use all_paths::{AllPaths, PathCounter};
pub use breadth_first::{flood, way_to};
pub use cells::CellSet;
pub use dead_ends::{DeadEnd, DeadEnds};
pub use explain::Explanation;
pub use first_cell::first_cell;
pub use graph::StateGraph;
pub use layouts::{Layout, layout_work};
pub use outcome::{Direction, Outcome};
pub use pushes::Aim;
pub use recorder::Recorder;
pub use seen::StateSet;
pub use shortest::Planner;
pub use solver::Solver;
pub use walk::shortest_walk;

pub use crate::rules::Order;
pub use crate::trace::{Found, Verdict};
