//! The files that a course may mean with other rules: numbers as costs, dots as coins, a map with its diagonals.

use super::dialect::Dialect;
use super::error::{ReadError, quote};
use super::legend::Tally;
use super::meaning::{LegendEntry, Meaning};
use super::raw::Unit;
use super::reading::{Alternative, ReadOptions};
use crate::maze::MoveRules;

/// A Pac-Man layout's symbols. Its capsules and ghosts are no part of a search.
const PAC_MAN: [(&str, Meaning); 4] =
    [("%", Meaning::Wall), (".", Meaning::Coin), ("P", Meaning::Start), (" oG1234", Meaning::Floor)];

/// `legend` is how the grid was read with `options`.
pub fn offers(tally: &Tally, legend: &[LegendEntry], options: &ReadOptions) -> Vec<Alternative> {
    let mut offers = Vec::new();
    let mut offer = |label: &str, detail: &str, options: ReadOptions| {
        offers.push(Alternative { label: label.into(), detail: detail.into(), options });
    };
    if tally.raw.dialect == Some(Dialect::MovingAi) && options.rules != Some(MoveRules::OCTILE) {
        let detail = "Eight directions, no cut corners, and √2 for a diagonal.";
        offer(
            "Use the map's published rules",
            detail,
            ReadOptions { rules: Some(MoveRules::OCTILE), ..options.clone() },
        );
    }

    let entry = |name: &str| legend.iter().find(|entry| entry.symbol == name);
    let has_dots = entry(".").is_some_and(|dots| dots.count > 1 && dots.meaning != Meaning::Coin);
    if has_dots && entry("P").is_some() && (entry("%").is_some() || entry(" ").is_some()) {
        let symbols =
            PAC_MAN.iter().flat_map(|&(names, meaning)| names.chars().map(move |it| (it.into(), meaning)));
        let legend = symbols.filter(|(name, _): &(String, _)| entry(name).is_some()).collect();
        offer(
            "Read the dots as coins",
            "As in Pac-Man: P must collect them all.",
            ReadOptions { legend, ..options.for_maze(options.index) },
        );
    }

    let may_be_cost = |entry: &LegendEntry| {
        matches!(Meaning::cost_of(&entry.symbol), Some(Meaning::Cost(2..)))
            && matches!(entry.meaning, Meaning::Wall | Meaning::Floor | Meaning::Mechanic)
    };
    if tally.raw.unit == Unit::Cells && legend.iter().any(may_be_cost) && costs(tally, &[]).is_ok() {
        let mut options = ReadOptions { numbers_are_costs: true, ..options.clone() };
        options.legend.retain(|(name, _)| name.parse::<f64>().is_err());
        offer(
            "Read the numbers as costs",
            "Each number is the cost of moving onto that cell. 0 is a wall.",
            options,
        );
    }
    offers
}

/// Whether the symbols are all numbers that can be costs, but perhaps for two ends and a wall.
pub fn are_costs(tally: &Tally) -> bool {
    costs(tally, &[]).is_ok_and(|costs| costs.len() > 2 && costs.len() + 3 >= tally.present.len())
}

/// `chosen`, after an entry for each number that it leaves out.
pub fn costs(tally: &Tally, chosen: &[(String, Meaning)]) -> Result<Vec<(String, Meaning)>, ReadError> {
    let mut legend = Vec::new();
    for name in tally.present.iter().map(|&id| tally.name(id)) {
        let meaning = match name.parse::<f64>() {
            _ if chosen.iter().any(|(other, _)| other == name) => continue,
            // Programs write a wall's cost as infinite.
            Ok(number) if number <= 0.0 || number.is_infinite() => Some(Meaning::Wall),
            Ok(_) => Meaning::cost_of(name),
            Err(_) => continue,
        };
        let refusal =
            || ReadError::new(format!("A cost must be a whole number from 1 to 255, not {}.", quote(name)));
        legend.push((name.into(), meaning.ok_or_else(refusal)?));
    }
    Ok([&legend, chosen].concat())
}
