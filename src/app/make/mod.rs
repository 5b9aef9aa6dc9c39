//! Make mode: the tools that edit the open maze, and its review.

mod findings;
mod state;

pub use state::{Action, Edited, Make, Tool};
