//! `class Game`.

use wasm_bindgen::prelude::*;

use super::arguments::{self, Argument, Fallible};
use super::maze::Maze;
use super::results;
use crate::job::Account;
use crate::maze::Heading;
use crate::play::{self, Refused};
use crate::search::Verdict;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("game.d.ts");

/// A maze being played, move by move.
#[wasm_bindgen]
pub struct Game {
    game: play::Game,
    account: Account,
}

#[wasm_bindgen]
impl Game {
    /// A game from `start`, or from the maze's own start.
    #[wasm_bindgen(constructor)]
    pub fn new(
        maze: &Maze,
        #[wasm_bindgen(unchecked_optional_param_type = "Cell")] start: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Fallible<Game> {
        let footprints = Argument("options", options).field("footprints")?;
        let footprints =
            footprints.optional(|flag| flag.1.as_bool().ok_or_else(|| flag.must_be("a boolean")))?;
        let start = arguments::start(maze.planner.maze(), start)?;
        let game = play::Game::new(maze.planner.clone(), start, footprints.unwrap_or(false));
        Ok(Self { game, account: maze.account.clone() })
    }

    /// Makes a move, or says why it is refused.
    #[wasm_bindgen(js_name = "move", unchecked_return_type = "MoveResult")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction | Diagonal")] direction: JsValue,
    ) -> Fallible<String> {
        let letter = direction.as_string().and_then(|text| text.parse().ok());
        let has_diagonals = self.game.maze().move_rules().has_diagonals();
        let letters = if has_diagonals { "U, D, L, R, 7, 9, 1 or 3" } else { "U, D, L or R" };
        let heading = letter.and_then(Heading::from_letter).filter(|way| has_diagonals || !way.is_diagonal());
        // Programs switch over these words, so a new refusal takes the nearest of them.
        let word =
            match self.game.step(heading.ok_or_else(|| Argument("direction", direction).must_be(letters))?) {
                Ok(_) if self.game.has_escaped() => "escaped",
                Ok(_) => "moved",
                Err(Refused::Outside) => "outside",
                Err(Refused::Wall | Refused::CutsCorner) => "wall",
                Err(Refused::OneWay | Refused::NotAllowed) => "one-way",
                Err(Refused::Locked(_)) => "locked",
                Err(Refused::BoxStuck | Refused::DiagonalPush) => "box-stuck",
                Err(Refused::Visited) => "visited",
                Err(Refused::Finished) => "finished",
            };
        Ok(word.into())
    }

    /// Takes back the last move, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.game.undo().is_some()
    }

    /// Where the person stands.
    #[wasm_bindgen(unchecked_return_type = "Cell")]
    pub fn position(&self) -> Fallible<JsValue> {
        results::object(&self.game.state().at)
    }

    /// The least cost that escapes from here, crossing no footprint if they are on.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn hint(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Budget")] budget: JsValue,
    ) -> Fallible<JsValue> {
        let budget = arguments::budget(budget)?;
        results::outcome(Verdict::of(self.account.pay_for(|| self.game.hint(budget).finish())))
    }
}
