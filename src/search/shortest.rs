//! The fewest moves, by whichever search suits the maze.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::field::{Field, way_from};
use super::pushes::{self, Aim, Tables};
use crate::job::{Account, BATCH, Budget, Job, Meter, once};
use crate::maze::{Cell, Maze};
use crate::rules::{PlaceError, State};
use crate::trace::{Found, Outcome};

/// Answers questions about one maze, and keeps what makes the next answer quicker. Clones share that.
#[derive(Clone)]
pub struct Planner {
    maze: Maze,
    field: Rc<OnceCell<RefCell<Field>>>,
    tables: Rc<OnceCell<Tables>>,
}

impl Planner {
    pub fn new(maze: Maze) -> Self {
        Self { maze, field: Rc::default(), tables: Rc::default() }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn shortest(&self, from: State, budget: Budget) -> Job<Found> {
        self.job(from, Aim::FewestMoves, budget)
    }

    /// Some way out, for when it matters only whether there is one.
    pub fn any_escape(&self, from: State, budget: Budget) -> Job<Found> {
        self.job(from, Aim::AnyEscape, budget)
    }

    fn job(&self, from: State, aim: Aim, budget: Budget) -> Job<Found> {
        let planner = self.clone();
        Job::new(budget, async move |meter| planner.search(&from, aim, &meter).await)
    }

    /// The same, as a part of other work.
    pub async fn search(&self, from: &State, aim: Aim, meter: &Meter) -> Found {
        if self.maze.is_plain() {
            let field = self.field_until(|field| field.reaches(from.at), meter).await;
            return way_from(field, from.at, meter).await;
        }
        pushes::solve(&self.maze, &self.tables, from, aim, meter).await
    }

    /// A plain maze's field, searched until it is `enough` or complete.
    pub(super) async fn field_until(
        &self,
        enough: impl Fn(&Field) -> bool,
        meter: &Meter,
    ) -> &RefCell<Field> {
        // The field takes a cell several times faster than the searches that define a unit of work.
        const CELLS: usize = 2 * BATCH;
        let field = once(&self.field, async { RefCell::new(Field::new(&self.maze, meter).await) }).await;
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
        let search = || Planner::new(self.clone()).shortest(from, budget).finish();
        Ok(Outcome::of(Account::default().pay_for(search)))
    }
}
