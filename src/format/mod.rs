//! Bytes to a `Maze` and back.

mod array;
mod ends;
mod error;
mod grid;
mod native;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use error::ReadError;

use crate::maze::Maze;

/// The largest file that is read: 64 MiB.
pub const MAX_FILE_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// Which of the file's mazes, from 0.
    pub index: usize,
}

/// A maze, with what the reader has to say about its file.
#[derive(Clone, Debug)]
pub struct Reading {
    pub maze: Maze,
    /// How many mazes the file holds.
    pub count: usize,
    /// A sentence for each guess.
    pub doubts: Vec<String>,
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
        native::read(text)?
    } else {
        let maze = if text.contains('{') { array::read(text)? } else { grid::read(text)? };
        ends::complete(maze, &mut doubts)
    };
    Ok(Reading { maze, count: 1, doubts })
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
