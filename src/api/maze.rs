//! `class Maze`.

use js_sys::{JsString, Reflect, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::arguments::{self, Argument, Fallible};
use super::results;
use crate::format::{self, Meaning, ReadOptions, Reading};
use crate::job::Account;
use crate::maze::Cell;
use crate::search::{DeadEnds, Outcome, Planner};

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

#[wasm_bindgen]
impl Maze {
    /// Reads a maze file. Throws an `Error` that names the cause, with `line` and `column` (from 1) where
    /// they apply.
    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ParseOptions")] options: JsValue,
    ) -> Fallible<Maze> {
        let options = read_options(Argument("options", options))?;
        let bytes = file_bytes(Argument("input", input))?;
        let reading = format::read(&bytes, &options).map_err(results::read_error)?;
        Ok(Self { planner: Planner::new(reading.maze.clone()), reading, account: Account::default() })
    }

    /// The maze's size and ends, and what the reader has to say about its file.
    #[wasm_bindgen(unchecked_return_type = "MazeInfo")]
    pub fn info(&self) -> Fallible<JsValue> {
        #[derive(Serialize)]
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
        }
        #[derive(Serialize)]
        struct LegendRow<'a> {
            symbol: &'a str,
            count: usize,
            meaning: &'a str,
        }
        let Reading { maze, count, doubts, legend, .. } = &self.reading;
        let legend = legend
            .iter()
            .map(|entry| LegendRow {
                symbol: &entry.symbol,
                count: entry.count,
                meaning: entry.meaning.name(),
            })
            .collect();
        results::object(&Info {
            rows: maze.rows(),
            cols: maze.cols(),
            start: maze.start(),
            exits: maze.exits().collect(),
            count: *count,
            doubts: doubts.iter().map(ToString::to_string).collect(),
            title: maze.title(),
            legend,
        })
    }

    /// The maze in the maze format, with its first line.
    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> String {
        self.planner.maze().to_text()
    }

    /// The fewest moves that escape from `start`, or from the maze's own start.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn shortest(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Cell")] start: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Budget")] budget: JsValue,
    ) -> Fallible<JsValue> {
        let from = arguments::start(self.planner.maze(), start)?;
        let budget = arguments::budget(budget)?;
        results::outcome(Outcome::of(self.account.pay_for(|| self.planner.shortest(from, budget).finish())))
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
    let flag = |flag: Argument| flag.1.as_bool().ok_or_else(|| flag.must_be("true or false"));
    Ok(ReadOptions {
        index: options.field("index")?.optional(Argument::whole_number)?.unwrap_or(0),
        legend: options.field("legend")?.optional(legend)?.unwrap_or_default(),
        swap_ends: options.field("swapEnds")?.optional(flag)?.unwrap_or(false),
        exit: options.field("exit")?.optional(Argument::cell)?,
        ..ReadOptions::default()
    })
}

fn legend(legend: Argument) -> Fallible<Vec<(String, Meaning)>> {
    let refusal = || legend.must_be("an object like { \"#\": \"wall\" }, with a `Meaning` for each symbol");
    let symbols = Reflect::own_keys(&legend.1).map_err(|_| refusal())?;
    let entry = |symbol: JsValue| {
        let meaning =
            Reflect::get(&legend.1, &symbol)?.as_string().and_then(|name| Meaning::from_name(&name));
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
