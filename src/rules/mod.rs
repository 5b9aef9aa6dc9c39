//! What a move may do. Playing, searching, replaying and checking all ask `Rules`.

mod keys;
mod moves;
mod order;
mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod way;

use std::ops::Range;

pub use keys::Keys;
pub use moves::{Cost, Move, Refusal, UNIT_COST};
pub use order::{Directions, Order, OrderError};
pub use state::{PlaceError, State, toggle};
pub use way::{Length, Way, diagonal_unit, spell_cost};

use crate::maze::{Cell, Heading, Maze, MoveRules, Tile};

/// The rules of one maze. A search asks them for successors and costs, and knows no mechanic.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub maze: &'a Maze,
    directions: Directions,
    has_boxes: bool,
    has_coins: bool,
}

impl Maze {
    #[inline(always)]
    pub(crate) fn rules(&self) -> Rules<'_> {
        let allowed = self.move_rules();
        let directions =
            if allowed == MoveRules::FOUR { Directions::STRAIGHT } else { Order::DEFAULT.within(allowed) };
        Rules { maze: self, directions, has_boxes: self.box_count() > 0, has_coins: true }
    }
}

impl<'a> Rules<'a> {
    /// With the moves tried in this order.
    pub fn in_order(self, order: Order) -> Self {
        Self { directions: order.within(self.maze.move_rules()), ..self }
    }

    /// An easier maze, in which no box is in the way.
    pub fn without_boxes(self) -> Self {
        Self { has_boxes: false, ..self }
    }

    /// The same maze, for a search that only asks where the person can get: no move takes a coin.
    pub fn without_coins(self) -> Self {
        Self { has_coins: false, ..self }
    }

    /// The directions in which a move may be tried, in order.
    #[inline(always)]
    pub fn directions(&self) -> &[Heading] {
        self.directions.as_slice()
    }

    /// The places in `directions`, for a search that has few bytes to remember its place in.
    #[inline(always)]
    pub fn turns(&self) -> Range<u8> {
        0..self.directions().len() as u8
    }

    /// The legal moves from `state`, in order, each with its cost. The state may change while they are read.
    #[inline]
    pub fn successors(&self, state: &State) -> impl Iterator<Item = (Move, Cost)> + use<> {
        let mut successors = [None; Heading::ALL.len()];
        let mut len = 0;
        for &direction in self.directions() {
            if let Ok(step) = self.try_move_from(state, state.at, direction) {
                successors[len] = Some((step, self.cost(step)));
                len += 1;
            }
        }
        let mut next = 0;
        std::iter::from_fn(move || {
            next += 1;
            *successors.get(next - 1)?
        })
    }

    /// What the cell entered costs, and on a diagonal that times the rules' factor.
    #[inline(always)]
    pub fn cost(&self, step: Move) -> Cost {
        let unit =
            if step.direction.is_diagonal() { diagonal_unit(self.maze.move_rules()) } else { UNIT_COST };
        unit * Cost::from(self.maze.cost(step.entered))
    }

    /// Visits the moves that push nothing and begin at `cell`, for someone with the keys and boxes of `state`.
    #[inline]
    pub fn walks_from(&self, state: &State, cell: Cell, mut visit: impl FnMut(Move)) {
        for &direction in self.directions() {
            match self.try_move_from(state, cell, direction) {
                Ok(step) if !step.pushes => visit(step),
                _ => {}
            }
        }
    }

    /// Likewise the moves that end at `cell`.
    #[inline]
    pub fn walks_to(&self, state: &State, cell: Cell, mut visit: impl FnMut(Move)) {
        let entered = self.maze.twin(cell).unwrap_or(cell);
        for &direction in self.directions() {
            let from = entered.toward(direction.opposite());
            let can_stand = match self.maze.tile(from) {
                Tile::Wall => false,
                Tile::Door(letter) if !state.keys.has(letter) => false,
                _ => !self.has_box(state, from),
            };
            if can_stand
                && let Ok(step) = self.try_move_from(state, from, direction)
                && !step.pushes
            {
                visit(step);
            }
        }
    }

    /// What a move from `state` would do, or why it is refused.
    #[inline]
    pub fn try_move(&self, state: &State, direction: Heading) -> Result<Move, Refusal> {
        self.try_move_from(state, state.at, direction)
    }

