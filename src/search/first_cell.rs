//! Where to start in a maze that does not say.

use std::collections::VecDeque;

use hashbrown::HashSet;

use crate::maze::{Cell, Maze, Tile};
use crate::rules::{Keys, State};

/// So many take a few milliseconds.
const MOST_CELLS: usize = 50_000;

/// The floor cell that is the longest walk from an exit, or else the first.
pub fn first_cell(maze: &Maze) -> Option<Cell> {
    let is_free =
        |cell: Cell| maze.symbol(cell) == Tile::Floor.symbol() && (!maze.has_thin_walls() || cell.is_room());
    let mut waiting = VecDeque::from_iter(maze.first_two(Tile::Exit.symbol()));
    let mut seen = HashSet::<_>::from_iter(waiting.iter().copied());
    let walker = State::new(maze, Cell::default(), Keys::NONE);
    let mut farthest = None;
    while let Some(cell) = waiting.pop_front().filter(|_| seen.len() < MOST_CELLS) {
        farthest = Some(cell).filter(|&cell| is_free(cell)).or(farthest);
        maze.rules().walks_to(&walker, cell, |step| {
            waiting.extend(Some(step.origin()).filter(|&from| seen.insert(from)));
        });
    }
    farthest.or_else(|| maze.find(|symbol| symbol == Tile::Floor.symbol()).find(|&cell| is_free(cell)))
}
