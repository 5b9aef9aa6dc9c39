//! A small picture of a maze, for a list or a button.

use serde::{Deserialize, Serialize};

use crate::job::at_once;
use crate::maze::{Cell, Maze, Tile, symbol};

/// Its rows, in the maze format's symbols. It is part of the stored format.
#[derive(Clone, Serialize, Deserialize)]
pub struct Preview(Vec<String>);

impl Preview {
    /// A maze of more than `side` cells each way is sampled.
    pub fn of(maze: &Maze, side: usize) -> Self {
        // An odd stride meets a generated maze's rooms and walls by turns, so it still looks like a maze.
        let stride = maze.rows().max(maze.cols()).div_ceil(side) | 1;
        // Two readings may differ in nothing but their ends, so those must not fall between the samples.
        let ends = maze.first_two(symbol::START).chain(maze.first_two(Tile::Exit.symbol()));
        let ends = Vec::from_iter(ends);
        let sample = |cell: Cell| {
            let is_near =
                |end: &&Cell| (end.row / stride, end.col / stride) == (cell.row / stride, cell.col / stride);
            match (ends.iter().find(is_near), maze.tile(cell)) {
                _ if stride == 1 => maze.symbol(cell),
                (Some(&end), _) => maze.symbol(end),
                (None, Tile::Wall) => Tile::Wall.symbol(),
                (None, _) => Tile::Floor.symbol(),
            }
        };
        let line = |row| {
            (0..maze.cols()).step_by(stride).map(|col| char::from(sample(Cell::new(row, col)))).collect()
        };
        Self((0..maze.rows()).step_by(stride).map(line).collect())
    }

    /// `None` if it was damaged in storage.
    pub fn to_maze(&self) -> Option<Maze> {
        let cols = self.0.first()?.len();
        at_once(async |meter| Maze::build(cols, self.0.concat().into_bytes().into(), meter).await)
    }
}
