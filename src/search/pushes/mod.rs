//! The solver for boxes, keys, teleports and one-way cells, under the basic rules.
//!
//! It is A* over the moves that change something: a push, a new key, the last step onto an exit. From each
//! state a breadth-first walk finds those moves, and each costs its walk plus one, so the cheapest chain
//! of them has the fewest moves. The estimate is the largest of three bounds: the walk to an exit if no box
//! or door stood in the way; the pushes of the cheapest matching of boxes to plates if each box were alone;
//! and, once a search of a small maze grows long, the moves that any group of two to six boxes would need
//! if the others were gone. Each is the exact cost of an easier puzzle, so it is never too high and falls
//! by at most 1 a move. Nothing is pruned but the following.
//!
//! - *Dead squares*, from which a lone box can reach no plate, and *frozen boxes* off their plates, which
//!   hold one another fast: such a box is lost for good. That rules a state out only when more boxes are
//!   lost than the plates can spare, so without plates a box may end in any corner.
//! - States in which one of the *easier puzzles* cannot be won.
//! - *Overtaken states*: the person can walk there in no more moves from a state already expanded, with
//!   the same keys and boxes, so nothing that follows is new or cheaper.
//!
//! Two things are only put off. A walk stops where its estimate has risen far above the best, and its
//! state waits to be walked again, further. And where there are many keys, they are *lent* at the start:
//! holding a key never hurts, so no escape with the loan means none without it, and a shortest way that
//! fetches each key before using it is a shortest real one. A key that the way used too early is taken
//! back, and the search repeated.

mod agenda;
mod astar;
mod board;
mod matching;
mod node;
mod patterns;
mod pushes_left;
mod tables;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walk;

use std::cell::OnceCell;

pub use self::agenda::Aim;
pub use self::tables::Tables;
use super::bounds::Bounds;
use super::layouts::layout_work;
use crate::job::{Meter, once};
use crate::maze::{Heading, Maze, Tile};
use crate::rules::{Keys, State};

/// With no more keys to fetch than this, one search over all their sets is quicker than several searches.
const FEW_KEYS: usize = 3;

/// `tables` is filled on first use, and serves every later search of the same maze.
pub async fn solve(
    maze: &Maze,
    tables: &OnceCell<Tables>,
    from: &State,
    aim: Aim,
    meter: &Meter,
) -> Option<Vec<Heading>> {
    let mut lent = Keys(Bounds::keys_for_escape(maze, from, meter).await?.0 & !from.keys.0);
    let doorless = lent.letters().filter(|&letter| maze.count(Tile::Door(letter)) == 0);
    let doorless = doorless.fold(Keys::NONE, Keys::with);
    if lent.count() - doorless.count() <= FEW_KEYS {
        lent = doorless;
    }
    let tables = once(tables, Tables::new(maze, meter)).await;
    loop {
        let moves = astar::search(maze, tables, from, Keys(from.keys.0 | lent.0), aim, meter).await?;
        let missed = if lent == Keys::NONE { lent } else { keys_missed(maze, from, &moves, meter).await };
        if missed == Keys::NONE {
            return Some(moves);
        }
        lent.0 &= !missed.0;
    }
}

/// The keys that `moves` rely on before they are fetched.
async fn keys_missed(maze: &Maze, from: &State, moves: &[Heading], meter: &Meter) -> Keys {
    let rules = maze.rules();
    let mut state = from.clone();
    let mut missed = Keys::NONE;
    for &direction in moves {
        let held = std::mem::replace(&mut state.keys, Keys::ALL);
        let step = rules.try_move(&state, direction).expect("the way is legal for whoever holds every key");
        rules.apply(&mut state, step);
        state.keys = held;
        match maze.tile(step.entered) {
            Tile::Key(letter) => state.keys = held.with(letter),
            Tile::Door(letter) if !held.has(letter) => missed = missed.with(letter),
            _ => {}
        }
        if let (true, Tile::Key(letter) | Tile::Door(letter)) = (step.pushes, maze.tile(step.beyond()))
            && !held.has(letter)
        {
            missed = missed.with(letter);
        }
        meter.spend(if step.pushes { layout_work(&state) } else { 1 }).await;
    }
    missed
}
