//! `Maze.check`.

use js_sys::JsString;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::arguments::{self, Argument, Fallible, error};
use super::maze::Maze;
use super::results;
use crate::check::{CheckError, Form, MAX_OUTPUT_BYTES, Report, check_within};
use crate::job::{Job, Meter};
use crate::js_text;
use crate::maze::{Cell, Heading};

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
        let order =
            options.field("order")?.optional(|order| order.order(self.planner.maze()))?.unwrap_or_default();
        let output: JsString =
            output.dyn_into().map_err(|output| Argument("output", output).must_be("a string"))?;
        CheckError::check_size(output.length() as usize).map_err(error)?;
        let budget = arguments::budget(budget)?;
        let planner = self.planner.clone();
        let work = async move |meter: Meter| {
            check_within(
                planner,
                start,
                order,
                js_text::copy(&output, MAX_OUTPUT_BYTES, &meter).await,
                budget,
                &meter,
            )
            .await
        };
        let report = self.account.pay_for(|| Job::new(budget, work).finish());
        let report = report.map_err(|why| error(format!("The check gave up: {why}.")))?;
        results::object(&ReportObject::from(report.map_err(error)?))
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReportObject {
    form: Form,
    legal: bool,
    escapes: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Cell>,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    least_cost: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<FaultObject>,
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<LogObject>,
    swapped: bool,
    counts_from_one: bool,
    reversed: bool,
    verdict: String,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct FaultObject {
    step: usize,
    cell: Cell,
    why: String,
}

#[derive(Serialize)]
struct LogObject {
    order: String,
    explained: bool,
    step: usize,
}

impl From<Report> for ReportObject {
    fn from(report: Report) -> Self {
        // Costs that tie must compare equal, however they were added up.
        let own = report.length;
        let best = report.best_length.map(|best| if best.total() == own.total() { own } else { best });
        Self {
            form: report.form,
            legal: report.fault.is_none(),
            escapes: report.escapes,
            start: report.start.map(|start| start.at),
            moves: Heading::spell(&report.moves),
            shortest: report.shortest,
            cost: own.cost(),
            least_cost: best.and_then(|best| best.cost()),
            fault: report.fault.map(|fault| FaultObject {
                step: fault.step,
                cell: fault.cell,
                why: fault.to_string(),
            }),
            log: report.log.map(|log| LogObject {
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
