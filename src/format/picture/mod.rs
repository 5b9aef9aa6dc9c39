//! Pictures of rectangular mazes.

mod header;

pub use header::picture_size;

use super::{ReadError, ReadOptions, Reading, ends};
use crate::maze::Maze;

/// Reads a decoded picture, four bytes a pixel.
pub fn read_picture(
    width: u32,
    height: u32,
    rgba: &[u8],
    _options: &ReadOptions,
) -> Result<Reading, ReadError> {
    header::check(width, height)?;
    ReadError::check_area(height as usize, width as usize)?;
    let cells = rgba.chunks(4).map(|pixel| if pixel[1] < 128 { b'#' } else { b'.' }).collect();
    let mut doubts = Vec::new();
    let maze = ends::complete(Maze::new(width as usize, cells), &mut doubts);
    Ok(Reading { doubts, ..maze.into() })
}
