//! Decides what a list of cells is: a path or a log, from the start or from the exit, and how it is numbered.

use super::findings::{Fault, FaultKind, Form, Note};
use super::log::{VisitLog, walk_log};
use super::metered::{any, collect};
use super::pairs::{Pair, Tag};
use super::question::{CheckError, Question};
use super::rooms;
use super::walk::{CheckedWalk, follows, walk_cells};
use crate::job::Meter;
use crate::maze::{Cell, Maze, Tile};
use crate::rules::State;

/// Reads the numbers as they stand, unless another numbering explains much more. `pairs` is not empty.
pub async fn walk_list(
    question: &Question,
    pairs: &[Pair],
    meter: &Meter,
) -> Result<CheckedWalk, CheckError> {
    let mut best = CheckedWalk::new(Form::Coordinates, None);
    for (is_swapped, counts_from_one) in [(false, false), (false, true), (true, false), (true, true)] {
        let number = |number: i32| (number - i32::from(counts_from_one)) as usize;
        let cell = |&Pair { row, col, .. }: &Pair| {
            if is_swapped { Cell::new(number(col), number(row)) } else { Cell::new(number(row), number(col)) }
        };
        let cells = collect(pairs.iter().map(cell), meter).await;
        let in_rooms = walk_as_rooms(question, &cells, meter).await;
        let walk = walk_numbered(question, cells, pairs, meter).await?;
        let walk = in_rooms.into_iter().fold(walk, CheckedWalk::or_better);
        let walk = CheckedWalk { is_swapped, counts_from_one, ..walk };
        if !(is_swapped || counts_from_one) || walk.beats(&best) {
            best = walk;
        }
        if best.is_whole {
            break;
        }
    }
    Ok(best)
}

/// `None` unless the maze has thin walls and a path can begin in the first room or the last.
async fn walk_as_rooms(question: &Question, numbers: &[Cell], meter: &Meter) -> Option<CheckedWalk> {
    let maze = Some(question.planner.maze()).filter(|maze| maze.has_thin_walls())?;
    let mut cells = rooms::cells_through(maze, numbers, meter).await;
    let is_reversed = is_exit_first(maze, question.start.as_ref(), &cells);
    if is_reversed {
        cells = collect(cells.into_iter().rev(), meter).await;
    }
    let start = start_for(maze, question.start.as_ref(), cells[0]).ok()?;
    let last = cells[cells.len() - 1];
    cells.extend(rooms::way_out(maze, last).map(|way| last.toward(way)));
    let walk = walk_cells(maze, start, &cells, meter).await;
    Some(CheckedWalk { is_reversed, is_in_rooms: true, explained: walk.explained.div_ceil(2), ..walk })
}

async fn walk_numbered(
    question: &Question,
    mut cells: Vec<Cell>,
    pairs: &[Pair],
    meter: &Meter,
) -> Result<CheckedWalk, CheckError> {
    let maze = question.planner.maze();
    let signs = LogSigns::of(maze, &cells, pairs, meter).await;
    let is_reversed = !signs.is_surely_a_log() && is_exit_first(maze, question.start.as_ref(), &cells);
    if is_reversed {
        cells = collect(cells.into_iter().rev(), meter).await;
    }
    let form = if signs.is_surely_a_log() { Form::Log } else { Form::Coordinates };
    let start = match start_for(maze, question.start.as_ref(), cells[0]) {
        Ok(start) => start,
        Err(fault) => {
            return Ok(CheckedWalk {
                fault: Some(fault),
                is_reversed,
                ..CheckedWalk::new(form, question.start.clone())
            });
        }
    };
    let mut path = CheckedWalk { is_reversed, ..walk_cells(maze, start.clone(), &cells, meter).await };
    // In a plain maze only a search turns back. Elsewhere paths do too, and a teleport can hide a search's jump.
    let is_odd = if maze.has_plain_cells() { signs.turns_back } else { !path.is_whole };
    if is_reversed || !(signs.is_surely_a_log() || signs.resumes || signs.says_enter || is_odd) {
        return Ok(path);
    }

    let names_walls = signs.walls > 1 && 2 * signs.jumps >= signs.walls.min(cells.len() / 3);
    let (mut log, has_retreated) =
        walk_log(maze, &start, &VisitLog { cells: &cells, pairs, names_walls }, question.order, meter)
            .await?;
    let is_log = match &log.fault {
        None => signs.says_enter || has_retreated,
        Some(_) => has_retreated && log.explained > path.explained,
    };
    if is_log || signs.is_surely_a_log() {
        // A path from which the dead ends were never removed is a perfect log.
        let is_unpruned = log.fault.is_none() && !signs.says_enter && !signs.says_retreat;
        match path.fault.as_ref().filter(|_| is_unpruned) {
            Some(_) if pairs[0].words.announce_path && pairs[1].is_listed => {
                path.notes.push(Note::DeadEndsLeftIn);
                return Ok(path);
            }
            Some(&fault) => log.notes.push(Note::FaultAsPath(fault)),
            None => {}
        }
        return Ok(log);
    }
    if let Some(departure) = log.fault.filter(|_| path.fault.is_none() && (has_retreated || signs.says_enter))
    {
        path.notes.push(Note::FaultAsLog(departure));
        path.log = log.log;
    }
    Ok(path)
}

