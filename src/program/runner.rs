//! All that the page asks of a language. Another one needs a `Runner` that writes a `Recording`'s entries, and no more.

use std::sync::Arc;

use futures_util::future::LocalBoxFuture;
use serde::{Deserialize, Serialize};

use super::recording::{Ending, Recording};
use super::source::{Program, foreign_language, is_python_name};
use crate::job::Meter;
use crate::maze::{Cell, Maze, Tile, symbol};
use crate::search::first_cell;

pub const SECONDS: u32 = 10;
/// Of a recording as it arrives.
const MOST_CHARACTERS: usize = 48 << 20;
const MAX_MAZE_BYTES: usize = 4 << 20;

pub trait Runner {
    /// Gets ready, which may take a download and some seconds.
    fn prepare(&self);
    /// Gives the recording in batches of JSON, or else why nothing could run. It stops any run before it.
    fn run(&self, launch: &Launch) -> LocalBoxFuture<'static, Result<Vec<String>, String>>;
    /// The run ends at once, with what has been recorded. Says whether there was one.
    fn stop(&self) -> bool;
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Readiness {
    #[default]
    Unasked,
    /// In per cent.
    Fetching(u8),
    Starting,
    Ready,
    Unavailable(String),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Launch<'a> {
    pub name: &'a str,
    pub source: &'a str,
    pub input: &'a str,
    pub arguments: &'a str,
    pub maze_name: &'a str,
    #[serde(skip)]
    pub maze: &'a [u8],
    /// The maze's area, by which a search's depth and length are bounded.
    pub cells: usize,
    pub seconds: u32,
    pub most_characters: usize,
}

/// A maze as a program reads it.
#[derive(Clone)]
pub struct MazeFile {
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
    /// Whether it is the user's own text.
    pub is_own: bool,
    /// A start that it marks, and the maze does not.
    pub added_start: Option<Cell>,
}

impl MazeFile {
    pub fn written(name: String, bytes: Arc<Vec<u8>>) -> Self {
        Self { name, bytes, is_own: true, added_start: None }
    }

    /// `None` for a picture or a program, which nobody reads as a maze.
    pub fn own(name: &str, bytes: Arc<Vec<u8>>) -> Option<Self> {
        let is_code = is_python_name(name) || foreign_language(name).is_some();
        let is_picture = crate::format::picture_decoder(&bytes).is_some();
        let name = if name.contains('.') { name } else { "maze.txt" };
        (!is_code && !is_picture && !bytes.is_empty()).then(|| Self::written(name.into(), bytes))
    }

    /// Its rows. A program needs a start, so a maze with none gets the cell that was `placed`, or another.
    pub fn plain(maze: &Maze, placed: Option<Cell>) -> Self {
        let placed = placed.filter(|&cell| maze.tile(cell) == Tile::Floor);
        let start = maze.start().is_none().then(|| placed.or_else(|| first_cell(maze))).flatten();
        let mut bytes = Vec::with_capacity(maze.area() + maze.rows());
        for row in maze.symbols().chunks(maze.cols()) {
            bytes.extend(row);
            bytes.push(b'\n');
        }
        if let Some(start) = start {
            bytes[maze.index(start) + start.row] = symbol::START;
        }
        Self { name: "maze.txt".into(), bytes: bytes.into(), is_own: false, added_start: start }
    }
}

/// A program that gets nowhere without arguments is run again with the maze's name.
pub async fn record(
    runner: &dyn Runner,
    program: &Program,
    file: &MazeFile,
    cells: usize,
    meter: &Meter,
) -> Result<Recording, String> {
    program.check().map_err(|error| error.to_string())?;
    if file.bytes.len() > MAX_MAZE_BYTES {
        return Err("A program can be run on a maze file of up to 4 MiB.".into());
    }
    let mut launch = Launch {
        name: program.file_name(),
        source: &program.source,
        input: &program.input,
        arguments: &program.arguments,
        maze_name: &file.name,
        maze: &file.bytes,
        cells,
        seconds: SECONDS,
        most_characters: MOST_CHARACTERS,
    };
    let recording = Recording::read(runner.run(&launch).await?, meter).await;
    let gave_up = matches!(recording.ending, Ending::Finished | Ending::BadIndex(_) | Ending::Crashed(_));
    let got_nowhere = gave_up && recording.files_read == 0 && recording.calls.is_empty();
    if got_nowhere && program.arguments.trim().is_empty() && program.takes_arguments() {
        let quoted = format!("\"{}\"", file.name.replace('"', ""));
        launch.arguments = &quoted;
        let again = Recording::read(runner.run(&launch).await?, meter).await;
        if again.files_read > 0 || again.ending == Ending::Stopped {
            return Ok(again);
        }
    }
    Ok(recording)
}
