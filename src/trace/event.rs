//! A search is a stream of small events, and its picture at any step follows from those up to it.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;

use crate::maze::{Cell, Direction, Maze};
use crate::rules::Move;
use crate::search::Algorithm;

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
/// The low 24 bits are the index of the cell entered, then come the direction and the flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event(u32);

impl Event {
    const DIRECTION_SHIFT: u32 = 24;
    const CLOSES: u32 = 1 << 26;
    const IS_ROOT: u32 = 1 << 27;
    const PUSHES: u32 = 1 << 28;
    const TAKES_KEY: u32 = 1 << 29;
    const FLIPS_OPEN: u32 = 1 << 30;
    const FLIPS_CLOSED: u32 = 1 << 31;

    /// The start opens.
    pub fn root(maze: &Maze, start: Cell) -> Self {
        Self(maze.index(start) as u32 | Self::IS_ROOT)
    }

    #[inline]
    pub fn opening(maze: &Maze, step: Move) -> Self {
        let event = Self(maze.index(step.entered) as u32 | (step.direction as u32) << Self::DIRECTION_SHIFT);
        event.with(Self::PUSHES, step.pushes).with(Self::TAKES_KEY, step.takes_key)
    }

    pub fn closing(self) -> Self {
        self.with(Self::CLOSES, true)
    }

    /// Notes which of its cell's two marks the event changes, so that it can be played either way.
    pub fn flipping(self, open: bool, closed: bool) -> Self {
        self.with(Self::FLIPS_OPEN, open).with(Self::FLIPS_CLOSED, closed)
    }

    pub fn flips(self) -> (bool, bool) {
        (self.0 & Self::FLIPS_OPEN != 0, self.0 & Self::FLIPS_CLOSED != 0)
    }

    fn with(self, flag: u32, on: bool) -> Self {
        Self(self.0 | if on { flag } else { 0 })
    }

    pub fn closes(self) -> bool {
        self.0 & Self::CLOSES != 0
    }

    pub fn is_root(self) -> bool {
        self.0 & Self::IS_ROOT != 0
    }

    /// Whether its move changes the keys or the boxes.
    pub fn changes_world(self) -> bool {
        self.0 & (Self::PUSHES | Self::TAKES_KEY) != 0
    }

    /// The index of the cell entered.
    pub fn index(self) -> usize {
        (self.0 & ((1 << Self::DIRECTION_SHIFT) - 1)) as usize
    }

    /// Means nothing for the root.
    pub fn direction(self) -> Direction {
        Direction::ALL[(self.0 >> Self::DIRECTION_SHIFT & 3) as usize]
    }

    /// The move that led to the state; the root has none.
    #[inline]
    pub fn arrival(self, maze: &Maze) -> Option<Move> {
        (!self.is_root()).then(|| Move {
            direction: self.direction(),
            entered: maze.cell(self.index()),
            pushes: self.0 & Self::PUSHES != 0,
            takes_key: self.0 & Self::TAKES_KEY != 0,
        })
    }

    /// Where the person stands in the state.
    #[inline]
    pub fn cell(self, maze: &Maze) -> Cell {
        self.arrival(maze).map_or_else(|| maze.cell(self.index()), |step| step.end(maze))
    }

    pub fn step(self, maze: &Maze, algorithm: Algorithm) -> Step {
        let kind = match (algorithm, self.closes()) {
            (Algorithm::Backtrack, false) => StepKind::Enter,
            (Algorithm::Backtrack, true) => StepKind::Retreat,
            (_, false) => StepKind::Queue,
            (_, true) => StepKind::Expand,
        };
        Step { kind, cell: self.cell(maze) }
    }
}
