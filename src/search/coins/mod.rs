//! Ways that collect every coin.

mod legs;
mod tour;

use self::legs::Legs;
use super::cells::{CellSet, find};
use super::layouts::layout_work;
use super::walk::shortest_walk;
use crate::job::Meter;
use crate::maze::{Cell, Heading, Maze, Tile};
use crate::rules::{Move, State};

/// Whether `cheapest` serves. Without boxes and keys, the cost between two coins is the same at any time.
pub fn is_a_tour(maze: &Maze, from: &State) -> bool {
    (1..=tour::MOST_COINS).contains(&from.coins_left()) && maze.box_count() == 0 && !maze.has_keys()
}

/// Finds the cost from each coin to each other, then the best order, and then the moves.
pub async fn cheapest(maze: &Maze, from: &State, meter: &Meter) -> Option<Vec<Heading>> {
    let mut stops = Vec::new();
    let mut note = |cell: Cell| {
        stops.extend((!from.has_taken(maze, cell)).then_some(cell));
        false
    };
    find(maze, Tile::Coin, meter, &mut note).await;
    let coins = stops.len();
    stops.push(from.at);

    let needs_exit = maze.rules().needs_exit();
    let mut legs = Legs::new(maze, from, meter).await;
    let mut costs = Vec::new();
    for &stop in &stops {
        let mut row = vec![None; coins + 1];
        row[coins] = (!needs_exit).then_some(0);
        let mut note = |cell: Cell, cost| {
            let column = match maze.tile(cell) {
                Tile::Coin => stops[..coins].binary_search(&cell).ok(),
                tile => (tile == Tile::Exit).then_some(coins),
            };
            column.is_some_and(|column| {
                row[column].get_or_insert(cost);
                row.iter().all(Option::is_some)
            })
        };
        legs.spread(stop, meter, &mut note).await;
        costs.push(row);
    }

    let mut moves = Vec::new();
    let mut at = from.at;
    let goals = tour::best_order(&costs, meter).await?.into_iter().map(|coin| Some(stops[coin]));
    for goal in goals.chain(needs_exit.then_some(None)) {
        let mut is_goal = |cell: Cell, _| goal.map_or(maze.tile(cell) == Tile::Exit, |goal| cell == goal);
        let end = legs.spread(at, meter, &mut is_goal).await?;
        moves.extend(legs.way(at, end, meter).await);
        at = end;
    }
    Some(moves)
}

/// Walks to the nearest coin or key, again and again. If that leads to no escape, it proves nothing.
pub async fn nearest_first(maze: &Maze, from: &State, meter: &Meter) -> Option<Vec<Heading>> {
    let mut state = from.clone();
    let mut moves = Vec::new();
    while !maze.rules().has_escaped(&state) {
        let arrives = |step: Move, escapes: bool| step.picks_up || escapes;
        // A walk sets up for the whole maze, which among many coins would take most of the time.
        let next_door = maze.rules().successors(&state).find(|(step, _)| step.picks_up && !step.pushes);
        let walk = match next_door {
            Some((step, _)) => vec![step.direction],
            None => shortest_walk(maze, &state, CellSet::new(maze), meter, &arrives).await?,
        };
        meter.spend(1 + layout_work(&state) / 64).await;
        moves.extend(maze.rules().replay(&mut state, &walk).map(|step| step.direction));
    }
    Some(moves)
}
