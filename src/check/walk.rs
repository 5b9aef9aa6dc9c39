//! Walks a path under the rules, up to its first bad step.

use super::findings::{Fault, FaultKind, Form, LogMatch, Note};
use crate::job::Meter;
use crate::maze::{Cell, Heading, Maze, Tile};
use crate::rules::{Refusal, State};

/// What came of one way to read an output.
pub struct CheckedWalk {
    pub form: Form,
    /// `None` if the output begins where nobody can stand.
    pub start: Option<State>,
    /// The legal moves, and where they end.
    pub moves: Vec<Heading>,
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
    /// Whether the output goes from room to room, among thin walls.
    pub is_in_rooms: bool,
    pub notes: Vec<Note>,
}

impl CheckedWalk {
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
            is_in_rooms: false,
            notes: Vec::new(),
        }
    }

    /// Whether this less obvious reading explains so much more than `plainer` that it is no accident.
    pub fn beats(&self, plainer: &Self) -> bool {
        !plainer.is_whole
            && (self.is_whole || self.explained >= plainer.explained + (plainer.explained + 2).min(5))
    }

    /// Among thin walls, rooms are as likely as cells, so the reading that explains more is kept.
    pub fn or_better(self, other: Self) -> Self {
        if !self.is_whole && (other.is_whole || other.explained > self.explained) { other } else { self }
    }

    /// Says so if entries are left after the escape.
    pub fn finish(&mut self, has_more: bool) {
        self.is_whole = self.escapes && !has_more;
        self.notes.extend((self.escapes && has_more).then_some(Note::GoesOnAfterEscape));
    }

    /// Makes a move, or notes why it cannot be made.
    pub fn step(&mut self, maze: &Maze, state: &mut State, direction: Heading) {
        let from = state.at;
        let to = from.toward(direction);
        match maze.rules().try_move(state, direction) {
            Ok(step) => {
                maze.rules().apply(state, step);
                self.moves.push(direction);
                self.end = state.at;
                self.escapes = maze.rules().has_escaped(state);
            }
            Err(Refusal::Outside) => self.fail(from, FaultKind::LeavesMaze(direction)),
            Err(Refusal::NotAllowed) => self.fail(from, FaultKind::NotAllowed(direction)),
            Err(Refusal::CutsCorner) => self.fail(to, FaultKind::CutsCorner),
            Err(Refusal::DiagonalPush) => self.fail(to, FaultKind::PushesDiagonally),
            Err(Refusal::Wall) => self.fail(to, FaultKind::Wall),
            Err(Refusal::OneWay) if matches!(maze.tile(from), Tile::OneWay(arrow) if arrow != direction) => {
                self.fail(from, FaultKind::IgnoresArrow)
            }
            Err(Refusal::OneWay) => self.fail(to, FaultKind::AgainstArrow),
            Err(Refusal::Locked(letter)) => self.fail(to, FaultKind::Locked(letter)),
            Err(Refusal::BoxStuck) => self.fail(to, FaultKind::BoxStuck),
        }
    }

    /// Finds fault with the step after the last legal one.
    pub fn fail(&mut self, cell: Cell, kind: FaultKind) {
        self.fault = Some(Fault { step: self.moves.len() + 1, cell, kind });
    }
}

pub async fn walk_moves(
    maze: &Maze,
    mut state: State,
    moves: &mut dyn Iterator<Item = Heading>,
    meter: &Meter,
) -> CheckedWalk {
    let mut walk = CheckedWalk::new(Form::Moves, Some(state.clone()));
    walk.escapes = maze.rules().has_escaped(&state);
    while !walk.escapes
        && walk.fault.is_none()
        && let Some(direction) = moves.next()
    {
        walk.step(maze, &mut state, direction);
        meter.spend(1).await;
    }
    walk.explained = walk.moves.len();
    walk.finish(moves.next().is_some());
    walk
}

/// The start may be left out, a cell may be repeated, and a teleport may be given by either end or both.
pub async fn walk_cells(maze: &Maze, mut state: State, cells: &[Cell], meter: &Meter) -> CheckedWalk {
    let mut walk = CheckedWalk::new(Form::Coordinates, Some(state.clone()));
    walk.escapes = maze.rules().has_escaped(&state);
    for (index, &cell) in cells.iter().enumerate() {
        let at = state.at;
        let is_repeat = cell == at || (index > 0 && cell == cells[index - 1]);
        if !is_repeat {
            if walk.escapes {
                break;
            }
            let way_to =
                |target: Cell| neighbours(maze).iter().copied().find(|&way| at.toward(way) == target);
            let by_twin = maze.twin(cell).and_then(way_to);
            // With both ends of a teleport in reach, what comes next tells whether this is the way in or out.
            let is_way_in = cells.get(index + 1).copied() == maze.twin(cell);
            match if is_way_in { way_to(cell).or(by_twin) } else { by_twin.or_else(|| way_to(cell)) } {
                Some(direction) => walk.step(maze, &mut state, direction),
                None => walk.fail(
                    if maze.contains(cell) { cell } else { at },
                    FaultKind::Jumps { from: at, to: cell },
                ),
            }
        }
        if walk.fault.is_some() {
            break;
        }
        walk.explained += 1;
        meter.spend(1).await;
    }
    walk.finish(walk.explained < cells.len());
    walk
}

/// The ways to the cells that count as next to one. To any other, a path jumps.
pub fn neighbours(maze: &Maze) -> &'static [Heading] {
    if maze.move_rules().has_diagonals() { &Heading::ALL } else { &Heading::STRAIGHT }
}

/// Whether a path can name `to` right after `from`, walls aside.
pub fn follows(maze: &Maze, from: Cell, to: Cell) -> bool {
    let touch =
        |one: Cell, other: Cell| one == other || neighbours(maze).iter().any(|&way| one.toward(way) == other);
    touch(from, to)
        || maze.twin(to).is_some_and(|twin| touch(from, twin))
        || maze.twin(from).is_some_and(|twin| touch(twin, to))
}
