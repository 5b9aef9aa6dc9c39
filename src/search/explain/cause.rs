//! Names what stands between a trapped person and the way out.

use super::region::Explorer;
use crate::job::Meter;
use crate::maze::{Cell, Direction, Letter, Maze, Tile};
use crate::rules::{Refusal, State, try_move};
use crate::search::bounds::Bounds;
use crate::search::flood::{Queue, find, spread};
use crate::search::seen::CellSet;

/// More rings than this point at nothing.
const MOST_CULPRITS: usize = 12;

/// The longest chain of keys behind doors that is still easy to read.
const MOST_CLAUSES: usize = 3;

/// A phrase, and the cells that it speaks of.
type Cause = (String, Vec<Cell>);

/// The causes that need no search.
pub fn from_counts(maze: &Maze) -> Option<&'static str> {
    if maze.plate_count() > maze.box_count() {
        Some("there are more plates than boxes")
    } else {
        (maze.plate_count() == 0 && maze.count(Tile::Exit) == 0).then_some("the maze has no exit")
    }
}

/// What lies at the edge of the bounds, the most telling kind first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Barrier {
    Box(Cell),
    Door(Letter, Cell),
    OneWay(Cell),
    Teleport(Cell),
    Walls,
}

pub struct Inquiry<'a> {
    pub maze: &'a Maze,
    pub from: &'a State,
    pub bounds: &'a Bounds,
    pub meter: &'a Meter,
}

