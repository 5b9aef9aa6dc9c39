//! JavaScript values to Rust ones.

use std::fmt::Display;
use std::time::Duration;

use js_sys::{Error, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::job::Budget;
use crate::maze::{Cell, Maze, MoveRules};
use crate::rules::State;
use crate::search::Order;

pub type Fallible<T> = Result<T, JsValue>;

pub fn error(cause: impl Display) -> JsValue {
    Error::new(&cause.to_string()).into()
}

/// A value, with the name that an error calls it by.
pub struct Argument(pub &'static str, pub JsValue);

impl Argument {
    pub fn must_be(&self, what: &str) -> JsValue {
        error(format!("`{}` must be {what}.", self.0))
    }

    /// `None` for `undefined` and `null`, and otherwise what `convert` makes of it.
    pub fn optional<T>(self, convert: impl FnOnce(Self) -> Fallible<T>) -> Fallible<Option<T>> {
        if self.1.is_null_or_undefined() { Ok(None) } else { convert(self).map(Some) }
    }

    /// A property of an optional object. `Reflect` catches a getter that throws, which serde would not.
    pub fn field(&self, name: &'static str) -> Fallible<Self> {
        if self.1.is_null_or_undefined() {
            Ok(Self(name, JsValue::UNDEFINED))
        } else if self.1.is_object() {
            Ok(Self(name, Reflect::get(&self.1, &name.into())?))
        } else {
            Err(self.must_be("an object"))
        }
    }

    pub fn whole_number(self) -> Fallible<usize> {
        let number = self.1.as_f64().filter(|&number| number >= 0.0 && number.fract() == 0.0);
        number.map(|number| number as usize).ok_or_else(|| self.must_be("a whole number from 0"))
    }

    pub fn text(self) -> Fallible<String> {
        self.1.as_string().ok_or_else(|| self.must_be("a string"))
    }

    /// One of an enum's names.
    pub fn choice<T: serde::de::DeserializeOwned>(self, names: &str) -> Fallible<T> {
        let choice = self.1.is_string().then(|| serde_wasm_bindgen::from_value(self.1.clone()).ok());
        choice.flatten().ok_or_else(|| self.must_be(names))
    }

    pub fn cell(self) -> Fallible<Cell> {
        Ok(Cell::new(self.field("row")?.whole_number()?, self.field("col")?.whole_number()?))
    }

    pub fn flag(self) -> Fallible<bool> {
        self.1.as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn order(self, maze: &Maze) -> Fallible<Order> {
        Order::parse_for(&self.text()?, maze.move_rules()).map_err(error)
    }

    /// `own`, with the fields that are given in their place.
    pub fn rules(self, own: MoveRules) -> Fallible<MoveRules> {
        let fields = self.1.dyn_ref::<Object>().map(Object::keys).into_iter().flatten();
        let is_unknown = |name: &String| !["moves", "cutsCorners", "diagonalCost"].contains(&name.as_str());
        if let Some(name) = fields.filter_map(|name| name.as_string()).find(is_unknown) {
            return Err(error(format!(
                "`{name}` is no rule: they are `moves`, `cutsCorners` and `diagonalCost`."
            )));
        }
        let moves = self.field("moves")?.optional(Self::text)?;
        let cuts_corners = self.field("cutsCorners")?.optional(Self::flag)?.unwrap_or(own.cuts_corners());
        let factor = self.field("diagonalCost")?.optional(|factor| Ok(factor.1.as_f64().unwrap_or(0.0)))?;
        let rules = moves.map_or(Ok(own), |moves| MoveRules::new(&moves)).map_err(error)?;
        rules
            .with_corner_cutting(cuts_corners)
            .with_diagonal_cost(factor.unwrap_or(own.diagonal_cost()))
            .map_err(error)
    }
}

pub fn start(maze: &Maze, start: JsValue) -> Fallible<State> {
    State::placed(maze, Argument("start", start).optional(Argument::cell)?).map_err(error)
}

pub fn budget(budget: JsValue) -> Fallible<Budget> {
    let limit = Argument("budget", budget).field("timeLimitMs")?.optional(|limit| {
        let ms = limit.1.as_f64().filter(|&ms| ms >= 0.0).ok_or_else(|| limit.must_be("a number from 0"))?;
        Ok(Duration::try_from_secs_f64(ms / 1000.0).unwrap_or(Duration::MAX))
    })?;
    Ok(limit.map(Budget::time).unwrap_or_default())
}

pub const SEARCHES: &str =
    "backtrack, stack, bfs, dijkstra, astar, greedy, left-hand, right-hand or all-paths";
