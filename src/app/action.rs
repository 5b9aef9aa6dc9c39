//! All that can happen to the page.

use futures_util::future::LocalBoxFuture;
use serde::{Deserialize, Serialize};

use super::camera::Point;
use super::notice::Notice;
use super::offer::Offer;
use super::opened::Opened;
use super::status::Tone;
use super::{class, make, play, program, solve};
use crate::document::{Bytes, Correction, Id, Mode};
use crate::make::puzzle::{Day, Difficulty};
use crate::maze::{Cell, Heading, MoveRules};
use crate::storage::link::Link;
use crate::storage::{Conflict, Settings, StorageError, backup};

pub enum Action {
    Mode(Mode),
    Open(Open),
    View(View),
    Solve(solve::Action),
    Play(play::Action),
    Make(make::Action),
    Mazes(Mazes),
    Class(class::Action),
    Program(program::Action),
    /// Files for grading a class, which are still to be read.
    HandOver(class::Pile, class::Handed),
    /// A click on a cell, or Enter at the cursor.
    Choose(Cell),
    /// The start or the exit that was on the first cell is being dragged over the second.
    DragEnd(Cell, Cell),
    /// It has been let go.
    DropEnd,
    Rules(RuleChange),
    /// What the cells chosen from now on become. `None` gives them back to the mode.
    SetChoosing(Option<Choosing>),
    /// The doubt with this sentence guessed right.
    Confirm(String),
    /// Gives the output on offer to the checker.
    CheckOffer,
    /// Opens the file on offer: an output as a maze after all, or a table as costs.
    OpenOffer,
    Undo,
    Redo,
    Set(Settings),
    /// Holds the board still, and makes a link to it.
    Share,
    Stop,
    Tell(Tone, String),
    Dismiss,
    Done(Done),
}

#[derive(Clone, Copy)]
pub enum RuleChange {
    Moves(MoveRules),
    ThinWalls(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Choosing {
    Start,
    /// The only one.
    Exit,
    /// Each cell adds an exit or removes one, until the user is done.
    Exits,
}

/// One of several files. It is loaded only when its turn comes.
pub struct Incoming {
    pub name: String,
    pub bytes: LocalBoxFuture<'static, Result<Bytes, String>>,
}

impl Incoming {
    pub fn loaded(name: String, bytes: Bytes) -> Self {
        Self { name, bytes: Box::pin(async { Ok(bytes) }) }
    }
}

pub enum Open {
    /// With its name.
    File(String, Bytes),
    /// The same, even if it looks like a program's output.
    AsMaze(String, Bytes),
    /// The same, with its numbers as costs.
    AsCosts(String, Bytes),
    Files(Vec<Incoming>),
    Example(usize),
    Level(usize),
    /// From a seed.
    Puzzle(Difficulty, u32),
    Daily(Day),
    /// A new game of the exercise, from a seed.
    Footprints(u64),
    Stored(Id),
    Link(Box<Link>),
    // The rest read the open file again.
    Index(usize),
    Corrected(Correction),
}

#[derive(Clone, Copy)]
pub enum View {
    Resize(Point),
    /// The size of the page's text, where 1 is the usual.
    TextScale(f64),
    Pan(Point),
    /// By this factor, about a point or about the middle.
    Zoom(f64, Option<Point>),
    Fit,
    ToggleFollow,
    Hover(Option<Point>),
    /// Lights a cell from outside the board.
    Point(Option<Cell>),
    Cursor(Heading),
    HideCursor,
    /// Whether the user prefers reduced motion.
    Stillness(bool),
}

impl View {
    pub const ZOOM_IN: Self = Self::Zoom(1.5, None);
    pub const ZOOM_OUT: Self = Self::Zoom(1.0 / 1.5, None);
}

pub enum Mazes {
    /// Brings the lists of levels and mazes up to date.
    Browse,
    ShowMore,
    /// Another tab has written under this key.
    Heard(String),
    /// Another tab may have won a level.
    SolvedElsewhere,
    /// Saves the open maze in "My mazes". Unless it replaces, a name that is taken gets a number.
    Save {
        name: String,
        replaces: bool,
    },
    Delete(Id),
    Restore(Vec<u8>),
}

/// The result of a command.
pub enum Done {
    Opened(Box<Opened>),
    Corrected(Box<Opened>),
    Received(Box<Received>),
    Flushed(Vec<Conflict>, Option<StorageError>),
    Restored(backup::Header, backup::Summary),
    /// With nothing to do but to render again.
    Quietly,
}

/// What became of the files of one drop, pick or paste.
pub struct Received {
    pub opened: Option<Opened>,
    pub notice: Option<Notice>,
    pub offer: Option<Offer>,
    /// A file for "My program", with its name.
    pub program: Option<(String, Bytes)>,
}
