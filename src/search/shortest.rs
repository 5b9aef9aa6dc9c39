//! The fewest moves, by whichever search suits the maze.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::estimate::Estimate;
use super::field::Field;
use super::frontier::{Priority, frontier_search};
use super::job::BATCH;
use super::outcome::Found;
use super::{Budget, Job, Meter, Order, Outcome};
use crate::maze::{Cell, Maze};
use crate::rules::{PlaceError, State};

/// Answers questions about one maze, and keeps what makes the next answer quicker. Clones share that.
#[derive(Clone)]
pub struct Planner {
    maze: Maze,
    field: Rc<OnceCell<RefCell<Field>>>,
}

impl Planner {
    pub fn new(maze: Maze) -> Self {
        Self { maze, field: Rc::default() }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn shortest(&self, from: State, budget: Budget) -> Job<Found> {
        let planner = self.clone();
        Job::new(budget, async move |meter| {
            if planner.maze.is_plain() {
                let field = planner.field_until(|field| field.reaches(from.at), &meter).await;
                return field.borrow().way_from(from.at);
            }
            let priority = Priority::Nearest(Estimate::new(&planner.maze));
            frontier_search(planner.maze, from, priority, Order::default(), None, meter).await
        })
    }

    /// Some way out, for when it matters only whether there is one.
    pub fn any_escape(&self, from: State, budget: Budget) -> Job<Found> {
        if self.maze.is_plain() || self.maze.box_count() > 0 {
            return self.shortest(from, budget);
        }
        let maze = self.maze.clone();
        Job::new(budget, |meter| {
            frontier_search(maze, from, Priority::MostKeys, Order::default(), None, meter)
        })
    }

    /// A plain maze's field, searched until it is `enough` or complete.
    pub(super) async fn field_until(
        &self,
        enough: impl Fn(&Field) -> bool,
        meter: &Meter,
    ) -> &RefCell<Field> {
        // The field takes a cell several times faster than the searches that define a unit of work.
        const CELLS: usize = 2 * BATCH;
        let field = self.field.get_or_init(|| RefCell::new(Field::new(&self.maze)));
        while !(enough(&field.borrow()) || field.borrow().is_complete()) {
            field.borrow_mut().spread(CELLS);
            meter.spend(CELLS / 8).await;
        }
        field
    }
}

impl Maze {
    /// The fewest moves that escape from `start`, or from the maze's own start.
    pub fn shortest(&self, start: Option<Cell>, budget: Budget) -> Result<Outcome, PlaceError> {
        let from = State::placed(self, start)?;
        Ok(Outcome::of(Planner::new(self.clone()).shortest(from, budget).finish()))
    }
}
