//! Whether a player can get stuck for good.

use crate::job::{Budget, Buffer, Meter, Queue};
use crate::maze::{Heading, Maze, Tile};
use crate::rules::State;
use crate::search::{Planner, StateGraph, flood, layout_work};

/// About 160 MiB of them. A review runs after every stroke, and WebAssembly never gives memory back.
const MOST_STATES: usize = 900_000;

/// Past this many states, the solver is asked about a few of them before the rest are explored.
const FEW_STATES: usize = 20_000;
const PROBES: u32 = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stuck {
    /// Whatever the player does, the maze can still be won.
    Never,
    /// An example: moves from the start, after which it is proved that the maze cannot be won.
    After(Vec<Heading>),
}

/// For a `start` from which there is an escape. `None` if there are too many states to tell.
pub async fn find(planner: Planner, start: State, budget: Budget, meter: Meter) -> Option<Stuck> {
    let maze = planner.maze();
    if is_reversible(maze) {
        return Some(Stuck::Never);
    }
    let mut search = TrapSearch { graph: StateGraph::new(maze, &start), explored: 0, meter };
    search.explore(FEW_STATES).await;
    if !search.is_complete() {
        if let Some(node) = search.probe(&planner, Budget::time(budget.time / (2 * PROBES))).await {
            return Some(search.stuck_at(node).await);
        }
        search.explore(MOST_STATES).await;
    }
    if !search.is_complete() {
        return None;
    }
    Some(match search.first_lost().await {
        Some(node) => search.stuck_at(node).await,
        None => Stuck::Never,
    })
}

/// Keys and coins only ever help, so without boxes, arrows and teleports every step can be walked back, if the rules
/// have the move for it.
fn is_reversible(maze: &Maze) -> bool {
    maze.box_count() == 0
        && maze.move_rules().is_reversible()
        && Heading::STRAIGHT.iter().all(|&arrow| maze.count(Tile::OneWay(arrow)) == 0)
        && (0..10).all(|digit| maze.teleport_pair(digit).is_none())
}

struct TrapSearch {
    graph: StateGraph,
    /// The nodes below this have had their successors met.
    explored: usize,
    meter: Meter,
}

impl TrapSearch {
    fn is_complete(&self) -> bool {
        self.explored == self.graph.len()
    }

    async fn stuck_at(&self, node: usize) -> Stuck {
        Stuck::After(self.graph.way_to(node, &self.meter).await)
    }

    async fn explore(&mut self, limit: usize) {
        while !self.is_complete() && self.graph.len() < limit {
            self.meter.spend(self.graph.expand(self.explored)).await;
            self.explored += 1;
        }
    }

    /// Asks the solver about the nearest moves that cannot simply be walked back.
    async fn probe(&self, planner: &Planner, budget: Budget) -> Option<usize> {
        let maze = planner.maze();
        let mut probes = 0..PROBES;
        for node in 1..self.graph.len() {
            let (parent, direction) = self.graph.arrival(node);
            let before = self.graph.state(parent);
            let after = self.graph.state(node);
            let back = maze.rules().try_move(&after, direction.opposite());
            self.meter.spend(4 * layout_work(&after)).await;
            if before.changes() == after.changes() && back.is_ok_and(|back| back.end(maze) == before.at) {
                continue;
            }
            probes.next()?;
            if planner.any_escape(after, budget).finish_within(&self.meter).await == Ok(None) {
                return Some(node);
            }
        }
        None
    }

    /// In a complete graph, the nearest node from which no escape can be reached.
    async fn first_lost(&self) -> Option<usize> {
        const WAYS: usize = Heading::ALL.len();
        let Self { graph, meter, .. } = self;
        // The moves into each node, as a linked list. Move `WAYS * node + direction` has link number one more.
        let mut first_link = Buffer::filled(graph.len(), 0_u32, meter).await;
        let mut next_link = Buffer::filled(WAYS * graph.len() + 1, 0_u32, meter).await;
        let mut is_winnable = Buffer::filled(graph.len(), false, meter).await;
        let mut escapes = Queue::default();
        for node in 0..graph.len() {
            for (direction, next) in graph.successors(node) {
                let link = WAYS * node + direction as usize + 1;
                next_link[link] = std::mem::replace(&mut first_link[next], link as u32);
            }
            is_winnable[node] = graph.has_escaped(node);
            escapes.extend(graph.has_escaped(node).then_some(node));
            meter.spend(1).await;
        }
        let step_back = |node: usize, queue: &mut Queue<usize>| {
            let mut link = first_link[node] as usize;
            while link != 0 {
                let from = (link - 1) / WAYS;
                if !std::mem::replace(&mut is_winnable[from], true) {
                    queue.push(from);
                }
                link = next_link[link] as usize;
            }
        };
        flood(escapes, meter, step_back).await;
        is_winnable.iter().position(|&is_winnable| !is_winnable)
    }
}
