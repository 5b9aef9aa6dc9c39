//! Tells a stated length, cost or number of paths from the other numbers that a program prints.

use super::line::Item;
use super::spelling::direction_word;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub value: f64,
    pub decimals: u8,
    pub measure: Measure,
    /// Whether it is said to be the least.
    pub is_least: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Length,
    Cost,
    /// "Steps", which some programs use for the work of their search.
    Steps,
    /// "Steps taken" or "total steps", which more do.
    StepsTaken,
    Paths,
    /// "Count", which is of the paths where all are asked for.
    Count,
    /// A number with no word.
    Unnamed,
}

/// Figures with these depend on ties, or are not about a way at all.
const EFFORTS: [&str; 29] = [
    "remain",
    "running",
    "far",
    "explor",
    "visit",
    "expan",
    "search",
    "examin",
    "check",
    "call",
    "iterat",
    "tried",
    "attempt",
    "backtrack",
    "recurs",
    "time",
    "dead",
    "max",
    "peak",
    "limit",
    "process",
    "generat",
    "wast",
    "back",
    "consider",
    "longest",
    "turn",
    "extra",
    "more",
];
/// What else can have a length or a cost.
const OTHER_THINGS: [&str; 17] = [
    "queue",
    "stack",
    "max",
    "maze",
    "row",
    "side",
    "manhattan",
    "heuristic",
    "estimat",
    "euclid",
    "line",
    "log",
    "frontier",
    "longest",
    "diagonal",
    "average",
    "visited",
];
const PATHS: [&str; 4] = ["path", "route", "solution", "way"];
const PLACES: [&str; 9] = ["cell", "square", "tile", "node", "room", "position", "point", "edge", "hop"];
const LEAST: [&str; 7] = ["shortest", "min", "optim", "best", "least", "fewest", "cheapest"];
const COUNTED: [&str; 4] = ["paths", "routes", "solutions", "ways"];

/// The figure that item number `at` of a line states.
pub fn figure(line: &[Item], at: usize) -> Option<Figure> {
    let Item::Number { value, decimals } = line[at] else { return None };
    let ends = |item: &Item| item.ends_clause() || item.is_number();
    let before = line[..at].rsplit(ends).next()?;
    let after = line[at + 1..].split(|item| ends(item) || matches!(item, Item::Sign(')' | '('))).next()?;
    // In "length: 8 cost: 9", the word after the 8 belongs to the 9.
    let is_next_label = matches!(after.last(), Some(Item::Sign(':' | '=')))
        && line.get(at + 1 + after.len()).is_some_and(Item::is_number);
    let after = if is_next_label { &after[..0] } else { after };
    let is_in_a_row = [at.checked_sub(1), Some(at + 1)]
        .into_iter()
        .any(|next| next.and_then(|next| line.get(next)).is_some_and(Item::is_number));
    let is_ordinal = before.last().is_some_and(|last| {
        last.is_among(&["step", "move", "path", "solution", "route"]) || *last == Item::Sign('#')
    });
    // "Go south 2 steps" is a move.
    let is_way = |item: &Item| {
        matches!(item, Item::Word(word) if direction_word(word).is_some()) || item.is_among(&["forward"])
    };
    let is_a_count = before.iter().rev().filter(|item| matches!(item, Item::Word(_))).take(2).any(is_way)
        && before.last() != Some(&Item::Sign('('))
        || after.iter().take(3).any(is_way);
    let last_word = before.iter().rfind(|item| matches!(item, Item::Word(_)));
    let is_coordinate =
        last_word.is_some_and(|word| word.is_among(&["x", "y", "row", "col", "column", "r", "c", "i", "j"]));
    // "9 of 11 cells" is a share, and a length without its ends is neither moves nor cells.
    let is_share = |item: &Item| item.is_among(&["of", "out"]) || *item == Item::Sign('/');
    let is_a_whole =
        at > 1 && line[..at].iter().rev().find(|item| !is_share(item)).is_some_and(Item::is_number);
    let is_counted_otherwise = has(line, &["excl", "counting", "intermediate", "marked"])
        || before.iter().any(|item| item.is_among(&["each", "per"]));
    // -1 is a verdict.
    if value == -1.0 || is_a_whole || is_counted_otherwise {
        return None;
    }
    if is_in_a_row
        || is_a_count
        || is_coordinate
        || (is_ordinal && !after.first().is_some_and(|unit| unit.begins(&["steps", "moves", "cells"])))
    {
        return None;
    }
    let measure = measure(line, before, after)?;
    let clause = line[..at].rsplit(Item::ends_clause).next()?;
    Some(Figure { value, decimals, measure, is_least: has(clause, &LEAST) })
}

