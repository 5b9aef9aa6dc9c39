//! `class Game`.

use wasm_bindgen::prelude::*;

use super::arguments::{self, Argument, Fallible};
use super::maze::Maze;
use super::results;
use crate::job::Account;
use crate::maze::Direction;
use crate::play::{self, Refused};
use crate::search::Outcome;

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
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    ) -> Fallible<String> {
        let letter = direction.as_string().and_then(|text| text.parse().ok());
        let wrong = || Argument("direction", direction).must_be("U, D, L or R");
        let word = match self.game.step(letter.and_then(Direction::from_letter).ok_or_else(wrong)?) {
            Ok(_) if self.game.has_escaped() => "escaped",
            Ok(_) => "moved",
            Err(Refused::Outside) => "outside",
            Err(Refused::Wall) => "wall",
            Err(Refused::OneWay) => "one-way",
            Err(Refused::Locked(_)) => "locked",
            Err(Refused::BoxStuck) => "box-stuck",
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

    /// The fewest moves that escape from here, crossing no footprint if they are on.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn hint(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Budget")] budget: JsValue,
    ) -> Fallible<JsValue> {
        let budget = arguments::budget(budget)?;
        results::outcome(Outcome::of(self.account.pay_for(|| self.game.hint(budget).finish())))
    }
}
