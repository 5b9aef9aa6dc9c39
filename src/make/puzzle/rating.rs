//! How good a vault is. Every figure here is a fact about the maze, never about the solver in use, so that
//! a faster solver cannot change which maze a seed gives.

use crate::job::{Meter, Queue};
use crate::maze::{Cell, Heading, Maze, Tile};
use crate::rules::State;
use crate::search::{CellSet, StateGraph, flood};

/// A vault with more states than this before its escape is passed over, which bounds the work.
const MOST_STATES: usize = 5000;

/// The first shortest escape in the order up, down, left, right. Adds the states tried to `work`.
pub async fn solve(maze: &Maze, work: &mut usize, meter: &Meter) -> Option<Vec<Heading>> {
    let mut graph = StateGraph::new(maze, &State::placed(maze, None).ok()?);
    for node in 0..MOST_STATES {
        if node == graph.len() {
            break;
        } else if graph.has_escaped(node) {
            return Some(graph.way_to(node, meter).await);
        }
        *work += 1;
        meter.spend(graph.expand(node)).await;
    }
    None
}

/// Higher for a solution that is long and eventful, in a vault that offers choices and looks built.
pub async fn score(maze: &Maze, solution: &[Heading], meter: &Meter) -> i32 {
    let joined = joined(maze, meter).await;
    let inner = (1..maze.rows() - 1).flat_map(|row| (1..maze.cols() - 1).map(move |col| Cell::new(row, col)));
    play(maze, solution) + inner.map(|cell| looks(maze, &joined, cell)).sum::<i32>()
}

/// The cells that an unbroken run of open cells and teleports joins to the start.
pub async fn joined(maze: &Maze, meter: &Meter) -> CellSet {
    let mut joined = CellSet::new(maze);
    let visit = |cell: Cell, queue: &mut Queue<Cell>| {
        if maze.tile(cell) != Tile::Wall && joined.insert(cell) {
            queue.extend(Heading::STRAIGHT.map(|way| cell.toward(way)));
            queue.extend(maze.twin(cell));
        }
    };
    flood(maze.start().into_iter().collect(), meter, visit).await;
    joined
}

fn play(maze: &Maze, solution: &[Heading]) -> i32 {
    let Ok(mut state) = State::placed(maze, None) else { return 0 };
    let mut score = 0;
    let mut last_push = None;
    for step in maze.rules().replay(&mut state, solution) {
        score += match maze.tile(step.entered) {
            // Each new line of pushes is a decision; pushing on is not.
            _ if step.pushes && last_push != Some((step.entered, step.direction)) => 7,
            Tile::OneWay(_) | Tile::Teleport(_) | Tile::Door(_) => 4,
            _ => 1,
        };
        if step.pushes {
            last_push = Some((step.beyond(), step.direction));
        }
    }
    score
}

fn looks(maze: &Maze, joined: &CellSet, cell: Cell) -> i32 {
    let is_solid = |cell: Cell| !joined.contains(cell);
    let [up, down, left, right] = Heading::STRAIGHT.map(|way| is_solid(cell.toward(way)));
    let corner = is_solid(Cell::new(cell.row + 1, cell.col + 1));
    let square = match [is_solid(cell), right, down, corner] {
        // A lump of wall, walls that touch only at a corner, and a bare patch.
        [true, true, true, true] | [true, false, false, true] | [false, true, true, false] => -2,
        [false, false, false, false] if maze.box_count() == 0 => -1,
        _ => 0,
    };
    let is_doorway = up == down && left == right && up != left;
    let openings = [up, down, left, right].iter().filter(|&&is_solid| !is_solid).count();
    let own = match maze.tile(cell) {
        Tile::Wall => 0,
        _ if is_solid(cell) => -1,
        Tile::Door(_) if !is_doorway => -8,
        Tile::OneWay(arrow) if is_solid(cell.toward(arrow)) => -8,
        _ => i32::from(openings > 2),
    };
    square + own
}
