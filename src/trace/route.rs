//! A path, ready to be drawn.

use super::marks::{Mark, Marks};
use crate::job::{Meter, at_once};
use crate::maze::{Heading, Maze};
use crate::rules::State;

pub struct Route {
    /// An open mark for each move.
    pub marks: Marks,
    pub end: State,
}

impl Route {
    /// Ends early at a refused move.
    pub fn new(maze: &Maze, start: &State, moves: &[Heading]) -> Self {
        at_once(async |meter| Self::along(maze, start, moves, meter).await)
    }

    /// `new` in slices, for a path that may have millions of moves.
    pub async fn along(maze: &Maze, start: &State, moves: &[Heading], meter: &Meter) -> Self {
        let mut marks = Marks::new(maze);
        let mut end = start.clone();
        for step in maze.rules().replay(&mut end, moves) {
            marks.add(maze.index(step.entered), Mark::new(step.direction, true, false));
            meter.spend(1).await;
        }
        Self { marks, end }
    }
}
