//! Runs the classic mistakes as variants of the search, and finds those that print a log.

use hashbrown::HashSet;

use super::paths::is_wrapped;
use super::problem::Mistake;
use crate::check::interpret::{BlindSpot, End, Entry, Family, Graph, Role, Search, fit};
use crate::job::Meter;
use crate::maze::{Heading, Tile};

/// For a log that no sound search prints. The likeliest comes first.
pub async fn mistakes_that_print(graph: Graph<'_>, search: &Search, meter: &Meter) -> Vec<Mistake> {
    let best = search.best();
    if search.circles.is_some() {
        return vec![Mistake::NoVisitedSet];
    }
    if let Some(departure) = best.departure {
        let is_off_the_edge = |entry: &Entry| is_wrapped(graph.maze, entry.cell);
        let near = search.entries.get(best.explained.saturating_sub(4)..=best.explained).unwrap_or_default();
        if is_off_the_edge(&departure.entry)
            || (!graph.maze.contains(departure.entry.cell) && near.iter().any(is_off_the_edge))
        {
            return vec![Mistake::WrapsRound];
        }
    }
    let mut mistakes = Vec::from_iter(
        takes_first_branch_only(graph, search, meter).await.then_some(Mistake::FirstBranchOnly),
    );
    let directions = graph.maze.move_rules().headings().map(BlindSpot::Direction);
    let others = [BlindSpot::FirstLines, BlindSpot::LastLines, BlindSpot::SwappedSize];
    for spot in [BlindSpot::Exit].into_iter().chain(directions).chain([BlindSpot::UpAndLeft]).chain(others) {
        let variant = Graph { blind_spot: Some(spot), ..graph };

        for family in Family::ALL.into_iter().take(5) {
            let fit = fit(variant, family, &search.entries, search.has_looks, meter).await;
            if fit.departure.is_none() && !matches!(fit.end, End::Early(_)) {
                mistakes.push(Mistake::Misses(spot));
                break;
            }
        }
    }
    // A function that returns its first branch's result does not get to print that it backs out.
    let backs_out =
        search.entries.iter().rev().take(64).filter(|entry| entry.role == Role::Leaves).count() > 1;
    if backs_out && mistakes.first() == Some(&Mistake::FirstBranchOnly) {
        mistakes.rotate_left(1);
    }
    mistakes
}

/// Whether the log is one unbroken walk that ends where its first choice is shut.
async fn takes_first_branch_only(graph: Graph<'_>, search: &Search, meter: &Meter) -> bool {
    let mut walked = HashSet::<_>::from_iter([graph.first()]);
    let mut at = graph.first();
    let mut ways = [false; Heading::ALL.len()];
    for entry in search.entries.iter().filter(|entry| entry.role == Role::Visit) {
        if graph.maze.tile(entry.cell) != Tile::Wall && walked.insert(entry.cell) {
            let Some(way) = graph.way_between(at, entry.cell) else { return false };
            ways[way as usize] = true;
            at = entry.cell;
        }
        meter.spend(4).await;
    }
    let is_dead_end = graph.steps(at).all(|(_, to, _)| walked.contains(&to));
    // A function that tests its own cell returns what its first direction does, even if that is a wall.
    let last_looks = search.entries.iter().rev().take_while(|entry| entry.cell != at).count();
    let is_straight =
        search.has_looks && last_looks == 1 && ways.iter().filter(|&&is_taken| is_taken).count() <= 1;
    !graph.is_goal(at) && (is_dead_end || is_straight)
}
