//! The sounds and flourishes that answer a player's moves, for as long as each lasts.

use std::time::Duration;

use crate::art::Burst;
use crate::play::Cue;
use crate::rules::Move;

/// A flourish waits until the person has nearly arrived.
const DELAY: Duration = Duration::from_millis(90);

#[derive(Default)]
pub struct Effects {
    /// For the shell to take and play.
    pub sound: Option<Cue>,
    /// Each with the time since its move.
    bursts: Vec<(Cue, Move, Duration)>,
}

impl Effects {
    pub fn add_burst(&mut self, cue: Cue, step: Move) {
        self.bursts.push((cue, step, Duration::ZERO));
    }

    pub fn end_bursts(&mut self) {
        self.bursts.clear();
    }

    pub fn is_moving(&self) -> bool {
        !self.bursts.is_empty()
    }

    pub fn advance(&mut self, by: Duration) {
        self.bursts.retain_mut(|(cue, _, age)| {
            *age += by;
            *age < DELAY + length(*cue)
        });
    }

    pub fn bursts(&self) -> Vec<Burst> {
        let begun = |&(cue, step, age): &(Cue, Move, Duration)| {
            Some(Burst { cue, step, progress: age.checked_sub(DELAY)?.div_duration_f64(length(cue)) })
        };
        self.bursts.iter().filter_map(begun).collect()
    }
}

fn length(cue: Cue) -> Duration {
    Duration::from_millis(match cue {
        Cue::Refusal | Cue::Push => 0,
        Cue::Win => 1000,
        Cue::Ending => 2600,
        _ => 420,
    })
}
