//! The shortest escape that never stands on a cell twice, as the footprints option demands.
//!
//! Remembering every footprint would mean trying every path. So the search remembers them only on a few
//! *watched* cells. If its best way still returns to some cell, that cell is watched too and the search
//! runs again. Each round solves an easier problem than the real one, so a way that returns to no cell is
//! the shortest, and a round that finds no way proves that there is none.

use super::StateGraph;
use super::walk::shortest_walk;
use crate::job::Meter;
use crate::maze::{Direction, Letter, Maze, Tile};
use crate::rules::State;

/// `footprints` has a byte for each cell, which is set where the person has stood.
pub async fn self_avoiding_escape(
    maze: Maze,
    from: State,
    footprints: Vec<u8>,
    meter: Meter,
) -> Option<Vec<Direction>> {
    let is_locked = |letter| maze.count(Tile::Door(letter)) > 0 && !from.keys.has(letter);
    if from.has_escaped(&maze) {
        return Some(Vec::new());
    } else if maze.box_count() == 0 && !Letter::all().any(is_locked) {
        // With nothing to change, a shortest way has no reason to come back.
        return shortest_walk(&maze, from, footprints, &meter, |_, escapes| escapes).await;
    }

    let mut search = Search { graph: StateGraph::new(&maze, &from), footprints, watched: Vec::new(), meter };
    loop {
        let way = search.round().await?;
        let mut is_trodden = vec![false; maze.area()];
        let cells = way.iter().map(|&(_, cell)| cell);
        let repeated = cells.filter(|&cell| std::mem::replace(&mut is_trodden[cell], true));
        // A narrow place is the most likely to have no way round it, which settles the matter at once.
        match repeated.min_by_key(|&cell| openings(&maze, cell)) {
            Some(cell) => search.watched.push(cell),
            None => return Some(way.into_iter().map(|(direction, _)| direction).collect()),
        }
        search.meter.spend(way.len() + maze.area() / 256).await;
    }
}

fn openings(maze: &Maze, cell: usize) -> usize {
    Direction::ALL.iter().filter(|&&way| maze.tile(maze.cell(cell).toward(way)) != Tile::Wall).count()
}

struct Search {
    graph: StateGraph,
    footprints: Vec<u8>,
    watched: Vec<usize>,
    meter: Meter,
}

/// One way of reaching a node.
struct Visit {
    node: u32,
    parent: u32,
    direction: Direction,
    /// The visit to the same node before this one, or 0.
    earlier: u32,
}

impl Search {
    /// Breadth first. Gives each move with the cell where it ends.
    async fn round(&mut self) -> Option<Vec<(Direction, usize)>> {
        let mut visits = vec![Visit { node: 0, parent: 0, direction: Direction::Up, earlier: 0 }];
        // For each visit, `stride` words with a bit for each watched cell that it has stood on.
        let stride = self.watched.len().div_ceil(32);
        let mut sets = vec![0_u32; stride];
        let mut set = Vec::new();
        // For each node, its last visit.
        let mut latest: Vec<u32> = Vec::new();

        let mut parent = 0;
        while !self.graph.has_escaped(visits.get(parent)?.node as usize) {
            let mut work = self.graph.cost() + stride;
            for (direction, node) in self.graph.successors(visits[parent].node as usize) {
                let cell = self.graph.cell(node);
                set.clear();
                set.extend_from_slice(&sets[parent * stride..][..stride]);
                let watch = self.watched.iter().position(|&watched| watched == cell);
                if self.footprints[cell] != 0 || watch.is_some_and(|bit| !insert(&mut set, bit)) {
                    continue;
                }
                // A visit that came no later and used no other watched cell can do all that this one can.
                latest.resize(self.graph.len(), 0);
                let rivals =
                    std::iter::successors(Some(latest[node]), |&at| Some(visits[at as usize].earlier));
                let is_beaten = rivals.take_while(|&rival| rival != 0).any(|rival| {
                    work += 1;
                    sets[rival as usize * stride..].iter().zip(&set).all(|(theirs, ours)| theirs & !ours == 0)
                });
                if !is_beaten {
                    let earlier = std::mem::replace(&mut latest[node], visits.len() as u32);
                    visits.push(Visit { node: node as u32, parent: parent as u32, direction, earlier });
                    sets.extend_from_slice(&set);
                }
            }
            let own = 3 * (size_of_val(&visits[..]) + size_of_val(&sets[..]) + size_of_val(&latest[..]));
            self.meter.tick(work, || own + self.graph.bytes()).await;
            parent += 1;
        }

        let mut way = Vec::new();
        while parent != 0 {
            way.push((visits[parent].direction, self.graph.cell(visits[parent].node as usize)));
            parent = visits[parent].parent as usize;
        }
        way.reverse();
        Some(way)
    }
}

/// Returns whether the bit is new.
fn insert(set: &mut [u32], bit: usize) -> bool {
    let (word, mask) = (&mut set[bit / 32], 1 << (bit % 32));
    let is_new = *word & mask == 0;
    *word |= mask;
    is_new
}
