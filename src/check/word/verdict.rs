//! What one path or log does, in a sentence or two.

use crate::check::fault::Form;
use crate::check::interpret::{Answer, Family};
use crate::maze::{Maze, Tile};
use crate::rules::Length;
use crate::search::{Algorithm, Verdict};

pub fn search_name(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Stack | Algorithm::StackPopped => "a search with a stack",
        Algorithm::Bfs => "breadth-first search",
        Algorithm::Dijkstra => "Dijkstra’s algorithm",
        Algorithm::AStar => "A*",
        Algorithm::Greedy => "greedy search",
        Algorithm::LeftHand => "a walk with the left hand on the wall",
        Algorithm::RightHand => "a walk with the right hand on the wall",
        _ => "the recursive search",
    }
}

/// For a log that is not that of recursion in one order of directions.
fn other_search(log: &Answer) -> String {
    let family = log.search.as_ref().map(|search| search.best().family);
    let algorithm =
        family.and_then(|family| family.algorithms().first().copied()).or(log.reruns.first().map(|it| it.0));
    let name =
        if family == Some(Family::Depth) { Some("a depth-first search") } else { algorithm.map(search_name) };
    format!("This is the log of {}.", name.unwrap_or("a search that prints each cell as it adds it"))
}

pub fn verdict(maze: &Maze, walk: &Answer, own: Length, best: Option<&Verdict>) -> String {
    let order =
        walk.log.filter(|_| walk.form == Form::Log).map(|log| log.order.within(maze.move_rules()).names());
    let legal = match (&walk.fault, order) {
        (Some(fault), None) => return format!("Not legal: {fault}."),
        (Some(fault), Some(order)) => {
            return format!("No order of directions explains this log. The closest is {order}: {fault}.");
        }
        (None, Some(order)) => format!("The recursive search does just this in the order {order}."),
        (None, None) if walk.form == Form::Log => other_search(walk),
        (None, None) => "Every step is legal.".into(),
    };
    let spelled = |mut length: Length| {
        length.rooms = length.rooms.filter(|_| walk.is_in_rooms);
        length.to_string()
    };
    let length = spelled(own);
    let end = match best {
        _ if !walk.escapes && walk.form == Form::Log => "It does not escape.".into(),
        _ if !walk.escapes && maze.plate_count() > 0 => {
            format!("It does not escape: it ends at {} after {length}, with the puzzle unsolved.", walk.end)
        }
        _ if !walk.escapes && maze.count(Tile::Coin) > 0 => {
            format!(
                "It does not escape: it ends at {} after {length}, \
                 before collecting every coin and reaching the exit.",
                walk.end
            )
        }
        _ if !walk.escapes => format!("It does not escape: it ends at {} after {length}.", walk.end),
        Some(Verdict::Escaped(best)) if best.length.total() < own.total() && maze.is_weighted() => {
            format!("It escapes in {length}, but the cheapest way costs {}.", best.length.figure())
        }
        Some(Verdict::Escaped(best)) if best.length.total() < own.total() => {
            let extra = own.moves - best.moves.len();
            format!("It escapes in {length}, {extra} more than the shortest way ({}).", spelled(best.length))
        }
        Some(Verdict::Escaped(_)) => {
            let best = if maze.is_weighted() { "cheapest" } else { "shortest" };
            format!("It escapes in {length}, which is the {best} possible.")
        }
        _ => format!("It escapes in {length}; the search for the shortest way gave up."),
    };
    format!("{legal} {end}")
}
