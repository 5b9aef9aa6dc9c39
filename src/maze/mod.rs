//! The data: cells, tiles, costs, wall style and the maze.

mod cell;
mod census;
mod extras;
mod grid;
mod heading;
mod move_rules;
mod places;
mod tile;

pub use cell::Cell;
pub use extras::{Extras, most_bytes};
pub use grid::{MAX_CELLS, Maze};
pub use heading::Heading;
pub use move_rules::{MoveRules, RulesError};
pub use places::spell_size;
pub use tile::{Letter, Tile, symbol};
