//! `class Maze`.

use js_sys::{JsString, Reflect, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::arguments::{self, Argument, Fallible, error};
use super::results;
use crate::check::MazeDoubt;
use crate::format::{self, Meaning, ReadOptions, Reading};
use crate::job::Account;
use crate::maze::{Cell, Tile};
use crate::search::{DeadEnds, Order, PathCounter, Planner, Verdict};

/// A maze, with its start and boxes where they stand before the first move.
#[wasm_bindgen]
pub struct Maze {
    reading: Reading,
    pub(super) planner: Planner,
    /// Pays for its searches and for what the planner keeps.
    pub(super) account: Account,
}

impl From<crate::maze::Maze> for Maze {
    fn from(maze: crate::maze::Maze) -> Self {
        Self { planner: Planner::new(maze.clone()), reading: maze.into(), account: Account::default() }
    }
}

impl Maze {
    pub(super) fn doubt(&self) -> Option<MazeDoubt> {
        MazeDoubt::of(&self.reading.doubts)
    }
}

#[wasm_bindgen]
impl Maze {
    /// Reads a maze file. Throws an `Error` that names the cause, with `line` and `column` (from 1) where
    /// they apply.
    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ParseOptions")] options: JsValue,
    ) -> Fallible<Maze> {
        let options = Argument("options", options);
        let rules = options.field("rules")?;
        let options = read_options(options)?;
        let bytes = file_bytes(Argument("input", input))?;
        let mut reading = format::read(&bytes, &options).map_err(results::read_error)?;
        reading.maze = reading.maze.with_rules(rules.rules(reading.maze.move_rules())?);
        Ok(Self { planner: Planner::new(reading.maze.clone()), reading, account: Account::default() })
    }

    /// The maze's size and ends, and what the reader has to say about its file.
    #[wasm_bindgen(unchecked_return_type = "MazeInfo")]
    pub fn info(&self) -> Fallible<JsValue> {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Info<'a> {
            rows: usize,
            cols: usize,
            #[serde(skip_serializing_if = "Option::is_none")]
            start: Option<Cell>,
            exits: Vec<Cell>,
            count: usize,
            doubts: Vec<String>,
            title: &'a str,
            legend: Vec<LegendRow<'a>>,
            rules: RulesObject,
            coins: usize,
            thin_walls: bool,
        }
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct RulesObject {
            moves: String,
            cuts_corners: bool,
            diagonal_cost: f64,
        }
        #[derive(Serialize)]
        struct LegendRow<'a> {
            symbol: &'a str,
            count: usize,
            meaning: &'a str,
            #[serde(skip_serializing_if = "Option::is_none")]
            cost: Option<u8>,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            coin: bool,
        }
        let Reading { maze, count, doubts, legend, .. } = &self.reading;
        let legend = legend
            .iter()
            .map(|entry| LegendRow {
                symbol: &entry.symbol,
                count: entry.count,
                // Programs switch over the meanings, so a coin too is floor with a field more.
                meaning: if entry.meaning == Meaning::Coin { Meaning::Floor } else { entry.meaning }.name(),
                cost: if let Meaning::Cost(cost) = entry.meaning { Some(cost) } else { None },
                coin: entry.meaning == Meaning::Coin,
            })
            .collect();
        let rules = maze.move_rules();
        results::object(&Info {
            rows: maze.rows(),
            cols: maze.cols(),
            start: maze.start(),
            exits: maze.exits().collect(),
            count: *count,
            doubts: doubts.iter().map(ToString::to_string).collect(),
            title: maze.title(),
            legend,
            rules: RulesObject {
                moves: rules.letters(),
                cuts_corners: rules.cuts_corners(),
                diagonal_cost: rules.diagonal_cost(),
            },
            coins: maze.count(Tile::Coin),
            thin_walls: maze.has_thin_walls(),
        })
    }

    /// The maze in the maze format, with its first line.
    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> String {
        self.planner.maze().to_text()
    }

    /// The escape with the least cost, which without costs is the fewest moves, from `start` or from the maze's own start.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn shortest(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Cell")] start: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Budget")] budget: JsValue,
    ) -> Fallible<JsValue> {
        let from = arguments::start(self.planner.maze(), start)?;
        let budget = arguments::budget(budget)?;
        results::outcome(Verdict::of(self.account.pay_for(|| self.planner.shortest(from, budget).finish())))
    }

    /// Some escape, not always the best, found as fast as possible.
    #[wasm_bindgen(js_name = anyWay, unchecked_return_type = "Outcome")]
    pub fn any_way(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Cell")] start: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Budget")] budget: JsValue,
    ) -> Fallible<JsValue> {
        let from = arguments::start(self.planner.maze(), start)?;
        let budget = arguments::budget(budget)?;
        results::outcome(Verdict::of(self.account.pay_for(|| self.planner.any_escape(from, budget).finish())))
    }

    /// The ways that repeat no state and end at their first escape.
    #[wasm_bindgen(js_name = allPaths, unchecked_return_type = "AllPaths")]
    pub fn all_paths(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Cell")] start: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Budget")] budget: JsValue,
    ) -> Fallible<JsValue> {
        let from = arguments::start(self.planner.maze(), start)?;
        let budget = arguments::budget(budget)?;
        let count = || PathCounter::new(&self.planner, from, Order::default(), budget).finish();
        results::all_paths(self.account.pay_for(count))
    }

    /// A mark for each cell, row by row: 0 none, 1 blind alley, 2 no escape (which wins over 1), 3 unknown.
    #[wasm_bindgen(js_name = deadEnds)]
    pub fn dead_ends(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Budget")] budget: JsValue,
    ) -> Fallible<Vec<u8>> {
        let budget = arguments::budget(budget)?;
        Ok(self.account.pay_for(|| {
            let mut dead_ends = DeadEnds::new(&self.planner, budget);
            dead_ends.run_for(std::time::Duration::MAX);
            dead_ends.marks().iter().map(|&mark| mark as u8).collect()
        }))
    }
}

