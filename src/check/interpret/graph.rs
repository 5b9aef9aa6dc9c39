//! A maze of plain cells as a student's search sees it: in cells or in rooms, and perhaps with a blind spot.

use super::rooms::{way_in, way_out};
use crate::maze::{Cell, Heading, Maze, Tile};
use crate::rules::{Cost, Move, State};

#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub maze: &'a Maze,
    pub start: &'a State,
    pub is_in_rooms: bool,
    pub blind_spot: Option<BlindSpot>,
}

/// The moves that a classic mistake hides from a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlindSpot {
    Direction(Heading),
    UpAndLeft,
    Exit,
    /// Row 0 and column 0.
    FirstLines,
    LastLines,
    /// It holds the row to the number of columns, and the column to that of rows.
    SwappedSize,
}

impl BlindSpot {
    fn hides(self, maze: &Maze, way: Heading, to: Cell) -> bool {
        match self {
            Self::Direction(missing) => way == missing,
            Self::UpAndLeft => matches!(way, Heading::Up | Heading::Left),
            Self::Exit => maze.tile(to) == Tile::Exit,
            Self::FirstLines => to.row == 0 || to.col == 0,
            Self::LastLines => to.row + 1 == maze.rows() || to.col + 1 == maze.cols(),
            Self::SwappedSize => to.row.max(to.col) >= maze.rows().min(maze.cols()),
        }
    }
}

impl Graph<'_> {
    /// The move that comes before the first room.
    pub fn way_in(&self) -> Option<Heading> {
        way_in(self.maze, self.start).filter(|_| self.is_in_rooms)
    }

    pub fn first(&self) -> Cell {
        self.way_in().map_or(self.start.at, |way| self.start.at.toward(way))
    }

    /// The move that comes after the last room.
    pub fn way_out(&self, cell: Cell) -> Option<Heading> {
        way_out(self.maze, cell).filter(|_| self.is_in_rooms)
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.maze.tile(cell) == Tile::Exit || self.way_out(cell).is_some()
    }

    /// How many moves of the maze one step takes.
    pub fn stride(&self) -> usize {
        1 + usize::from(self.is_in_rooms)
    }

    /// The cell that lies that way, walls or not.
    pub fn beside(&self, cell: Cell, way: Heading) -> Cell {
        (0..self.stride()).fold(cell, |cell, _| cell.toward(way))
    }

    pub fn one_move(&self, from: Cell, way: Heading) -> Option<Move> {
        self.maze.rules().try_move_from(self.start, from, way).ok()
    }

    pub fn step(&self, from: Cell, way: Heading) -> Option<(Cell, Cost)> {
        let (to, cost) = (0..self.stride()).try_fold((from, 0), |(at, cost), _| {
            self.one_move(at, way).map(|step| (step.entered, cost + self.maze.rules().cost(step)))
        })?;
        (!self.blind_spot.is_some_and(|spot| spot.hides(self.maze, way, to))).then_some((to, cost))
    }

    pub fn steps(&self, from: Cell) -> impl Iterator<Item = (Heading, Cell, Cost)> {
        self.maze
            .move_rules()
            .headings()
            .filter_map(move |way| self.step(from, way).map(|(to, cost)| (way, to, cost)))
    }

    pub fn way_between(&self, from: Cell, to: Cell) -> Option<Heading> {
        self.steps(from).find(|step| step.1 == to).map(|step| step.0)
    }
}
