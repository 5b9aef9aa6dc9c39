//! The cells that can be walked to, or from, while the keys and the boxes stay as they are.

use std::collections::VecDeque;

use super::Meter;
use crate::maze::{Cell, Direction, Maze, Tile};
use crate::rules::{State, try_move};

#[derive(Clone, Copy)]
pub enum Flow {
    /// To the cells that can be walked to from the seeds.
    Onward,
    /// To the cells from which a seed can be walked to.
    Back,
}

/// Spreads from `seeds` with the keys and boxes of `world`, pushing nothing.
///
/// `claim` is asked about each cell met, seeds included. It must agree to a cell at most once, and the
/// flood spreads only from those that it agrees to.
pub async fn flood(
    maze: &Maze,
    world: &mut State,
    flow: Flow,
    seeds: impl IntoIterator<Item = Cell>,
    meter: &Meter,
    mut claim: impl FnMut(Cell) -> bool,
) {
    let index = |cell: Cell| maze.index(cell) as u32;
    let mut waiting: VecDeque<u32> = seeds.into_iter().filter(|&cell| claim(cell)).map(index).collect();
    while let Some(cell) = waiting.pop_front().map(|index| maze.cell(index as usize)) {
        for direction in Direction::ALL {
            world.at = match flow {
                Flow::Onward => cell,
                Flow::Back => maze.twin(cell).unwrap_or(cell).toward(direction.opposite()),
            };
            let next = match (try_move(maze, world, direction), flow) {
                (Ok(step), Flow::Onward) if !step.pushes => step.end(maze),
                (Ok(step), Flow::Back) if !step.pushes && can_stand(maze, world) => world.at,
                _ => continue,
            };
            if claim(next) {
                waiting.push_back(index(next));
            }
        }
        meter.spend(2).await;
    }
}

fn can_stand(maze: &Maze, state: &State) -> bool {
    match maze.tile(state.at) {
        Tile::Wall => false,
        Tile::Door(letter) if !state.keys.has(letter) => false,
        _ => !state.has_box(state.at),
    }
}
