//! What the card on the board says of a won game.

use super::feedback;
use super::state::Play;
use crate::app::stage::Stage;
use crate::document::Origin;
use crate::play::levels::LEVELS;
use crate::play::{Game, MOST_STARS, Mover, Win};

pub struct WinCard {
    /// `None` while par is not known.
    pub stars: Option<usize>,
    pub words: &'static str,
    pub is_ending: bool,
    /// Whether the win came in a link, and is to be watched or tried.
    pub is_shared: bool,
}

impl Play {
    /// `None` unless the game is won and the card is in view.
    pub fn win_card(&self, stage: &Stage) -> Option<WinCard> {
        let document = &stage.document;
        let game = document.game.as_ref().filter(|game| game.has_escaped() && !self.is_replaying())?;
        // The exercise's hint is a path to look at, which the card would cover.
        if self.asked.is_card_put_away || (document.is_exercise() && game.is_hinted()) {
            return None;
        }
        let stars = match document.level() {
            // Footprints can raise a game's par, but not the level's.
            Some(level) => Some(Win::of(game).map_or(0, |win| win.stars(LEVELS[level].par))),
            None => self.par().map(|par| game.stars(par)),
        };
        let is_ending = feedback::is_ending(stage);
        let is_shared = document.origin == Origin::Link && !self.has_moved;
        let words = match stars {
            _ if is_shared => "A solution",
            _ if is_ending => "You are free!",
            _ if game.is_hinted() => "The hint played",
            Some(MOST_STARS) => "Perfect!",
            Some(2) if self.is_guided_at_par(game) => "With some help",
            Some(2) => "Close to par",
            _ => "You escaped",
        };
        Some(WinCard { stars, words, is_ending, is_shared })
    }

    pub(super) fn is_guided_at_par(&self, game: &Game) -> bool {
        game.has_moves_by(Mover::Guided) && self.par().is_some_and(|par| par.total() == game.length().total())
    }
}
