//! Floods over the grid, which pause as they go.

use std::collections::VecDeque;

use crate::job::{BATCH, Meter};
use crate::maze::{Cell, Direction, Maze, Tile, symbol};
use crate::rules::{State, try_move};

#[derive(Clone, Copy)]
pub enum Flow {
    /// To the cells that can be walked to from the seeds.
    Onward,
    /// To the cells from which a seed can be walked to.
    Back,
}

/// Cells that wait their turn, by index.
pub type Queue = VecDeque<u32>;

/// Asks `step` about each direction from each waiting cell, and queues the cells that it answers with.
pub async fn spread(
    maze: &Maze,
    mut waiting: Queue,
    meter: &Meter,
    step: &mut dyn FnMut(Cell, Direction) -> Option<Cell>,
) {
    while let Some(cell) = waiting.pop_front().map(|index| maze.cell(index as usize)) {
        for direction in Direction::ALL {
            waiting.extend(step(cell, direction).map(|next| maze.index(next) as u32));
        }
        meter.spend(2).await;
    }
}

/// The cells of this tile, whatever stands on them, that `claim` agrees to.
pub async fn find(maze: &Maze, tile: Tile, meter: &Meter, claim: &mut dyn FnMut(Cell) -> bool) -> Queue {
    let [first, second, third] = match tile {
        Tile::Plate => [tile.symbol(), symbol::BOX_ON_PLATE, symbol::START_ON_PLATE],
        _ => [tile.symbol(); 3],
    };
    let mut found = Queue::new();
    for (number, run) in maze.symbols().chunks(BATCH).enumerate() {
        let mut work = 1 + run.len() / 32;
        for index in memchr::memchr3_iter(first, second, third, run).map(|at| number * BATCH + at) {
            found.extend(claim(maze.cell(index)).then_some(index as u32));
            work += 1;
        }
        meter.spend(work).await;
    }
    found
}

/// Spreads from `seeds` with the keys and boxes of `world`, pushing nothing.
///
/// `claim` is asked about each cell met. It must agree to a cell at most once, and the flood spreads only
/// from those that it agrees to.
pub async fn flood(
    maze: &Maze,
    world: &mut State,
    flow: Flow,
    seeds: Queue,
    meter: &Meter,
    claim: &mut dyn FnMut(Cell) -> bool,
) {
    let mut step = |cell: Cell, direction: Direction| {
        world.at = match flow {
            Flow::Onward => cell,
            Flow::Back => maze.twin(cell).unwrap_or(cell).toward(direction.opposite()),
        };
        let next = match (try_move(maze, world, direction), flow) {
            (Ok(step), Flow::Onward) if !step.pushes => step.end(maze),
            (Ok(step), Flow::Back) if !step.pushes && can_stand(maze, world) => world.at,
            _ => return None,
        };
        claim(next).then_some(next)
    };
    spread(maze, seeds, meter, &mut step).await;
}

fn can_stand(maze: &Maze, state: &State) -> bool {
    match maze.tile(state.at) {
        Tile::Wall => false,
        Tile::Door(letter) if !state.keys.has(letter) => false,
        _ => !state.has_box(state.at),
    }
}
