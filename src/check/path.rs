//! Walks a path under the rules, up to its first bad step.

use super::{Fault, Form, LogMatch};
use crate::job::Meter;
use crate::maze::{Cell, Direction, Maze, Tile};
use crate::rules::{Refusal, State};

/// What came of one way to read an output.
pub struct Walk {
    pub form: Form,
    /// `None` if the output begins where nobody can stand.
    pub start: Option<State>,
    /// The legal moves, and where they end.
    pub moves: Vec<Direction>,
    pub end: Cell,
    pub escapes: bool,
    pub fault: Option<Fault>,
    pub log: Option<LogMatch>,
    /// How many of the output's entries this reading explains.
    pub explained: usize,
    /// Whether it explains all of them, and they go on to the end.
    pub is_whole: bool,
    pub is_swapped: bool,
    pub counts_from_one: bool,
    pub is_reversed: bool,
    pub notes: Vec<String>,
}

impl Walk {
    pub fn new(form: Form, start: Option<State>) -> Self {
        Self {
            form,
            end: start.as_ref().map(|start| start.at).unwrap_or_default(),
            start,
            moves: Vec::new(),
            escapes: false,
            fault: None,
            log: None,
            explained: 0,
            is_whole: false,
            is_swapped: false,
            counts_from_one: false,
            is_reversed: false,
            notes: Vec::new(),
        }
    }

    /// Whether this less obvious reading explains so much more than `plainer` that it is no accident.
    pub fn beats(&self, plainer: &Self) -> bool {
        !plainer.is_whole
            && (self.is_whole || self.explained >= plainer.explained + (plainer.explained + 2).min(5))
    }

    /// Says so if entries are left after the escape.
    pub fn end_after(&mut self, entries: usize) {
        self.is_whole = self.escapes && self.explained == entries;
        if self.escapes && !self.is_whole {
            self.notes.push("The output goes on after the escape; that part was not checked.".into());
        }
    }

    /// Makes a move, or notes why it cannot be made.
    fn step(&mut self, maze: &Maze, state: &mut State, direction: Direction) {
        let (from, to) = (state.at, state.at.toward(direction));
        let (cell, why) = match maze.rules().try_move(state, direction) {
            Ok(step) => {
                maze.rules().apply(state, step);
                self.moves.push(direction);
                (self.end, self.escapes) = (state.at, maze.rules().has_escaped(state));
                return;
            }
            Err(Refusal::Outside) => {
                (from, format!("leaves the maze, going {} from {from}", direction.name()))
            }
            Err(Refusal::Wall) => (to, format!("enters a wall at {to}")),
            Err(Refusal::OneWay) if matches!(maze.tile(from), Tile::OneWay(arrow) if arrow != direction) => {
                (from, format!("does not follow the arrow at {from}"))
            }
            Err(Refusal::OneWay) => (to, format!("goes against the arrow at {to}")),
            Err(Refusal::Locked(letter)) => {
                (to, format!("enters door {} at {to} without its key", letter.door()))
            }
            Err(Refusal::BoxStuck) => (to, format!("pushes a box that cannot move, at {to}")),
        };
        self.fail(cell, &why);
    }

    fn fail(&mut self, cell: Cell, why: &str) {
        let step = self.moves.len() + 1;
        self.fault = Some(Fault { step, cell, why: format!("step {step} {why}") });
    }
}

pub async fn walk_moves(maze: &Maze, mut state: State, moves: &[Direction], meter: &Meter) -> Walk {
    let mut walk =
        Walk { escapes: maze.rules().has_escaped(&state), ..Walk::new(Form::Moves, Some(state.clone())) };
    for &direction in moves {
        if walk.escapes || walk.fault.is_some() {
            break;
        }
        walk.step(maze, &mut state, direction);
        meter.spend(1).await;
    }
    walk.explained = walk.moves.len();
    walk.end_after(moves.len());
    walk
}

/// The start may be left out, a cell may be repeated, and a teleport may be given by either end or both.
pub async fn walk_cells(maze: &Maze, mut state: State, cells: &[Cell], meter: &Meter) -> Walk {
    let mut walk = Walk {
        escapes: maze.rules().has_escaped(&state),
        ..Walk::new(Form::Coordinates, Some(state.clone()))
    };
    for (index, &cell) in cells.iter().enumerate() {
        let (at, is_repeat) = (state.at, cell == state.at || (index > 0 && cell == cells[index - 1]));
        if !is_repeat {
            if walk.escapes {
                break;
            }
            let way_to = |target: Cell| Direction::ALL.into_iter().find(|&way| at.toward(way) == target);
            let by_twin = maze.twin(cell).and_then(way_to);
            // With both ends of a teleport in reach, what comes next tells whether this is the way in or out.
            let is_way_in = cells.get(index + 1).copied() == maze.twin(cell);
            match if is_way_in { way_to(cell).or(by_twin) } else { by_twin.or_else(|| way_to(cell)) } {
                Some(direction) => walk.step(maze, &mut state, direction),
                None => {
                    let why = format!("jumps from {at} to {}, which is not next to it", name(cell));
                    walk.fail(if maze.contains(cell) { cell } else { at }, &why);
                }
            }
        }
        if walk.fault.is_some() {
            break;
        }
        walk.explained += 1;
        meter.spend(1).await;
    }
    walk.end_after(cells.len());
    walk
}

/// Whether a path can name `to` right after `from`, walls aside.
pub fn follows(maze: &Maze, from: Cell, to: Cell) -> bool {
    let touch =
        |one: Cell, other: Cell| one == other || Direction::ALL.iter().any(|&way| one.toward(way) == other);
    touch(from, to)
        || maze.twin(to).is_some_and(|twin| touch(from, twin))
        || maze.twin(from).is_some_and(|twin| touch(twin, to))
}

/// Also names a cell before row or column 0, whose number has wrapped around.
pub fn name(cell: Cell) -> String {
    format!("row {}, column {}", cell.row as isize, cell.col as isize)
}
