//! What the reader is asked, and what it answers.

use super::doubt::Doubt;
use super::meaning::{LegendEntry, Meaning};
use crate::maze::{Cell, Maze};

/// Its fields are part of the stored format.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct ReadOptions {
    /// Which of the file's mazes, from 0.
    pub index: usize,
    /// What symbols mean, whatever the reader would guess. Of two entries for a symbol, the later counts.
    pub legend: Vec<(String, Meaning)>,
    /// Makes the start the exit, and the first exit the start.
    pub swap_ends: bool,
    /// Makes this cell the only exit, after any swap.
    pub exit: Option<Cell>,
}

/// A maze, with what the reader has to say about its file.
#[derive(Clone, Debug)]
pub struct Reading {
    pub maze: Maze,
    /// How many mazes the file holds.
    pub count: usize,
    pub doubts: Vec<Doubt>,
    /// One for each of the file's mazes, and empty for a maze that has none.
    pub titles: Vec<String>,
    /// The file's symbols, the commonest first. Empty where the format leaves nothing to choose.
    pub legend: Vec<LegendEntry>,
    /// Whether `ReadOptions::swap_ends` has anything to swap.
    pub can_swap_ends: bool,
}

impl From<Maze> for Reading {
    fn from(maze: Maze) -> Self {
        let titles = vec![maze.title().into()];
        Self { maze, count: 1, doubts: Vec::new(), titles, legend: Vec::new(), can_swap_ends: false }
    }
}
