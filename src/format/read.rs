//! The reader's steps, in their order.

use std::borrow::Cow;

use super::choice::choose;
use super::dialect::Dialect;
use super::error::ReadError;
use super::evidence::Offer;
use super::legend::Tally;
use super::notes::{self, Notes, Surroundings};
use super::raw::RawMaze;
use super::reading::{ReadOptions, Reading};
use super::{
    alternatives, cells, ends, find, foreign, moving_ai, native, number_grid, picture, printed, wall_table,
};
use crate::maze::Maze;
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
    foreign::refuse_bytes(bytes)?;
    let decoded = decode(bytes);
    let text = &*without_control_codes(&decoded)?;
    if native::version(text).is_some() {
        check_index(options, 1)?;
        return adjusted(native::read(text)?, options);
    }
    let whole_files =
        [(Dialect::MovingAi, moving_ai::read as fn(_) -> _), (Dialect::WallTable, wall_table::read)];
    let allowed =
        whole_files.iter().filter(|(dialect, _)| options.dialect.is_none_or(|forced| forced == *dialect));
    match allowed.into_iter().find_map(|(_, read)| read(text)) {
        Some(raw) => read_only_maze(raw?, options),
        None if options.numbers_are_costs && options.dialect.is_none_or(|forced| forced == Dialect::Table) => {
            match number_grid::read(text).transpose()? {
                Some(raw) if raw.doubts.is_empty() => read_only_maze(raw, options),
                Some(raw) => {
                    let several = read_block(text, options).ok().filter(|reading| reading.count > 1);
                    several.map_or_else(|| read_only_maze(raw, options), Ok)
                }
                None => read_block(text, options),
            }
        }
        None => read_block(text, options).map_err(|error| {
            let is_grid = || matches!(number_grid::read(text), Some(Ok(raw)) if alternatives::are_costs(&Tally::new(&raw)));
            let may_be_costs = error.may_be_costs() || is_grid();
            error.perhaps_costs(may_be_costs)
        }),
    }
}

/// For a text that may hold several mazes, and notes around them.
fn read_block(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let blocks = find::find(text, options.dialect)?;
    check_index(options, blocks.len())?;
    let block = &blocks[options.index];
    let own_text = &text[block.span.clone()];
    let around = Surroundings { text, blocks: &blocks };
    let notes = Notes::of(&around, options.index);
    if options.dialect.is_none()
        && options.leaves_symbols()
        && !notes.has_whole_legend()
        && printed::is_output(own_text)
    {
        return Err(ReadError::for_output());
    }
    let mut grids = cells::offers(text, block.body(text)?, &notes, options.dialect)?;
    for Offer { value: raw, .. } in &mut grids {
        let doubts = notes.writes.doubts(raw);
        raw.doubts.extend(block.doubt.clone().into_iter().chain(doubts));
    }
    let reading = choose(grids, &notes, options, &|cause| ReadError::within(text, own_text, cause))?;
    let titles = notes::titles(&around);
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
    choose(vec![Offer::new(raw, [])], &Notes::default(), options, &ReadError::new)
}

/// A maze in the maze format leaves nothing to guess, but its rules can still be changed and its ends moved.
fn adjusted(maze: Maze, options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut extras = maze.extras();
    extras.rules = options.rules.unwrap_or(extras.rules);
    extras.has_thin_walls = options.has_thin_walls.unwrap_or(extras.has_thin_walls);
    if !options.moves_ends() {
        return Ok(maze.with_extras(extras).into());
    }
    let mut grid = Grid { cols: maze.cols(), cells: maze.symbols().to_vec() };
    ends::adjust(&mut grid, options)?;
    Ok(Maze::new(grid.cols, extras.after(grid.cols, grid.cells)).with_title(maze.title()).into())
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
