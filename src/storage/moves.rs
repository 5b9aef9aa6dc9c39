//! A game's history as it is stored, redo included.

use std::fmt::Write;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::document::Fingerprint;
use crate::job::Meter;
use crate::maze::{Cell, Heading};
use crate::play::{Act, Game, Mover};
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
    /// The runs of acts that the hint made, in order. Older games have only a flag, beside their moves.
    #[serde(default)]
    hinted: Option<Vec<Range<usize>>>,
    /// The same for those that the player was shown.
    #[serde(default)]
    guided: Vec<Range<usize>>,
}

impl Moves {
    pub fn of(game: &Game) -> Self {
        let mut acts = String::with_capacity(game.acts().len());
        for &act in game.acts() {
            match act {
                Act::Move(direction, _) => acts.push(letter(direction)),
                Act::Rewind(moves) => _ = write!(acts, "{moves}<"),
            }
        }
        let hinted = Some(runs_by(Mover::Hint, game));
        Self {
            start: game.start().at,
            acts,
            undone: game.undone(),
            hinted,
            guided: runs_by(Mover::Guided, game),
        }
    }

    /// For a game stored with only a flag: the hint made all of its moves, or none.
    pub fn or_flagged(mut self, is_hinted: bool) -> Self {
        self.hinted.get_or_insert_with(|| Vec::from_iter(is_hinted.then_some(0..usize::MAX)));
        self
    }

    fn mover(&self, place: usize) -> Mover {
        let is_in = |runs: &[Range<usize>]| {
            runs.get(runs.partition_point(|run| run.end <= place)).is_some_and(|run| run.contains(&place))
        };
        Mover::of(is_in(self.hinted.as_deref().unwrap_or_default()), is_in(&self.guided))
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
                None => Act::Move(
                    Heading::ALL.into_iter().find(|&way| act.parse() == Ok(letter(way)))?,
                    self.mover(acts.len()),
                ),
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

fn runs_by(mover: Mover, game: &Game) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (place, &act) in game.acts().iter().enumerate() {
        match (act, runs.last_mut()) {
            (Act::Move(_, by), Some(run)) if by == mover && run.end == place => run.end += 1,
            (Act::Move(_, by), _) if by == mover => runs.push(place..place + 1),
            _ => {}
        }
    }
    runs
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::job::at_once;
    use crate::testing::maze;

    #[test]
    fn the_flag_of_an_older_game_stands_for_all_its_moves() {
        let planner = Planner::new(maze("S..E"));
        for (field, flag, movers) in [
            ("", true, [Mover::Hint, Mover::Hint]),
            ("", false, [Mover::Player, Mover::Player]),
            (r#","hinted":[{"start":1,"end":2}]"#, true, [Mover::Player, Mover::Hint]),
        ] {
            let start = serde_json::to_string(&Cell::new(0, 0)).unwrap();
            let stored = format!(r#"{{"start":{start},"acts":"RR","undone":0{field}}}"#);
            let moves = serde_json::from_str::<Moves>(&stored).unwrap().or_flagged(flag);
            let game = at_once(async |meter| moves.replay(&planner, false, meter).await).unwrap();
            assert_eq!(game.credited_moves(), movers.map(|mover| (Heading::Right, mover)));
        }
    }
}
