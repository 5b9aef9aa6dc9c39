//! The JavaScript API: conversions only.
//!
//! Every argument arrives as a plain `JsValue` and is checked in `arguments`, so that a wrong one is an
//! ordinary `Error` and never a trap.

mod arguments;
mod check;
mod game;
mod generate;
mod maze;
mod puzzle;
mod results;
mod solver;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
