//! The pace at which a search is shown.

use std::time::Duration;

use crate::maze::Maze;

/// Steps a second at each stop of the slider.
const SPEEDS: [u32; 16] =
    [1, 2, 4, 8, 15, 30, 60, 150, 400, 1_000, 4_000, 15_000, 60_000, 250_000, 1_000_000, 4_000_000];

#[derive(Clone)]
pub struct Playback {
    pub is_running: bool,
    stop: usize,
    is_chosen: bool,
    /// The part of a step that is due.
    carry: f64,
}

impl Playback {
    /// Half a second a step for a maze of homework size; a larger one takes under a minute or so.
    pub fn suiting(maze: &Maze) -> Self {
        let mut playback = Self { is_running: false, stop: 1, is_chosen: false, carry: 0.0 };
        playback.suit(maze.area());
        playback
    }

    /// Speeds up for a run of about this many steps, unless the user has chosen a speed.
    pub fn suit(&mut self, steps: usize) {
        if steps > 1000 && !self.is_chosen {
            let stop = SPEEDS.partition_point(|&speed| (speed as usize) < steps / 60);
            self.stop = stop.clamp(self.stop, SPEEDS.len() - 1);
        }
    }

    pub fn stop(&self) -> usize {
        self.stop
    }

    pub fn set_stop(&mut self, stop: usize) {
        self.stop = stop.min(SPEEDS.len() - 1);
        self.is_chosen = true;
    }

    pub fn run(&mut self) {
        self.is_running = true;
        self.carry = 0.0;
    }

    pub fn steps_a_second(&self) -> usize {
        SPEEDS[self.stop] as usize
    }

    pub fn interval(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.stop]
    }

    /// How many steps fall due as `time` passes.
    pub fn due(&mut self, time: Duration) -> usize {
        let due = self.carry + time.as_secs_f64() * f64::from(SPEEDS[self.stop]);
        self.carry = due.fract();
        due as usize
    }

    pub fn name(&self) -> String {
        match SPEEDS[self.stop] {
            1 => "1 s a step".into(),
            2 => "0.5 s a step".into(),
            speed @ ..1_000 => format!("{speed} steps/s"),
            speed @ ..1_000_000 => format!("{},000 steps/s", speed / 1_000),
            speed => format!("{} million steps/s", speed / 1_000_000),
        }
    }
}
