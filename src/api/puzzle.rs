//! `Maze.puzzle`.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::arguments::{Argument, Fallible, error};
use super::generate::seed;
use super::maze::Maze;
use crate::make::puzzle::{PuzzleRecipe, puzzle};
use crate::make::review::Mechanic;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("puzzle.d.ts");

#[wasm_bindgen]
impl Maze {
    /// A walled maze made from a seed, proved to be solvable and to need each of the chosen mechanics.
    pub fn puzzle(
        #[wasm_bindgen(unchecked_param_type = "PuzzleOptions")] options: JsValue,
    ) -> Fallible<Maze> {
        let options = Argument("options", options);
        let recipe = PuzzleRecipe {
            rows: options.field("rows")?.whole_number()?,
            cols: options.field("cols")?.whole_number()?,
            seed: options.field("seed")?.optional(seed)?.unwrap_or(0),
            mechanics: mechanics(options.field("mechanics")?)?,
        };
        Ok(puzzle(&recipe).map_err(error)?.finish().map_err(error)?.into())
    }
}

fn mechanics(list: Argument) -> Fallible<Vec<Mechanic>> {
    const LIST: &str = "an array of up to four of boxes, one-way, teleports and keys";
    let length = list.field("length").and_then(Argument::whole_number).ok();
    let length = length.filter(|&length| length <= Mechanic::ALL.len()).ok_or_else(|| list.must_be(LIST))?;
    (0..length as u32).map(|index| Argument(list.0, Reflect::get_u32(&list.1, index)?).choice(LIST)).collect()
}
