//! The size and the coordinates that a file gives beside its grid.

use super::doubt::Doubt;
use super::meaning::Meaning;
use super::notes::Notes;
use super::raw::{RawMaze, Unit};
use crate::maze::symbol::START;
use crate::maze::{Cell, Tile};
use crate::text::Grid;

const EXIT: u8 = Tile::Exit.symbol();

/// Folds a maze that was written as one long row. `numbers` are those that come before it.
pub fn fold(raw: &mut RawMaze, numbers: &[usize], width_first: bool) {
    let area = raw.grid.cells.len();
    let side = area.isqrt();
    if raw.grid.rows() > 1 || area < 4 {
        return;
    }
    let fits = |pair: &&[usize]| pair[0].checked_mul(pair[1]) == Some(area);
    if let Some(&[first, second]) = numbers.windows(2).rfind(fits) {
        raw.grid.cols = if width_first { first } else { second };
        if first != second && first.min(second) > 1 && !width_first {
            raw.doubts.push(Doubt::Folded { rows: first, cols: second });
        }
    } else if side * side == area
        && (numbers.contains(&side) || raw.grid.cells.iter().all(u8::is_ascii_digit))
    {
        raw.grid.cols = side;
        if !numbers.contains(&side) {
            raw.doubts.push(Doubt::Folded { rows: side, cols: side });
        }
    }
}

/// Checks the size against the grid, and marks the start and the exit where the grid does not.
pub fn apply(raw: &mut RawMaze, notes: &Notes) {
    let scale = if raw.unit == Unit::Cells { 1 } else { 2 };
    let grid = &mut raw.grid;
    let rows = grid.rows() / scale;
    let cols = grid.cols / scale;
    let has_start = grid.find(START).is_some();
    let has_exit = grid.find(EXIT).is_some();
    let fits = |a, b, [rows, cols]: [usize; 2]| [a, b] == [rows, cols] || [a, b] == [cols, rows];
    let is_size = |a, b| fits(a, b, [rows, cols]) || fits(a, b, [grid.rows(), grid.cols]);
    // With both ends marked and the size right, other numbers, such as a time limit, change nothing.
    if has_start && has_exit && notes.numbers.windows(2).any(|pair| is_size(pair[0], pair[1])) {
        return;
    }
    let mut x_first = notes.width_first || raw.unit == Unit::RoomsXFirst;
    let coordinates = match notes.numbers[..] {
        [a, b, ref rest @ ..] if is_size(a, b) && (rest.len() % 2 == 0 || a != b) => {
            x_first |= a != b && a == cols;
            rest
        }
        // A count of one maze comes first.
        [1, a, b] if is_size(a, b) => &[],
        [side, ref rest @ ..] if rest.len() % 2 == 0 && (side == rows || side == cols) => rest,
        // A level's number.
        [number] if notes.in_collection || number < 3 => &[],
        // A generator counts rooms, though it prints a cell for each wall too.
        [a, b] if fits(a, b, [rows / 2, cols / 2]) && rows * cols % 2 == 1 && !has_exit => &[],
        ref all => all,
    };
    let unused = Doubt::UnusedNumbers { numbers: notes.numbers.clone(), rows, cols };
    let taken_for = |numbers, is_exit| {
        Some(Doubt::NumbersTakenFor { numbers, end: if is_exit { Meaning::Exit } else { Meaning::Start } })
    };
    let mut guess = None;
    let ends = match *coordinates {
        [] => [notes.start, notes.exit],
        [a, b, c, d] => [Some([a, b]), Some([c, d])],
        [a, b] if has_start != has_exit => [has_exit.then_some([a, b]), has_start.then_some([a, b])],
        [a, b] => {
            // The only opening is the way out; any other cell is where the person stands.
            let is_exit = only_opening(grid).is_some_and(|cell| fits(a, b, [cell.row, cell.col]));
            guess = taken_for([a, b], is_exit);
            if is_exit { [None, Some([a, b])] } else { [Some([a, b]), None] }
        }
        _ => return raw.doubts.push(unused),
    };

    let is_order_known = notes.has_named_axes || raw.unit == Unit::RoomsXFirst;
    let placings = placings(grid, scale, ends, x_first && !notes.has_named_axes, is_order_known);
    let Some(&best) = placings.first() else {
        if !coordinates.is_empty() {
            raw.doubts.push(unused);
        } else if !has_start || !has_exit {
            raw.ends_doubt.get_or_insert(Doubt::UnusedCoordinates);
        }
        return;
    };
    let mut chosen = best.ends;
    if let (&[row, col, _, _], [Some(first), Some(second)]) = (coordinates, chosen)
        && grid.is_on_border(first)
        && !(has_start || has_exit)
    {
        // Files that give the width first but rows before columns give the exit first, as in Carrano's textbook.
        let is_exit_first = x_first && row != col && grid.cell(first) == Cell::new(row, col);
        if is_exit_first {
            chosen.reverse();
        }
        if is_exit_first || !grid.is_on_border(second) {
            guess = taken_for([row, col], is_exit_first);
        }
    }
    let mut placed = Vec::new();
    for (index, mark, is_marked) in [(chosen[0], START, has_start), (chosen[1], EXIT, has_exit)] {
        if let Some(index) = index.filter(|_| !is_marked) {
            grid.cells[index] = mark;
            placed.push(index);
        }
    }
    // An end in the border is no accident, so it rules out counting from 1.
    let is_anchored = raw.unit == Unit::RoomsXFirst || placed.iter().any(|&index| grid.is_on_border(index));
    let is_rival = |other: &Placing| other.ends != best.ends && (other.base == best.base || !is_anchored);
    if best.base == 1 || placings.iter().any(is_rival) {
        guess = Some(Doubt::AmbiguousCoordinates(placed.iter().map(|&index| grid.cell(index)).collect()));
    }
    if !placed.is_empty() && raw.ends_doubt.is_none() {
        raw.ends_doubt = guess;
    }
}

fn only_opening(grid: &Grid) -> Option<Cell> {
    let mut open = grid.border().filter(|&index| grid.cells[index] != Tile::Wall.symbol());
    open.next().filter(|_| open.next().is_none()).map(|index| grid.cell(index))
}

/// One way to read the coordinates.
#[derive(Clone, Copy)]
struct Placing {
    /// The indices of the start and the exit.
    ends: [Option<usize>; 2],
    /// The number of the first row and column.
    base: usize,
}

/// Each way that puts all the `ends` on open cells, the likeliest first.
fn placings(
    grid: &Grid,
    scale: usize,
    ends: [Option<[usize; 2]>; 2],
    x_first: bool,
    is_order_known: bool,
) -> Vec<Placing> {
    let ways = [(0, x_first), (0, !x_first), (1, x_first), (1, !x_first)];
    let read = |(base, x_first): (usize, bool)| {
        let index = |[a, b]: [usize; 2]| {
            let axis = |number: usize| number.checked_sub(base)?.checked_mul(scale)?.checked_add(scale - 1);
            let cell = if x_first { Cell::new(axis(b)?, axis(a)?) } else { Cell::new(axis(a)?, axis(b)?) };
            grid.index(cell).filter(|&index| b".SE".contains(&grid.cells[index]))
        };
        let all_fit = ends.into_iter().flatten().all(|end| index(end).is_some());
        all_fit.then(|| Placing { ends: ends.map(|end| end.and_then(index)), base })
    };
    ways.into_iter().filter(|way| !is_order_known || way.1 == x_first).filter_map(read).collect()
}
