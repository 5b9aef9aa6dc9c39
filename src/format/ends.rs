//! The start and the exits of a file that does not mark them, and the user's changes to them.

use super::doubt::Doubt;
use super::error::ReadError;
use super::meaning::Meaning;
use super::reading::{ReadOptions, Side};
use crate::maze::symbol::START;
use crate::maze::{Cell, Tile, symbol};
use crate::text::Grid;

const WALL: u8 = Tile::Wall.symbol();
const FLOOR: u8 = Tile::Floor.symbol();
const PLATE: u8 = Tile::Plate.symbol();
const EXIT: u8 = Tile::Exit.symbol();

pub fn has_plates(grid: &Grid) -> bool {
    memchr::memchr3(Tile::Plate.symbol(), symbol::BOX_ON_PLATE, symbol::START_ON_PLATE, &grid.cells).is_some()
}

/// The runs of open cells in the border.
struct Gaps {
    /// The border's indices, beginning at a wall if there is one, so that no gap wraps around.
    border: Vec<u32>,
    is_walled: bool,
}

impl Gaps {
    fn of(grid: &Grid) -> Self {
        let mut border: Vec<u32> = grid.border().map(|index| index as u32).collect();
        let is_wall = |&index: &u32| grid.cells[index as usize] == WALL;
        if grid.rows() > 1 && grid.cols > 1 {
            let first_wall = border.iter().position(is_wall).unwrap_or(0);
            border.rotate_left(first_wall);
        }
        let is_walled = border.iter().filter(|index| is_wall(index)).count() * 3 >= border.len() * 2;
        Self { border, is_walled }
    }

    /// Those that do not hold `mark`.
    fn without<'a>(&'a self, grid: &'a Grid, mark: u8) -> impl Iterator<Item = &'a [u32]> {
        let runs = self.border.split(|&index| grid.cells[index as usize] == WALL);
        runs.filter(move |run| !run.is_empty() && run.iter().all(|&index| grid.cells[index as usize] != mark))
    }
}

/// A gap's cell that is furthest left, or else highest, as its column and its index.
fn leftmost(grid: &Grid, gap: &[u32]) -> (usize, u32) {
    gap.iter().map(|&index| (index as usize % grid.cols, index)).min().unwrap_or_default()
}

/// True if any of the cells was bare floor, which alone takes the mark.
fn mark(grid: &mut Grid, cells: &[u32], mark: u8) -> bool {
    let mut marked = false;
    for &index in cells {
        if grid.cells[index as usize] == FLOOR {
            grid.cells[index as usize] = mark;
            marked = true;
        }
    }
    marked
}

/// Marks what the gaps in the border imply. Returns the doubt, if that took a guess.
pub fn complete(grid: &mut Grid) -> Option<Doubt> {
    let has_start = grid.find(START).is_some();
    let has_exit = grid.find(EXIT).is_some();
    if has_start && has_exit || has_plates(grid) {
        return None;
    }
    let gaps = Gaps::of(grid);
    if has_start {
        // The gap in which the person stands is the way in.
        let others: Vec<u32> = gaps.without(grid, START).flatten().copied().collect();
        if gaps.is_walled && mark(grid, &others, EXIT) {
            return None;
        }
        let is_inside = grid.find(START).is_some_and(|start| !grid.is_on_border(start));
        return match (!gaps.is_walled && mark(grid, &gaps.border, EXIT), is_inside) {
            (false, _) => Some(Doubt::NoExit),
            (true, true) => None,
            (true, false) => Some(Doubt::BorderIsExit),
        };
    }
    let others: Vec<_> =
        gaps.without(grid, EXIT).take(3).map(|gap| (leftmost(grid, gap), gap.to_vec())).collect();
    let last = grid.cells.len() - 1;
    match &others[..] {
        [((_, entrance), _)] if has_exit => _ = mark(grid, &[*entrance], START),
        _ if has_exit => {}
        [one, other] if gaps.is_walled => {
            let ((_, entrance), _) = one.min(other);
            let (_, exit) = one.max(other);
            mark(grid, &[*entrance], START);
            return (!mark(grid, exit, EXIT)).then_some(Doubt::NoExit);
        }
        _ if !gaps.is_walled && last > 0 && [grid.cells[0], grid.cells[last]] == [FLOOR; 2] => {
            grid.cells[0] = START;
            grid.cells[last] = EXIT;
            return Some(Doubt::CornerToCorner);
        }
        _ => return Some(Doubt::NoExit),
    }
    None
}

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
