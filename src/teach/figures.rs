//! The numbers by which a search knows a state.

use crate::rules::spell_cost;
use crate::trace::{Discipline, Entry};

/// In a few words: its distance, its cost, its estimate, or the last two with their sum.
pub fn figure(discipline: Discipline, entry: &Entry) -> String {
    let [cost, estimate, sum] = [entry.cost, entry.estimate, entry.cost + entry.estimate].map(spell_cost);
    match discipline {
        Discipline::LeastCost => format!("cost {cost}"),
        Discipline::LeastSum => format!("cost {cost} + estimate {estimate} = {sum}"),
        Discipline::LeastEstimate => format!("estimate {estimate}"),
        _ => format!("distance {cost}"),
    }
}

/// The same for a line of the list, which has little room.
pub fn waiting_figure(discipline: Discipline, entry: &Entry) -> String {
    let figure = figure(discipline, entry);
    if discipline == Discipline::LeastSum {
        figure.replace("cost ", "").replace("estimate ", "")
    } else {
        figure
    }
}
