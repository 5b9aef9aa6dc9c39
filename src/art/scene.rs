//! All that is to be seen on a board at one moment.

use std::ops::Range;

use super::drawing::{Point, UNIT};
use super::ink::Ink;
use crate::maze::{Cell, Maze, Tile};
use crate::play::Cue;
use crate::rules::{Move, State};
use crate::search::{CellSet, DeadEnd};
use crate::teach::figure;
use crate::trace::{Entry, Marks, Trace};

/// What a layer of marks means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trail {
    /// Recursion under way: open marks are yellow, closed ones red.
    Exploring,
    /// Open marks are the way out, in green; closed ones are red.
    Escaped,
    /// A search with a queue: open marks wait in it, closed ones are expanded.
    Frontier,
    Shortest,
    /// The output of a student's program.
    Checked,
    /// What a sound search does from where a student's log goes wrong.
    Ghost,
    Footprints,
    /// The cells that a trapped person can still reach.
    Reach,
}

/// The last move, while it is being shown.
#[derive(Clone, Copy)]
pub struct Motion {
    pub step: Move,
    /// From 0, before the move, to 1, after it.
    pub progress: f64,
    /// Whether it is being taken back, so that the scene's state is the one before it.
    pub is_undone: bool,
    /// Whether it is shown together with the same move before it, from one room to the next.
    pub is_double: bool,
}

/// A flourish for a move, while it lasts.
#[derive(Clone, Copy)]
pub struct Burst {
    pub cue: Cue,
    pub step: Move,
    /// From 0 to 1.
    pub progress: f64,
}

pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub dead_ends: Option<&'a [DeadEnd]>,
    /// The cells between the start and an exit, which show no such mark.
    pub between: Option<&'a CellSet>,
    /// While they are worked out, cells not yet decided are left bare.
    pub has_pending_marks: bool,
    /// From back to front.
    pub trails: Vec<(Trail, &'a Marks)>,
    pub start: Option<Cell>,
    /// Without one there is no person, and the boxes are where the maze has them.
    pub state: Option<&'a State>,
    /// For a player, who has plates to cover or coins to take first.
    pub has_shut_exits: bool,
    pub motion: Option<Motion>,
    pub bursts: Vec<Burst>,
    pub rings: Vec<(Cell, Ink)>,
    /// The search whose figures the cells show, and whose way back to the start the cell `pointed` at shows.
    pub trace: Option<&'a Trace>,
    pub pointed: Option<Cell>,
}

impl<'a> Scene<'a> {
    /// The maze as it is before anything happens in it.
    pub fn of(maze: &'a Maze) -> Self {
        Self {
            maze,
            dead_ends: None,
            between: None,
            has_pending_marks: false,
            trails: Vec::new(),
            start: maze.start(),
            state: None,
            has_shut_exits: false,
            motion: None,
            bursts: Vec::new(),
            rings: Vec::new(),
            trace: None,
            pointed: None,
        }
    }

    pub(super) fn dead_end(&self, cell: Cell) -> DeadEnd {
        let marks = self.dead_ends.filter(|_| !self.between.is_some_and(|between| between.contains(cell)));
        marks.map_or(DeadEnd::None, |marks| marks[self.maze.index(cell)])
    }

    /// Whether nothing but floor is to be seen there.
    pub(super) fn is_bare(&self, cell: Cell) -> bool {
        match (self.maze.tile(cell), self.state) {
            (Tile::Coin, Some(state)) => state.has_taken(self.maze, cell),
            (Tile::Key(letter), Some(state)) => state.keys.has(letter),
            (tile, _) => tile == Tile::Floor,
        }
    }

    pub(super) fn pointed_entry(&self) -> Option<Entry> {
        self.entry_at(self.pointed?)
    }

    fn entry_at(&self, cell: Cell) -> Option<Entry> {
        self.trace?.latest_entries(|other| other == cell).remove(&cell)
    }

    /// A cell and what it holds, in words.
    pub fn describe(&self, cell: Cell) -> String {
        let Self { maze, state, .. } = *self;
        let has_box = state.map_or_else(|| maze.has_box(cell), |state| state.has_box(maze, cell));
        let contents = match maze.tile(cell) {
            tile if has_box => format!("box on {}", tile.name()),
            tile if state.is_some_and(|state| state.at == cell) => format!("person on {}", tile.name()),
            Tile::Key(_) | Tile::Coin if self.is_bare(cell) => Tile::Floor.name(),
            Tile::Floor if self.start == Some(cell) => "start".into(),
            tile => tile.name(),
        };
        let mark = match self.dead_end(cell) {
            DeadEnd::BlindAlley => ", blind alley",
            DeadEnd::NoEscape => ", no escape",
            _ => "",
        };
        let cost =
            if maze.cost(cell) > 1 { format!(" that costs {}", maze.cost(cell)) } else { String::new() };
        let known = self.trace.zip(self.entry_at(cell));
        let known = known
            .map(|(trace, entry)| format!("; reached with {}", figure(trace.discipline, &entry)))
            .unwrap_or_default();
        format!("{}: {contents}{cost}{mark}{known}", maze.place(cell))
    }

    /// The person's row and column, between cells during a move, and their size, which dips in a teleport.
    pub fn person(&self) -> Option<(f64, f64, f64)> {
        let at = |cell: Cell, size: f64| (cell.row as f64, cell.col as f64, size);
        let Some(Motion { step, progress, is_double, .. }) = self.motion else {
            return Some(at(self.state?.at, 1.0));
        };
        let walk = |share: f64, size: f64| {
            let share = if is_double { 2.0 * share - 1.0 } else { share };
            let (rows, cols) = step.direction.offset();
            let (row, col, _) = at(step.origin(), size);
            (row + rows as f64 * share, col + cols as f64 * share, size)
        };
        Some(match self.maze.twin(step.entered) {
            None => walk(progress, 1.0),
            Some(_) if progress < 0.7 => walk(progress / 0.7, 1.0 - (progress / 0.7).powi(3)),
            Some(twin) => at(twin, (progress - 0.7) / 0.3),
        })
    }
}

/// A rectangle of cells. Drawings are placed from its corner, which keeps their numbers small.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Window {
    pub fn whole(maze: &Maze) -> Self {
        Self { rows: 0..maze.rows(), cols: 0..maze.cols() }
    }

    pub fn area(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Cell::new(row, col)))
    }

    pub fn size(&self) -> Point {
        (self.cols.len() as i32 * UNIT, self.rows.len() as i32 * UNIT)
    }

    pub(super) fn corner(&self, cell: Cell) -> Point {
        ((cell.col as i32 - self.cols.start as i32) * UNIT, (cell.row as i32 - self.rows.start as i32) * UNIT)
    }

    /// `corner`, for a place between cells.
    pub(super) fn corner_at(&self, row: f64, col: f64) -> Point {
        let along = |at: f64, first: usize| ((at - first as f64) * f64::from(UNIT)).round() as i32;
        (along(col, self.cols.start), along(row, self.rows.start))
    }

    /// Each longest run of cells in a row that are `wanted`, as its first cell and its length.
    pub(super) fn runs(&self, wanted: impl Fn(Cell) -> bool, mut visit: impl FnMut(Cell, usize)) {
        for row in self.rows.clone() {
            let mut length = 0;
            for col in self.cols.start..=self.cols.end {
                if col < self.cols.end && wanted(Cell::new(row, col)) {
                    length += 1;
                } else if length > 0 {
                    visit(Cell::new(row, col - length), length);
                    length = 0;
                }
            }
        }
    }
}
