//! The least cost, by whichever search suits the maze.

use std::cell::{self, OnceCell, RefCell};
use std::rc::Rc;

use super::algorithm::Algorithm;
use super::bounds::Bounds;
use super::coins;
use super::field::{Field, way_from};
use super::frontier::frontier_search;
use super::outcome::Outcome;
use super::pushes::{self, Aim, Tables};
use super::rooms;
use super::terrain::Terrain;
use super::warehouse::{self, Floor};
use crate::job::{Account, BATCH, Budget, Job, Meter, once};
use crate::maze::{Cell, Heading, Maze, MoveRules, Tile};
use crate::rules::{PlaceError, State, Way};
use crate::trace::{Found, Verdict};

/// Answers questions about one maze, and keeps what makes the next answer quicker. Clones share that.
#[derive(Clone)]
pub struct Planner {
    maze: Maze,
    was_asked: Rc<cell::Cell<bool>>,
    field: Rc<OnceCell<RefCell<Field>>>,
    tables: Rc<OnceCell<Tables>>,
    terrain: Rc<OnceCell<Terrain>>,
}

impl Planner {
    pub fn new(maze: Maze) -> Self {
        Self {
            maze,
            was_asked: Rc::default(),
            field: Rc::default(),
            tables: Rc::default(),
            terrain: Rc::default(),
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn shortest(&self, from: State, budget: Budget) -> Job<Found> {
        self.job(from, Aim::LeastCost, budget)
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
        Some(Way::along(&self.maze, from.at, self.moves(from, aim, meter).await?, meter).await)
    }

    async fn moves(&self, from: &State, aim: Aim, meter: &Meter) -> Option<Vec<Heading>> {
        let maze = &self.maze;
        let is_any = aim == Aim::AnyEscape;
        let has_coins = maze.count(Tile::Coin) > 0;
        let counts_moves =
            maze.move_rules() == MoveRules::FOUR && !has_coins && (is_any || !maze.has_costs());
        if counts_moves && maze.has_plain_cells() {
            return self.plain_moves(from.at, meter).await;
        } else if counts_moves
            && is_any
            && let Some(floor) = Floor::of(maze, from)
        {
            return self.race_on(floor, from, meter).await;
        } else if counts_moves {
            return pushes::solve(maze, &self.tables, from, aim, meter).await;
        } else if maze.has_plain_cells() {
            return once(&self.terrain, Terrain::new(maze, meter)).await.cheapest(maze, from.at, meter).await;
        }

        Bounds::keys_for_escape(maze, from, meter).await?;
        if is_any && let Some(moves) = coins::nearest_first(maze, from, meter).await {
            return Some(moves);
        } else if coins::is_a_tour(maze, from) {
            return coins::cheapest(maze, from, meter).await;
        }
        let algorithm = if is_any { Algorithm::Greedy } else { Algorithm::AStar };
        frontier_search(maze.rules(), from.clone(), algorithm, None, meter).await
    }

    /// A search for one start is the quicker, but a field also answers later queries, so the second begins it.
    async fn plain_moves(&self, start: Cell, meter: &Meter) -> Option<Vec<Heading>> {
        let is_first = !self.was_asked.replace(true) && self.field.get().is_none();
        if is_first && let Ok(moves) = rooms::shortest(&self.maze, start, meter).await {
            return moves;
        }
        way_from(self.field_until(|field| field.reaches(start), meter).await, start, meter).await
    }

    /// Both box solvers take turns. The general one is quicker on small puzzles, and often in proving that
    /// there is no way, so it goes first and keeps a share.
    async fn race_on(&self, floor: Floor, from: &State, meter: &Meter) -> Option<Vec<Heading>> {
        const HEAD_START: u64 = 32;
        const ONE_TURN_IN: u64 = 5;
        let (planner, start) = (self.clone(), from.clone());
        let mut general = Job::new(Budget::UNLIMITED, async move |meter| {
            pushes::solve(&planner.maze, &planner.tables, &start, Aim::AnyEscape, &meter).await
        });
        let (maze, start) = (self.maze.clone(), from.clone());
        let mut classic = Job::new(Budget::UNLIMITED, async move |meter| {
            warehouse::solve(&maze, &start, &floor, &meter).await
        });
        let mut turn = 0;
        loop {
            let job = if turn < HEAD_START || turn % ONE_TURN_IN == 0 { &mut general } else { &mut classic };
            if let Some(moves) = job.resume(BATCH) {
                return moves;
            }
            meter.spend(BATCH).await;
            turn += 1;
        }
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
    /// The escape with the least cost from `start`, or from the maze's own start.
    pub fn best_way(&self, start: Option<Cell>, budget: Budget) -> Result<Verdict, PlaceError> {
        self.solve(start, Aim::LeastCost, budget)
    }

    /// Some escape, not always the best, found as fast as possible.
    pub fn any_way(&self, start: Option<Cell>, budget: Budget) -> Result<Verdict, PlaceError> {
        self.solve(start, Aim::AnyEscape, budget)
    }

    /// [`best_way`](Self::best_way) without its cost, for a maze with no diagonal moves.
    pub fn shortest(&self, start: Option<Cell>, budget: Budget) -> Result<Outcome, PlaceError> {
        self.best_way(start, budget).map(Outcome::of)
    }

    fn solve(&self, start: Option<Cell>, aim: Aim, budget: Budget) -> Result<Verdict, PlaceError> {
        let from = State::placed(self, start)?;
        let search = || Planner::new(self.clone()).job(from, aim, budget).finish();
        Ok(Verdict::of(Account::default().pay_for(search)))
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn a_lattice_gets_its_field_only_for_a_second_query_and_the_same_way_from_it() {
        const COLS: usize = 201;
        let is_pillar = |index: usize| Cell::new(index / COLS, index % COLS).is_post();
        let mut symbols =
            Vec::from_iter((0..9 * COLS).map(|index| if is_pillar(index) { b'#' } else { b'.' }));
        symbols[8 * COLS - 2] = b'E';
        let planner = Planner::new(Maze::new(COLS, symbols));
        let start = State::placed(planner.maze(), Some(Cell::new(1, 1))).unwrap();
        let [first, second] = [false, true].map(|has_field| {
            let way = planner.shortest(start.clone(), Budget::UNLIMITED).finish().unwrap().unwrap();
            assert_eq!(planner.field.get().is_some(), has_field);
            way
        });
        assert_eq!((first.moves.len(), &first), (6 + 198, &second));
    }
}
