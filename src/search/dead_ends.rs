//! The marks shown before a start is chosen: blind alleys, and cells with no escape.

use std::cell::{Ref, RefCell};
use std::rc::Rc;
use std::time::Duration;

use super::Planner;
use super::flood::{Flow, find, flood};
use super::seen::CellSet;
use crate::job::{BATCH, Budget, Job, Meter};
use crate::maze::{Cell, Direction, Maze, Tile, symbol};
use crate::rules::{Keys, State};

/// The discriminants are those that the JavaScript API gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    None = 0,
    BlindAlley = 1,
    NoEscape = 2,
    Unknown = 3,
}

/// One mark a cell, row by row.
type Sheet = Rc<RefCell<Vec<DeadEnd>>>;

/// The marks of one maze, while and after they are worked out.
pub struct DeadEnds {
    sheet: Sheet,
    job: Option<Job<()>>,
}

impl DeadEnds {
    pub fn new(planner: &Planner, budget: Budget) -> Self {
        let maze = planner.maze();
        let blank = |&symbol: &u8| match (symbol, Tile::under(symbol)) {
            (symbol::BOX | symbol::BOX_ON_PLATE, _) | (_, Tile::Wall | Tile::Door(_)) => DeadEnd::None,
            _ => DeadEnd::Unknown,
        };
        let sheet = Rc::new(RefCell::new(maze.symbols().iter().map(blank).collect()));
        let survey = |meter| Survey { planner: planner.clone(), sheet: Rc::clone(&sheet), meter }.run(budget);
        // The survey gives up on hard cells by itself, so that it can still finish its quick passes.
        let job = Job::new(Budget::time(Duration::MAX), survey);
        Self { sheet, job: Some(job) }
    }

    pub fn is_done(&self) -> bool {
        self.job.is_none()
    }

    pub fn run_for(&mut self, slice: Duration) {
        self.job.take_if(|job| job.run_for(slice).is_some());
    }

    /// Cells not yet decided stay unknown.
    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn marks(&self) -> Ref<'_, Vec<DeadEnd>> {
        self.sheet.borrow()
    }
}

struct Survey {
    planner: Planner,
    sheet: Sheet,
    meter: Meter,
}

impl Survey {
    async fn run(self, budget: Budget) {
        if self.planner.maze().is_plain() {
            self.mark_from_field().await;
        } else {
            self.mark_by_search(budget).await;
        }
        self.mark_blind_alleys().await;
    }

    /// Gives `cell` this mark if it has none yet, and says whether it did.
    fn decide(&self, cell: Cell, mark: DeadEnd) -> bool {
        let slot = &mut self.sheet.borrow_mut()[self.planner.maze().index(cell)];
        let is_open = *slot == DeadEnd::Unknown;
        if is_open {
            *slot = mark;
        }
        is_open
    }

    async fn each_cell(&self, mut visit: impl FnMut(Cell)) {
        let maze = self.planner.maze();
        for row in 0..maze.rows() {
            for first in (0..maze.cols()).step_by(BATCH) {
                let cols = first..maze.cols().min(first + BATCH);
                self.meter.spend(1 + cols.len() / 4).await;
                cols.for_each(|col| visit(Cell::new(row, col)));
            }
        }
    }

    async fn mark_from_field(&self) {
        let field = self.planner.field_until(|_| false, &self.meter).await;
        let mark = |cell| if field.borrow().reaches(cell) { DeadEnd::None } else { DeadEnd::NoEscape };
        self.each_cell(|cell| _ = self.decide(cell, mark(cell))).await;
    }

