//! The rules of a move. Playing, searching, replaying and checking all go through `try_move`.

mod keys;
mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use keys::Keys;
pub use state::{PlaceError, State};

use crate::maze::{Cell, Direction, Letter, Maze, Tile};

/// A legal move, with enough to take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub direction: Direction,
    /// The cell stepped onto, before a teleport carries the person on.
    pub entered: Cell,
    pub pushes: bool,
    pub takes_key: bool,
}

impl Move {
    pub fn origin(self) -> Cell {
        self.entered.toward(self.direction.opposite())
    }

    /// Where the person stands afterwards.
    #[inline]
    pub fn end(self, maze: &Maze) -> Cell {
        maze.twin(self.entered).unwrap_or(self.entered)
    }

    /// Where a pushed box goes.
    pub fn beyond(self) -> Cell {
        self.entered.toward(self.direction)
    }

    /// The key that this move adds to those held.
    #[inline]
    pub fn key(self, maze: &Maze) -> Option<Letter> {
        match self.takes_key.then(|| maze.tile(self.entered)) {
            Some(Tile::Key(letter)) => Some(letter),
            _ => None,
        }
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Outside,
    Wall,
    OneWay,
    Locked(Letter),
    BoxStuck,
}

/// What a move from `state` would do, or why it is refused. `State::apply` makes it.
#[inline]
pub fn try_move(maze: &Maze, state: &State, direction: Direction) -> Result<Move, Refusal> {
    if matches!(maze.tile(state.at), Tile::OneWay(arrow) if arrow != direction) {
        return Err(Refusal::OneWay);
    }
    let entered = state.at.toward(direction);
    let takes_key = match maze.tile(entered) {
        Tile::Wall if !maze.contains(entered) => return Err(Refusal::Outside),
        Tile::Wall => return Err(Refusal::Wall),
        Tile::OneWay(arrow) if arrow == direction.opposite() => return Err(Refusal::OneWay),
        Tile::Door(letter) if !state.keys.has(letter) => return Err(Refusal::Locked(letter)),
        Tile::Key(letter) => !state.keys.has(letter),
        _ => false,
    };
    let step = Move { direction, entered, pushes: state.has_box(entered), takes_key };
    if step.pushes && (state.has_box(step.beyond()) || !bears_box(maze.tile(step.beyond()), state.keys)) {
        return Err(Refusal::BoxStuck);
    }
    Ok(step)
}

/// Whether a box can be pushed onto `tile` by someone who holds `keys`.
#[inline]
pub fn bears_box(tile: Tile, keys: Keys) -> bool {
    match tile {
        Tile::Floor | Tile::Plate => true,
        Tile::Key(letter) | Tile::Door(letter) => keys.has(letter),
        _ => false,
    }
}

/// Makes `moves` from `state`, one for each item taken, and ends early at a refused one.
pub fn replay<'a>(
    maze: &'a Maze,
    state: &'a mut State,
    moves: &'a [Direction],
) -> impl Iterator<Item = Move> + 'a {
    moves.iter().map_while(|&direction| {
        let step = try_move(maze, state, direction).ok()?;
        state.apply(maze, step);
        Some(step)
    })
}
