//! Every state that a player can reach, numbered as it is met, with the moves between them.

use super::breadth_first::way_to;
use super::layouts::{Layout, layout_work};
use super::seen::StateNumbers;
use crate::job::{Arena, Meter};
use crate::maze::{Cell, Heading, Maze};
use crate::rules::State;

struct GraphNode {
    layout: Layout,
    cell: u32,
    /// By direction; a refused move leads back to this node.
    next: [u32; Heading::ALL.len()],
    /// The node and the move by which it was first reached.
    parent: u32,
    direction: Heading,
    is_expanded: bool,
    has_escaped: bool,
}

/// Node 0 is the start. Expanding each node in turn numbers them breadth first.
pub struct StateGraph {
    maze: Maze,
    nodes: Arena<GraphNode>,
    seen: StateNumbers,
    /// That of the node last expanded, whose layout the next is likely to share.
    last: Option<(Layout, State)>,
}

impl StateGraph {
    pub fn new(maze: &Maze, start: &State) -> Self {
        let mut graph =
            Self { maze: maze.clone(), nodes: Arena::default(), seen: StateNumbers::default(), last: None };
        let layout = graph.seen.layouts.of(start);
        graph.meet(layout, start, 0, Heading::Up);
        graph
    }

    /// How many nodes have been met.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Where the person stands.
    pub fn cell(&self, node: usize) -> Cell {
        self.maze.cell(self.nodes[node].cell as usize)
    }

    #[inline]
    pub fn has_escaped(&self, node: usize) -> bool {
        self.nodes[node].has_escaped
    }

    pub fn state(&self, node: usize) -> State {
        self.seen.layouts.state(&self.maze, self.nodes[node].layout, self.cell(node))
    }

    /// The moves that lead from an expanded node to another. There are none after the escape.
    pub fn successors(&self, node: usize) -> impl Iterator<Item = (Heading, usize)> + use<> {
        let next = self.nodes[node].next.map(|next| next as usize);
        Heading::ALL.into_iter().zip(next).filter(move |&(_, next)| next != node)
    }

    /// Where one move leads from an expanded node, if anywhere.
    #[inline]
    pub fn successor(&self, node: usize, direction: Heading) -> Option<usize> {
        Some(self.nodes[node].next[direction as usize] as usize).filter(|&next| next != node)
    }

    /// The node and the move by which a node other than the start was first reached.
    pub fn arrival(&self, node: usize) -> (usize, Heading) {
        (self.nodes[node].parent as usize, self.nodes[node].direction)
    }

    /// The moves by which a node was first reached.
    pub async fn way_to(&self, node: usize, meter: &Meter) -> Vec<Heading> {
        way_to(0, node, meter, |node| self.arrival(node)).await
    }

    /// Meets the node's successors, unless that is done. Gives the work that it took.
    #[inline]
    pub fn expand(&mut self, node: usize) -> usize {
        if std::mem::replace(&mut self.nodes[node].is_expanded, true) {
            1
        } else {
            self.meet_successors(node)
        }
    }

    fn meet_successors(&mut self, node: usize) -> usize {
        let own_layout = self.nodes[node].layout;
        let last = self.last.take().filter(|(layout, _)| *layout == own_layout);
        let mut state = last.map_or_else(|| self.state(node), |(_, state)| state);
        state.at = self.cell(node);
        for (step, _) in self.maze.rules().successors(&state) {
            self.maze.rules().apply(&mut state, step);
            let layout = if step.changes_layout() { self.seen.layouts.of(&state) } else { own_layout };
            self.nodes[node].next[step.direction as usize] = self.meet(layout, &state, node, step.direction);
            self.maze.rules().revert(&mut state, step);
        }
        let work = 4 * layout_work(&state);
        self.last = Some((own_layout, state));
        work
    }

    fn meet(&mut self, layout: Layout, state: &State, parent: usize, direction: Heading) -> u32 {
        let number = self.seen.number(layout, state.at, self.len());
        if number == self.len() {
            let has_escaped = self.maze.rules().has_escaped(state);
            self.nodes.push(GraphNode {
                layout,
                cell: self.maze.index(state.at) as u32,
                next: [number as u32; Heading::ALL.len()],
                parent: parent as u32,
                direction,
                is_expanded: has_escaped,
                has_escaped,
            });
        }
        number as u32
    }
}