    /// One search settles many cells. Holding a key never hurts, so whoever can walk to a cell with an
    /// escape has one too, and whoever is trapped can walk only to cells that are traps.
    async fn mark_by_search(&self, budget: Budget) {
        let (maze, meter) = (self.planner.maze(), &self.meter);
        let mut state = State::new(maze, Cell::default(), Keys::NONE, maze.boxes().collect());
        if maze.plate_count() == 0 || maze.count(Tile::Exit) > 0 {
            self.mark_cut_off_from_exits().await;
        }
        if state.empty_plates(maze) == 0 {
            let claim = &mut |cell| self.decide(cell, DeadEnd::None);
            let exits = find(maze, Tile::Exit, meter, claim).await;
            flood(maze, &mut state, Flow::Back, exits, meter, claim).await;
        }

        let mut time_left = budget.time;
        let mut too_hard = CellSet::new(maze);
        for index in maze.start().map(|start| maze.index(start)).into_iter().chain(0..maze.area()) {
            meter.spend(1).await;
            let cell = maze.cell(index);
            let is_open = self.sheet.borrow()[index] == DeadEnd::Unknown && !too_hard.contains(cell);
            if !is_open || state.place(maze, cell).is_err() {
                continue;
            } else if time_left.is_zero() {
                return;
            }
            // Half at most, so that one hard region leaves time for the others.
            let mut job = self.planner.any_escape(state.clone(), Budget::time(time_left / 2));
            let found = job.finish_within(meter).await;
            time_left = time_left.saturating_sub(job.elapsed());
            drop(job);
            let (flow, mark) = match found {
                Ok(Some(_)) => (Flow::Back, DeadEnd::None),
                Ok(None) => (Flow::Onward, DeadEnd::NoEscape),
                Err(_) => (Flow::Onward, DeadEnd::Unknown),
            };
            state.keys = Keys::NONE;
            let claim = &mut |cell: Cell| match mark {
                DeadEnd::Unknown => too_hard.insert(cell),
                _ => self.decide(cell, mark),
            };
            claim(cell);
            flood(maze, &mut state, flow, [index as u32].into(), meter, claim).await;
        }
    }

    /// Some cells lead to no exit even with every key held and every box gone.
    async fn mark_cut_off_from_exits(&self) {
        let maze = self.planner.maze();
        let mut leads_out = CellSet::new(maze);
        let mut easiest = State::new(maze, Cell::default(), Keys::ALL, Vec::new());
        let claim = &mut |cell: Cell| leads_out.insert(cell);
        let exits = find(maze, Tile::Exit, &self.meter, claim).await;
        flood(maze, &mut easiest, Flow::Back, exits, &self.meter, claim).await;
        self.each_cell(|cell| _ = !leads_out.contains(cell) && self.decide(cell, DeadEnd::NoEscape)).await;
    }

    async fn mark_blind_alleys(&self) {
        let maze = self.planner.maze();
        let mut ends = Vec::new();
        self.each_cell(|cell| {
            if is_corridor(maze, cell, 1) {
                ends.push(maze.index(cell) as u32);
            }
        })
        .await;
        for end in ends {
            let (mut previous, mut next) = (None, Some(maze.cell(end as usize)));
            while let Some(cell) = next.filter(|&cell| is_corridor(maze, cell, 2)) {
                if let slot @ DeadEnd::None = &mut self.sheet.borrow_mut()[maze.index(cell)] {
                    *slot = DeadEnd::BlindAlley;
                }
                next = openings(maze, cell).find(|&other| Some(other) != previous);
                previous = Some(cell);
                self.meter.spend(1).await;
            }
        }
    }
}

fn openings(maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().map(move |way| cell.toward(way)).filter(|&next| maze.tile(next) != Tile::Wall)
}

/// Whether `cell` is bare floor with at most `most_openings` neighbours that are not wall.
fn is_corridor(maze: &Maze, cell: Cell, most_openings: usize) -> bool {
    // Spelled out, because it is asked of every cell.
    const WALL: u8 = Tile::Wall.symbol();
    const FLOOR: u8 = Tile::Floor.symbol();
    let (symbols, index, cols) = (maze.symbols(), maze.index(cell), maze.cols());
    matches!(symbols[index], FLOOR | symbol::START)
        && usize::from(index >= cols && symbols[index - cols] != WALL)
            + usize::from(index + cols < symbols.len() && symbols[index + cols] != WALL)
            + usize::from(cell.col > 0 && symbols[index - 1] != WALL)
            + usize::from(cell.col + 1 < cols && symbols[index + 1] != WALL)
            <= most_openings
}
