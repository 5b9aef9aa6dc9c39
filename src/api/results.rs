//! Rust values to JavaScript ones.

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::JsValue;

use super::arguments::{Fallible, error};
use crate::format::ReadError;
use crate::maze::Direction;
use crate::search::Outcome;
use crate::trace::{Step, StepKind};

pub fn object(value: &impl Serialize) -> Fallible<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

pub fn outcome(outcome: Outcome) -> Fallible<JsValue> {
    #[derive(Serialize)]
    #[serde(tag = "status", rename_all = "kebab-case")]
    enum OutcomeObject {
        Escaped { moves: String },
        Trapped,
        GaveUp { reason: String },
    }
    object(&match outcome {
        Outcome::Escaped { moves } => OutcomeObject::Escaped { moves: Direction::spell(&moves) },
        Outcome::Trapped => OutcomeObject::Trapped,
        Outcome::GaveUp { reason } => OutcomeObject::GaveUp { reason },
    })
}

pub fn step(step: Step) -> Fallible<JsValue> {
    #[derive(Serialize)]
    struct StepObject {
        kind: StepKind,
        row: usize,
        col: usize,
    }
    object(&StepObject { kind: step.kind, row: step.cell.row, col: step.cell.col })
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
