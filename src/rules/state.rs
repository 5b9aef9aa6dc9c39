//! All that a move can change.

use super::{Keys, Move};
use crate::maze::{Cell, Maze, Tile};

/// Why the person cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// No cell was given, and the maze has no start of its own.
    #[error("This maze has no start: choose a cell for the person.")]
    NoStart,
    /// The cell is not on the grid.
    #[error("The person cannot be placed at {0}: that is outside the maze.")]
    Outside(Cell),
    /// The cell is a wall.
    #[error("The person cannot be placed at {0}: that is a wall.")]
    Wall(Cell),
    /// The cell is a door.
    #[error("The person cannot be placed at {0}: that is a door.")]
    Door(Cell),
    /// The cell holds a box.
    #[error("The person cannot be placed at {0}: a box stands there.")]
    Box(Cell),
}

/// The person's cell, the keys held and the boxes' cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub at: Cell,
    pub keys: Keys,
    /// Sorted, because one box is as good as another.
    boxes: Vec<Cell>,
    plates_covered: usize,
}

impl State {
    /// The state before the first move, with the person at `start` or else at the maze's own start.
    pub fn placed(maze: &Maze, start: Option<Cell>) -> Result<Self, PlaceError> {
        let at = start.or(maze.start()).ok_or(PlaceError::NoStart)?;
        let mut state = Self::new(maze, at, Keys::NONE, maze.boxes().collect());
        state.place(maze, at)?;
        Ok(state)
    }

    /// Any state, whether or not play could lead to it.
    pub fn new(maze: &Maze, at: Cell, keys: Keys, mut boxes: Vec<Cell>) -> Self {
        boxes.sort_unstable();
        let plates_covered = boxes.iter().filter(|&&cell| maze.tile(cell) == Tile::Plate).count();
        Self { at, keys, boxes, plates_covered }
    }

    /// Puts the person at `cell` with only the key that lies there. The boxes stay as they are.
    pub fn place(&mut self, maze: &Maze, cell: Cell) -> Result<(), PlaceError> {
        self.keys = match maze.tile(cell) {
            _ if !maze.contains(cell) => return Err(PlaceError::Outside(cell)),
            _ if self.has_box(cell) => return Err(PlaceError::Box(cell)),
            Tile::Wall => return Err(PlaceError::Wall(cell)),
            Tile::Door(_) => return Err(PlaceError::Door(cell)),
            Tile::Key(letter) => Keys::NONE.with(letter),
            _ => Keys::NONE,
        };
        self.at = cell;
        Ok(())
    }

    pub fn boxes(&self) -> &[Cell] {
        &self.boxes
    }

    #[inline]
    pub fn has_box(&self, cell: Cell) -> bool {
        self.boxes.binary_search(&cell).is_ok()
    }

    #[inline]
    pub fn empty_plates(&self, maze: &Maze) -> usize {
        maze.plate_count() - self.plates_covered
    }

    #[inline]
    pub fn has_escaped(&self, maze: &Maze) -> bool {
        let is_sokoban = maze.plate_count() > 0 && maze.count(Tile::Exit) == 0;
        self.empty_plates(maze) == 0 && (is_sokoban || maze.tile(self.at) == Tile::Exit)
    }

    /// Makes a move that `try_move` allowed from this state.
    #[inline]
    pub fn apply(&mut self, maze: &Maze, step: Move) {
        self.at = step.end(maze);
        if let Some(letter) = step.key(maze) {
            self.keys = self.keys.with(letter);
        }
        if step.pushes {
            self.shift_box(maze, step.entered, step.beyond());
        }
    }

    /// Takes back the last move applied.
    #[inline]
    pub fn revert(&mut self, maze: &Maze, step: Move) {
        self.at = step.origin();
        if let Some(letter) = step.key(maze) {
            self.keys = self.keys.without(letter);
        }
        if step.pushes {
            self.shift_box(maze, step.beyond(), step.entered);
        }
    }

    fn shift_box(&mut self, maze: &Maze, from: Cell, to: Cell) {
        self.boxes.remove(self.boxes.partition_point(|&cell| cell < from));
        self.boxes.insert(self.boxes.partition_point(|&cell| cell < to), to);
        self.plates_covered += usize::from(maze.tile(to) == Tile::Plate);
        self.plates_covered -= usize::from(maze.tile(from) == Tile::Plate);
    }
}
