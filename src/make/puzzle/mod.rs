//! Puzzles from a seed, each proved to be solvable and to need its mechanics. One recipe gives one maze, on
//! every platform and in every release.
//!
//! A small puzzle is one *vault*: a chamber that is changed at random and kept whenever a search finds it
//! harder. A larger one is a maze of corridors, solvable by construction, that leads to a vault.

mod approach;
mod casual;
mod rating;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod vault;

pub use casual::{Day, Difficulty};

use super::generate::Dice;
use super::review::Mechanic;
use crate::job::{Budget, Job};
use crate::maze::Maze;

/// The longest side of a puzzle that is all vault.
const LARGEST_VAULT: usize = 10;

/// All that decides a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleRecipe {
    /// In cells, walls included.
    pub rows: usize,
    pub cols: usize,
    pub seed: u32,
    /// Their order and any repeats make no difference.
    pub mechanics: Vec<Mechanic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("A puzzle must have from 7 to 4096 rows and from 7 to 4096 columns.")]
    Size,
    #[error("A puzzle needs at least one mechanic: boxes, one-way cells, teleports or keys.")]
    NoMechanic,
}

/// A walled maze that has the recipe's mechanics and no others, and needs each in the sense of `Mechanic`.
///
/// The job has no time limit, because the maze must not depend on the speed of the machine.
pub fn puzzle(recipe: &PuzzleRecipe) -> Result<Job<Maze>, PuzzleError> {
    let &PuzzleRecipe { rows, cols, seed, .. } = recipe;
    let mechanics: Vec<_> = Mechanic::ALL.into_iter().filter(|one| recipe.mechanics.contains(one)).collect();
    if ![rows, cols].iter().all(|side| (7..=4096).contains(side)) {
        return Err(PuzzleError::Size);
    } else if mechanics.is_empty() {
        return Err(PuzzleError::NoMechanic);
    }
    Ok(Job::new(Budget::UNLIMITED, async move |meter| {
        let dice = &mut Dice::new(seed);
        if rows.max(cols) <= LARGEST_VAULT {
            vault::evolve(vault::Site::closed(rows, cols), &mechanics, vault::FULL_EFFORT, dice, &meter)
                .await
                .maze
        } else {
            approach::build(rows, cols, &mechanics, dice, &meter).await
        }
    }))
}
