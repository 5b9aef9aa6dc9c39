//! `class Solver`.

use wasm_bindgen::prelude::*;

use super::arguments::{self, Argument, Fallible, SEARCHES, error};
use super::maze::Maze;
use super::results;
use crate::search::{self, Algorithm};

/// When a search with a stack marks a state.
#[derive(serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum Moment {
    Pushed,
    Popped,
}

/// A search that pauses after every step.
#[wasm_bindgen]
pub struct Solver(search::Solver);

#[wasm_bindgen]
impl Solver {
    /// A search from `start`, or from the maze's own start.
    #[wasm_bindgen(constructor)]
    pub fn new(
        maze: &Maze,
        #[wasm_bindgen(unchecked_optional_param_type = "Cell")] start: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "SolverOptions")] options: JsValue,
    ) -> Fallible<Solver> {
        let options = Argument("options", options);

        let algorithm = options.field("algorithm")?.optional(|name| name.choice(SEARCHES))?;
        let marks = options.field("markWhen")?.optional(|moment| moment.choice("pushed or popped"))?;
        let algorithm = match (algorithm, marks) {
            (Some(Algorithm::Stack), Some(Moment::Popped)) => Some(Algorithm::StackPopped),
            _ => algorithm,
        };
        let order = options.field("order")?.optional(|order| order.order(maze.planner.maze()))?;
        let start = Argument("start", start).optional(Argument::cell)?;
        let solver = search::Solver::new(
            maze.planner.maze(),
            start,
            algorithm.unwrap_or_default(),
            order.unwrap_or_default(),
        );
        solver.map(Self).map_err(error)
    }

    /// Takes the next step, or returns `undefined` once the search has finished.
    #[wasm_bindgen(unchecked_return_type = "Step | undefined")]
    pub fn step(&mut self) -> Fallible<JsValue> {
        self.0.step().map_or(Ok(JsValue::UNDEFINED), results::step)
    }

    /// Goes to just after step number `step`, backward or forward, or as near as the search and the budget
    /// allow. Returns the number of the step reached; 0 is before the first.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] step: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Budget")] budget: JsValue,
    ) -> Fallible<usize> {
        Ok(self.0.seek(Argument("step", step).whole_number()?, arguments::budget(budget)?))
    }

    /// Takes all the remaining steps. If time runs out, a later call carries on from there.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn finish(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "Budget")] budget: JsValue,
    ) -> Fallible<JsValue> {
        results::outcome(self.0.run_to_end(arguments::budget(budget)?))
    }
}
