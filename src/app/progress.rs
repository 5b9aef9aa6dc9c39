//! How far the player has come through the levels, and what there is to play next.

use super::action::Open;
use super::library::example;
use super::state::App;
use crate::document::{Mode, Origin, Source};
use crate::make::puzzle::Difficulty;
use crate::play::levels::{LEVELS, Level};
use crate::play::{MOST_STARS, Win};
use crate::storage::Preferences;

/// For each level, the win with the most stars and then the lowest score.
#[derive(Default)]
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

    fn first_unsolved(&self) -> Option<usize> {
        self.0.iter().position(Option::is_none)
    }

    /// The first unsolved level, or else the first that has a star still to be earned.
    pub fn level_to_play(&self) -> usize {
        let imperfect = || (0..LEVELS.len()).find(|&level| self.stars(level) < MOST_STARS);
        self.first_unsolved().or_else(imperfect).unwrap_or(0)
    }
}

impl App {
    /// What follows a win, and the name of its button. `seed` is for a game of chance. A frame keeps its maze.
    pub fn next_game(&self, seed: u32) -> Option<(&'static str, Open)> {
        let document = self.document();
        let puzzle = |name, difficulty| (name, Open::Puzzle(difficulty, seed));
        let in_file = document.source.as_ref().and_then(Source::next);
        let next = match (&document.origin, document.level(), in_file) {
            (Origin::Footprints, ..) => ("Another game", Open::Footprints(seed.into())),
            (Origin::Puzzle(difficulty), ..) => puzzle("Another puzzle", *difficulty),
            (Origin::Daily, ..) => puzzle("Another puzzle", Difficulty::Medium),
            (_, Some(level), _) if level + 1 < LEVELS.len() => ("Next level", Open::Level(level + 1)),
            (_, Some(last), _) => match self.progress.first_unsolved().filter(|&level| level != last) {
                Some(level) => ("Unsolved level", Open::Level(level)),
                None => puzzle("New puzzle", Difficulty::Hard),
            },
            (.., Some(index)) => ("Next maze in the file", Open::Index(index)),
            _ => ("Play the levels", Open::Level(self.progress.level_to_play())),
        };
        (!self.services.is_embedded).then_some(next)
    }

    /// Whether the board has only the maze that the page opens with, which is made for watching.
    pub(super) fn has_nothing_to_play(&self) -> bool {
        let document = self.document();
        // A maze that is on its way, or in the editor, is the user's choice.
        let is_chosen = self.commands.is_waiting() || self.mode() == Mode::Make || document.game.is_some();
        !is_chosen && document.origin == Origin::Example && document.id == example(0).id
    }

    pub(super) fn note_win(&mut self) {
        let document = &self.stage.document;
        if let (Origin::Level(level), Some(win)) =
            (&document.origin, document.game.as_ref().and_then(Win::of))
            && self.services.preferences.note_win(level, win)
        {
            self.read_progress();
        }
    }

    pub(super) fn read_progress(&mut self) {
        self.progress = Progress::read(&mut self.services.preferences);
    }
}
