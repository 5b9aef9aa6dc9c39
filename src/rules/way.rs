//! A run of moves, and how long it is: in moves, in rooms and in cost.

use std::fmt;

use super::moves::{Cost, Move, UNIT_COST};
use crate::job::Meter;
use crate::maze::{Cell, Heading, Maze, MoveRules};

/// A way out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub(crate) moves: Vec<Heading>,
    pub(crate) length: Length,
}

impl Way {
    /// The moves must be legal from `start`.
    pub(crate) async fn along(maze: &Maze, start: Cell, moves: Vec<Heading>, meter: &Meter) -> Self {
        let mut length = Length::new(maze);
        if !maze.is_weighted() && !maze.has_thin_walls() {
            length.moves = moves.len();
            return Self { moves, length };
        }
        let mut at = start;
        for &direction in &moves {
            let step = Move { direction, entered: at.toward(direction), pushes: false, picks_up: false };
            length.add(maze, step);
            at = step.end(maze);
            meter.spend(1).await;
        }
        Self { moves, length }
    }

    /// Its moves, which replay under the rules.
    pub fn moves(&self) -> &[Heading] {
        &self.moves
    }

    /// What they cost together. Without costs or a diagonal cost, that is their number.
    pub fn cost(&self) -> f64 {
        self.length.cost().unwrap_or(self.moves.len() as f64)
    }
}

/// It displays as "202 moves (101 rooms)" or "12 moves at a cost of 17.5".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    pub moves: usize,
    /// The rooms entered, among thin walls.
    pub rooms: Option<usize>,
    /// Where moves differ in cost: the costs of the cells entered straight, and of those entered diagonally.
    sums: Option<[u64; 2]>,
    rules: MoveRules,
}

impl Length {
    /// That of no move.
    pub fn new(maze: &Maze) -> Self {
        let rooms = maze.has_thin_walls().then_some(0);
        Self { moves: 0, rooms, sums: maze.is_weighted().then_some([0; 2]), rules: maze.move_rules() }
    }

    pub fn add(&mut self, maze: &Maze, step: Move) {
        self.change(maze, step, 1);
    }

    pub fn take_back(&mut self, maze: &Maze, step: Move) {
        self.change(maze, step, -1);
    }

    fn change(&mut self, maze: &Maze, step: Move, sign: isize) {
        self.moves = self.moves.wrapping_add_signed(sign);
        if let Some(rooms) = self.rooms.as_mut().filter(|_| step.entered.is_room()) {
            *rooms = rooms.wrapping_add_signed(sign);
        }
        if let Some(sums) = &mut self.sums {
            let sum = &mut sums[usize::from(step.direction.is_diagonal())];
            *sum = sum.wrapping_add_signed(sign as i64 * i64::from(maze.cost(step.entered)));
        }
    }

    /// Only where moves differ in cost.
    pub fn cost(self) -> Option<f64> {
        self.sums.map(|[straight, diagonal]| straight as f64 + diagonal as f64 * self.rules.diagonal_cost())
    }

    /// As a search adds it up, to compare two ways.
    pub fn total(self) -> Cost {
        let [straight, diagonal] = self.sums.unwrap_or([self.moves as u64, 0]);
        straight * UNIT_COST + diagonal * diagonal_unit(self.rules)
    }

    /// What `shortest` makes least, as a bare figure.
    pub fn figure(self) -> String {
        spell_cost(self.total())
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let plural = |number: usize| if number == 1 { "" } else { "s" };
        write!(f, "{} move{}", self.moves, plural(self.moves))?;
        if let Some(rooms) = self.rooms {
            write!(f, " ({rooms} room{})", plural(rooms))?;
        }
        if self.sums.is_some() { write!(f, " at a cost of {}", self.figure()) } else { Ok(()) }
    }
}

/// The `Cost` of a diagonal move onto bare floor.
#[inline]
pub fn diagonal_unit(rules: MoveRules) -> Cost {
    (rules.diagonal_cost() * UNIT_COST as f64 + 0.5) as Cost
}

/// To two decimals, without zeros at the end.
pub fn spell_cost(cost: Cost) -> String {
    let hundredths = (cost + UNIT_COST / 200) / (UNIT_COST / 100);
    let text = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    text.trim_end_matches('0').trim_end_matches('.').into()
}
