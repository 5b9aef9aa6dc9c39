//! The flourishes with which a board answers a move: ripples, sparks and confetti.

use std::f64::consts::TAU;

use super::drawing::{MIDDLE, Path, Point};
use super::easel::Easel;
use super::ink::Ink;
use super::scene::Burst;
use super::sprites;
use crate::maze::Cell;
use crate::play::Cue;

const CONFETTI: [Ink; 6] = [Ink::Exploring, Ink::Tint2, Ink::Escaped, Ink::Tint1, Ink::Coin, Ink::Tint4];

impl Easel<'_> {
    pub fn burst(&mut self, Burst { cue, step, progress }: Burst) {
        let maze = self.scene.maze;
        let ink = sprites::of_tile(maze.tile(step.entered), false).map_or(Ink::Accent, |sprite| sprite.tint);
        match cue {
            Cue::Refusal | Cue::Push => {}
            Cue::Plate => self.ripple(step.beyond(), Ink::Exit, progress),
            Cue::Key | Cue::Coin => self.sparks(step.entered, &[ink], 8, 95.0, progress),
            Cue::Door => self.ripple(step.entered, ink, progress),
            Cue::Teleport => {
                self.ripple(step.entered, ink, progress);
                self.ripple(step.end(maze), ink, progress);
            }
            Cue::Win => self.sparks(step.end(maze), &CONFETTI, 42, 330.0, progress),
            Cue::Ending => self.sparks(step.end(maze), &CONFETTI, 180, 1000.0, progress),
        }
    }

    fn ripple(&mut self, cell: Cell, ink: Ink, progress: f64) {
        let radius = (45.0 + 45.0 * eased(progress)) * self.scale();
        let mut path = Path::default();
        path.circle(self.middle(cell), radius as i32);
        self.drawing.stroke(&path, ink, 1 + (12.0 * (1.0 - progress)) as i32);
    }

    /// Dots that fly up to `reach` from a cell, and shrink away.
    fn sparks(&mut self, cell: Cell, inks: &[Ink], count: usize, reach: f64, progress: f64) {
        // Turning by the golden ratio spreads any number of them evenly, in no visible pattern.
        const TURN: f64 = 0.618_034;
        let (x, y) = self.middle(cell);
        for (first, &ink) in inks.iter().enumerate() {
            let mut path = Path::default();
            for spark in (first..count).step_by(inks.len()) {
                let share = ((spark + count / 4) as f64 / count as f64).sqrt();
                let distance = reach * share * eased(progress) * self.scale();
                let (down, across) = (spark as f64 * TURN * TAU).sin_cos();
                let radius = 11.0 * (1.0 - progress * progress) * self.scale();
                path.circle((x + (distance * across) as i32, y + (distance * down) as i32), radius as i32);
            }
            self.drawing.fill(&path, ink);
        }
    }

    fn middle(&self, cell: Cell) -> Point {
        let (x, y) = self.window.corner(cell);
        (x + MIDDLE, y + MIDDLE)
    }
}

/// Quick at first, and coming to rest.
fn eased(progress: f64) -> f64 {
    1.0 - (1.0 - progress).powi(3)
}
