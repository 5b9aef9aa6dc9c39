//! `Maze.check`.

use js_sys::JsString;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::arguments::{self, Argument, Fallible, error};
use super::maze::Maze;
use super::results;
use crate::check::check;
use crate::check::{CheckError, Fault, Form, Report};
use crate::maze::{Cell, Direction};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("check.d.ts");

#[wasm_bindgen]
impl Maze {
    /// Checks what a program printed for this maze: a path as coordinates, as moves or drawn in the maze, or
    /// a log of the cells visited. Throws an `Error` if it holds none of these, or if the budget runs out.
    #[wasm_bindgen(unchecked_return_type = "CheckReport")]
    pub fn check(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] output: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "CheckOptions")] options: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Budget")] budget: JsValue,
    ) -> Fallible<JsValue> {
        let options = Argument("options", options);
        let start = options.field("start")?.optional(Argument::cell)?;
        let order = options.field("order")?.optional(Argument::order)?.unwrap_or_default();
        CheckError::check_size(output.dyn_ref().map_or(0, JsString::length) as usize).map_err(error)?;
        let job = check(
            &self.planner,
            start,
            order,
            Argument("output", output).text()?,
            arguments::budget(budget)?,
        );
        let report = self
            .account
            .pay_for(|| job.finish())
            .map_err(|why| error(format!("The check gave up: {why}.")))?;
        results::object(&Shape::from(report.map_err(error)?))
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Shape {
    form: Form,
    legal: bool,
    escapes: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Cell>,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<LogShape>,
    swapped: bool,
    counts_from_one: bool,
    reversed: bool,
    verdict: String,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct LogShape {
    order: String,
    explained: bool,
    step: usize,
}

impl From<Report> for Shape {
    fn from(report: Report) -> Self {
        Self {
            form: report.form,
            legal: report.fault.is_none(),
            escapes: report.escapes,
            start: report.start.map(|start| start.at),
            moves: Direction::spell(&report.moves),
            shortest: report.shortest,
            fault: report.fault,
            log: report.log.map(|log| LogShape {
                order: log.order.to_string(),
                explained: log.is_explained,
                step: log.step,
            }),
            swapped: report.is_swapped,
            counts_from_one: report.counts_from_one,
            reversed: report.is_reversed,
            verdict: report.verdict,
            notes: report.notes,
        }
    }
}
