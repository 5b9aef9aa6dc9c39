//! A path, ready to be drawn.

use crate::maze::{Direction, Maze};
use crate::rules::{State, replay};
use crate::trace::Marks;

pub struct Route {
    pub marks: Marks,
    pub end: State,
}

impl Route {
    pub fn new(maze: &Maze, start: &State, moves: &[Direction]) -> Self {
        let mut end = start.clone();
        Self { marks: Marks::along(maze, replay(maze, &mut end, moves)), end }
    }
}