impl Inquiry<'_> {
    /// For a maze in which `from_counts` finds no fault.
    pub async fn run(&self) -> Cause {
        let Self { maze, from, bounds, meter } = *self;
        let exits = find(maze, Tile::Exit, meter, &mut |_| true).await;
        if !bounds.has_exit {
            return self.cut_off(exits, "every exit".into()).await;
        }
        if from.empty_plates(maze) > 0
            && let Some(cause) = self.unfillable_plate().await
        {
            return cause;
        }
        if !exits.is_empty() && (maze.box_count() == 0 || !self.reaches_exit_without_boxes().await) {
            return ("no way leads past the keys that it needs and on to an exit".into(), Vec::new());
        }
        let cause = match (from.empty_plates(maze), exits.is_empty()) {
            (0, _) => "a box blocks the way",
            (_, true) => "the boxes can no longer fill every plate",
            (_, false) => "the boxes cannot fill every plate and leave a way to an exit",
        };
        let is_suspect = |cell: &Cell| from.empty_plates(maze) == 0 || maze.tile(*cell) != Tile::Plate;
        let suspects = from.boxes().iter().copied().filter(is_suspect);
        (cause.into(), suspects.filter(|&cell| self.touches_bounds(cell)).take(MOST_CULPRITS).collect())
    }

    fn touches_bounds(&self, cell: Cell) -> bool {
        let mut around = Direction::ALL.into_iter().map(|way| cell.toward(way));
        around.any(|next| self.maze.contains(next) && self.bounds.stands.contains(next))
    }

    /// Why `goals`, which are all out of bounds, are so. A door leads on to the question of its key.
    async fn cut_off(&self, mut goals: Queue, mut name: String) -> Cause {
        let (mut clauses, mut culprits, mut asked) = (Vec::new(), Vec::new(), Vec::new());
        while clauses.len() < MOST_CLAUSES {
            let first = self.maze.cell(goals[0] as usize);
            let barrier = self.barrier(goals).await;
            if !asked.is_empty() || barrier == Barrier::Walls {
                culprits.push(first);
            }
            let (clause, cell) = match barrier {
                Barrier::Walls => (format!("walls close off {name}"), None),
                Barrier::Box(cell) if asked.is_empty() => ("a box blocks the way".into(), Some(cell)),
                Barrier::Box(cell) => (format!("a box blocks the way to {name}"), Some(cell)),
                Barrier::OneWay(cell) => {
                    (format!("a one-way cell at {cell} leads only the wrong way"), Some(cell))
                }
                Barrier::Teleport(cell) => (format!("the teleport at {cell} cannot be passed"), Some(cell)),
                Barrier::Door(letter, cell) => {
                    culprits.push(cell);
                    if !asked.is_empty() {
                        clauses.push(format!("{name} lies behind door {}", letter.door()));
                    }
                    if asked.contains(&letter) {
                        break;
                    }
                    asked.push(letter);
                    name = Tile::Key(letter).name();
                    goals = find(self.maze, Tile::Key(letter), self.meter, &mut |_| true).await;
                    if !goals.is_empty() {
                        continue;
                    }
                    (format!("door {} has no key", letter.door()), None)
                }
            };
            clauses.push(clause);
            culprits.extend(cell);
            break;
        }
        culprits.sort_unstable();
        culprits.dedup();
        (clauses.join(", and "), culprits)
    }

    /// Spreads from `goals` through all but walls, up to the bounds, and sees what stops the person there.
    async fn barrier(&self, goals: Queue) -> Barrier {
        let Self { maze, bounds, meter, .. } = *self;
        let (mut seen, mut person, mut barrier) = (CellSet::new(maze), bounds.world.clone(), Barrier::Walls);
        let mut step = |cell: Cell, direction: Direction| {
            person.at = cell.toward(direction.opposite());
            if maze.tile(person.at) == Tile::Wall {
                return None;
            } else if !bounds.stands.contains(person.at) {
                return seen.insert(person.at).then_some(person.at);
            }
            let found = match (try_move(maze, &person, direction), maze.tile(person.at)) {
                (Err(Refusal::OneWay), Tile::OneWay(arrow)) if arrow != direction => {
                    Barrier::OneWay(person.at)
                }
                (Err(Refusal::OneWay), _) => Barrier::OneWay(cell),
                (Err(Refusal::Locked(letter)), _) => Barrier::Door(letter, cell),
                _ if person.has_box(cell) => Barrier::Box(cell),
                _ => Barrier::Teleport(cell),
            };
            barrier = barrier.min(found);
            None
        };
        let mut waiting = goals;
        // Each round goes on through the teleports that the last one met.
        let mut jumped = Vec::new();
        let mut met = Vec::new();
        while !waiting.is_empty() {
            let mut step = |cell: Cell, direction: Direction| {
                met.extend(maze.twin(cell).filter(|&twin| !bounds.stands.contains(twin)));
                step(cell, direction)
            };
            spread(maze, std::mem::take(&mut waiting), meter, &mut step).await;
            for twin in met.drain(..) {
                if !jumped.contains(&twin) {
                    jumped.push(twin);
                    waiting.push_back(maze.index(twin) as u32);
                }
            }
        }
        barrier
    }

    /// Follows each box as if it were alone: back from the plates, then onward from the boxes.
    async fn unfillable_plate(&self) -> Option<Cause> {
        let Self { maze, from, bounds, meter } = *self;
        let mut is_beyond_bounds = |cell| !from.has_box(cell) && !bounds.cells.contains(cell);
        if let Some(&plate) = find(maze, Tile::Plate, meter, &mut is_beyond_bounds).await.front() {
            let name = format!("the plate at {}", maze.cell(plate as usize));
            return Some(self.cut_off([plate].into(), name).await);
        }

        let mut live = CellSet::new(maze);
        let plates = find(maze, Tile::Plate, meter, &mut |cell| live.insert(cell)).await;
        let mut pull = |cell: Cell, direction: Direction| {
            let before = cell.toward(direction.opposite());
            (bounds.may_push(maze, before, direction) && live.insert(before)).then_some(before)
        };
        spread(maze, plates, meter, &mut pull).await;
        let (mut lost, mut reached, mut boxes) = (Vec::new(), CellSet::new(maze), Queue::new());
        for &cell in from.boxes() {
            lost.extend((!live.contains(cell)).then_some(cell));
            reached.insert(cell);
            boxes.push_back(maze.index(cell) as u32);
            meter.spend(1).await;
        }
        let spare = maze.box_count() - maze.plate_count();
        if lost.len() > spare {
            let cause = match spare {
                0 => format!("the box at {} can never reach a plate", lost[0]),
                _ => "too few boxes can still reach a plate".into(),
            };
            lost.truncate(MOST_CULPRITS);
            return Some((cause, lost));
        }

        let mut push = |cell: Cell, direction: Direction| {
            let beyond = cell.toward(direction);
            (bounds.may_push(maze, cell, direction) && reached.insert(beyond)).then_some(beyond)
        };
        spread(maze, boxes, meter, &mut push).await;
        let plate = *find(maze, Tile::Plate, meter, &mut |cell| !reached.contains(cell)).await.front()?;
        let plate = maze.cell(plate as usize);
        Some((format!("no box can reach the plate at {plate}"), vec![plate]))
    }

    async fn reaches_exit_without_boxes(&self) -> bool {
        let Self { maze, from, meter, .. } = *self;
        let mut explorer = Explorer::new(maze, &State::new(maze, from.at, from.keys, Vec::new()));
        let (mut is_reached, mut has_more) = (maze.tile(from.at) == Tile::Exit, true);
        while has_more && !is_reached {
            let mut look = |cell| {
                is_reached |= maze.tile(cell) == Tile::Exit;
                false
            };
            has_more = explorer.walk_on(meter, &mut look).await;
        }
        is_reached
    }
}
