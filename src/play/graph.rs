//! Every state that a player can reach, numbered as it is met, with the moves between them.

use std::rc::Rc;

use hashbrown::HashMap;

use crate::maze::{Cell, Direction, Maze};
use crate::rules::{State, try_move};

struct Node {
    world: u32,
    cell: u32,
    /// By direction; a refused move leads back to this node.
    next: [u32; 4],
    /// The node and the move by which it was first reached.
    parent: u32,
    direction: Direction,
    is_expanded: bool,
    has_escaped: bool,
}

/// Node 0 is the start. Expanding each node in turn numbers them breadth first.
pub struct StateGraph {
    maze: Maze,
    nodes: Vec<Node>,
    /// By world and cell.
    numbers: HashMap<(u32, u32), u32>,
    /// The keys and boxes that many nodes share, each as a state with the person at row 0, column 0.
    worlds: Vec<Rc<State>>,
    world_numbers: HashMap<Rc<State>, u32>,
}

impl StateGraph {
    pub fn new(maze: &Maze, start: &State) -> Self {
        let (numbers, world_numbers) = (HashMap::new(), HashMap::new());
        let mut graph =
            Self { maze: maze.clone(), nodes: Vec::new(), numbers, worlds: Vec::new(), world_numbers };
        let world = graph.world(start);
        graph.node(world, start, 0, Direction::Up);
        graph
    }

    /// How many nodes have been met.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The index of the person's cell.
    pub fn cell(&self, node: usize) -> usize {
        self.nodes[node].cell as usize
    }

    pub fn has_escaped(&self, node: usize) -> bool {
        self.nodes[node].has_escaped
    }

    pub fn state(&self, node: usize) -> State {
        let mut state = State::clone(&self.worlds[self.nodes[node].world as usize]);
        state.at = self.maze.cell(self.cell(node));
        state
    }

    /// The moves that lead to another state. There are none after the escape.
    pub fn successors(&mut self, node: usize) -> impl Iterator<Item = (Direction, usize)> + use<> {
        self.expand(node);
        let next = self.nodes[node].next.map(|next| next as usize);
        Direction::ALL.into_iter().zip(next).filter(move |&(_, next)| next != node)
    }

    /// The node and the move by which a node other than the start was first reached.
    pub fn arrival(&self, node: usize) -> (usize, Direction) {
        (self.nodes[node].parent as usize, self.nodes[node].direction)
    }

    /// The moves by which a node was first reached.
    pub fn way_to(&self, mut node: usize) -> Vec<Direction> {
        let mut moves = Vec::new();
        while node != 0 {
            let (parent, direction) = self.arrival(node);
            moves.push(direction);
            node = parent;
        }
        moves.reverse();
        moves
    }

    /// The work of `expand`, in a meter's units.
    pub fn cost(&self) -> usize {
        4 + self.maze.box_count() / 4
    }

    /// Allows for containers that have just doubled.
    pub fn bytes(&self) -> usize {
        let world = 2 * size_of::<State>() + self.maze.box_count() * size_of::<Cell>() + 48;
        (3 * (size_of::<Node>() + 16) * self.nodes.len()).saturating_add(world * self.worlds.len())
    }

    /// Meets the node's successors, unless that is done.
    pub fn expand(&mut self, node: usize) {
        if std::mem::replace(&mut self.nodes[node].is_expanded, true) {
            return;
        }
        let (mut state, own_world) = (self.state(node), self.nodes[node].world);
        for direction in Direction::ALL {
            let Ok(step) = try_move(&self.maze, &state, direction) else { continue };
            state.apply(&self.maze, step);
            let world = if step.pushes || step.takes_key { self.world(&state) } else { own_world };
            self.nodes[node].next[direction as usize] = self.node(world, &state, node as u32, direction);
            state.revert(&self.maze, step);
        }
    }

    fn world(&mut self, state: &State) -> u32 {
        let mut world = state.clone();
        world.at = Cell::default();
        *self.world_numbers.entry(Rc::new(world)).or_insert_with_key(|world| {
            self.worlds.push(Rc::clone(world));
            self.worlds.len() as u32 - 1
        })
    }

    fn node(&mut self, world: u32, state: &State, parent: u32, direction: Direction) -> u32 {
        let cell = self.maze.index(state.at) as u32;
        *self.numbers.entry((world, cell)).or_insert_with(|| {
            let (number, has_escaped) = (self.nodes.len() as u32, state.has_escaped(&self.maze));
            let (next, is_expanded) = ([number; 4], has_escaped);
            self.nodes.push(Node { world, cell, next, parent, direction, is_expanded, has_escaped });
            number
        })
    }
}
