//! Which function is the solver, and which of its numbers are row and column. Each pair is tried against the maze.

use hashbrown::HashSet;

use super::recording::Recording;
use super::visits::{Numbering, Solver, Visits, is_same_function};
use crate::job::Meter;
use crate::maze::Maze;

/// From a function's first call.
const TRIED_CALLS: usize = 400;
const MOST_FUNCTIONS: usize = 12;
const MOST_NUMBERS: usize = 16;
const ROW_NAMES: [&str; 7] = ["row", "r", "y", "i", "0", "line", "rows"];
const COLUMN_NAMES: [&str; 7] = ["col", "c", "x", "j", "1", "column", "cols"];

/// The row and the column, as the user has chosen them.
pub type Choice = (String, String);

/// The best solver and its score. `None` if no function's calls go from cell to cell.
pub async fn find(
    recording: &Recording,
    maze: &Maze,
    choice: Option<&Choice>,
    meter: &Meter,
) -> Option<(i64, Solver)> {
    let shapes = &recording.shapes;
    let is_first =
        |&shape: &usize| !shapes[..shape].iter().any(|other| is_same_function(other, &shapes[shape]));
    let rooms = maze.has_thin_walls().then_some(Numbering::Rooms);
    let mut best: Option<(i64, Solver)> = None;
    for shape in (0..shapes.len()).filter(is_first).take(MOST_FUNCTIONS) {
        let Some(first) = recording.calls.iter().position(|call| call.shape == shape) else { continue };
        let calls = first..recording.calls.len().min(first + TRIED_CALLS);
        let names = numbers_of(recording, shape);
        for (&row, &col) in names.iter().flat_map(|row| names.iter().map(move |col| (row, col))) {
            if row == col || choice.is_some_and(|choice| (&*choice.0, &*choice.1) != (row, col)) {
                continue;
            }
            for numbering in [Numbering::FromZero, Numbering::FromOne].into_iter().chain(rooms) {
                let solver = Solver { shape, row: row.into(), col: col.into(), numbering };
                let visits = Visits::of(recording, &solver, maze, calls.clone());
                let is_given_first =
                    [row, col].iter().all(|name| shapes[shape].numbers.iter().any(|own| own == name));
                let (score, fits) = score(&visits, &solver, is_given_first, maze);
                let recurses = shapes[shape].calls_itself || visits.all.iter().any(|visit| visit.goes_on);
                if ((fits && recurses) || choice.is_some())
                    && best.as_ref().is_none_or(|(best, _)| score > *best)
                {
                    best = Some((score, solver));
                }
                meter.spend(2 * calls.len() + shapes.len()).await;
            }
        }
    }
    best
}

/// All that the function of this shape is ever given.
pub fn numbers_of(recording: &Recording, shape: usize) -> Vec<&str> {
    let own = recording.shapes.iter().filter(|other| is_same_function(other, &recording.shapes[shape]));
    let mut names = Vec::new();
    for name in own.flat_map(|shape| &shape.numbers) {
        if names.len() < MOST_NUMBERS && !names.contains(&&**name) {
            names.push(name);
        }
    }
    names
}

/// A search goes from open cells to their neighbours, and from the start. Names settle what the walls leave open.
/// Numbers that the first call lacks are mostly those of the cell before.
fn score(visits: &Visits, solver: &Solver, is_given_first: bool, maze: &Maze) -> (i64, bool) {
    let Some(first) = visits.all.first() else { return (0, false) };
    let [mut near, mut far, mut open] = [0; 3];
    let mut edges = HashSet::new();
    for (from, to) in visits.all.iter().filter_map(|visit| Some((&visits.all[visit.from?], visit))) {
        match (from.numbers.0.abs_diff(to.numbers.0), from.numbers.1.abs_diff(to.numbers.1)) {
            // A helper that is called for each direction stays where its caller is.
            _ if !edges.insert((to.from, to.numbers)) => {
                open -= 3;
                continue;
            }
            (0, 0) => continue,
            (0, 1 | 2) | (1 | 2, 0) | (1, 1) => near += 1,
            _ => far += 1,
        }
        open += if from.is_open(maze) { 2 } else { -2 };
    }
    let is_at_start = first.cell.is_some() && first.cell == maze.start();
    let is_named = |name: &str, usual: &[&str]| {
        let word =
            name.trim_end_matches(']').rsplit(['.', '[', '_']).next().unwrap_or_default().to_lowercase();
        usual.contains(&&*word) || word.ends_with(usual[0])
    };
    let named_so = |row, col| is_named(row, &ROW_NAMES) && is_named(col, &COLUMN_NAMES);
    let is_usual = named_so(&solver.row, &solver.col);
    let is_pair = is_usual || named_so(&solver.col, &solver.row);
    let varies = |number: fn((i64, i64)) -> i64| {
        visits.all.iter().any(|it| number(it.numbers) != number(first.numbers))
    };
    let weight = near + far + 4;
    let score = 4 * (near - far + open)
        + weight
            * ((if is_given_first { 4 } else { 1 }) * i64::from(is_at_start)
                + 2 * i64::from(is_pair)
                + 2 * i64::from(is_given_first))
        + weight * i64::from(varies(|it| it.0) && varies(|it| it.1))
        + 2 * i64::from(solver.numbering == Numbering::FromZero)
        + i64::from(is_usual);
    let is_likely = is_pair || (is_at_start && is_given_first) || (open > near && near > 2);
    (score, is_likely && near >= 4 * far)
}
