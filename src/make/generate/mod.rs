//! Plain mazes from a seed. One recipe gives one maze, on every platform and in every release.

mod carve;
mod dice;
mod rooms;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use serde::{Deserialize, Serialize};

pub use dice::Dice;
use rooms::Rooms;

use crate::job::{Budget, Job};
use crate::maze::Maze;

/// A way to carve a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Generator {
    #[default]
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
    Division,
}

/// All that decides a generated maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub algorithm: Generator,
    /// In cells, walls included.
    pub rows: usize,
    pub cols: usize,
    pub seed: u32,
    /// The percentage of dead ends that are opened into loops. At 0 there is one path between any two cells.
    pub loops: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    #[error("A generated maze must have from 3 to 4096 rows and from 3 to 4096 columns.")]
    Size,
    #[error("The share of loops must be from 0 to 100 percent.")]
    Loops,
}

/// A walled maze with its start at row 1, column 1 and its exit low in the right border.
///
/// The job has no time limit, and takes about 70 MB at the largest size.
pub fn generate(recipe: Recipe) -> Result<Job<Maze>, RecipeError> {
    let Recipe { algorithm, rows, cols, seed, loops } = recipe;
    if ![rows, cols].iter().all(|side| (3..=4096).contains(side)) {
        return Err(RecipeError::Size);
    } else if loops > 100 {
        return Err(RecipeError::Loops);
    }
    Ok(Job::new(Budget::UNLIMITED, async move |meter| {
        let rooms = &mut Rooms::within(rows, cols, &meter).await;
        let dice = &mut Dice::new(seed);
        match algorithm {
            Generator::Backtracker => carve::backtracker(rooms, dice, &meter).await,
            Generator::Prim => carve::prim(rooms, dice, &meter).await,
            Generator::Kruskal => carve::kruskal(rooms, dice, &meter).await,
            Generator::Wilson => carve::wilson(rooms, dice, &meter).await,
            Generator::Division => carve::division(rooms, dice, &meter).await,
        }
        carve::braid(rooms, loops, dice, &meter).await;
        rooms.to_maze(rows, cols, &meter).await
    }))
}
