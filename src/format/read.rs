//! The reader's steps, in their order.

use std::borrow::Cow;

use super::error::ReadError;
use super::notes::{Notes, Surroundings};
use super::raw::RawMaze;
use super::reading::{ReadOptions, Reading};
use super::{cells, ends, find, header, legend, moving_ai, native, picture, wall_table};
use crate::maze::{Maze, symbol};
use crate::text::{Grid, decode};

/// The largest file that is read: 64 MiB.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// Refuses a file by its size alone, so that a caller need not load it first.
pub fn check_file_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_FILE_BYTES as u64 {
        return Err(ReadError::new("The file is larger than the limit of 64 MiB."));
    }
    Ok(())
}

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    check_file_size(bytes.len() as u64)?;
    if let Some(carried) = picture::carried_maze(bytes, MAX_FILE_BYTES) {
        let (maze, doubt) = carried?;
        check_index(options, 1)?;
        return Ok(Reading { doubts: doubt.into_iter().collect(), ..adjusted(maze, options)? });
    }
    let decoded = decode(bytes);
    let text = &*without_control_codes(&decoded)?;
    if native::version(text).is_some() {
        check_index(options, 1)?;
        return adjusted(native::read(text)?, options);
    }
    if let Some(raw) = moving_ai::read(text).or_else(|| wall_table::read(text)) {
        return read_only_maze(raw?, options);
    }

    let candidates = find::find(text)?;
    check_index(options, candidates.len())?;
    let candidate = &candidates[options.index];
    let around = Surroundings { text, candidates: &candidates };
    let notes = around.notes(options.index);
    let mut raw = candidate.read(text)?;
    header::fold(&mut raw, &around.all_numbers(options.index), notes.width_first);
    cells::wall_bits::convert(&mut raw)?;
    let refuse = |cause| ReadError::within(text, &text[candidate.span.clone()], cause);
    let reading = interpret(raw, &notes, options, &refuse)?;
    let titles = around.titles();
    let maze = reading.maze.with_title(&titles[options.index]);
    Ok(Reading { maze, count: titles.len(), titles, ..reading })
}

/// Reads a decoded picture: red, green, blue and alpha for each pixel, row by row.
pub fn read_picture(
    width: u32,
    height: u32,
    rgba: &[u8],
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    read_only_maze(picture::read(width, height, rgba)?, options)
}

/// Passes over NULs and DOS's end mark. Any other control code shows that the file is no text.
fn without_control_codes(text: &str) -> Result<Cow<'_, str>, ReadError> {
    let is_control = |byte: u8| (byte < b' ') & !matches!(byte, b'\t' | b'\n' | 0x0c | b'\r');
    let text = text.trim_end_matches(['\0', '\x1a']);
    // A fold, unlike `any`, vectorises.
    if !text.bytes().fold(false, |found, byte| found | is_control(byte)) {
        return Ok(text.into());
    }
    // A run of NULs is a hole in the file, where rows may have been.
    let is_passed_over = |at: usize| text[at..].starts_with('\0') && !text[at..].starts_with("\0\0");
    match text.bytes().enumerate().find(|&(at, byte)| is_control(byte) && !is_passed_over(at)) {
        Some((at, code)) => {
            let cause = format!("this is not a text file: it holds the control code {code}.");
            Err(ReadError::within(text, &text[at..], cause))
        }
        None => Ok(text.replace('\0', "").into()),
    }
}

fn check_index(options: &ReadOptions, count: usize) -> Result<(), ReadError> {
    if options.index >= count {
        let mazes = if count == 1 { "one maze".into() } else { format!("{count} mazes") };
        return Err(ReadError::new(format!("The file has {mazes}, so there is no index {}.", options.index)));
    }
    Ok(())
}

/// For a dialect whose file is one grid and nothing else.
fn read_only_maze(raw: RawMaze, options: &ReadOptions) -> Result<Reading, ReadError> {
    check_index(options, 1)?;
    interpret(raw, &Notes::default(), options, &ReadError::new)
}

fn interpret(
    mut raw: RawMaze,
    notes: &Notes,
    options: &ReadOptions,
    refuse: &dyn Fn(String) -> ReadError,
) -> Result<Reading, ReadError> {
    let legend = legend::translate(&mut raw, &notes.legend, &options.legend, refuse)?;
    if !ends::has_plates(&raw.grid) {
        header::apply(&mut raw, notes);
    }
    let RawMaze { mut grid, mut doubts, ends_doubt, .. } = raw;
    let gap_doubt = ends::complete(&mut grid);
    let can_swap_ends = ends::can_swap(&grid);
    ends::adjust(&mut grid, options)?;
    if options.replaces_exits() {
        ends::complete(&mut grid);
    } else if !(options.swap_ends && can_swap_ends) {
        doubts.extend([ends_doubt, gap_doubt].into_iter().flatten());
    }
    Ok(Reading { doubts, legend, can_swap_ends, ..Maze::new(grid.cols, grid.cells).into() })
}

/// A maze in the maze format leaves nothing to guess, but its ends can still be moved.
fn adjusted(maze: Maze, options: &ReadOptions) -> Result<Reading, ReadError> {
    let can_swap_ends = maze.first_two(symbol::START).zip(maze.exits()).next().is_some();
    if !options.moves_ends() {
        return Ok(Reading { can_swap_ends, ..maze.into() });
    }
    let mut grid = Grid { cols: maze.cols(), cells: maze.symbols().to_vec() };
    ends::adjust(&mut grid, options)?;
    Ok(Reading { can_swap_ends, ..Maze::new(grid.cols, grid.cells).with_title(maze.title()).into() })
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
