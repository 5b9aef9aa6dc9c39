//! The start and the exits of a file that does not mark them, and the user's changes to them.

use super::doubt::Doubt;
use super::sheet::Sheet;
use super::{ReadError, ReadOptions};
use crate::maze::symbol::START;
use crate::maze::{Tile, symbol};

const WALL: u8 = Tile::Wall.symbol();
const FLOOR: u8 = Tile::Floor.symbol();
const EXIT: u8 = Tile::Exit.symbol();

pub fn has_plates(sheet: &Sheet) -> bool {
    memchr::memchr3(Tile::Plate.symbol(), symbol::BOX_ON_PLATE, symbol::START_ON_PLATE, &sheet.cells)
        .is_some()
}

/// The runs of open cells in the border.
struct Gaps {
    /// The border's indices, beginning at a wall if there is one, so that no gap wraps around.
    border: Vec<u32>,
    is_walled: bool,
}

impl Gaps {
    fn of(sheet: &Sheet) -> Self {
        let mut border: Vec<u32> = sheet.border().map(|index| index as u32).collect();
        let is_wall = |&index: &u32| sheet.cells[index as usize] == WALL;
        if sheet.rows() > 1 && sheet.cols > 1 {
            let first_wall = border.iter().position(is_wall).unwrap_or(0);
            border.rotate_left(first_wall);
        }
        let is_walled = border.iter().filter(|index| is_wall(index)).count() * 3 >= border.len() * 2;
        Self { border, is_walled }
    }

    /// Those that do not hold `mark`.
    fn without<'a>(&'a self, sheet: &'a Sheet, mark: u8) -> impl Iterator<Item = &'a [u32]> {
        let runs = self.border.split(|&index| sheet.cells[index as usize] == WALL);
        runs.filter(move |run| {
            !run.is_empty() && run.iter().all(|&index| sheet.cells[index as usize] != mark)
        })
    }
}

/// A gap's cell that is furthest left, or else highest, as its column and its index.
fn leftmost(sheet: &Sheet, gap: &[u32]) -> (usize, u32) {
    gap.iter().map(|&index| (index as usize % sheet.cols, index)).min().unwrap_or_default()
}

/// True if any of the cells was bare floor, which alone takes the mark.
fn mark(sheet: &mut Sheet, cells: &[u32], mark: u8) -> bool {
    let mut marked = false;
    for &index in cells {
        if sheet.cells[index as usize] == FLOOR {
            (sheet.cells[index as usize], marked) = (mark, true);
        }
    }
    marked
}

/// Marks what the gaps in the border imply. Returns the doubt, if that took a guess.
pub fn complete(sheet: &mut Sheet) -> Option<Doubt> {
    let (has_start, has_exit) = (sheet.find(START).is_some(), sheet.find(EXIT).is_some());
    if has_start && has_exit || has_plates(sheet) {
        return None;
    }
    let gaps = Gaps::of(sheet);
    if has_start {
        // The gap in which the person stands is the way in.
        let others: Vec<u32> = gaps.without(sheet, START).flatten().copied().collect();
        if gaps.is_walled && mark(sheet, &others, EXIT) {
            return None;
        }
        let is_inside = sheet.find(START).is_some_and(|start| !sheet.is_on_border(start));
        return match (!gaps.is_walled && mark(sheet, &gaps.border, EXIT), is_inside) {
            (false, _) => Some(Doubt::NoExit),
            (true, true) => None,
            (true, false) => Some(Doubt::BorderIsExit),
        };
    }
    let others: Vec<_> =
        gaps.without(sheet, EXIT).take(3).map(|gap| (leftmost(sheet, gap), gap.to_vec())).collect();
    let last = sheet.cells.len() - 1;
    match &others[..] {
        [((_, entrance), _)] if has_exit => _ = mark(sheet, &[*entrance], START),
        _ if has_exit => {}
        [one, other] if gaps.is_walled => {
            let (((_, entrance), _), (_, exit)) = if one.0 < other.0 { (one, other) } else { (other, one) };
            mark(sheet, &[*entrance], START);
            return (!mark(sheet, exit, EXIT)).then_some(Doubt::NoExit);
        }
        _ if !gaps.is_walled && last > 0 && [sheet.cells[0], sheet.cells[last]] == [FLOOR; 2] => {
            (sheet.cells[0], sheet.cells[last]) = (START, EXIT);
            return Some(Doubt::CornerToCorner);
        }
        _ => return Some(Doubt::NoExit),
    }
    None
}

pub fn can_swap(sheet: &Sheet) -> bool {
    sheet.find(START).is_some() && sheet.find(EXIT).is_some()
}

/// Swaps the ends and moves the exit, as far as `options` ask.
pub fn adjust(sheet: &mut Sheet, options: &ReadOptions) -> Result<(), ReadError> {
    if options.swap_ends
        && let (Some(start), Some(exit)) = (sheet.find(START), sheet.find(EXIT))
    {
        sheet.replace(EXIT, FLOOR);
        (sheet.cells[start], sheet.cells[exit]) = (EXIT, START);
    }
    if let Some(cell) = options.exit {
        let refusal = |why: &str| ReadError::new(format!("The exit cannot be at {cell}: that is {why}."));
        let index = sheet.index(cell).ok_or_else(|| refusal("outside the maze"))?;
        if ![WALL, FLOOR, EXIT, START].contains(&sheet.cells[index]) {
            return Err(refusal("neither floor nor wall"));
        }
        sheet.replace(EXIT, FLOOR);
        sheet.cells[index] = EXIT;
    }
    Ok(())
}
