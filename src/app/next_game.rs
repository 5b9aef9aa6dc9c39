//! What there is to play next.

use super::action::Open;
use super::library::example;
use super::state::App;
use crate::document::{Mode, Origin, Source};
use crate::make::puzzle::Difficulty;
use crate::play::levels::LEVELS;

#[derive(Clone, Copy)]
pub enum NextGame {
    NextLevel(usize),
    /// For whoever comes from another maze, or from the last level.
    UnsolvedLevel(usize),
    Puzzle(Difficulty),
    Footprints,
    InFile(usize),
}

impl NextGame {
    /// Of its button.
    pub fn name(self) -> &'static str {
        match self {
            Self::NextLevel(_) => "Next level",
            Self::UnsolvedLevel(_) => "Play the levels",
            Self::Puzzle(_) => "New puzzle",
            Self::Footprints => "Another game",
            Self::InFile(_) => "Next maze",
        }
    }

    /// `seed` is for a game of chance.
    pub fn open(self, seed: u32) -> Open {
        match self {
            Self::NextLevel(level) | Self::UnsolvedLevel(level) => Open::Level(level),
            Self::Puzzle(difficulty) => Open::Puzzle(difficulty, seed),
            Self::Footprints => Open::Footprints(seed.into()),
            Self::InFile(index) => Open::Index(index),
        }
    }
}

impl App {
    /// What follows a win. A frame keeps its maze.
    pub fn next_game(&self) -> Option<NextGame> {
        let document = self.document();
        let in_file = document.source.as_ref().and_then(Source::next);
        let next = match (&document.origin, document.level(), in_file) {
            (Origin::Footprints, ..) => NextGame::Footprints,
            (Origin::Puzzle(difficulty), ..) => NextGame::Puzzle(*difficulty),
            (Origin::Daily, ..) => NextGame::Puzzle(Difficulty::Medium),
            (_, Some(level), _) if level + 1 < LEVELS.len() => NextGame::NextLevel(level + 1),
            (_, Some(last), _) => match self.progress.first_unsolved().filter(|&level| level != last) {
                Some(level) => NextGame::UnsolvedLevel(level),
                None => NextGame::Puzzle(Difficulty::Hard),
            },
            (.., Some(index)) => NextGame::InFile(index),
            _ => NextGame::UnsolvedLevel(self.progress.level_to_play()),
        };
        (!self.services.is_embedded).then_some(next)
    }

    /// The level whose solution has come in a link. Whoever plays it themselves should get its stars.
    pub(super) fn shared_level(&self) -> Option<usize> {
        self.play.win_card(&self.stage).filter(|card| card.is_shared && !self.services.is_embedded)?;
        let maze = self.stage.maze();
        let level = LEVELS.iter().position(|level| level.title() == maze.title() && level.maze() == *maze);
        level.filter(|_| !self.document().has_footprints)
    }

    /// Whether the board has only the maze that the page opens with, which is made for watching.
    pub(super) fn has_nothing_to_play(&self) -> bool {
        let document = self.document();
        // A maze that is on its way, or in the editor, is the user's choice.
        let is_chosen = self.commands.is_waiting() || self.mode() == Mode::Make || document.is_played();
        !is_chosen && document.origin == Origin::Example && document.id == example(0).id
    }
}
