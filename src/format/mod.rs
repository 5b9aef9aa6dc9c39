//! Bytes to a `Maze` and back.
//!
//! Other people's files go through one pipeline: `decode` the text, `find` its mazes, split one into `cells`,
//! give the symbols their meaning by a `legend`, and settle the `ends`.

mod cells;
mod decode;
mod doubt;
mod ends;
mod error;
mod export;
mod find;
mod grid;
mod header;
mod legend;
mod meaning;
mod moving_ai;
mod native;
mod notes;
mod picture;
mod sheet;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod wall_table;
mod words;

pub use doubt::Doubt;
pub use error::ReadError;
pub use export::{TextFormat, export};
pub use meaning::{LegendEntry, Meaning};
pub use picture::{picture_size, read_picture};

use self::grid::Grid;
use self::notes::{Notes, Surroundings};
use self::sheet::Sheet;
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
    pub doubts: Vec<Doubt>,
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

/// Refuses a file by its size alone, so that a caller need not load it first.
pub fn check_file_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_FILE_BYTES as u64 {
        return Err(ReadError::new("The file is larger than the limit of 64 MiB."));
    }
    Ok(())
}

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    check_file_size(bytes.len() as u64)?;
    if let Some(size) = picture_size(bytes) {
        size?;
        return Err(ReadError::new("This file is a picture, which only the page can open."));
    }
    let text = &*decode::decode(bytes)?;
    if native::version(text).is_some() {
        check_index(options, 1)?;
        return adjusted(native::read(text)?, options);
    }
    if let Some(grid) = moving_ai::read(text).or_else(|| wall_table::read(text)) {
        return read_grid(grid?, options);
    }

    let blocks = find::find(text)?;
    check_index(options, blocks.len())?;
    let (block, around) = (&blocks[options.index], Surroundings { text, blocks: &blocks });
    let notes = around.notes(options.index);
    let mut grid = block.grid(text)?;
    header::fold(&mut grid, &around.all_numbers(options.index), notes.width_first);
    cells::wall_bits::convert(&mut grid)?;
    let refuse = |cause| ReadError::within(text, &text[block.span.clone()], cause);
    let reading = interpret(grid, &notes, options, &refuse)?;
    let titles = around.titles();
    let maze = reading.maze.with_title(&titles[options.index]);
    Ok(Reading { maze, count: titles.len(), titles, ..reading })
}

fn check_index(options: &ReadOptions, count: usize) -> Result<(), ReadError> {
    if options.index >= count {
        let mazes = if count == 1 { "one maze".into() } else { format!("{count} mazes") };
        return Err(ReadError::new(format!("The file has {mazes}, so there is no index {}.", options.index)));
    }
    Ok(())
}

/// For a dialect whose file is one grid and nothing else.
fn read_grid(grid: Grid, options: &ReadOptions) -> Result<Reading, ReadError> {
    check_index(options, 1)?;
    interpret(grid, &Notes::default(), options, &ReadError::new)
}

fn interpret(
    mut grid: Grid,
    notes: &Notes,
    options: &ReadOptions,
    refuse: &dyn Fn(String) -> ReadError,
) -> Result<Reading, ReadError> {
    let legend = legend::translate(&mut grid, &notes.legend, &options.legend, refuse)?;
    let Grid { mut sheet, unit, mut doubts, mut ends_doubt, .. } = grid;
    if !ends::has_plates(&sheet) {
        let [size_doubt, place_doubt] = header::apply(&mut sheet, unit, notes);
        doubts.extend(size_doubt);
        ends_doubt = ends_doubt.or(place_doubt);
    }
    let gap_doubt = ends::complete(&mut sheet);
    let can_swap_ends = ends::can_swap(&sheet);
    ends::adjust(&mut sheet, options)?;
    if options.exit.is_some() {
        ends::complete(&mut sheet);
    } else if !(options.swap_ends && can_swap_ends) {
        doubts.extend([ends_doubt, gap_doubt].into_iter().flatten());
    }
    Ok(Reading { doubts, legend, can_swap_ends, ..Maze::new(sheet.cols, sheet.cells).into() })
}

/// A maze in the maze format leaves nothing to guess, but its ends can still be moved.
fn adjusted(maze: Maze, options: &ReadOptions) -> Result<Reading, ReadError> {
    let can_swap_ends = maze.first_two(crate::maze::symbol::START).zip(maze.exits()).next().is_some();
    if !options.swap_ends && options.exit.is_none() {
        return Ok(Reading { can_swap_ends, ..maze.into() });
    }
    let mut sheet = Sheet { cols: maze.cols(), cells: maze.symbols().to_vec() };
    ends::adjust(&mut sheet, options)?;
    Ok(Reading { can_swap_ends, ..Maze::new(sheet.cols, sheet.cells).with_title(maze.title()).into() })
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
