//! A search is a stream of small events, and its picture at any step follows from those up to it.

use serde::Serialize;

use super::marks::Mark;
use crate::maze::{Cell, Heading, Maze};
use crate::rules::Move;

/// What a search did in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum StepKind {
    /// A recursive call began, or a wall follower stepped onto a cell.
    Enter,
    /// A recursive call returned without ending the search.
    Retreat,
    /// A state joined the queue or the stack.
    Queue,
    /// A state was taken from the queue or the stack.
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
    /// Whether the search had explored this state before. A stack that marks when it pops then skips it.
    pub is_repeat: bool,
}

/// A state opens (enter, queue) or closes (retreat, expand). Both events name the move that led to it.
///
/// It takes six bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The index of the cell entered, in two parts.
    low: u16,
    high: u8,
    pub kind: StepKind,
    direction: Heading,
    flags: u8,
}

/// Where a `Mark` has them for the first direction.
const FLIPS_OPEN: u8 = 0x01;
const FLIPS_CLOSED: u8 = 0x10;
const IS_ROOT: u8 = 0x02;
const PUSHES: u8 = 0x04;
const PICKS_UP: u8 = 0x08;
const IS_REPEAT: u8 = 0x20;
const ESCAPES: u8 = 0x40;

impl Event {
    /// An event of the state that `step` leads to.
    #[inline]
    pub fn new(kind: StepKind, maze: &Maze, step: Move) -> Self {
        let index = maze.index(step.entered);
        let flags = (u8::from(step.pushes) * PUSHES) | (u8::from(step.picks_up) * PICKS_UP);
        Self { low: index as u16, high: (index >> 16) as u8, kind, direction: step.direction, flags }
    }

    /// An event of the start, which no move leads to.
    pub fn root(kind: StepKind, maze: &Maze, start: Cell) -> Self {
        let nowhere = Move { direction: Heading::Up, entered: start, pushes: false, picks_up: false };
        Self { flags: IS_ROOT, ..Self::new(kind, maze, nowhere) }
    }

    /// Another event of the same state.
    #[inline]
    pub fn then(self, kind: StepKind) -> Self {
        Self { kind, ..self }
    }

    /// Notes that the state was explored before.
    pub fn repeated(self) -> Self {
        Self { flags: self.flags | IS_REPEAT, ..self }
    }

    /// Notes that the call ends one of all the paths.
    pub fn escaping(self) -> Self {
        Self { flags: self.flags | ESCAPES, ..self }
    }

    #[inline(always)]
    pub fn is_repeat(self) -> bool {
        self.flags & IS_REPEAT != 0
    }

    #[inline(always)]
    pub fn escapes(self) -> bool {
        self.flags & ESCAPES != 0
    }

    /// Notes which of its cell's two marks the event changes, so that it can be played either way.
    #[inline]
    pub(super) fn flipping(self, open: bool, closed: bool) -> Self {
        let flips = (u8::from(open) * FLIPS_OPEN) | (u8::from(closed) * FLIPS_CLOSED);
        Self { flags: self.flags & !(FLIPS_OPEN | FLIPS_CLOSED) | flips, ..self }
    }

    #[inline(always)]
    pub(super) fn flips(self) -> Mark {
        Mark::shifted(self.flags & (FLIPS_OPEN | FLIPS_CLOSED), self.direction)
    }

    #[inline(always)]
    pub fn closes(self) -> bool {
        matches!(self.kind, StepKind::Retreat | StepKind::Expand)
    }

    #[inline(always)]
    pub fn is_root(self) -> bool {
        self.flags & IS_ROOT != 0
    }

    /// Whether its move changes the keys, the coins or the boxes.
    #[inline(always)]
    pub fn changes_layout(self) -> bool {
        self.flags & (PUSHES | PICKS_UP) != 0
    }

    /// The index of the cell entered.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.high) << 16 | usize::from(self.low)
    }

    /// Means nothing for the root.
    #[inline(always)]
    pub fn direction(self) -> Heading {
        self.direction
    }

    /// The move that led to the state; the root has none.
    #[inline]
    pub fn arrival(self, maze: &Maze) -> Option<Move> {
        (!self.is_root()).then(|| Move {
            direction: self.direction,
            entered: maze.cell(self.index()),
            pushes: self.flags & PUSHES != 0,
            picks_up: self.flags & PICKS_UP != 0,
        })
    }

    /// Where the person stands in the state.
    #[inline]
    pub fn cell(self, maze: &Maze) -> Cell {
        self.arrival(maze).map_or_else(|| maze.cell(self.index()), |step| step.end(maze))
    }

    pub fn step(self, maze: &Maze) -> Step {
        Step { kind: self.kind, cell: self.cell(maze), is_repeat: self.is_repeat() }
    }
}
