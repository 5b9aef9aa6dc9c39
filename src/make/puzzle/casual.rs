//! Puzzles for a player who wants one now: three difficulties, and one for each day.

use serde::{Deserialize, Serialize};

use super::vault::{self, Site, Vault};
use crate::job::Meter;
use crate::make::generate::Dice;
use crate::make::review::Mechanic;
use crate::maze::Maze;

/// A puzzle that is too short for its difficulty is made again, but only so often that nobody waits.
const ATTEMPTS: usize = 3;

/// Its names are part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy)]
pub struct Day {
    pub year: u32,
    /// From 1.
    pub month: u32,
    pub day: u32,
}

impl Difficulty {
    /// A puzzle that is proved to be solvable and to need each of its mechanics.
    pub async fn puzzle(self, seed: u32, meter: &Meter) -> Maze {
        self.maze(seed, meter).await.with_title(&format!("{self:?} puzzle {seed}"))
    }

    async fn maze(self, seed: u32, meter: &Meter) -> Maze {
        let dice = &mut Dice::new(seed);
        let mut others = [Mechanic::OneWay, Mechanic::Teleports, Mechanic::Keys];
        dice.shuffle(&mut others);
        let [first, second, _] = others;
        let partner = if self == Self::Easy && dice.chance(50) { second } else { Mechanic::Boxes };
        let (rows, cols, effort, wanted_moves) = match self {
            Self::Easy => (7, 7, 12_000, 14),
            Self::Medium => (8, 9, 90_000, 30),
            Self::Hard => (9, 9, 320_000, 48),
        };
        let mut made: Vec<Vault> = Vec::new();
        while made.len() < ATTEMPTS && made.iter().all(|vault| vault.fewest_moves < wanted_moves) {
            made.push(vault::evolve(Site::closed(rows, cols), &[partner, first], effort, dice, meter).await);
        }
        made.into_iter().max_by_key(|vault| vault.fewest_moves).expect("there was an attempt").maze
    }
}

impl Day {
    /// The same for everyone, in every release.
    pub async fn puzzle(self, meter: &Meter) -> Maze {
        let Self { year, month, day } = self;
        let maze = Difficulty::Medium.maze(year * 10_000 + month * 100 + day, meter).await;
        maze.with_title(&format!("Daily puzzle {year}-{month:02}-{day:02}"))
    }
}
