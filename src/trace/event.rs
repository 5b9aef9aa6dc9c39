//! A search is a stream of small events, and its picture at any step follows from those up to it.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;

use super::marks::Mark;
use crate::maze::{Cell, Direction, Maze};
use crate::rules::Move;

/// What a search did in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum StepKind {
    /// A recursive call began.
    Enter,
    /// A recursive call failed.
    Retreat,
    /// A state joined the queue.
    Queue,
    /// A state was taken from the queue.
    Expand,
}

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What happened.
    pub kind: StepKind,
    /// The person's cell in the state that it happened to.
    pub cell: Cell,
}

/// Where a running search leaves its events.
pub type Outbox = Rc<RefCell<Vec<Event>>>;

/// A state opens (enter, queue) or closes (retreat, expand). Both events name the move that led to it.
///
/// It takes six bytes, in which the kind, the direction and the flags all have room to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The index of the cell entered, in two parts.
    low: u16,
    high: u8,
    pub kind: StepKind,
    direction: Direction,
    flags: u8,
}

/// Where a `Mark` has them for the first direction.
const FLIPS_OPEN: u8 = 0x01;
const FLIPS_CLOSED: u8 = 0x10;
const IS_ROOT: u8 = 0x02;
const PUSHES: u8 = 0x04;
const TAKES_KEY: u8 = 0x08;

impl Event {
    /// An event of the state that `step` leads to.
    #[inline]
    pub fn new(kind: StepKind, maze: &Maze, step: Move) -> Self {
        let index = maze.index(step.entered);
        let flags = (u8::from(step.pushes) * PUSHES) | (u8::from(step.takes_key) * TAKES_KEY);
        Self { low: index as u16, high: (index >> 16) as u8, kind, direction: step.direction, flags }
    }

    /// An event of the start, which no move leads to.
    pub fn root(kind: StepKind, maze: &Maze, start: Cell) -> Self {
        let nowhere = Move { direction: Direction::Up, entered: start, pushes: false, takes_key: false };
        Self { flags: IS_ROOT, ..Self::new(kind, maze, nowhere) }
    }

    /// Another event of the same state.
    #[inline]
    pub fn then(self, kind: StepKind) -> Self {
        Self { kind, ..self }
    }

    /// Notes which of its cell's two marks the event changes, so that it can be played either way.
    #[inline]
    pub(super) fn flipping(self, open: bool, closed: bool) -> Self {
        let flips = (u8::from(open) * FLIPS_OPEN) | (u8::from(closed) * FLIPS_CLOSED);
        Self { flags: self.flags & !(FLIPS_OPEN | FLIPS_CLOSED) | flips, ..self }
    }

    #[inline(always)]
    pub(super) fn flips(self) -> Mark {
        Mark((self.flags & (FLIPS_OPEN | FLIPS_CLOSED)) << self.direction as u8)
    }

    #[inline(always)]
    pub fn closes(self) -> bool {
        matches!(self.kind, StepKind::Retreat | StepKind::Expand)
    }

    #[inline(always)]
    pub fn is_root(self) -> bool {
        self.flags & IS_ROOT != 0
    }

    /// Whether its move changes the keys or the boxes.
    #[inline(always)]
    pub fn changes_layout(self) -> bool {
        self.flags & (PUSHES | TAKES_KEY) != 0
    }

    /// The index of the cell entered.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.high) << 16 | usize::from(self.low)
    }

    /// Means nothing for the root.
    #[inline(always)]
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The move that led to the state; the root has none.
    #[inline]
    pub fn arrival(self, maze: &Maze) -> Option<Move> {
        (!self.is_root()).then(|| Move {
            direction: self.direction,
            entered: maze.cell(self.index()),
            pushes: self.flags & PUSHES != 0,
            takes_key: self.flags & TAKES_KEY != 0,
        })
    }

    /// Where the person stands in the state.
    #[inline]
    pub fn cell(self, maze: &Maze) -> Cell {
        self.arrival(maze).map_or_else(|| maze.cell(self.index()), |step| step.end(maze))
    }

    pub fn step(self, maze: &Maze) -> Step {
        Step { kind: self.kind, cell: self.cell(maze) }
    }
}