fn has(items: &[Item], stems: &[&str]) -> bool {
    items.iter().any(|item| item.begins(stems))
}

fn measure(line: &[Item], before: &[Item], after: &[Item]) -> Option<Measure> {
    // The name of the method, as in "Breadth-first search: 8 steps", is no figure of its work.
    let own = match before {
        [.., last, Item::Sign(':')]
            if !after.is_empty() && last.begins(&["search", "backtracking", "recurs"]) =>
        {
            &[]
        }
        _ => before.rsplit(|item| item.begins(&PATHS) || item.is_among(&["found", "solved"])).next()?,
    };
    let is_of_path = has(before, &PATHS) || has(before, &LEAST) || has(after, &PATHS);
    let is_effort =
        has(own, &EFFORTS) || line[0].begins(&["time"]) || has(&after[..after.len().min(2)], &EFFORTS);
    let may_be_work = (has(before, &["taken", "total", "took", "after"]) || has(after, &["taken"]))
        && (has(before, &["step"]) || has(after, &["step"]))
        && !has(before, &["reach"]);
    let steps = || match (is_of_path, may_be_work) {
        (true, _) => Measure::Length,
        (false, true) => Measure::StepsTaken,
        (false, false) => Measure::Steps,
    };
    let unit = after.iter().find(|item| {
        !item.begins(&["total", "distinct", "possible", "unique", "different", "simple", "valid"])
    });
    let noun = before.iter().rposition(|item| {
        item.is_among(&["length", "len", "distance", "dist", "cost", "weight", "hops"])
            || (is_of_path && item.is_among(&["depth"]))
    });
    if let Some(noun) = noun.filter(|&noun| !has(&before[noun..], &EFFORTS)) {
        let is_of_other = has(&before[noun.saturating_sub(2)..], &OTHER_THINGS) && !is_of_path
            || has(
                &before[noun.saturating_sub(2)..noun],
                &["longest", "average", "max", "step", "move", "edge", "diagonal", "straight"],
            )
            || unit.is_some_and(|unit| unit.is_among(&["ms", "s", "x", "seconds"]));
        let is_cost = before[noun].is_among(&["cost", "weight"]);
        return (!is_of_other).then_some(if is_cost { Measure::Cost } else { Measure::Length });
    }
    let is_stated = matches!(before.last(), Some(Item::Sign(':' | '=' | '>')))
        || before.last().is_some_and(|last| last.is_among(&["is", "was"]));
    let words = before.iter().filter(|item| matches!(item, Item::Word(_))).count();
    match unit {
        _ if is_effort => None,
        Some(unit) if unit.begins(&["step", "move"]) => Some(steps()),
        Some(unit) if unit.begins(&PLACES) => {
            (is_of_path || has(after, &["long", "away"])).then_some(Measure::Length)
        }
        Some(unit) if unit.begins(&PATHS) => Some(Measure::Paths),
        Some(Item::Word(_)) => None,
        _ if before.iter().any(|item| item.is_among(&["steps", "moves"]))
            || (has(before, &["count"]) && has(before, &["step", "move"])) =>
        {
            (!has(before, &EFFORTS) || is_of_path).then(steps)
        }
        _ if before.iter().any(is_places)
            || has(before, &["size"])
            || (has(before, &PLACES) && has(before, &["count"])) =>
        {
            (is_of_path && !has(before, &EFFORTS)).then_some(Measure::Length)
        }
        _ if before.iter().any(|item| item.is_among(&COUNTED))
            || (has(before, &["count"]) && has(before, &PATHS)) =>
        {
            (!has(before, &EFFORTS) && !has(before, &LEAST)).then_some(Measure::Paths)
        }
        Some(_) => None,
        None if is_stated && has(before, &LEAST) => Some(Measure::Length),
        None if is_stated && words == 1 && has(before, &["count"]) => Some(Measure::Count),
        None if is_stated
            && has(&before[before.len().saturating_sub(2)..], &["answer", "result", "output"]) =>
        {
            Some(Measure::Unnamed)
        }
        None if is_stated && words == 1 && has(before, &["total"]) => Some(Measure::Unnamed),
        None => (line.len() == 1 || (is_stated && words == 0 && line[0].begins(&["case", "maze", "test"])))
            .then_some(Measure::Unnamed),
    }
}

fn is_places(item: &Item) -> bool {
    item.begins(&PLACES) && matches!(item, Item::Word(word) if word.ends_with(['s', 'S']))
}
