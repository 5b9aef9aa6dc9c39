//! Bytes to a `Maze` and back.

mod array;
mod ends;
mod error;
mod export;
mod grid;
mod meaning;
mod native;
mod picture;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use error::ReadError;
pub use export::{ExportError, TextFormat, export};
pub use meaning::{LegendEntry, Meaning};
pub use picture::{picture_size, read_picture};

use crate::maze::{Cell, Maze};

/// The largest file that is read: 64 MiB.
pub const MAX_FILE_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// Which of the file's mazes, from 0.
    pub index: usize,
    /// What symbols mean, whatever the reader would guess. Of two entries for a symbol, the later counts.
    pub legend: Vec<(String, Meaning)>,
    /// Makes the start the exit, and the first exit the start.
    pub swap_ends: bool,
    /// Makes this cell the only exit, after any swap.
    pub exit: Option<Cell>,
}

/// A maze, with what the reader has to say about its file.
#[derive(Clone, Debug)]
pub struct Reading {
    pub maze: Maze,
    /// How many mazes the file holds.
    pub count: usize,
    /// A sentence for each guess.
    pub doubts: Vec<String>,
    /// One for each of the file's mazes, and empty for a maze that has none.
    pub titles: Vec<String>,
    /// The file's symbols, the commonest first. Empty where the format leaves nothing to choose.
    pub legend: Vec<LegendEntry>,
    /// Whether `ReadOptions::swap_ends` has anything to swap.
    pub can_swap_ends: bool,
}

impl From<Maze> for Reading {
    fn from(maze: Maze) -> Self {
        let titles = vec![maze.title().into()];
        Self { maze, count: 1, doubts: Vec::new(), titles, legend: Vec::new(), can_swap_ends: false }
    }
}

/// Reads what `Maze::to_text` wrote, even of a half-made maze with a lone teleport.
pub fn read_draft(text: &str) -> Result<Maze, ReadError> {
    check_file_size(text.len() as u64)?;
    if !native::has_header(text) {
        return Err(ReadError::at(1, 1, "this is not the maze format."));
    }
    native::read(text, true)
}

/// Refuses a file by its size alone, so that a caller need not load it first.
pub fn check_file_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_FILE_BYTES as u64 {
        return Err(ReadError::new("The file is larger than the limit of 64 MiB."));
    }
    Ok(())
}

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    check_file_size(bytes.len() as u64)?;
    if options.index > 0 {
        return Err(ReadError::new(format!(
            "The file has one maze, so there is no index {}.",
            options.index
        )));
    }
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{feff}');
    let mut doubts = Vec::new();
    let maze = if native::has_header(text) {
        native::read(text, false)?
    } else {
        let maze = if text.contains('{') { array::read(text)? } else { grid::read(text, false)? };
        ends::complete(maze, &mut doubts)
    };
    Ok(Reading { doubts, ..maze.into() })
}

impl Maze {
    /// Reads the first maze of a file.
    pub fn parse(input: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        Ok(read(input.as_ref(), &ReadOptions::default())?.maze)
    }

    /// The maze in the maze format, which `parse` reads back equal.
    pub fn to_text(&self) -> String {
        native::write(self)
    }
}
