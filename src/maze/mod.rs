//! The data: cells, tiles and the maze.

mod cell;
mod census;
mod grid;
mod tile;

pub use cell::{Cell, Direction};
pub use grid::{MAX_CELLS, Maze};
pub use tile::{Letter, Tile, symbol};
