//! How far the player has come through the levels.

use crate::play::levels::{LEVELS, Level};
use crate::play::{MOST_STARS, Win};
use crate::storage::Preferences;

/// For each level, the win with the most stars and then the lowest score.
pub struct Progress(Vec<Option<Win>>);

impl Progress {
    pub fn read(preferences: &mut Preferences) -> Self {
        let best = |level: &Level| {
            preferences
                .wins(level.id)
                .into_iter()
                .min_by_key(|win| (MOST_STARS - win.stars(level.par), win.score))
        };
        Self(LEVELS.iter().map(best).collect())
    }

    pub fn best(&self, level: usize) -> Option<Win> {
        self.0[level]
    }

    pub fn stars(&self, level: usize) -> usize {
        self.best(level).map_or(0, |win| win.stars(LEVELS[level].par))
    }

    pub fn solved(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// Such as "31 of 120 stars".
    pub fn spell_stars(&self) -> String {
        let earned: usize = (0..LEVELS.len()).map(|level| self.stars(level)).sum();
        format!("{earned} of {} stars", MOST_STARS * LEVELS.len())
    }

    pub fn first_unsolved(&self) -> Option<usize> {
        self.0.iter().position(Option::is_none)
    }

    /// The first unsolved level, or else the first that has a star still to be earned.
    pub fn level_to_play(&self) -> usize {
        let imperfect = || (0..LEVELS.len()).find(|&level| self.stars(level) < MOST_STARS);
        self.first_unsolved().or_else(imperfect).unwrap_or(0)
    }
}
