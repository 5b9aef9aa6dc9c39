//! The solver's calls, each at its place in the maze.

use std::ops::Range;

use super::recording::{Call, Recording, Shape};
use crate::maze::{Cell, Maze, Tile};

/// A function, and which of its numbers say where a call is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solver {
    /// Its first shape.
    pub shape: usize,
    pub row: String,
    pub col: String,
    pub numbering: Numbering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    FromZero,
    /// As in a maze that the program has put a wall round.
    FromOne,
    Rooms,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub call: usize,
    /// From 0, in cells or in rooms.
    pub numbers: (i64, i64),
    /// `None` outside the maze.
    pub cell: Option<Cell>,
    /// The visit that it is made from.
    pub from: Option<usize>,
    /// Whether a visit is made from it.
    pub goes_on: bool,
}

#[derive(Default)]
pub struct Visits {
    pub all: Vec<Visit>,
    /// For each call, its own visit or else the one that it is made in.
    around: Vec<Option<usize>>,
}

impl Visits {
    /// Among some of the `calls`, as if there had been none before.
    pub fn of(recording: &Recording, solver: &Solver, maze: &Maze, calls: Range<usize>) -> Self {
        let places = Vec::from_iter(recording.shapes.iter().map(|shape| {
            let place = |name: &String| shape.numbers.iter().position(|other| other == name);
            is_same_function(shape, &recording.shapes[solver.shape])
                .then(|| place(&solver.row).zip(place(&solver.col)))
        }));
        let first = i64::from(solver.numbering == Numbering::FromOne);
        let numbers_of = |call: &Call| {
            let (row, col) = places[call.shape]??;
            let number = |place: usize| Some(i64::from(*call.numbers.get(place)?) - first);
            number(row).zip(number(col))
        };
        let mut visits = Self::default();
        for (index, call) in calls.clone().zip(&recording.calls[calls.clone()]) {
            let from = call.caller.and_then(|caller| visits.around[caller.checked_sub(calls.start)?]);
            let numbers = match places[call.shape] {
                // `solve(maze, row=None, col=None)` finds the start itself, if its next call is there or beside it.
                Some(None) if from.is_none() => {
                    maze.start().map(|start| solver.numbers_of(start)).filter(|start| {
                        let next = recording.calls.get(index + 1).and_then(numbers_of);
                        next.is_none_or(|next| next.0.abs_diff(start.0).max(next.1.abs_diff(start.1)) <= 1)
                    })
                }
                _ => numbers_of(call),
            };
            visits.around.push(numbers.map(|_| visits.all.len()).or(from));
            if let Some(numbers) = numbers {
                from.into_iter().for_each(|from| visits.all[from].goes_on = true);
                let cell = solver.cell(numbers).filter(|&cell| maze.contains(cell));
                visits.all.push(Visit { call: index, numbers, cell, from, goes_on: false });
            }
        }
        visits
    }

    /// The visit in progress during a call.
    pub fn around(&self, call: Option<usize>) -> Option<usize> {
        *self.around.get(call?)?
    }

    pub fn during(&self, call: Option<usize>) -> Option<&Visit> {
        Some(&self.all[self.around(call)?])
    }

    pub fn of_call(&self, call: usize) -> Option<usize> {
        self.around(Some(call)).filter(|&visit| self.all[visit].call == call)
    }

    /// From the outermost visit to this one.
    pub fn way_to(&self, visit: usize) -> Vec<&Visit> {
        let back = std::iter::successors(Some(&self.all[visit]), |visit| Some(&self.all[visit.from?]));
        let mut way = Vec::from_iter(back);
        way.reverse();
        way
    }
}

impl Visit {
    pub fn is_on(&self, maze: &Maze, tile: Tile) -> bool {
        self.cell.is_some_and(|cell| maze.tile(cell) == tile)
    }

    pub fn is_open(&self, maze: &Maze) -> bool {
        self.cell.is_some() && !self.is_on(maze, Tile::Wall)
    }

    /// In the program's own numbering if it is outside.
    pub fn place(&self, maze: &Maze) -> String {
        let (row, col) = self.numbers;
        self.cell.map_or_else(|| format!("row {row}, column {col}"), |cell| maze.place(cell))
    }
}

impl Solver {
    fn cell(&self, (row, col): (i64, i64)) -> Option<Cell> {
        let index = |number| {
            usize::try_from(if self.numbering == Numbering::Rooms { 2 * number + 1 } else { number })
        };
        Some(Cell::new(index(row).ok()?, index(col).ok()?))
    }

    fn numbers_of(&self, cell: Cell) -> (i64, i64) {
        let number = |index: usize| {
            if self.numbering == Numbering::Rooms { index.saturating_sub(1) / 2 } else { index }
        };
        (number(cell.row) as i64, number(cell.col) as i64)
    }
}

pub fn is_same_function(one: &Shape, other: &Shape) -> bool {
    one.line == other.line && one.function == other.function
}
