//! The hint: the first asking shows the next move, and the second plays the whole way.

use std::time::Duration;

use super::state::Play;
use crate::app::stage::Stage;
use crate::app::task::{NOTICEABLE, Task};
use crate::job::Budget;
use crate::play::{Change, Mover};
use crate::trace::Route;

/// How long the best way is looked for, before any way will do.
const PATIENCE: Duration = Duration::from_secs(1);

impl Play {
    pub(super) fn ask_hint(&mut self, stage: &mut Stage) {
        let Some(game) = &stage.document.game else { return };
        self.asked.refused = None;
        self.asked.walk = Task::Idle;
        // Whoever presses again during a long search has seen no hint yet, and is only impatient.
        if matches!(&self.asked.hint, Task::Running(job) if job.elapsed() > NOTICEABLE) {
            return;
        }
        self.asked.wants_whole_way = self.asked.hint.is_running() || self.asked.hint.value().is_some();
        let rest_of_par =
            self.par.value().and_then(|par| par.as_ref()?.moves.strip_prefix(&game.moves()[..]));
        self.asked.hint = match rest_of_par {
            Some(rest) => Task::Running(game.known_hint(rest.to_vec(), true)),
            None if self.asked.wants_whole_way => std::mem::take(&mut self.asked.hint),
            None if self.known_way.is_empty() => Task::Running(game.quick_hint(PATIENCE, Budget::default())),
            None => Task::Running(game.known_hint(self.known_way.iter().copied().collect(), false)),
        };
        self.use_hint(stage);
    }

    pub(super) fn use_hint(&mut self, stage: &mut Stage) {
        let (Some(game), Some(Some(hint))) = (&stage.document.game, self.asked.hint.value()) else { return };
        let moves = &hint.way.moves;
        if !hint.is_best {
            self.known_way = moves.clone().into();
        }
        if self.asked.wants_whole_way {
            self.follow(moves.clone(), Mover::Hint, Duration::from_millis(220), Duration::from_secs(30));
        } else {
            let to_next_room = game.maze().has_thin_walls() && game.state().at.is_room();
            let shown = &moves[..moves.len().min(1 + usize::from(to_next_room))];
            self.asked.next_move = Some(Route::new(game.maze(), game.state(), shown));
            stage.repaint();
        }
    }

    pub(super) fn keep_known_way(&mut self, change: Change) {
        let next = self.known_way.pop_front();
        if !matches!(change, Change::Made(step) if Some(step.direction) == next) {
            self.known_way.clear();
        }
    }
}