/// The state that a list goes from, if it can begin with `first`.
fn start_for(maze: &Maze, placed: Option<&State>, first: Cell) -> Result<State, Fault> {
    let kind = match placed {
        Some(start) if follows(maze, start.at, first) => return Ok(start.clone()),
        Some(start) => FaultKind::BeginsElsewhere { first, start: start.at },
        None => match State::placed(maze, Some(first)) {
            Ok(start) => return Ok(start),
            Err(_) if maze.contains(first) => FaultKind::BeginsWhereNobodyStands,
            Err(_) => FaultKind::BeginsOutside(first),
        },
    };
    let cell = if maze.contains(first) { first } else { placed.map(|start| start.at).unwrap_or_default() };
    Err(Fault { step: 0, cell, kind })
}

/// Recursion that prints as it returns gives the path backwards.
fn is_exit_first(maze: &Maze, start: Option<&State>, cells: &[Cell]) -> bool {
    let likeness_to_start = |cell: Cell| match start {
        Some(start) if cell == start.at => 3,
        _ if maze.tile(cell) == Tile::Exit => 0,
        Some(start) if follows(maze, start.at, cell) => 2,
        _ => 1,
    };
    likeness_to_start(cells[0]) < likeness_to_start(cells[cells.len() - 1]).min(2)
}

/// What tells a log from a path.
#[derive(Default)]
struct LogSigns {
    /// Cells that are not next to the one before.
    jumps: usize,
    /// Whether the first jump lands beside an earlier cell, as a search does after a dead end.
    resumes: bool,
    turns_back: bool,
    walls: usize,
    says_enter: bool,
    says_retreat: bool,
}

impl LogSigns {
    async fn of(maze: &Maze, cells: &[Cell], pairs: &[Pair], meter: &Meter) -> Self {
        let mut signs = Self::default();
        let mut enters = 0;
        // The two cells before, not counting repeats.
        let mut before = [cells[0]; 2];
        for (index, (&cell, pair)) in cells.iter().zip(pairs).enumerate() {
            if !follows(maze, before[1], cell) {
                signs.jumps += 1;
                if signs.jumps == 1 {
                    let earlier = cells[..index].iter().rev();
                    signs.resumes = any(earlier.map(|&earlier| follows(maze, earlier, cell)), meter).await;
                }
            }
            if cell != before[1] {
                signs.turns_back |= cell == before[0];
                before = [before[1], cell];
            }
            signs.walls += usize::from(maze.tile(cell) == Tile::Wall);
            signs.says_retreat |= pair.words.tag == Tag::Retreat;
            enters += usize::from(pair.words.tag == Tag::Enter);
            meter.spend(1).await;
        }
        Self { says_enter: 2 * enters > cells.len(), ..signs }
    }

    fn is_surely_a_log(&self) -> bool {
        self.says_retreat || (self.resumes && self.jumps > 1)
    }
}
