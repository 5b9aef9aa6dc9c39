//! The numbers by which a search knows a state.

use hashbrown::HashSet;

use crate::maze::Tile;
use crate::rules::spell_cost;
use crate::trace::{Discipline, Entry, Trace};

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

/// The same for a line of the list, which has little room, after the keys and coins that the state holds.
pub fn waiting_figure(trace: &Trace, entry: &Entry) -> String {
    let mut figure = figure(trace.discipline, entry);
    if trace.discipline == Discipline::LeastSum {
        figure = figure.replace("cost ", "").replace("estimate ", "");
    }
    holdings(trace, entry).into_iter().chain([figure]).collect::<Vec<_>>().join(" · ")
}

fn holdings(trace: &Trace, entry: &Entry) -> Vec<String> {
    let maze = trace.maze();
    if !maze.has_layouts() {
        return Vec::new();
    }
    let mut keys = trace.start().keys;
    let mut coins = HashSet::new();
    for cell in trace.ledger().way_back(entry).map(|entry| entry.event.cell(maze)) {
        match maze.tile(cell) {
            Tile::Key(letter) => keys = keys.with(letter),
            Tile::Coin => _ = coins.insert(cell),
            _ => {}
        }
    }
    let keys = String::from_iter(keys.letters().map(|letter| letter.key()));
    let coins = match coins.len() {
        0 => None,
        1 => Some("1 coin".into()),
        count => Some(format!("{count} coins")),
    };
    (!keys.is_empty()).then(|| format!("keys {keys}")).into_iter().chain(coins).collect()
}
