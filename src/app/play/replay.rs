//! Watching a game's moves again. The game itself is left as it is.

use std::time::Duration;

use super::feedback;
use crate::app::stage::Stage;
use crate::play::Game;
use crate::rules::{Length, State};

const PACE: Duration = Duration::from_millis(200);
/// Very many moves are shown faster.
const LONGEST: Duration = Duration::from_secs(40);
/// In which the start is seen.
const LEAD_IN: Duration = Duration::from_millis(500);

pub(super) struct Replay {
    pub state: State,
    /// Of the moves that have been shown.
    pub length: Length,
    elapsed: Duration,
}

impl Replay {
    pub fn of(game: &Game) -> Self {
        Self { state: game.start().clone(), length: Length::new(game.maze()), elapsed: Duration::ZERO }
    }

    /// Returns whether there is more to show.
    pub fn advance(&mut self, by: Duration, stage: &mut Stage) -> bool {
        self.elapsed += by;
        while let Some(path) = stage.document.game.as_ref().map(|game| game.path())
            && let Some(&step) = path.get(self.length.moves)
        {
            let pace = PACE.min(LONGEST / path.len() as u32);
            if self.elapsed < LEAD_IN + pace * self.length.moves as u32 {
                return true;
            }
            self.length.add(stage.maze(), step);
            let wins = self.length.moves == path.len();
            stage.maze().rules().apply(&mut self.state, step);
            feedback::show_move(step, wins, pace, stage);
            stage.repaint();
        }
        false
    }
}
