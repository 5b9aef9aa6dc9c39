//! Tables with a line for each room: two coordinates and four flags, as pyamaze and micromouse simulators save.

use super::cells::wall_bits;
use super::dialect::Dialect;
use super::doubt::Doubt;
use super::error::ReadError;
use super::raw::RawMaze;
use crate::text::{Grid, lines};

const UNLISTED: u8 = 16;

/// `None` if the text is not such a table.
pub fn read(text: &str) -> Option<Result<RawMaze, ReadError>> {
    let is_heading = |line: &&str| line.len() < 100 && line.contains(char::is_alphabetic);
    let heading = lines(text).next().filter(is_heading);
    let table = lines(text).skip(heading.iter().len()).filter(|line| !line.trim().is_empty());
    let mut count = 0;
    let mut low = [usize::MAX; 2];
    let mut high = [0; 2];
    for line in table.clone() {
        let (place, _) = entry(line)?;
        count += 1;
        low = [0, 1].map(|at| low[at].min(place[at]));
        high = [0, 1].map(|at| high[at].max(place[at]));
    }
    let [first, second] = [0, 1].map(|at| high[at].saturating_sub(low[at]) + 1);
    if count < 6 || first.min(second) < 2 || first.checked_mul(second) != Some(count) {
        return None;
    }
    // pyamaze gives the row and then the column, from 1. Micromouse gives x and then y, from the bottom left.
    let by_row = low[0] == 1 || heading.is_some_and(|heading| heading.contains("row"));
    let cols = if by_row { second } else { first };
    let rows = count / cols;
    let mut rooms = Grid { cols, cells: vec![UNLISTED; count] };
    for ([a, b], flags) in table.filter_map(entry) {
        let a = a - low[0];
        let b = b - low[1];
        rooms.cells[if by_row { a * cols + b } else { (rows - 1 - b) * cols + a }] = flags;
    }
    // A grid six cells wide has not a line for each room.
    if rooms.cells.contains(&UNLISTED) {
        return None;
    }
    let disagreement = || {
        ReadError::within(
            text,
            text,
            "in this table of walls, two neighbouring cells disagree about the wall between them.",
        )
    };
    let grid = wall_bits::expand(&rooms).and_then(|grid| grid.ok_or_else(disagreement));
    Some(grid.map(|mut grid| {
        let mut mark =
            |row: usize, col: usize, id: u8| grid.cells[(2 * row + 1) * grid.cols + 2 * col + 1] = id;
        let doubt = if by_row {
            mark(0, 0, b'E');
            mark(rows - 1, cols - 1, b'S');
            Doubt::PyamazeEnds
        } else {
            for row in [(rows - 1) / 2, rows / 2] {
                [(cols - 1) / 2, cols / 2].into_iter().for_each(|col| mark(row, col, b'E'));
            }
            mark(rows - 1, 0, b'S');
            Doubt::MicromouseEnds
        };
        RawMaze { dialect: Some(Dialect::WallTable), grid, ends_doubt: Some(doubt), ..RawMaze::default() }
    }))
}

/// A line's coordinates, and its flags as four bits.
fn entry(line: &str) -> Option<([usize; 2], u8)> {
    let mut items = line.split([' ', '\t', ',', ';', '"', '(', ')']).filter(|item| !item.is_empty());
    let mut number = || items.next()?.parse::<u16>().ok().map(usize::from);
    let place = [number()?, number()?];
    let flags = (0..4)
        .try_fold(0, |flags, _| number().filter(|&flag| flag < 2).map(|flag| flags << 1 | flag as u8))?;
    items.next().is_none().then_some((place, flags))
}
