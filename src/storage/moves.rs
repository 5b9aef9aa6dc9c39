//! A game's history as it is stored, redo included.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::document::Fingerprint;
use crate::job::Meter;
use crate::maze::{Cell, Heading};
use crate::play::{Act, Game};
use crate::rules::State;
use crate::search::Planner;

/// Up-left, up-right, down-left and down-right, as they lie on a keyboard. Their digits would be taken for a number.
const DIAGONALS: [char; 4] = ['q', 'e', 'z', 'c'];

fn letter(direction: Heading) -> char {
    if direction.is_diagonal() {
        DIAGONALS[direction as usize - Heading::STRAIGHT.len()]
    } else {
        direction.letter()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Moves {
    start: Cell,
    /// `U`, `D`, `L`, `R` or one of `DIAGONALS` for a move. A number and `<` for a restart or a rewind by so many moves.
    acts: String,
    /// How many of the last acts can be redone.
    undone: usize,
}

impl Moves {
    pub fn of(game: &Game) -> Self {
        let mut acts = String::with_capacity(game.acts().len());
        for act in game.acts() {
            match act {
                Act::Move(direction) => acts.push(letter(*direction)),
                Act::Rewind(moves) => _ = write!(acts, "{moves}<"),
            }
        }
        Self { start: game.start().at, acts, undone: game.undone() }
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&(self.start, Fingerprint::of_bytes(self.acts.as_bytes()), self.undone))
    }

    /// `None` unless every act is legal.
    pub async fn replay(&self, planner: &Planner, footprints: bool, meter: &Meter) -> Option<Game> {
        let mut acts = Vec::new();
        for act in self.acts.split_inclusive(|sign: char| !sign.is_ascii_digit()) {
            acts.push(match act.strip_suffix('<') {
                Some(moves) => Act::Rewind(moves.parse().ok()?),
                None => Act::Move(Heading::ALL.into_iter().find(|&way| act.parse() == Ok(letter(way)))?),
            });
            meter.spend(1).await;
        }
        let start = State::placed(planner.maze(), Some(self.start)).ok()?;
        Game::new(planner.clone(), start, footprints)
            .replay(acts, self.undone)
            .finish_within(meter)
            .await
            .ok()?
    }
}