fn read_options(options: Argument) -> Fallible<ReadOptions> {
    Ok(ReadOptions {
        index: options.field("index")?.optional(Argument::whole_number)?.unwrap_or(0),
        legend: options.field("legend")?.optional(legend)?.unwrap_or_default(),
        swap_ends: options.field("swapEnds")?.optional(Argument::flag)?.unwrap_or(false),
        numbers_are_costs: options.field("numbersAreCosts")?.optional(Argument::flag)?.unwrap_or(false),
        exit: options.field("exit")?.optional(Argument::cell)?,
        ..ReadOptions::default()
    })
}

fn legend(legend: Argument) -> Fallible<Vec<(String, Meaning)>> {
    let refusal = || legend.must_be("an object like { \"#\": \"wall\" }, with a `Meaning` for each symbol");
    let symbols = Reflect::own_keys(&legend.1).map_err(|_| refusal())?;
    let entry = |symbol: JsValue| {
        let value = Reflect::get(&legend.1, &symbol)?;
        let meaning = match value.as_f64() {
            Some(cost) => Some(
                Meaning::cost(cost)
                    .ok_or_else(|| error("A cost in `legend` must be a whole number from 1 to 255."))?,
            ),
            None => value.as_string().and_then(|name| Meaning::from_name(&name)),
        };
        symbol.as_string().zip(meaning).ok_or_else(refusal)
    };
    symbols.iter().map(entry).collect()
}

/// Copies a file into the module, unless it is past the limit.
fn file_bytes(input: Argument) -> Fallible<Vec<u8>> {
    let check = |length: u32| format::check_file_size(length.into()).map_err(results::read_error);
    if let Some(text) = input.1.dyn_ref::<JsString>() {
        check(text.length())?;
        Ok(String::from(text).into_bytes())
    } else if let Some(bytes) = input.1.dyn_ref::<Uint8Array>() {
        check(bytes.length())?;
        Ok(bytes.to_vec())
    } else {
        Err(input.must_be("a string or a Uint8Array"))
    }
}
