//! Decides what a list of cells is: a path or a log, from the start or from the exit, and how it is numbered.

use super::log::{Log, walk_log};
use super::pairs::{Pair, Tag};
use super::path::{Walk, follows, name, walk_cells};
use super::{CheckError, Fault, Form, Question};
use crate::job::Meter;
use crate::maze::{Cell, Maze, Tile};
use crate::rules::State;

/// Reads the numbers as they stand, unless another numbering explains much more. `pairs` is not empty.
pub async fn walk_list(question: &Question, pairs: &[Pair], meter: &Meter) -> Result<Walk, CheckError> {
    let mut best = Walk::new(Form::Coordinates, None);
    for (is_swapped, counts_from_one) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut cells = Vec::with_capacity(pairs.len());
        for chunk in pairs.chunks(4096) {
            cells.extend(chunk.iter().map(|pair| {
                let [row, col] =
                    [pair.row, pair.col].map(|number| (number - i32::from(counts_from_one)) as usize);
                if is_swapped { Cell::new(col, row) } else { Cell::new(row, col) }
            }));
            meter.spend(512).await;
        }
        let walk =
            Walk { is_swapped, counts_from_one, ..walk_numbered(question, cells, pairs, meter).await? };
        if !(is_swapped || counts_from_one) || walk.beats(&best) {
            best = walk;
        }
        if best.is_whole {
            break;
        }
    }
    Ok(best)
}

async fn walk_numbered(
    question: &Question,
    mut cells: Vec<Cell>,
    pairs: &[Pair],
    meter: &Meter,
) -> Result<Walk, CheckError> {
    let maze = question.planner.maze();
    let shape = Shape::of(maze, &cells, pairs, meter).await;
    let is_reversed = !shape.is_surely_a_log() && is_exit_first(maze, question.start.as_ref(), &cells);
    if is_reversed {
        cells.reverse();
    }
    let form = if shape.is_surely_a_log() { Form::Log } else { Form::Coordinates };
    let start = match start_for(maze, question.start.as_ref(), cells[0]) {
        Ok(start) => start,
        Err(fault) => {
            return Ok(Walk { fault: Some(fault), is_reversed, ..Walk::new(form, question.start.clone()) });
        }
    };
    let mut path = Walk { is_reversed, ..walk_cells(maze, start.clone(), &cells, meter).await };
    // In a plain maze only a search turns back. Elsewhere paths do too, and a teleport can hide a search's jump.
    let is_odd = if maze.is_plain() { shape.turns_back } else { !path.is_whole };
    if is_reversed || !(shape.is_surely_a_log() || shape.resumes || shape.says_enter || is_odd) {
        return Ok(path);
    }

    let names_walls = shape.walls > 1 && 2 * shape.jumps >= shape.walls.min(cells.len() / 3);
    let (mut log, has_retreated) =
        walk_log(maze, &start, &Log { cells: &cells, pairs, names_walls }, question.order, meter).await?;
    let is_log = match &log.fault {
        None => shape.says_enter || has_retreated,
        Some(_) => has_retreated && log.explained > path.explained,
    };
    if is_log || shape.is_surely_a_log() {
        // A path from which the dead ends were never removed is a perfect log.
        let is_unpruned = log.fault.is_none() && !shape.says_enter && !shape.says_retreat;
        match path.fault.as_ref().filter(|_| is_unpruned) {
            Some(_) if pairs[0].words.announce_path && pairs[1].is_listed => {
                path.notes.push(
                    "These are all the cells that the search visits: dead ends were not removed.".into(),
                );
                return Ok(path);
            }
            Some(fault) => {
                log.notes.push(format!("If it is meant as a path, dead ends were left in: {}.", fault.why))
            }
            None => {}
        }
        return Ok(log);
    }
    if let Some(departure) = log.fault.filter(|_| path.fault.is_none() && (has_retreated || shape.says_enter))
    {
        path.notes.push(format!(
            "As a log of the recursive search it fits no order of directions: {}.",
            departure.why
        ));
        path.log = log.log;
    }
    Ok(path)
}

/// The state that a list goes from, if it can begin with `first`.
fn start_for(maze: &Maze, placed: Option<&State>, first: Cell) -> Result<State, Fault> {
    let (cell, trouble) = match placed {
        Some(start) if follows(maze, start.at, first) => return Ok(start.clone()),
        Some(start) => (start.at, format!("but the person starts at {}", start.at)),
        None => match State::placed(maze, Some(first)) {
            Ok(start) => return Ok(start),
            Err(_) if maze.contains(first) => (Cell::default(), "where the person cannot be placed".into()),
            Err(_) => (Cell::default(), "which is outside the maze".into()),
        },
    };
    let cell = if maze.contains(first) { first } else { cell };
    Err(Fault { step: 0, cell, why: format!("it begins at {}, {trouble}", name(first)) })
}

/// Recursion that prints as it returns gives the path backwards.
fn is_exit_first(maze: &Maze, start: Option<&State>, cells: &[Cell]) -> bool {
    let likeness_to_start = |cell: Cell| match start {
        Some(start) if cell == start.at => 3,
        _ if maze.tile(cell) == Tile::Exit => 0,
        Some(start) if follows(maze, start.at, cell) => 2,
        _ => 1,
    };
    let (first, last) = (likeness_to_start(cells[0]), likeness_to_start(cells[cells.len() - 1]));
    first < last && first < 2
}

/// What tells a log from a path.
#[derive(Default)]
struct Shape {
    /// Cells that are not next to the one before.
    jumps: usize,
    /// Whether the first jump lands beside an earlier cell, as a search does after a dead end.
    resumes: bool,
    turns_back: bool,
    walls: usize,
    says_enter: bool,
    says_retreat: bool,
}

impl Shape {
    async fn of(maze: &Maze, cells: &[Cell], pairs: &[Pair], meter: &Meter) -> Self {
        let (mut shape, mut enters) = (Self::default(), 0);
        // The two cells before, not counting repeats.
        let mut before = [cells[0]; 2];
        for (index, (&cell, pair)) in cells.iter().zip(pairs).enumerate() {
            if !follows(maze, before[1], cell) {
                shape.jumps += 1;
                for earlier in cells[..index].chunks(1024).rev() {
                    if shape.jumps > 1 || shape.resumes {
                        break;
                    }
                    shape.resumes = earlier.iter().any(|&earlier| follows(maze, earlier, cell));
                    meter.spend(1024).await;
                }
            }
            if cell != before[1] {
                shape.turns_back |= cell == before[0];
                before = [before[1], cell];
            }
            shape.walls += usize::from(maze.tile(cell) == Tile::Wall);
            shape.says_retreat |= pair.words.tag == Tag::Retreat;
            enters += usize::from(pair.words.tag == Tag::Enter);
            meter.spend(1).await;
        }
        Self { says_enter: 2 * enters > cells.len(), ..shape }
    }

    fn is_surely_a_log(&self) -> bool {
        self.says_retreat || (self.resumes && self.jumps > 1)
    }
}
