//! Whether a player can get stuck for good.

use crate::job::{Budget, Meter};
use crate::maze::{Direction, Maze, Tile};
use crate::play::StateGraph;
use crate::rules::{State, try_move};
use crate::search::Planner;

/// A review runs after every stroke, and WebAssembly never gives memory back.
const MEMORY_LIMIT: usize = 128 << 20;

/// Past this many states, the solver is asked about a few of them before the rest are explored.
const FEW_STATES: usize = 20_000;
const PROBES: u32 = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stuck {
    /// Whatever the player does, the maze can still be won.
    Never,
    /// An example: moves from the start, after which it is proved that the maze cannot be won.
    After(Vec<Direction>),
}

/// For a `start` from which there is an escape. `None` if there are too many states to tell.
pub async fn find(planner: Planner, start: State, budget: Budget, meter: Meter) -> Option<Stuck> {
    let maze = planner.maze();
    if is_reversible(maze) {
        return Some(Stuck::Never);
    }
    let mut survey = Survey { graph: StateGraph::new(maze, &start), explored: 0, meter };
    survey.explore(FEW_STATES).await;
    if !survey.is_complete() {
        if let Some(node) = survey.probe(&planner, Budget::time(budget.time / (2 * PROBES))).await {
            return Some(Stuck::After(survey.graph.way_to(node)));
        }
        survey.explore(usize::MAX).await;
    }
    if !survey.is_complete() {
        return None;
    }
    Some(survey.first_lost().await.map_or(Stuck::Never, |node| Stuck::After(survey.graph.way_to(node))))
}

/// Keys only ever help, so without boxes, arrows and teleports every step can be walked back.
fn is_reversible(maze: &Maze) -> bool {
    maze.box_count() == 0
        && Direction::ALL.iter().all(|&arrow| maze.count(Tile::OneWay(arrow)) == 0)
        && (0..10).all(|digit| maze.teleport_pair(digit).is_none())
}

struct Survey {
    graph: StateGraph,
    /// The nodes below this have had their successors met.
    explored: usize,
    meter: Meter,
}

impl Survey {
    fn is_complete(&self) -> bool {
        self.explored == self.graph.len()
    }

    async fn explore(&mut self, limit: usize) {
        while self.explored < self.graph.len().min(limit) && self.graph.bytes() < MEMORY_LIMIT {
            self.graph.expand(self.explored);
            self.explored += 1;
            self.meter.spend(self.graph.cost()).await;
        }
    }

    /// Asks the solver about the nearest moves that cannot simply be walked back.
    async fn probe(&self, planner: &Planner, budget: Budget) -> Option<usize> {
        let maze = planner.maze();
        let mut probes = 0..PROBES;
        for node in 1..self.graph.len() {
            let (parent, direction) = self.graph.arrival(node);
            let (before, after) = (self.graph.state(parent), self.graph.state(node));
            let back = try_move(maze, &after, direction.opposite());
            self.meter.spend(self.graph.cost()).await;
            if before.boxes() == after.boxes() && back.is_ok_and(|back| back.end(maze) == before.at) {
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
    async fn first_lost(&mut self) -> Option<usize> {
        // The moves into each node, as a linked list. Move `4 * node + direction` has link number one more.
        let count = self.graph.len();
        let (mut first_link, mut next_link) = (vec![0_u32; count], vec![0_u32; 4 * count + 1]);
        let mut is_winnable = vec![false; count];
        let mut waiting = Vec::new();
        for (node, is_winnable) in is_winnable.iter_mut().enumerate() {
            for (direction, next) in self.graph.successors(node) {
                let link = 4 * node + direction as usize + 1;
                next_link[link] = std::mem::replace(&mut first_link[next], link as u32);
            }
            *is_winnable = self.graph.has_escaped(node);
            waiting.extend(is_winnable.then_some(node));
            self.meter.spend(1).await;
        }
        while let Some(node) = waiting.pop() {
            let mut link = first_link[node] as usize;
            while link != 0 {
                let from = (link - 1) / 4;
                if !std::mem::replace(&mut is_winnable[from], true) {
                    waiting.push(from);
                }
                link = next_link[link] as usize;
            }
            self.meter.spend(1).await;
        }
        is_winnable.iter().position(|&is_winnable| !is_winnable)
    }
}