    /// `try_move`, as if the person stood at `from`.
    #[inline(always)]
    pub fn try_move_from(&self, state: &State, from: Cell, direction: Heading) -> Result<Move, Refusal> {
        let maze = self.maze;
        if !maze.move_rules().allows(direction) {
            return Err(Refusal::NotAllowed);
        } else if matches!(maze.tile(from), Tile::OneWay(arrow) if arrow != direction) {
            return Err(Refusal::OneWay);
        }
        let entered = from.toward(direction);
        let picks_up = match maze.tile(entered) {
            Tile::Wall if !maze.contains(entered) => return Err(Refusal::Outside),
            Tile::Wall => return Err(Refusal::Wall),
            _ if direction.is_diagonal() && self.is_corner_in_the_way(from, direction) => {
                return Err(Refusal::CutsCorner);
            }
            Tile::OneWay(arrow) if direction.parts().contains(&arrow.opposite()) => {
                return Err(Refusal::OneWay);
            }
            Tile::Door(letter) if !state.keys.has(letter) => return Err(Refusal::Locked(letter)),
            Tile::Key(letter) => !state.keys.has(letter),
            Tile::Coin => self.has_coins && !state.has_taken(maze, entered),
            _ => false,
        };
        let step = Move { direction, entered, pushes: self.has_box(state, entered), picks_up };
        if step.pushes && direction.is_diagonal() {
            return Err(Refusal::DiagonalPush);
        } else if step.pushes && !self.has_room_for_box(state, step.beyond()) {
            return Err(Refusal::BoxStuck);
        }
        Ok(step)
    }

    /// Whether a wall beside a diagonal move forbids it.
    pub fn is_corner_in_the_way(&self, from: Cell, direction: Heading) -> bool {
        let is_wall = |part: Heading| self.maze.tile(from.toward(part)) == Tile::Wall;
        direction.is_diagonal()
            && !self.maze.move_rules().cuts_corners()
            && direction.parts().into_iter().any(is_wall)
    }

    #[inline]
    fn has_room_for_box(&self, state: &State, cell: Cell) -> bool {
        !self.has_box(state, cell)
            && match self.maze.tile(cell) {
                Tile::Coin if self.has_coins => state.has_taken(self.maze, cell),
                tile => bears_box(tile, state.keys),
            }
    }

    #[inline(always)]
    fn has_box(&self, state: &State, cell: Cell) -> bool {
        self.has_boxes && state.has_box(self.maze, cell)
    }

    /// Makes a move that is legal from `state`. Nothing else changes a state in play.
    #[inline]
    pub fn apply(&self, state: &mut State, step: Move) {
        state.at = step.end(self.maze);
        if step.changes_layout() {
            self.toggle_layout(state, step);
        }
    }

    /// Takes back the last move applied.
    #[inline]
    pub fn revert(&self, state: &mut State, step: Move) {
        state.at = step.origin();
        if step.changes_layout() {
            self.toggle_layout(state, step);
        }
    }

    /// Takes the move's key or coin and pushes its box, or undoes that if it is done.
    #[inline(never)]
    fn toggle_layout(&self, state: &mut State, step: Move) {
        if let Some(letter) = step.key(self.maze) {
            state.keys =
                if state.keys.has(letter) { state.keys.without(letter) } else { state.keys.with(letter) };
        } else if step.picks_up {
            state.toggle_coin(self.maze, step.entered);
        }
        if step.pushes {
            state.toggle_box(self.maze, step.entered);
            state.toggle_box(self.maze, step.beyond());
        }
    }

    /// Makes `moves` from `state`, one for each item taken, and ends early at a refused one.
    pub fn replay(self, state: &mut State, moves: &[Heading]) -> impl Iterator<Item = Move> {
        moves.iter().map_while(move |&direction| {
            let step = self.try_move(state, direction).ok()?;
            self.apply(state, step);
            Some(step)
        })
    }

    /// A maze with plates or coins and no exit is won wherever the person stands, as in Sokoban.
    #[inline]
    pub fn needs_exit(&self) -> bool {
        self.maze.count(Tile::Exit) > 0 || self.maze.plate_count() + self.maze.count(Tile::Coin) == 0
    }

    #[inline]
    pub fn has_escaped(&self, state: &State) -> bool {
        self.escapes_at(state, state.at)
    }

    /// `has_escaped`, as if the person stood at `cell`.
    #[inline]
    pub fn escapes_at(&self, state: &State, cell: Cell) -> bool {
        state.has_done_its_tasks() && (!self.needs_exit() || self.maze.tile(cell) == Tile::Exit)
    }

    /// Whether the tiles let a box at `cell` be pushed in `direction` by someone who holds `keys`.
    pub fn has_room_to_push(&self, cell: Cell, direction: Heading, keys: Keys) -> bool {
        let has_footing = match self.maze.tile(cell.toward(direction.opposite())) {
            Tile::OneWay(arrow) => arrow == direction,
            tile => tile != Tile::Wall,
        };
        has_footing
            && !direction.is_diagonal()
            && self.maze.move_rules().allows(direction)
            && bears_box(self.maze.tile(cell), keys)
            && bears_box(self.maze.tile(cell.toward(direction)), keys)
    }
}

/// Whether a box can be pushed onto `tile` by someone who holds `keys`, and the coin if it has one.
#[inline]
pub fn bears_box(tile: Tile, keys: Keys) -> bool {
    match tile {
        Tile::Floor | Tile::Plate | Tile::Coin => true,
        Tile::Key(letter) | Tile::Door(letter) => keys.has(letter),
        _ => false,
    }
}
