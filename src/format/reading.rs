//! What the reader is asked, and what it answers.

use serde::{Deserialize, Serialize};

use super::dialect::Dialect;
use super::doubt::Doubt;
use super::meaning::{LegendEntry, Meaning};
use crate::maze::{Cell, Maze, MoveRules};

/// Its fields are part of the stored format. Those about the ends apply in the order in which they stand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadOptions {
    /// Which of the file's mazes, from 0.
    pub index: usize,
    /// How the cells are written, whatever the reader would guess.
    pub dialect: Option<Dialect>,
    /// What symbols mean, whatever the reader would guess. Of two entries for a symbol, the later counts.
    pub legend: Vec<(String, Meaning)>,
    /// Makes each number that `legend` leaves out a cost, or a wall if it is below 1.
    pub numbers_are_costs: bool,
    /// These two take the place of the file's own.
    pub rules: Option<MoveRules>,
    pub has_thin_walls: Option<bool>,
    /// Makes the start the exit, and the first exit the start.
    pub swap_ends: bool,
    /// Makes this cell the start.
    pub start: Option<Cell>,
    /// `exit`, `exits` and the open cells of `exit_side` together take the place of the file's exits.
    pub exit: Option<Cell>,
    pub exits: Vec<Cell>,
    pub exit_side: Option<Side>,
}

impl ReadOptions {
    /// For maze `index` of the same file. Only the dialect and the rules are about the whole file.
    pub fn for_maze(&self, index: usize) -> Self {
        Self { index, dialect: self.dialect, rules: self.rules, ..Self::default() }
    }

    /// Whether the meanings of all symbols are left to the reader.
    pub fn leaves_symbols(&self) -> bool {
        self.legend.is_empty() && !self.numbers_are_costs
    }

    pub fn replaces_exits(&self) -> bool {
        self.exit.is_some() || !self.exits.is_empty() || self.exit_side.is_some()
    }

    pub fn moves_ends(&self) -> bool {
        self.swap_ends || self.start.is_some() || self.replaces_exits()
    }
}

/// Its names are part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

/// A maze, with what the reader has to say about its file.
#[derive(Clone, Debug)]
pub struct Reading {
    pub maze: Maze,
    /// How many mazes the file holds.
    pub count: usize,
    pub doubts: Vec<Doubt>,
    /// At most one for each doubt.
    pub rivals: Vec<Rival>,
    pub alternatives: Vec<Alternative>,
    /// One for each of the file's mazes, and empty for a maze that has none.
    pub titles: Vec<String>,
    /// `None` for the maze format and for pictures.
    pub dialect: Option<Dialect>,
    /// The file's symbols, the commonest first. Empty where the format leaves nothing to choose.
    pub legend: Vec<LegendEntry>,
}

/// The reading that came second where the reader had to guess.
#[derive(Clone, Debug)]
pub struct Rival {
    /// The index of its doubt.
    pub doubt: usize,
    /// How it differs, as in "“0” as wall and “1” as floor".
    pub label: String,
    /// Reading the file with these gives `maze`, and no longer that doubt.
    pub options: ReadOptions,
    pub maze: Maze,
}

/// Another thing that a file of this kind may mean. It is no doubt: the usual reading is right as far as it goes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alternative {
    /// What to do, as in "Read the dots as coins".
    pub label: String,
    pub detail: String,
    pub options: ReadOptions,
}

impl From<Maze> for Reading {
    fn from(maze: Maze) -> Self {
        Self {
            titles: vec![maze.title().into()],
            maze,
            count: 1,
            doubts: Vec::new(),
            rivals: Vec::new(),
            alternatives: Vec::new(),
            dialect: None,
            legend: Vec::new(),
        }
    }
}
