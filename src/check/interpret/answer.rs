//! One meaning of one part of an output: a path or a log, walked under the rules.

use super::search::Search;
use crate::check::fault::{Fault, FaultKind, Form, LogMatch, Note};
use crate::maze::{Cell, Heading, Maze, Tile};
use crate::rules::{Refusal, State};
use crate::search::{Algorithm, Order};

#[derive(Clone)]
pub struct Answer {
    pub form: Form,
    /// `None` if the output begins where nobody can stand.
    pub start: Option<State>,
    /// The legal moves, and where they end.
    pub moves: Vec<Heading>,
    pub end: Cell,
    pub escapes: bool,
    pub fault: Option<Fault>,
    pub flaw: Option<Flaw>,
    pub log: Option<LogMatch>,
    /// A log among plain cells has a `search`. Another has those of our own searches that print it.
    pub search: Option<Box<Search>>,
    pub reruns: Vec<(Algorithm, Order)>,
    /// How many of the output's entries this reading explains.
    pub explained: usize,
    /// Whether it explains all of them, and they go on to the end.
    pub is_whole: bool,
    pub numbering: Numbering,
    pub is_reversed: bool,
    /// Whether the output goes from room to room, among thin walls.
    pub is_in_rooms: bool,
    pub notes: Vec<Note>,
    /// Its first line and its last, and that of its fault, its flaw or else its end.
    pub lines: [u32; 2],
    pub blamed_line: u32,
    /// Whether it is plainly meant as an answer. Other parts may be chatter that only looks like one.
    pub is_meant: bool,
    /// Whether its steps are legal as far as they go, and its words do not call it the path.
    pub may_be_piece: bool,
    /// Another meaning that is as likely.
    pub rival: Option<Box<Self>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    pub is_swapped: bool,
    pub counts_from_one: bool,
}

/// What is wrong with a path as a whole, or may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It leaves the exit again, and never comes to another.
    GoesOn(Option<Fault>),
    /// How many cells are on no way through the others, and the first of them.
    DeadEnds(usize, Cell),
    MarkOnWall(Cell),
    /// An arrow or a letter that points off the path.
    PointsAway(Cell),
    /// The marks may be one winding path, or a path and more.
    Tangled,
    OtherWalls,
    /// Moves between words such as "blocked", which name no cells to go by.
    LoggedMoves,
    /// The moves lead out only from the last to the first.
    Backwards,
}

impl Answer {
    pub fn new(form: Form, start: Option<State>) -> Self {
        Self {
            form,
            end: start.as_ref().map(|start| start.at).unwrap_or_default(),
            start,
            moves: Vec::new(),
            escapes: false,
            fault: None,
            flaw: None,
            log: None,
            search: None,
            reruns: Vec::new(),
            explained: 0,
            is_whole: false,
            numbering: Numbering::default(),
            is_reversed: false,
            is_in_rooms: false,
            notes: Vec::new(),
            lines: [0; 2],
            blamed_line: 0,
            is_meant: true,
            may_be_piece: false,
            rival: None,
        }
    }

    /// Whether this less obvious reading explains so much more than `plainer` that it is no accident.
    pub fn beats(&self, plainer: &Self) -> bool {
        !plainer.is_whole
            && (self.is_whole || self.explained >= plainer.explained + (plainer.explained + 2).min(5))
    }

    /// Of two readings that are as likely, the one that explains more.
    pub fn or_better(self, other: Self) -> Self {
        if !self.is_whole && (other.is_whole || other.explained > self.explained) { other } else { self }
    }

    /// Says so if entries are left after the escape.
    pub fn finish(&mut self, has_more: bool) {
        self.is_whole = self.escapes && !has_more;
        self.notes.extend((self.escapes && has_more).then_some(Note::GoesOnAfterEscape));
    }

    /// Takes the lines of its `count` entries, and blames the first that it does not explain.
    pub fn locate(&mut self, count: usize, line_of: &dyn Fn(usize) -> u32) {
        let blamed = self.explained.min(count - 1);
        self.lines = [line_of(0), line_of(count - 1)];
        self.blamed_line = line_of(if self.is_reversed { count - 1 - blamed } else { blamed });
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
