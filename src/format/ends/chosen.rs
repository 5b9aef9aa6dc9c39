//! The user's changes to the ends.

use super::view::{EXIT, FLOOR, PLATE, START, WALL};
use crate::format::error::ReadError;
use crate::format::meaning::Meaning;
use crate::format::reading::{ReadOptions, Side};
use crate::maze::{Cell, symbol};
use crate::text::Grid;

pub fn can_swap(grid: &Grid) -> bool {
    grid.find(START).is_some() && grid.find(EXIT).is_some()
}

/// Moves the ends as far as `options` ask.
pub fn adjust(grid: &mut Grid, options: &ReadOptions) -> Result<(), ReadError> {
    if options.swap_ends
        && let (Some(start), Some(exit)) = (grid.find(START), grid.find(EXIT))
    {
        grid.replace(EXIT, FLOOR);
        grid.cells[start] = EXIT;
        grid.cells[exit] = START;
    }
    if options.replaces_exits() {
        grid.replace(EXIT, FLOOR);
    }
    if let Some(cell) = options.start {
        grid.replace(START, FLOOR);
        grid.replace(symbol::START_ON_PLATE, PLATE);
        match grid.index(cell).filter(|&index| grid.cells[index] == PLATE) {
            Some(index) => grid.cells[index] = symbol::START_ON_PLATE,
            None => put(grid, cell, Meaning::Start)?,
        }
    }
    for &cell in options.exit.iter().chain(&options.exits) {
        put(grid, cell, Meaning::Exit)?;
    }
    options.exit_side.map_or(Ok(()), |side| open_side(grid, side))
}

fn put(grid: &mut Grid, cell: Cell, end: Meaning) -> Result<(), ReadError> {
    let refusal =
        |why: &str| ReadError::new(format!("The {} cannot be at {cell}: that is {why}.", end.name()));
    let index = grid.index(cell).ok_or_else(|| refusal("outside the maze"))?;
    if ![WALL, FLOOR, EXIT, START].contains(&grid.cells[index]) {
        return Err(refusal("neither floor nor wall"));
    }
    grid.cells[index] = if end == Meaning::Start { START } else { EXIT };
    Ok(())
}

fn open_side(grid: &mut Grid, side: Side) -> Result<(), ReadError> {
    let (first, step, count) = match side {
        Side::Top => (0, 1, grid.cols),
        Side::Bottom => (grid.cells.len() - grid.cols, 1, grid.cols),
        Side::Left => (0, grid.cols, grid.rows()),
        Side::Right => (grid.cols - 1, grid.cols, grid.rows()),
    };
    let cells = grid.cells[first..].iter_mut().step_by(step).take(count);
    match cells.filter(|cell| [FLOOR, EXIT].contains(cell)).map(|cell| *cell = EXIT).count() {
        0 => Err(ReadError::new("That side has no open cell, so it cannot be the exit.")),
        _ => Ok(()),
    }
}
