//! All that can happen to the page.

use super::camera::Point;
use super::status::Tone;
use super::{make, play, solve};
use crate::document::{Bytes, Document, Fingerprint, Id, Mode};
use crate::format::Meaning;
use crate::maze::{Cell, Direction};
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
    /// A click on a cell, or Enter at the cursor.
    Choose(Cell),
    /// Whether the next cell chosen becomes the exit.
    ChooseExit(bool),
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

pub enum Open {
    /// With its name.
    File(String, Bytes),
    Example(usize),
    Level(usize),
    /// A new game of the exercise, from a seed.
    Footprints(u64),
    Stored(Id),
    Link(Link),
    // The rest read the open file again.
    Index(usize),
    Meaning(String, Meaning),
    SwapEnds,
    Exit(Cell),
}

#[derive(Clone, Copy)]
pub enum View {
    Resize(Point),
    Pan(Point),
    /// By this factor, about a point or about the middle.
    Zoom(f64, Option<Point>),
    Fit,
    ToggleFollow,
    Hover(Option<Point>),
    /// Lights a cell from outside the board.
    Point(Option<Cell>),
    Cursor(Direction),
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
    Flushed(Vec<Conflict>, Option<StorageError>),
    Restored(backup::Header, backup::Summary),
    /// With nothing to do but to render again.
    Quietly,
}

/// A document that is whole, and ready to be shown.
pub struct Opened {
    pub document: Document,
    /// The stored revision that it goes on from.
    pub revision: Option<Fingerprint>,
}
