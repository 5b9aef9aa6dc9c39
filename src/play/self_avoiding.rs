//! The cheapest escape that never stands on a cell twice, as the footprints option demands.
//!
//! Remembering every footprint would mean trying every path. So the search remembers them only on a few
//! *watched* cells. If its best way still returns to some cell, that cell is watched too and the search
//! runs again. Each round solves an easier problem than the real one, so a way that returns to no cell is
//! the cheapest, and a round that finds no way proves that there is none.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::job::{Arena, Meter};
use crate::maze::{Cell, Heading, Letter, Maze, Tile};
use crate::rules::{Cost, Move, State};
use crate::search::{CellSet, StateGraph, shortest_walk, way_to};

pub async fn self_avoiding_escape(
    maze: &Maze,
    from: &State,
    footprints: CellSet,
    meter: &Meter,
) -> Option<Vec<Heading>> {
    let is_locked = |letter| maze.count(Tile::Door(letter)) > 0 && !from.keys.has(letter);
    if maze.rules().has_escaped(from) {
        return Some(Vec::new());
    } else if maze.box_count() + from.coins_left() == 0
        && !maze.is_weighted()
        && !Letter::all().any(is_locked)
    {
        // With nothing to change, a shortest way has no reason to come back.
        return shortest_walk(maze, from, footprints, meter, &|_, escapes| escapes).await;
    }

    let mut search = WatchingSearch { graph: StateGraph::new(maze, from), footprints, watched: Vec::new() };
    loop {
        let way = search.round(maze, meter).await?;
        match narrowest_repeat(maze, from, &way, meter).await {
            Some(cell) => search.watched.push(cell),
            None => return Some(way),
        }
    }
}

/// The cell with the fewest openings that `way` stands on twice. A narrow place is the most likely to have
/// no way round it, which settles the matter at once.
async fn narrowest_repeat(maze: &Maze, from: &State, way: &[Heading], meter: &Meter) -> Option<Cell> {
    let rules = maze.rules();
    let openings = |cell: Cell| {
        rules.directions().iter().filter(|&&way| maze.tile(cell.toward(way)) != Tile::Wall).count()
    };
    let mut trodden = CellSet::new(maze);
    meter.spend(maze.area() / 256).await;
    let mut narrowest = None;
    for cell in rules.replay(&mut from.clone(), way).map(|step| step.end(maze)) {
        if !trodden.insert(cell) && narrowest.is_none_or(|other| openings(cell) < openings(other)) {
            narrowest = Some(cell);
        }
        meter.spend(1).await;
    }
    narrowest
}

struct WatchingSearch {
    graph: StateGraph,
    footprints: CellSet,
    watched: Vec<Cell>,
}

/// One way of reaching a node.
struct Visit {
    node: u32,
    parent: u32,
    direction: Heading,
    cost: Cost,
    /// The visit to the same node before this one, or 0.
    earlier: u32,
}

impl WatchingSearch {
    /// Takes the cheapest visit first, and of those the oldest.
    async fn round(&mut self, maze: &Maze, meter: &Meter) -> Option<Vec<Heading>> {
        let mut visits = Arena::default();
        visits.push(Visit { node: 0, parent: 0, direction: Heading::Up, cost: 0, earlier: 0 });
        // For each visit, `stride` words with a bit for each watched cell that it has stood on.
        let stride = self.watched.len().div_ceil(32);
        let mut sets = Arena::default();
        let mut set = vec![0_u32; stride];
        set.iter().for_each(|&word| sets.push(word));
        // For each node, its last visit.
        let mut latest = Arena::<u32>::default();

        let mut waiting = BinaryHeap::new();
        let mut parent = 0;
        while !self.graph.has_escaped(visits[parent].node as usize) {
            let from = self.graph.cell(visits[parent].node as usize);
            let mut work = self.graph.expand(visits[parent].node as usize) + stride;
            for (direction, node) in self.graph.successors(visits[parent].node as usize) {
                let cell = self.graph.cell(node);
                set.iter_mut().zip(parent * stride..).for_each(|(word, at)| *word = sets[at]);
                let watch = self.watched.iter().position(|&watched| watched == cell);
                if self.footprints.contains(cell) || watch.is_some_and(|bit| !insert(&mut set, bit)) {
                    continue;
                }
                work += (node + 1).saturating_sub(latest.len()) / 16;
                (latest.len()..=node).for_each(|_| latest.push(0));
                let step =
                    Move { direction, entered: from.toward(direction), pushes: false, picks_up: false };
                let cost = visits[parent].cost + maze.rules().cost(step);
                // A visit that cost no more and used no other watched cell can do all that this one can.
                let rivals =
                    std::iter::successors(Some(latest[node]), |&at| Some(visits[at as usize].earlier));
                let is_beaten = rivals.take_while(|&rival| rival != 0).any(|rival| {
                    work += 1;
                    visits[rival as usize].cost <= cost
                        && set.iter().zip(rival as usize * stride..).all(|(ours, at)| sets[at] & !ours == 0)
                });
                if !is_beaten {
                    let earlier = std::mem::replace(&mut latest[node], visits.len() as u32);
                    waiting.push(Reverse((cost, visits.len() as u32)));
                    visits.push(Visit { node: node as u32, parent: parent as u32, direction, cost, earlier });
                    set.iter().for_each(|&word| sets.push(word));
                }
            }
            meter.tick(work, || 3 * size_of::<(Cost, u32)>() * waiting.len()).await;
            parent = waiting.pop()?.0.1 as usize;
        }
        Some(way_to(0, parent, meter, |visit| (visits[visit].parent as usize, visits[visit].direction)).await)
    }
}

/// Returns whether the bit is new.
fn insert(set: &mut [u32], bit: usize) -> bool {
    let word = &mut set[bit / 32];
    let mask = 1 << (bit % 32);
    let is_new = *word & mask == 0;
    *word |= mask;
    is_new
}
