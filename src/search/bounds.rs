//! The most that could ever be reached: if every box that can move at all vanished, and a key counted as
//! held once its cell can be walked to. What lies beyond these bounds is proved to be out of reach.

use super::breadth_first::{breadth_first, flood};
use super::cells::{CellSet, Cells, find_boxes, only};
use crate::job::Meter;
use crate::maze::{Cell, Heading, Letter, Maze, Tile};
use crate::rules::{Keys, Refusal, State};

pub struct Bounds<'a> {
    /// The cells stepped on or stood on.
    pub cells: CellSet,
    /// The cells stood on. Stepping on a teleport is not standing there.
    pub stands: CellSet,
    /// Holds every key that might be had.
    pub person: State,
    /// Whether there is an exit among the cells, or none is needed.
    pub has_exit: bool,
    /// How many of the coins still to be taken are not among the cells.
    pub coins_beyond: usize,
    pub boxes: Boxes<'a>,
}

impl<'a> Bounds<'a> {
    pub async fn new(maze: &'a Maze, from: &'a State, meter: &Meter) -> Self {
        Self::until(maze, from, None, meter).await
    }

    /// Every key that might be had, or `None` if the bounds alone prove that there is no escape.
    pub async fn keys_for_escape(maze: &'a Maze, from: &'a State, meter: &Meter) -> Option<Keys> {
        let keys = Letter::all().filter(|&letter| maze.count(Tile::Key(letter)) > 0);
        let bounds = Self::until(maze, from, Some(keys.fold(from.keys, Keys::with)), meter).await;
        (bounds.has_exit
            && bounds.coins_beyond == 0
            && bounds.boxes.movable_off_plates >= from.empty_plates())
        .then_some(bounds.person.keys)
    }

    /// Stops short once it has an exit, the coins and `enough` keys.
    async fn until(maze: &'a Maze, from: &'a State, enough: Option<Keys>, meter: &Meter) -> Self {
        let mut bounds = Self {
            cells: CellSet::new(maze),
            stands: CellSet::new(maze),
            person: from.clone(),
            has_exit: !maze.rules().needs_exit() || maze.tile(from.at) == Tile::Exit,
            coins_beyond: from.coins_left(),
            boxes: Boxes::new(maze, from, meter).await,
        };
        bounds.cells.insert(from.at);
        bounds.stands.insert(from.at);
        let mut waiting = only(maze, from.at);
        loop {
            let keys = bounds.person.keys;
            let mut at_doors = Cells::default();
            let visit = |index: u32, queue: &mut Cells| {
                if bounds.step_from(maze.cell(index as usize), queue) {
                    at_doors.push(index);
                }
                (bounds.has_exit && bounds.coins_beyond == 0 && enough == Some(bounds.person.keys))
                    .then_some(())
            };
            if breadth_first(waiting, meter, visit).await.is_some() || bounds.person.keys == keys {
                return bounds;
            }
            waiting = at_doors;
        }
    }

    /// Queues the new cells that one move leads to. Returns whether a locked door refused one.
    fn step_from(&mut self, cell: Cell, queue: &mut Cells) -> bool {
        let maze = self.boxes.maze;
        let rules = maze.rules().without_boxes().without_coins();
        let mut is_at_door = false;
        for &direction in rules.directions() {
            match rules.try_move_from(&self.person, cell, direction) {
                Ok(step) if !self.boxes.is_frozen(step.entered) => {
                    rules.apply(&mut self.person, step);
                    let end = self.person.at;
                    self.cells.insert(step.entered);
                    if self.stands.insert(end) {
                        self.cells.insert(end);
                        self.has_exit |= maze.tile(end) == Tile::Exit;
                        let is_new_coin = maze.tile(end) == Tile::Coin && !self.person.has_taken(maze, end);
                        self.coins_beyond -= usize::from(is_new_coin);
                        queue.push(maze.index(end) as u32);
                    }
                }
                Err(Refusal::Locked(_)) => is_at_door = true,
                _ => {}
            }
        }
        is_at_door
    }

    /// Whether a box at `cell` might ever be pushed in `direction`.
    pub fn may_push(&self, cell: Cell, direction: Heading) -> bool {
        self.boxes.maze.rules().has_room_to_push(cell, direction, self.person.keys)
            && self.stands.contains(cell.toward(direction.opposite()))
            && !self.boxes.is_frozen(cell)
            && !self.boxes.is_frozen(cell.toward(direction))
    }
}

/// Tells the boxes that might move from the *frozen* ones, which are left when those that could move are
/// taken away, again and again.
pub struct Boxes<'a> {
    maze: &'a Maze,
    state: &'a State,
    movable: CellSet,
    movable_off_plates: usize,
}

impl<'a> Boxes<'a> {
    async fn new(maze: &'a Maze, state: &'a State, meter: &Meter) -> Self {
        let mut boxes = Self { maze, state, movable: CellSet::new(maze), movable_off_plates: 0 };
        let visit = |index: u32, doubtful: &mut Cells| {
            let cell = maze.cell(index as usize);
            let can_go = |way: Heading| {
                maze.rules().has_room_to_push(cell, way, Keys::ALL)
                    && !boxes.is_frozen(cell.toward(way))
                    && !boxes.is_frozen(cell.toward(way.opposite()))
            };
            if boxes.is_frozen(cell) && Heading::STRAIGHT.into_iter().any(can_go) {
                boxes.movable.insert(cell);
                boxes.movable_off_plates += usize::from(maze.tile(cell) != Tile::Plate);
                let around = Heading::STRAIGHT.into_iter().map(|way| cell.toward(way));
                doubtful
                    .extend(around.filter(|&next| boxes.is_frozen(next)).map(|next| maze.index(next) as u32));
            }
        };
        flood(find_boxes(maze, state, meter, &mut |_| true).await, meter, visit).await;
        boxes
    }

    #[inline]
    pub fn is_frozen(&self, cell: Cell) -> bool {
        self.state.has_box(self.maze, cell) && !self.movable.contains(cell)
    }
}
