//! A maze game and solver that shows its recursion.
//!
//! ```
//! use maze_escape::{Budget, Maze};
//!
//! let maze = Maze::parse("#####\n#S.E#\n#####")?;
//! let outcome = maze.shortest(None, Budget::default())?;
//! assert_eq!(outcome.moves().map(<[_]>::len), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Much of the core serves only the page or the API, so unused code is looked for in the build that has both.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "api")), allow(dead_code, unused_imports))]

mod app;
mod art;
mod check;
mod class;
mod document;
mod format;
mod job;
mod make;
mod maze;
mod play;
mod program;
mod rules;
mod search;
mod storage;
mod teach;
mod text;
mod trace;

#[cfg(all(target_arch = "wasm32", feature = "api"))]
mod api;
#[cfg(all(not(target_arch = "wasm32"), feature = "cli"))]
mod cli;
#[cfg(target_arch = "wasm32")]
mod js_text;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod testing;

pub use format::ReadError;
pub use job::Budget;
pub use maze::{Cell, Heading, Maze, MoveRules, RulesError};
pub use rules::{Order, OrderError, PlaceError, Way};
pub use search::{Algorithm, AllPaths, Direction, Outcome, Solver};
pub use trace::{Step, StepKind, Verdict};

#[cfg(all(not(target_arch = "wasm32"), feature = "cli"))]
#[doc(hidden)]
pub use cli::run_command_line;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use web::mount;
