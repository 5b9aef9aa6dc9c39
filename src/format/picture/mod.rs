//! Pictures of rectangular mazes.
//!
//! One of our own exports carries its maze as text. For any other: sort the pixels by `ink`, find the `lattice`
//! inside the `outline`, and `sample` each cell. That is done for the whole picture and for its `parts`, and
//! the `choice` weighs the results.

mod candidate;
mod choice;
mod file;
mod header;
mod ink;
mod lattice;
mod marks;
mod outline;
mod parts;
mod png;
mod repeats;
mod ruling;
mod sample;
mod svg;

pub use file::{Decoder, carried_maze, picture_decoder};
pub use header::picture_size;
pub use png::{PNG_CHUNK, pack};
pub use svg::svg_with_maze;

use self::candidate::Candidate;
use self::ink::{GREEN, INKS, RED};
use super::error::ReadError;
use super::meaning::Meaning;
use super::raw::RawMaze;

pub fn read(width: u32, height: u32, rgba: &[u8]) -> Result<RawMaze, ReadError> {
    header::check(width, height)?;
    if rgba.len() != width as usize * height as usize * 4 {
        return Err(ReadError::new("The picture's pixels do not match its size."));
    }
    let (chosen, doubt) = choice::choose(rgba.as_chunks().0, width as usize)?;
    let doubts = chosen.doubts().into_iter().chain(doubt).collect();
    let Candidate { grid, wall, ends_doubt, has_thin_walls, .. } = chosen;
    let mut raw = RawMaze { grid, doubts, ends_doubt, has_thin_lines: has_thin_walls, ..RawMaze::default() };
    let mut ids = [0; INKS.len()];
    for (id, name) in ids.iter_mut().zip(INKS) {
        *id = raw.intern(name).map_err(ReadError::new)?;
    }
    raw.grid.cells.iter_mut().for_each(|cell| *cell = ids[usize::from(*cell)]);
    raw.known = vec![(ids[usize::from(wall)], Meaning::Wall), (ids[usize::from(wall ^ 1)], Meaning::Floor)];
    for (ink, end) in [(GREEN, Meaning::Start), (RED, Meaning::Exit)] {
        let id = ids[usize::from(ink)];
        if memchr::memchr_iter(id, &raw.grid.cells).count() == 1 {
            raw.known.push((id, end));
        }
    }
    Ok(raw)
}
