//! The Footprints exercise: a 5 × 5 game with one obstacle, and its own words for what happens.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::game::{Game, Mover};
use super::refused::Refused;
use crate::job::Budget;
use crate::maze::{Cell, Heading, Maze, Tile, symbol};
use crate::rules::{Keys, State};
use crate::search::Planner;
use crate::trace::Mark;

const SIDE: usize = 5;

/// What reaching the end point says, and the hint too.
pub const SUCCESS: &str = "Successful!";

/// The end point and the obstacle are on different cells, outside row 0 and column 0.
pub fn game(seed: u64) -> Game {
    let mut random = Pcg32::seed_from_u64(seed);
    let mut free: Vec<usize> = (SIDE..SIDE * SIDE).filter(|index| index % SIDE != 0).collect();
    let mut symbols = vec![Tile::Floor.symbol(); SIDE * SIDE];
    symbols[0] = symbol::START;
    for tile in [Tile::Exit, Tile::Wall] {
        symbols[free.remove((random.next_u32() % free.len() as u32) as usize)] = tile.symbol();
    }
    let maze = Maze::new(SIDE, symbols).with_title("Footprints");
    let start = State::new(&maze, Cell::new(0, 0), Keys::NONE);
    Game::new(Planner::new(maze), start, true)
}

/// Whether `game` could have made this maze.
pub fn is_board(maze: &Maze) -> bool {
    let is_inside = |tile: Tile| {
        maze.count(tile) == 1 && maze.first_two(tile.symbol()).all(|cell| cell.row * cell.col > 0)
    };
    (maze.rows(), maze.cols(), maze.start()) == (SIDE, SIDE, Some(Cell::new(0, 0)))
        && maze.is_plain()
        && [Tile::Exit, Tile::Wall].into_iter().all(is_inside)
}

/// The move that a key from 1 to 4 makes.
pub fn direction(key: char) -> Option<Heading> {
    ('1'..).zip(Heading::STRAIGHT).find(|&(digit, _)| digit == key).map(|(_, direction)| direction)
}

/// What a refused move says.
pub fn message(refused: Refused) -> &'static str {
    match refused {
        Refused::Outside => "Outside the maze!",
        Refused::Visited => "You have visited this cell before!",
        Refused::Finished => SUCCESS,
        _ => "There is an obstacle!",
    }
}

/// Key 5: clears the footprints, leaves a shortest path from the start in their place, and ends the game.
pub fn show_way(game: &mut Game) {
    game.restart();
    for direction in game.hint(Budget::default()).finish().into_iter().flatten().flat_map(|way| way.moves) {
        _ = game.step_by(direction, Mover::Hint);
    }
}

/// A line for each row: `-` empty, `o` footprint, `*` obstacle, `x` end point.
pub fn board(game: &Game) -> String {
    let maze = game.maze();
    let mut text = String::new();
    for index in 0..maze.area() {
        text.push(match maze.tile(maze.cell(index)) {
            Tile::Wall => '*',
            Tile::Exit => 'x',
            _ if game.footprints().is_some_and(|marks| marks.get(index).any(Mark::OPEN)) => 'o',
            _ => '-',
        });
        text.push(if (index + 1) % maze.cols() == 0 { '\n' } else { ' ' });
    }
    text
}
