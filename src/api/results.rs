//! Rust values to JavaScript ones.

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::JsValue;

use super::arguments::{Fallible, error};
use crate::format::ReadError;
use crate::maze::Heading;
use crate::search::{AllPaths, Verdict};
use crate::trace::{Step, StepKind};

pub fn object(value: &impl Serialize) -> Fallible<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

pub fn outcome(outcome: Verdict) -> Fallible<JsValue> {
    #[derive(Serialize)]
    #[serde(tag = "status", rename_all = "kebab-case")]
    enum OutcomeObject {
        Escaped {
            moves: String,
            #[serde(skip_serializing_if = "Option::is_none")]
            cost: Option<f64>,
        },
        Trapped,
        GaveUp {
            reason: String,
        },
    }
    object(&match outcome {
        Verdict::Escaped(way) => {
            OutcomeObject::Escaped { moves: Heading::spell(&way.moves), cost: way.length.cost() }
        }
        Verdict::Trapped => OutcomeObject::Trapped,
        Verdict::GaveUp { reason } => OutcomeObject::GaveUp { reason },
    })
}

pub fn step(step: Step) -> Fallible<JsValue> {
    #[derive(Serialize)]
    struct StepObject {
        kind: StepKind,
        row: usize,
        col: usize,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        repeat: bool,
    }
    object(&StepObject { kind: step.kind, row: step.cell.row, col: step.cell.col, repeat: step.is_repeat })
}

pub fn all_paths(found: AllPaths) -> Fallible<JsValue> {
    #[derive(Serialize)]
    struct AllPathsObject {
        count: f64,
        complete: bool,
        paths: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    }
    object(&AllPathsObject {
        count: found.count as f64,
        complete: found.gave_up.is_none(),
        paths: found.paths.into_iter().map(|way| Heading::spell(&way.moves)).collect(),
        reason: found.gave_up,
    })
}

/// An `Error` with `line` and `column` where they apply.
pub fn read_error(fault: ReadError) -> JsValue {
    let thrown = error(&fault);
    for (name, place) in [("line", fault.line()), ("column", fault.column())] {
        if let Some(place) = place {
            _ = Reflect::set(&thrown, &name.into(), &place.into());
        }
    }
    thrown
}
