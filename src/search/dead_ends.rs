//! The marks shown before a start is chosen: blind alleys, and cells with no escape.

use std::cell::{Ref, RefCell};
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use super::breadth_first::flood;
use super::cells::{CellSet, Cells, Flow, find, only, walk_around};
use super::shortest::Planner;
use crate::job::{Budget, Buffer, Job, Meter};
use crate::maze::{Cell, Heading, Maze, MoveRules, Tile, symbol};
use crate::rules::{Keys, Rules, State};

const WALL: u8 = Tile::Wall.symbol();
const FLOOR: u8 = Tile::Floor.symbol();

/// The discriminants are those that the JavaScript API gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    None = 0,
    BlindAlley = 1,
    NoEscape = 2,
    Unknown = 3,
}

/// One mark a cell, row by row.
type SharedMarks = Rc<RefCell<Buffer<DeadEnd>>>;

/// The marks of one maze, while and after they are worked out.
pub struct DeadEnds {
    marks: SharedMarks,
    job: Option<Job<()>>,
}

impl DeadEnds {
    /// Cells that `budget` does not reach stay unknown.
    pub fn new(planner: &Planner, budget: Budget) -> Self {
        let marks = Rc::new(RefCell::new([DeadEnd::Unknown].repeat(planner.maze().area()).into()));
        let planner = planner.clone();
        let shared = Rc::clone(&marks);
        let job = Job::new(Budget::UNLIMITED, async move |meter| {
            let mut clear = Job::new(Budget::UNLIMITED, |meter| {
                clear_where_nobody_stands(planner.maze().clone(), Rc::clone(&shared), meter)
            });
            _ = clear.finish_within(&meter).await;
            let left = Budget::time(budget.time.saturating_sub(clear.elapsed()));
            _ = Job::new(left, |meter| mark(planner, shared, left, meter)).finish_within(&meter).await;
        });
        Self { marks, job: Some(job) }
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
        Ref::map(self.marks.borrow(), |marks| &**marks)
    }
}

/// One quick pass, which is finished whatever the budget.
async fn clear_where_nobody_stands(maze: Maze, marks: SharedMarks, meter: Meter) {
    let by_symbol: [DeadEnd; 256] =
        std::array::from_fn(|symbol| match (symbol as u8, Tile::under(symbol as u8)) {
            (symbol::BOX | symbol::BOX_ON_PLATE, _) | (_, Tile::Wall | Tile::Door(_)) => DeadEnd::None,
            _ => DeadEnd::Unknown,
        });
    let mut clear = |run: Range<usize>| {
        for (mark, &symbol) in marks.borrow_mut()[run.clone()].iter_mut().zip(&maze.symbols()[run.clone()]) {
            *mark = by_symbol[usize::from(symbol)];
        }
        run.len() / 16
    };
    meter.in_runs(maze.area(), &mut clear).await;
}

async fn mark(planner: Planner, marks: SharedMarks, budget: Budget, meter: Meter) {
    // These come first, so that each mark is final when it is made and the work can stop anywhere.
    let alleys = blind_alleys(planner.maze(), &meter).await;
    let marker = Marker { maze: planner.maze(), marks, alleys, meter: &meter };
    if planner.maze().has_plain_cells() && planner.maze().move_rules() == MoveRules::FOUR {
        let field = planner.field_until(|_| false, &meter).await;
        marker.each_cell(|cell| _ = marker.decide(cell, field.borrow().reaches(cell))).await;
    } else {
        marker.mark_by_walking().await;
        marker.mark_by_searching(&planner, budget).await;
    }
}

struct Marker<'a> {
    maze: &'a Maze,
    marks: SharedMarks,
    alleys: CellSet,
    meter: &'a Meter,
}

