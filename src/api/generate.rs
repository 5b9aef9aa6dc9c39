//! `Maze.generate`.

use wasm_bindgen::prelude::*;

use super::arguments::{Argument, Fallible, error};
use super::maze::Maze;
use crate::make::generate::{Recipe, generate};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("generate.d.ts");

#[wasm_bindgen]
impl Maze {
    /// A walled maze with a start and an exit, made from a seed.
    pub fn generate(
        #[wasm_bindgen(unchecked_param_type = "GenerateOptions")] options: JsValue,
    ) -> Fallible<Maze> {
        let options = Argument("options", options);
        let names = "backtracker, prim, kruskal, wilson or division";
        let recipe = Recipe {
            algorithm: options.field("algorithm")?.optional(|name| name.choice(names))?.unwrap_or_default(),
            rows: options.field("rows")?.whole_number()?,
            cols: options.field("cols")?.whole_number()?,
            seed: options.field("seed")?.optional(seed)?.unwrap_or(0),
            loops: options.field("loops")?.optional(Argument::whole_number)?.unwrap_or(0),
        };
        let has_thin_walls = options.field("thinWalls")?.optional(Argument::flag)?.unwrap_or(false);
        if has_thin_walls && [recipe.rows, recipe.cols].iter().any(|side| side % 2 == 0) {
            return Err(error("With `thinWalls`, `rows` and `cols` must be odd."));
        }
        Ok(generate(recipe).map_err(error)?.finish().map_err(error)?.with_thin_walls(has_thin_walls).into())
    }
}

/// Refuses a number past 32 bits, which would otherwise give the maze of another seed.
pub(super) fn seed(seed: Argument) -> Fallible<u32> {
    let number = seed.1.as_f64().filter(|&number| f64::from(number as u32) == number);
    number.map(|number| number as u32).ok_or_else(|| seed.must_be("a whole number from 0 to 4294967295"))
}
