//! Some way, not the best, through a classic box puzzle: only walls, floor, exits, and a plate for each box.
//!
//! A step of this search is a *haul*: one box taken any distance. One tree of positions grows from the
//! start by pushing, another from the end by pulling, until they share a position. Each is a feature-space
//! search, after Shoham and Schaeffer's FESS: positions are classed by how far the packing has come and how
//! cut up the floor is, and the classes take turns, so that no one idea of progress can starve the others.
//! Within a class, hauls that an *adviser* chose come first.
//!
//! Advice only orders the hauls. All that `deadlock` drops is proved lost or needless, so a tree that runs
//! out proves that there is no way. Positions are told apart by a 64-bit hash.

mod choices;
mod deadlock;
mod features;
mod floor;
mod meeting;
mod plan;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod travel;
mod tree;

pub use self::floor::Floor;
use crate::job::Meter;
use crate::maze::{Heading, Maze};
use crate::rules::State;

/// `floor` is that of `maze` at `from`.
pub async fn solve(maze: &Maze, from: &State, floor: &Floor, meter: &Meter) -> Option<Vec<Heading>> {
    let rules = maze.rules();
    let mut state = from.clone();
    let mut moves = Vec::new();
    // The two halves may pass through an escape before their end.
    for side in meeting::search(floor, meter).await? {
        if rules.has_escaped(&state) {
            break;
        }
        let step = rules.try_move(&state, Heading::STRAIGHT[side]).expect("hauls keep to the rules");
        rules.apply(&mut state, step);
        moves.push(step.direction);
        meter.spend(1).await;
    }
    Some(moves)
}
