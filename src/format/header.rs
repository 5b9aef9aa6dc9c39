//! The size and the coordinates that a file gives beside its grid.

use super::doubt::Doubt;
use super::grid::{Grid, Unit};
use super::meaning::Meaning;
use super::notes::Notes;
use super::sheet::Sheet;
use crate::maze::{Cell, Tile, symbol};

/// Folds a maze that was written as one long row. `numbers` are those that come before it.
pub fn fold(grid: &mut Grid, numbers: &[usize], width_first: bool) {
    let area = grid.sheet.cells.len();
    let side = area.isqrt();
    if grid.sheet.rows() > 1 || area < 4 {
        return;
    }
    let fits = |pair: &&[usize]| pair[0].checked_mul(pair[1]) == Some(area);
    if let Some(&[first, second]) = numbers.windows(2).rfind(fits) {
        grid.sheet.cols = if width_first { first } else { second };
        if first != second && first.min(second) > 1 && !width_first {
            grid.doubts.push(Doubt::Folded { rows: first, cols: second });
        }
    } else if side * side == area
        && (numbers.contains(&side) || grid.sheet.cells.iter().all(u8::is_ascii_digit))
    {
        grid.sheet.cols = side;
        if !numbers.contains(&side) {
            grid.doubts.push(Doubt::Folded { rows: side, cols: side });
        }
    }
}

/// Checks the size against the grid, and marks the start and the exit where the grid does not.
///
/// Returns the doubt about the size, and the doubt about the ends.
pub fn apply(sheet: &mut Sheet, unit: Unit, notes: &Notes) -> [Option<Doubt>; 2] {
    let scale = if unit == Unit::Cells { 1 } else { 2 };
    let (rows, cols) = (sheet.rows() / scale, sheet.cols / scale);
    let fits = |a, b, [rows, cols]: [usize; 2]| [a, b] == [rows, cols] || [a, b] == [cols, rows];
    let is_size = |a, b| fits(a, b, [rows, cols]) || fits(a, b, [sheet.rows(), sheet.cols]);
    let (has_start, has_exit) =
        (sheet.find(symbol::START).is_some(), sheet.find(Tile::Exit.symbol()).is_some());
    // With both ends marked and the size right, other numbers, such as a time limit, change nothing.
    if has_start && has_exit && notes.numbers.windows(2).any(|pair| is_size(pair[0], pair[1])) {
        return [None, None];
    }
    let mut x_first = notes.width_first || unit == Unit::RoomsXFirst;
    let places = match notes.numbers[..] {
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
    let mut guess = None;
    let (start, exit) = match *places {
        [] => (notes.start, notes.exit),
        [a, b, c, d] => (Some([a, b]), Some([c, d])),
        [a, b] if has_start != has_exit => (has_exit.then_some([a, b]), has_start.then_some([a, b])),
        [a, b] => {
            // The only opening is the way out; any other cell is where the person stands.
            let mut open = sheet.border().filter(|&index| sheet.cells[index] != Tile::Wall.symbol());
            let only = open.next().filter(|_| open.next().is_none()).map(|index| sheet.cell(index));
            let is_exit = only.is_some_and(|cell| cell == Cell::new(a, b) || cell == Cell::new(b, a));
            let end = if is_exit { Meaning::Exit } else { Meaning::Start };
            guess = Some(Doubt::NumbersTakenFor { numbers: [a, b], end });
            (Some([a, b]).filter(|_| !is_exit), Some([a, b]).filter(|_| is_exit))
        }
        _ => return [Some(misfit(&notes.numbers, rows, cols)), None],
    };

    let readings = readings(
        sheet,
        scale,
        [start, exit],
        x_first && !notes.has_named_axes,
        notes.has_named_axes || unit == Unit::RoomsXFirst,
    );
    let Some(&(mut chosen, from_one)) = readings.first() else {
        if places.is_empty() {
            return [None, (!has_start || !has_exit).then_some(Doubt::UnusedCoordinates)];
        }
        return [Some(misfit(&notes.numbers, rows, cols)), None];
    };
    if let (&[row, col, _, _], [Some(first), Some(second)]) = (places, chosen)
        && sheet.is_on_border(first)
        && !has_start
        && !has_exit
    {
        // Files that give the width first but rows before columns give the exit first, as in Carrano's textbook.
        let is_exit_first = x_first && row != col && sheet.cell(first) == Cell::new(row, col);
        if is_exit_first {
            chosen.reverse();
        }
        if is_exit_first || !sheet.is_on_border(second) {
            let end = if is_exit_first { Meaning::Exit } else { Meaning::Start };
            guess = Some(Doubt::NumbersTakenFor { numbers: [row, col], end });
        }
    }
    let mut placed = Vec::new();
    for (index, (is_marked, mark)) in
        chosen.into_iter().zip([(has_start, symbol::START), (has_exit, Tile::Exit.symbol())])
    {
        if let Some(index) = index.filter(|_| !is_marked) {
            sheet.cells[index] = mark;
            placed.push(index);
        }
    }
    // An end in the border is no accident, so it rules out counting from 1.
    let is_anchored = unit == Unit::RoomsXFirst || placed.iter().any(|&index| sheet.is_on_border(index));
    let is_rival = |&(other, other_from_one): &Placing| {
        other != readings[0].0 && (other_from_one == from_one || !is_anchored)
    };
    if from_one || readings.iter().any(is_rival) {
        guess = Some(Doubt::AmbiguousCoordinates(placed.iter().map(|&index| sheet.cell(index)).collect()));
    }
    [None, guess.filter(|_| !placed.is_empty())]
}

/// The indices of the start and the exit, and whether that counts from 1.
type Placing = ([Option<usize>; 2], bool);

/// Each way to read the coordinates that puts them all on open cells, the likeliest first.
fn readings(
    sheet: &Sheet,
    scale: usize,
    places: [Option<[usize; 2]>; 2],
    x_first: bool,
    is_sure: bool,
) -> Vec<Placing> {
    let ways = [(0, x_first), (0, !x_first), (1, x_first), (1, !x_first)];
    let read = |(base, x_first): (usize, bool)| {
        let index = |[a, b]: [usize; 2]| {
            let axis = |number: usize| number.checked_sub(base)?.checked_mul(scale)?.checked_add(scale - 1);
            let (row, col) = if x_first { (b, a) } else { (a, b) };
            sheet
                .index(Cell::new(axis(row)?, axis(col)?))
                .filter(|&index| b".SE".contains(&sheet.cells[index]))
        };
        let indices = places.map(|place| place.and_then(index));
        (indices.map(|index| index.is_some()) == places.map(|place| place.is_some()))
            .then_some((indices, base == 1))
    };
    ways.into_iter().filter(|way| !is_sure || way.1 == x_first).filter_map(read).collect()
}

fn misfit(numbers: &[usize], rows: usize, cols: usize) -> Doubt {
    Doubt::UnusedNumbers { numbers: numbers.to_vec(), rows, cols }
}
