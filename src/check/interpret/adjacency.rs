//! Which cells lie next to each other.

use crate::maze::{Cell, Heading, Maze};

/// The ways to the cells that count as next to one. To any other, a path jumps.
pub fn neighbours(maze: &Maze) -> &'static [Heading] {
    if maze.move_rules().has_diagonals() { &Heading::ALL } else { &Heading::STRAIGHT }
}

/// Whether a path can name `to` right after `from`, walls aside.
pub fn follows(maze: &Maze, from: Cell, to: Cell) -> bool {
    let touch =
        |one: Cell, other: Cell| one == other || neighbours(maze).iter().any(|&way| one.toward(way) == other);
    touch(from, to)
        || maze.twin(to).is_some_and(|twin| touch(from, twin))
        || maze.twin(from).is_some_and(|twin| touch(twin, to))
}
