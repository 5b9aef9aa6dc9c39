//! Bytes to a `Maze` and back.
//!
//! Other people's files are read by weighing. Finders offer the text's blocks, dialects offer a block's `cells`,
//! and each `legend` with each choice of `ends` is a `candidate`. `evidence` alone says what each reason weighs.
//! The best is the maze, and a runner-up that comes close is one of the `questions`.

mod alternatives;
mod block;
mod candidate;
mod cells;
mod choice;
mod dialect;
mod doubt;
mod ends;
mod error;
mod evidence;
mod export;
mod find;
mod foreign;
mod legend;
mod looks;
mod meaning;
mod moving_ai;
mod native;
mod native_extras;
mod notes;
mod number_grid;
mod parts;
mod picture;
mod printed;
mod questions;
mod raw;
mod read;
mod reading;
mod room_records;
mod rows;
mod sokoban;
mod source;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod wall_table;
mod words;

pub use dialect::Dialect;
pub use doubt::Doubt;
pub use error::{ReadError, list};
pub use export::{TextFormat, export};
pub use meaning::{LegendEntry, Meaning};
pub use picture::{Decoder, PNG_CHUNK, pack, picture_decoder, picture_size, svg_with_maze};
pub use read::{MAX_FILE_BYTES, check_file_size, read, read_picture};
pub use reading::{Alternative, ReadOptions, Reading, Rival, Side};
