//! Bytes to a `Maze` and back.
//!
//! Other people's files go through one pipeline: `find` the text's mazes, split one into `cells`, give the
//! symbols their meaning by a `legend`, and settle the `ends`.

mod cells;
mod dialect;
mod doubt;
mod ends;
mod error;
mod export;
mod find;
mod header;
mod legend;
mod meaning;
mod moving_ai;
mod native;
mod notes;
mod picture;
mod raw;
mod read;
mod reading;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod wall_table;
mod words;

pub use dialect::Dialect;
pub use error::ReadError;
pub use export::{TextFormat, export};
pub use meaning::{LegendEntry, Meaning};
pub use picture::{Decoder, picture_decoder, picture_size, png_chunk, svg_with_maze};
pub use read::{MAX_FILE_BYTES, check_file_size, read, read_picture};
pub use reading::{ReadOptions, Reading, Rival, Side};