impl Marker<'_> {
    /// Marks `cell` if it is still unknown, and says whether it was.
    #[inline]
    fn decide(&self, cell: Cell, has_escape: bool) -> bool {
        let mark = &mut self.marks.borrow_mut()[self.maze.index(cell)];
        if *mark != DeadEnd::Unknown {
            return false;
        }
        *mark = match has_escape {
            false => DeadEnd::NoEscape,
            true if self.alleys.contains(cell) => DeadEnd::BlindAlley,
            true => DeadEnd::None,
        };
        true
    }

    async fn each_cell(&self, visit: impl FnMut(Cell)) {
        each_cell(self.maze, self.meter, visit).await;
    }

    /// Claims the exits, and the cells from which one can be walked to.
    async fn walk_back_from_exits(
        &self,
        rules: Rules<'_>,
        person: &State,
        claim: &mut dyn FnMut(Cell) -> bool,
    ) {
        let exits = find(self.maze, Tile::Exit, self.meter, claim).await;
        walk_around(rules, person, Flow::Back, exits, self.meter, &mut |cell, _| claim(cell)).await;
    }

    /// Some cells lead to an exit as things stand, and some to none even with every key and no box.
    async fn mark_by_walking(&self) {
        let rules = self.maze.rules();
        let mut person = State::new(self.maze, Cell::default(), Keys::NONE);
        if person.has_done_its_tasks() {
            self.walk_back_from_exits(rules, &person, &mut |cell| self.decide(cell, true)).await;
        }
        if rules.needs_exit() {
            person.keys = Keys::ALL;
            let mut leads_out = CellSet::new(self.maze);
            self.walk_back_from_exits(rules.without_boxes(), &person, &mut |cell| leads_out.insert(cell))
                .await;
            self.each_cell(|cell| _ = !leads_out.contains(cell) && self.decide(cell, false)).await;
        }
    }

    /// One search settles many cells. Holding a key or a coin never hurts, so whoever can walk to a cell with an
    /// escape has one too, and whoever is trapped can walk only to cells that are traps.
    async fn mark_by_searching(&self, planner: &Planner, budget: Budget) {
        let Self { maze, meter, .. } = *self;
        let keyless = State::new(maze, Cell::default(), Keys::NONE);
        let mut time_left = budget.time;
        let mut too_hard = CellSet::new(maze);
        for index in maze.start().map(|start| maze.index(start)).into_iter().chain(0..maze.area()) {
            meter.spend(1).await;
            if self.marks.borrow()[index] != DeadEnd::Unknown || too_hard.contains(maze.cell(index)) {
                continue;
            } else if time_left.is_zero() {
                return;
            }
            let cell = maze.cell(index);
            let Ok(start) = State::placed(maze, Some(cell)) else { continue };
            // Half at most, so that one hard region leaves time for the others.
            let mut job = planner.any_escape(start, Budget::time(time_left / 2));
            let has_escape = job.finish_within(meter).await.map(|way| way.is_some());
            time_left = time_left.saturating_sub(job.elapsed());
            drop(job);
            let mut claim = |cell: Cell, _| match has_escape {
                Ok(has_escape) => self.decide(cell, has_escape),
                Err(_) => too_hard.insert(cell),
            };
            claim(cell, index);
            let flow = if has_escape == Ok(true) { Flow::Back } else { Flow::Onward };
            walk_around(maze.rules(), &keyless, flow, only(maze, cell), meter, &mut claim).await;
        }
    }
}

async fn each_cell(maze: &Maze, meter: &Meter, mut visit: impl FnMut(Cell)) {
    let mut cell = Cell::default();
    let mut visit_run = |run: Range<usize>| {
        for _ in run.clone() {
            visit(cell);
            cell = if cell.col + 1 < maze.cols() {
                Cell::new(cell.row, cell.col + 1)
            } else {
                Cell::new(cell.row + 1, 0)
            };
        }
        1 + run.len() / 4
    };
    meter.in_runs(maze.area(), &mut visit_run).await;
}

async fn blind_alleys(maze: &Maze, meter: &Meter) -> CellSet {
    let mut alleys = CellSet::new(maze);
    let mut ends = Cells::default();
    let note_end = |cell: Cell| {
        if is_corridor(maze, cell, 1) && alleys.insert(cell) {
            ends.push(maze.index(cell) as u32);
        }
    };
    each_cell(maze, meter, note_end).await;
    let follow = |index: u32, queue: &mut Cells| {
        let cell = maze.cell(index as usize);
        for direction in Heading::STRAIGHT.into_iter().chain(open_diagonals(maze, cell)) {
            let next = cell.toward(direction);
            if maze.contains(next) && is_corridor(maze, next, 2) && alleys.insert(next) {
                queue.push(maze.index(next) as u32);
            }
        }
    };
    flood(ends, meter, follow).await;
    alleys
}

/// Whether `cell` is bare floor with at most `most_openings` neighbours that are not wall.
pub(super) fn is_corridor(maze: &Maze, cell: Cell, most_openings: usize) -> bool {
    // Spelled out, because it is asked of every cell.
    let symbols = maze.symbols();
    let index = maze.index(cell);
    let cols = maze.cols();
    let diagonals = || if maze.move_rules().has_diagonals() { open_diagonals(maze, cell).count() } else { 0 };
    matches!(symbols[index], FLOOR | symbol::START)
        && usize::from(index >= cols && symbols[index - cols] != WALL)
            + usize::from(index + cols < symbols.len() && symbols[index + cols] != WALL)
            + usize::from(cell.col > 0 && symbols[index - 1] != WALL)
            + usize::from(cell.col + 1 < cols && symbols[index + 1] != WALL)
            + diagonals()
            <= most_openings
}

/// Those along which someone could leave `cell` or come to it.
fn open_diagonals(maze: &Maze, cell: Cell) -> impl Iterator<Item = Heading> {
    let allowed = maze.move_rules();
    Heading::ALL[4..].iter().copied().filter(move |&way| {
        (allowed.allows(way) || allowed.allows(way.opposite()))
            && maze.tile(cell.toward(way)) != Tile::Wall
            && !maze.rules().is_corner_in_the_way(cell, way)
    })
}
