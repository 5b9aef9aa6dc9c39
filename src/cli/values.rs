//! The values that flags take.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::format::Meaning;
use crate::maze::Cell;
use crate::search::Algorithm;

/// The name that a variant has in JSON and in the API.
pub fn name(variant: impl Serialize) -> String {
    serde_json::to_value(variant).ok().and_then(|name| name.as_str().map(String::from)).unwrap_or_default()
}

/// Takes one of `variants` by that name, and lists them in the help.
pub fn one_of<T>(variants: impl IntoIterator<Item = T>) -> impl TypedValueParser<Value = T>
where
    T: Serialize + DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(variants.into_iter().map(name))
        .try_map(|name| serde_json::from_value(name.into()))
}

/// Most courses call the recursive search `dfs`.
pub fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    const DFS: &str = "dfs";
    let values = Algorithm::ALL
        .map(|it| PossibleValue::new(it.key()).aliases((it == Algorithm::Backtrack).then_some(DFS)));
    PossibleValuesParser::new(values).try_map(|name| {
        if name == DFS { Ok(Algorithm::Backtrack) } else { serde_json::from_value(name.into()) }
    })
}

pub fn cell(text: &str) -> Result<Cell, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    let cell = text.split_once(',').and_then(|(row, col)| Some(Cell::new(number(row)?, number(col)?)));
    cell.ok_or("give a row and a column from 0, such as 1,2")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0")
}

/// The symbol may itself be `=`.
pub fn legend_entry(text: &str) -> Result<(String, Meaning), &'static str> {
    let entry = text.rsplit_once('=').filter(|(symbol, _)| !symbol.is_empty());
    entry.and_then(|(symbol, meaning)| Some((symbol.into(), Meaning::from_value(meaning)?))).ok_or(
        "give a symbol, = and a meaning: wall, floor, start, exit, coin, box, plate, box-on-plate, \
         start-on-plate, mechanic, or a cost from 1 to 255",
    )
}
