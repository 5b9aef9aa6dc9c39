//! The most that could ever be reached: if every box that can move at all vanished, and a key counted as
//! held once its cell can be walked to. What lies beyond these bounds is proved to be out of reach.

use super::flood::{Queue, spread};
use super::seen::CellSet;
use crate::job::Meter;
use crate::maze::{Cell, Direction, Letter, Maze, Tile};
use crate::rules::{Keys, Refusal, State, bears_box, try_move};

pub struct Bounds {
    /// The cells stepped on or stood on.
    pub cells: CellSet,
    /// The cells stood on. Stepping on a teleport is not standing there.
    pub stands: CellSet,
    /// Every key that might be had, and the boxes that can never move.
    pub world: State,
    /// Whether there is an exit among the cells, or none is needed.
    pub has_exit: bool,
}

impl Bounds {
    pub async fn new(maze: &Maze, from: &State, meter: &Meter) -> Self {
        Self::until(maze, from, None, meter).await
    }

    /// Every key that might be had, or `None` if the bounds alone prove that there is no escape.
    pub async fn keys_for_escape(maze: &Maze, from: &State, meter: &Meter) -> Option<Keys> {
        let keys = Letter::all().filter(|&letter| maze.count(Tile::Key(letter)) > 0);
        let bounds = Self::until(maze, from, Some(keys.fold(from.keys, Keys::with)), meter).await;
        let movable = maze.box_count() - bounds.world.boxes().len();
        (bounds.has_exit && movable >= bounds.world.empty_plates(maze)).then_some(bounds.world.keys)
    }

    /// Stops short once it has an exit and `enough` keys.
    async fn until(maze: &Maze, from: &State, enough: Option<Keys>, meter: &Meter) -> Self {
        let mut world = State::new(maze, from.at, from.keys, frozen_boxes(maze, from, meter).await);
        let (mut cells, mut stands) = (CellSet::new(maze), CellSet::new(maze));
        cells.insert(from.at);
        stands.insert(from.at);
        let is_sokoban = maze.plate_count() > 0 && maze.count(Tile::Exit) == 0;
        let mut has_exit = is_sokoban || maze.tile(from.at) == Tile::Exit;
        let mut waiting = Queue::from([maze.index(from.at) as u32]);
        loop {
            let (keys, mut at_doors) = (world.keys, Queue::new());
            let mut step = |cell: Cell, direction: Direction| {
                world.at = cell;
                match try_move(maze, &world, direction) {
                    _ if has_exit && enough == Some(world.keys) => {}
                    Ok(step) if !step.pushes => {
                        world.apply(maze, step);
                        has_exit |= maze.tile(world.at) == Tile::Exit;
                        cells.insert(step.entered);
                        cells.insert(world.at);
                        return stands.insert(world.at).then_some(world.at);
                    }
                    Err(Refusal::Locked(_)) if at_doors.back() != Some(&(maze.index(cell) as u32)) => {
                        at_doors.push_back(maze.index(cell) as u32);
                    }
                    _ => {}
                }
                None
            };
            spread(maze, waiting, meter, &mut step).await;
            if world.keys == keys {
                return Self { cells, stands, world, has_exit };
            }
            waiting = at_doors;
        }
    }

    /// Whether a box at `cell` might ever be pushed in `direction`.
    pub fn may_push(&self, maze: &Maze, cell: Cell, direction: Direction) -> bool {
        let (behind, beyond) = (cell.toward(direction.opposite()), cell.toward(direction));
        has_room(maze, cell, direction, self.world.keys)
            && self.stands.contains(behind)
            && !self.world.has_box(cell)
            && !self.world.has_box(beyond)
    }
}

/// Whether the tiles let a box at `cell` be pushed in `direction`.
pub fn has_room(maze: &Maze, cell: Cell, direction: Direction, keys: Keys) -> bool {
    let has_footing = match maze.tile(cell.toward(direction.opposite())) {
        Tile::OneWay(arrow) => arrow == direction,
        tile => tile != Tile::Wall,
    };
    has_footing && bears_box(maze.tile(cell), keys) && bears_box(maze.tile(cell.toward(direction)), keys)
}

/// The boxes that are left when those that could move are taken away, again and again.
async fn frozen_boxes(maze: &Maze, from: &State, meter: &Meter) -> Vec<Cell> {
    let mut gone = CellSet::new(maze);
    let mut frozen = Vec::new();
    for &first in from.boxes() {
        let mut doubtful = vec![first];
        while let Some(cell) = doubtful.pop() {
            let is_held = |cell: Cell| from.has_box(cell) && !gone.contains(cell);
            let can_go = |way: Direction| {
                has_room(maze, cell, way, Keys::ALL)
                    && !is_held(cell.toward(way))
                    && !is_held(cell.toward(way.opposite()))
            };
            if is_held(cell) && Direction::ALL.into_iter().any(can_go) {
                gone.insert(cell);
                doubtful.extend(Direction::ALL.map(|way| cell.toward(way)));
            }
            meter.spend(4).await;
        }
    }
    for &cell in from.boxes() {
        frozen.extend((!gone.contains(cell)).then_some(cell));
        meter.spend(1).await;
    }
    frozen
}
