//! How a maze is being looked at. The names here are part of the stored format.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::check::{Assignment, MazeDoubt};
use crate::maze::Cell;
use crate::search::{Algorithm, Order};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Solve,
    Play,
    Make,
}

/// How many searches can run side by side.
pub const COMPARABLE: RangeInclusive<usize> = 2..=4;

/// What Solve mode shows. A search always takes the same steps, so this is enough to run it again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lesson {
    /// `None` until the person is placed.
    pub start: Option<Cell>,
    /// `None` leaves them to the user's settings.
    pub method: Option<(Algorithm, Order)>,
    pub step: usize,
    /// How many lines have run since that step, if it goes line by line.
    pub line: Option<usize>,
    /// While the user predicts the steps.
    pub score: Option<Score>,
    pub is_comparing: bool,
    /// Empty for the usual three.
    pub compared: Vec<Algorithm>,
    pub shows_shortest: bool,
    /// Whether the timeline has the shortest path in place of the search.
    pub plays_shortest: bool,
    /// Which of all the paths is on the board, from 0.
    pub path: Option<usize>,
    /// The program's output whose check is on the board.
    pub output: Option<Rc<String>>,
    /// What that output is held to.
    pub assignment: Assignment,
    /// What was a guess about the maze when it was checked, since a link has no file to say so.
    pub doubt: Option<MazeDoubt>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    pub right: usize,
    pub asked: usize,
    /// The last step that has been shown. None up to it counts.
    pub seen: usize,
}
