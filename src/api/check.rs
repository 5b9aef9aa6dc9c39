//! `Maze.check`.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::arguments::{self, Argument, Fallible, SEARCHES, error};
use super::maze::Maze;
use super::results;
use crate::check::{Assignment, CheckError, MAX_OUTPUT_BYTES, ReportObject, Request, check_within};
use crate::job::{Job, Meter};
use crate::js_text;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("check.d.ts");

#[wasm_bindgen]
impl Maze {
    /// Grades what a program printed for this maze: a path as coordinates, as moves or drawn in the maze, a log
    /// of the cells visited, a verdict or a length. Throws an `Error` if it holds none of these, or if the budget
    /// runs out.
    // Its two signatures are in `check.d.ts`, where their order can be chosen.
    #[wasm_bindgen(skip_typescript)]
    pub fn check(&self, output: JsValue, options: JsValue, budget: JsValue) -> Fallible<JsValue> {
        let options = Argument("options", options);
        let start = options.field("start")?.optional(Argument::cell)?;
        let order = options.field("order")?.optional(|order| order.order(self.planner.maze()))?;
        let assignment = Assignment {
            task: options
                .field("task")?
                .optional(|name| name.choice("path, shortest, verdict, length or all-paths"))?
                .unwrap_or_default(),
            order,
            algorithm: options.field("algorithm")?.optional(|name| name.choice(SEARCHES))?,
            length_in: options.field("lengthIn")?.optional(|name| name.choice("moves or cells"))?,
            read_as: options.field("readAs")?.optional(|name| name.choice("path or log"))?,
        };
        let output: JsString =
            output.dyn_into().map_err(|output| Argument("output", output).must_be("a string"))?;
        CheckError::check_size(output.length() as usize).map_err(error)?;
        let budget = arguments::budget(budget)?;
        let request = Request { planner: self.planner.clone(), start, assignment, doubt: self.doubt() };
        let work = async move |meter: Meter| {
            check_within(request, js_text::copy(&output, MAX_OUTPUT_BYTES, &meter).await, budget, &meter)
                .await
        };
        let report = self.account.pay_for(|| Job::new(budget, work).finish());
        let report = report.map_err(|why| error(format!("The check gave up: {why}.")))?;
        results::object(&ReportObject::from(report.map_err(error)?))
    }
}
