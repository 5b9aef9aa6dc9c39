//! Names what stands between a trapped person and the way out.

use super::region::Explorer;
use crate::job::Meter;
use crate::maze::{Cell, Heading, Letter, Maze, Tile};
use crate::rules::{Refusal, State};
use crate::search::bounds::Bounds;
use crate::search::breadth_first::flood;
use crate::search::cells::{CellSet, Cells, find, find_boxes, only, spread};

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
        (!maze.has_goal()).then_some("the maze has no exit")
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
    pub bounds: &'a Bounds<'a>,
    pub meter: &'a Meter,
}

impl Inquiry<'_> {
    /// For a maze in which `from_counts` finds no fault.
    pub async fn run(&self) -> Cause {
        let Self { maze, from, bounds, meter } = *self;
        if !bounds.has_exit {
            let exits = find(maze, Tile::Exit, meter, &mut |_| true).await;
            return self.cut_off(exits, "every exit".into()).await;
        }
        let mut is_beyond = |cell| !from.has_taken(maze, cell) && !bounds.cells.contains(cell);
        if bounds.coins_beyond > 0
            && let Some(coin) = find(maze, Tile::Coin, meter, &mut is_beyond).await.pop()
        {
            let coin = maze.cell(coin as usize);
            return self.cut_off(only(maze, coin), format!("the coin at {}", maze.place(coin))).await;
        }
        if from.empty_plates() > 0
            && let Some(cause) = self.unfillable_plate().await
        {
            return cause;
        }
        if maze.rules().needs_exit() && maze.has_keys() && !self.reaches_exit_without_boxes().await {
            return ("no path collects the keys it needs and then reaches an exit".into(), Vec::new());
        } else if from.coins_left() > 0 {
            let plates = if from.empty_plates() > 0 { " and fills every plate" } else { "" };
            let end = if maze.rules().needs_exit() { ", and then reaches an exit" } else { "" };
            return (format!("no single path collects every coin{plates}{end}"), Vec::new());
        }
        let cause = match (from.empty_plates(), maze.rules().needs_exit()) {
            (0, _) => "a box blocks the way",
            (_, false) => "the boxes can no longer fill every plate",
            (_, true) => "the boxes cannot fill every plate and leave a way to an exit",
        };
        let mut is_suspect =
            |cell| (from.empty_plates() == 0 || maze.tile(cell) != Tile::Plate) && self.touches_bounds(cell);
        (cause.into(), self.first_few(find_boxes(maze, from, meter, &mut is_suspect).await))
    }

    fn first_few(&self, mut cells: Cells) -> Vec<Cell> {
        std::iter::from_fn(|| cells.pop())
            .take(MOST_CULPRITS)
            .map(|index| self.maze.cell(index as usize))
            .collect()
    }

    fn touches_bounds(&self, cell: Cell) -> bool {
        let mut around = Heading::STRAIGHT.into_iter().map(|way| cell.toward(way));
        around.any(|next| self.maze.contains(next) && self.bounds.stands.contains(next))
    }

    /// Why `goals`, which are all out of bounds, are so. A door leads on to the question of its key.
    async fn cut_off(&self, mut goals: Cells, mut name: String) -> Cause {
        let mut clauses = Vec::new();
        let mut culprits = Vec::new();
        let mut asked = Vec::new();
        while clauses.len() < MOST_CLAUSES {
            let first = goals.peek().map(|index| self.maze.cell(index as usize));
            let barrier = self.barrier(goals).await;
            if !asked.is_empty() || barrier == Barrier::Walls {
                culprits.extend(first);
            }
            let (clause, cell) = match barrier {
                Barrier::Walls if !self.maze.move_rules().has_all_straight() => (
                    format!(
                        "{1} cannot be reached by moving only {0}",
                        self.maze.move_rules().names(),
                        name.replace("every", "an")
                    ),
                    None,
                ),
                Barrier::Walls => (format!("walls close off {name}"), None),
                Barrier::Box(cell) if asked.is_empty() => ("a box blocks the way".into(), Some(cell)),
                Barrier::Box(cell) => (format!("a box blocks the way to {name}"), Some(cell)),
                Barrier::OneWay(cell) => {
                    (format!("a one-way cell at {} points the wrong way", self.maze.place(cell)), Some(cell))
                }
                Barrier::Teleport(cell) => {
                    (format!("the teleport at {} cannot be passed", self.maze.place(cell)), Some(cell))
                }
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
                    if goals.peek().is_some() {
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
    async fn barrier(&self, goals: Cells) -> Barrier {
        let Self { maze, bounds, meter, .. } = *self;
        let rules = maze.rules().without_boxes();
        let mut seen = CellSet::new(maze);
        let mut barrier = Barrier::Walls;
        let visit = |index: u32, queue: &mut Cells| {
            let cell = maze.cell(index as usize);
            let mut meet = |next: Cell| queue.extend(seen.insert(next).then_some(maze.index(next) as u32));
            maze.twin(cell).filter(|&twin| !bounds.stands.contains(twin)).into_iter().for_each(&mut meet);
            for &direction in rules.directions() {
                let from = cell.toward(direction.opposite());
                if maze.tile(from) == Tile::Wall || rules.is_corner_in_the_way(from, direction) {
                    continue;
                } else if !bounds.stands.contains(from) {
                    meet(from);
                    continue;
                }
                barrier = barrier.min(
                    match (rules.try_move_from(&bounds.person, from, direction), maze.tile(from)) {
                        (Err(Refusal::OneWay), Tile::OneWay(arrow)) if arrow != direction => {
                            Barrier::OneWay(from)
                        }
                        (Err(Refusal::OneWay), _) => Barrier::OneWay(cell),
                        (Err(Refusal::Locked(letter)), _) => Barrier::Door(letter, cell),
                        _ if bounds.boxes.is_frozen(cell) => Barrier::Box(cell),
                        _ => Barrier::Teleport(cell),
                    },
                );
            }
        };
        flood(goals, meter, visit).await;
        barrier
    }

    /// Follows each box as if it were alone: back from the plates, then onward from the boxes.
    async fn unfillable_plate(&self) -> Option<Cause> {
        let Self { maze, from, bounds, meter } = *self;
        let mut is_beyond_bounds = |cell| !from.has_box(maze, cell) && !bounds.cells.contains(cell);
        if let Some(plate) = find(maze, Tile::Plate, meter, &mut is_beyond_bounds).await.pop() {
            let plate = maze.cell(plate as usize);
            return Some(
                self.cut_off(only(maze, plate), format!("the plate at {}", maze.place(plate))).await,
            );
        }

        let mut live = CellSet::new(maze);
        let plates = find(maze, Tile::Plate, meter, &mut |cell| live.insert(cell)).await;
        let mut pull = |cell: Cell, direction: Heading| {
            let before = cell.toward(direction.opposite());
            (bounds.may_push(before, direction) && live.insert(before)).then_some(before)
        };
        spread(maze, plates, meter, &mut pull).await;
        let mut lost_count = 0;
        let mut is_lost = |cell| {
            lost_count += usize::from(!live.contains(cell));
            !live.contains(cell)
        };
        let lost = self.first_few(find_boxes(maze, from, meter, &mut is_lost).await);
        let spare = maze.box_count() - maze.plate_count();
        if lost_count > spare {
            let cause = match spare {
                0 => format!("the box at {} can never reach a plate", maze.place(lost[0])),
                _ => "too few boxes can still reach a plate".into(),
            };
            return Some((cause, lost));
        }

        let mut reached = CellSet::new(maze);
        let boxes = find_boxes(maze, from, meter, &mut |cell| reached.insert(cell)).await;
        let mut push = |cell: Cell, direction: Heading| {
            let beyond = cell.toward(direction);
            (bounds.may_push(cell, direction) && reached.insert(beyond)).then_some(beyond)
        };
        spread(maze, boxes, meter, &mut push).await;
        let plate = find(maze, Tile::Plate, meter, &mut |cell| !reached.contains(cell)).await.pop()?;
        let plate = maze.cell(plate as usize);
        Some((format!("no box can reach the plate at {}", maze.place(plate)), vec![plate]))
    }

    async fn reaches_exit_without_boxes(&self) -> bool {
        let Self { maze, from, meter, .. } = *self;
        let mut explorer = Explorer::new(maze.rules().without_boxes().without_coins(), from);
        let mut is_reached = maze.tile(from.at) == Tile::Exit;
        let mut has_more = true;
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
