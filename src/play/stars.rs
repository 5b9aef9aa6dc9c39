//! What a win is worth.

use super::game::{Game, Mover};
use crate::rules::{Length, UNIT_COST};

pub const MOST_STARS: usize = 3;

/// A win in which the hint played no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// Its moves, or its cost where the cells have costs.
    pub score: usize,
    /// Whether the player was shown some of the way.
    pub is_guided: bool,
}

impl Win {
    pub fn of(game: &Game) -> Option<Self> {
        let score = (game.length().total() / UNIT_COST) as usize;
        (game.has_escaped() && !game.is_hinted())
            .then(|| Self { score, is_guided: game.has_moves_by(Mover::Guided) })
    }

    pub fn stars(self, par: usize) -> usize {
        stars(self.score as u64, par as u64, self.is_guided)
    }
}

impl Game {
    /// Against the best way from the start. There are none until the player has won.
    pub fn stars(&self, par: Length) -> usize {
        // Diagonals can make a cost a fraction, which a score cannot hold.
        Win::of(self).map_or(0, |win| stars(self.length().total(), par.total(), win.is_guided))
    }
}

/// Three for par by the player's own steps, two for up to a quarter more, and one for any other win.
fn stars(score: u64, par: u64, is_guided: bool) -> usize {
    match score {
        _ if score <= par && !is_guided => MOST_STARS,
        _ if score <= par + par / 4 => 2,
        _ => 1,
    }
}
