//! A run as a series of pictures, apart from the timeline on the page.

use std::time::Duration;

use super::run::Run;
use super::state::Solve;
use crate::app::stage::Stage;
use crate::art::Scene;

/// Of a longer run, steps are left out evenly.
const MOST_FRAMES: usize = 300;
const MOST_STEPS: usize = 1 << 20;
const MOST_CELLS: usize = 128 * 128;

pub struct Film(Run);

impl Solve {
    /// Of the first run on the board, which is begun if there is none.
    pub fn film(&mut self, stage: &mut Stage) -> Result<Film, &'static str> {
        if stage.maze().area() > MOST_CELLS {
            return Err("A GIF holds at most 16,384 cells (128×128). For a larger maze, export a PNG.");
        } else if self.runs.is_empty() && !self.begin_unasked(stage) {
            return Err("A GIF shows a search, and this maze has no cell to start one from.");
        }
        let run = &mut self.runs[0];
        run.record_to(MOST_STEPS, Duration::from_millis(80));
        if run.timeline.outcome().is_none() || run.timeline.len() > MOST_STEPS {
            return Err(
                "This search is too long for a GIF, or is still running. The limit is 1,048,576 steps.",
            );
        }
        Ok(Film(run.rewound()))
    }
}

impl Film {
    /// The first is the board before any step.
    pub fn frames(&self) -> usize {
        MOST_FRAMES.min(self.0.timeline.len() + 1)
    }

    pub fn scene(&mut self, frame: usize) -> Scene<'_> {
        let step = frame * self.0.timeline.len() / (self.frames() - 1).max(1);
        self.0.timeline.seek(step);
        self.0.scene()
    }
}
