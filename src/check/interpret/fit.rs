//! Holds a log against one family of searches, in a single pass and whatever its order of directions.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;

use super::adjacency::{follows, neighbours};
use super::family::{Estimate, Family, Precedence};
use super::graph::{BlindSpot, Graph};
use crate::check::fault::EntryKind;
use crate::job::Meter;
use crate::maze::{Cell, Heading, Tile};
use crate::rules::{Cost, UNIT_COST, diagonal_unit};

/// Ranks that differ by less are equal.
const ROUNDING: Cost = UNIT_COST / 10_000;
const FEW_EXITS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub cell: Cell,
    pub line: u32,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Or a look, if the cell is a wall or has been visited.
    Visit,
    /// A visit in words of its own, such as "found the exit at".
    Remark,
    Leaves,
    ReturnsTo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exit,
    /// The exit is due next, and a program may test for it before it prints.
    BeforeExit,
    /// No cell waits.
    Exhausted,
    /// This cell is due next.
    Early(Cell),
}

/// The first entry that the family cannot print, and the step that was due instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    pub entry: Entry,
    pub kind: EntryKind,
    pub due: Option<(Cell, Heading, Cell)>,
    /// Whether no visited cell leads to it.
    pub is_cut_off: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fit {
    pub family: Family,
    pub explained: usize,
    pub departure: Option<Departure>,
    pub end: End,
    /// The first new cell after the exit, where the family has no reason to go on.
    pub goes_on: Option<Entry>,
    /// Whether the exit is visited out of turn, as if it were tested for on sight.
    pub jumps_queue: bool,
    pub precedence: Precedence,
    /// The moves to the exit, or else to the last cell.
    pub way: Vec<Heading>,
}

#[derive(Clone, Copy)]
struct Node {
    rank: Cost,
    cost: Cost,
    /// The step that leads here, and the number of the visit that it is from.
    way: Heading,
    parent: u32,
    /// The number of its own visit, from 1.
    visit: u32,
}

struct Frontier<'a> {
    graph: Graph<'a>,
    family: Family,
    exits: Vec<Cell>,
    nodes: HashMap<Cell, Node>,
    waiting: BinaryHeap<Reverse<(Cost, Cell)>>,
    visited: Vec<Cell>,
    /// For `Discovery`: the cell whose neighbours are being added.
    expanding: Option<Cell>,
}

/// `has_looks` is for a log that names cells which it does not enter, and so may "leave" them too.
pub async fn fit(graph: Graph<'_>, family: Family, entries: &[Entry], has_looks: bool, meter: &Meter) -> Fit {
    let mut frontier = Frontier::new(graph, family);
    let mut fit = Fit {
        family,
        explained: 0,
        departure: None,
        end: End::Exhausted,
        goes_on: None,
        jumps_queue: false,
        precedence: Precedence::default(),
        way: Vec::new(),
    };
    let mut exit = Some(graph.first()).filter(|&first| graph.is_goal(first));
    for (index, &entry) in entries.iter().enumerate() {
        meter.tick(8, || 160 * frontier.nodes.len()).await;
        let node = frontier.nodes.get(&entry.cell).copied();
        let is_explained = match node {
            Some(node) if node.visit > 0 => {
                exit.is_some() || has_looks || frontier.allows_retreat(entry.role, node)
            }
            Some(node) if exit.is_some() => {
                // Whether the exit's own neighbours are then added is up to the program.
                let due_from =
                    frontier.due().map(|(_, due)| frontier.visited[frontier.nodes[&due].parent as usize - 1]);
                let is_sound =
                    family.may_pass_exit() && (due_from == exit || frontier.is_due(entry.cell, node));
                fit.goes_on = fit.goes_on.or((!is_sound && entry.role == Role::Visit).then_some(entry));
                frontier.visit(entry.cell);
                true
            }
            Some(node) => {
                let is_goal = graph.is_goal(entry.cell);
                let is_due = frontier.is_due(entry.cell, node);
                let is_on_sight = is_goal && frontier.is_beside_last(entry.cell);
                fit.jumps_queue = !is_due && is_on_sight && entry.role != Role::Remark;
                if is_due && !(is_goal && entry.role == Role::Remark) {
                    frontier.note_precedence(node, entry.line, &mut fit.precedence);
                }
                if is_due || is_on_sight {
                    frontier.visit(entry.cell);
                    exit = Some(entry.cell).filter(|_| is_goal);
                }
                is_due || is_on_sight
            }
            None => has_looks && frontier.is_look(entry.cell),
        };
        if !is_explained {
            fit.departure = Some(frontier.departure(entry, &entries[..index]));
            break;
        }
        fit.explained += 1;
    }
    let last = frontier.visited[frontier.visited.len() - 1];
    let next_exit = frontier.exit_in_reach();
    fit.end = match (exit, next_exit, frontier.due()) {
        (Some(_), ..) => End::Exit,
        (_, Some(_), _) => End::BeforeExit,
        (.., Some((_, due))) => End::Early(due),
        _ => End::Exhausted,
    };
    fit.way = frontier.way_to(exit.or(next_exit).unwrap_or(last), meter).await;
    fit
}

impl<'a> Frontier<'a> {
    fn new(graph: Graph<'a>, family: Family) -> Self {
        let has_estimate = matches!(family, Family::LeastSum(_) | Family::LeastEstimate(_));
        let exits = graph.maze.exits().take(if has_estimate { FEW_EXITS } else { 0 });
        let exits = exits.map(|exit| {
            if graph.is_in_rooms { graph.maze.cell_numbered(graph.maze.numbers(exit)) } else { exit }
        });
        let root = Node { rank: 0, cost: 0, way: Heading::Up, parent: 0, visit: 0 };
        let mut frontier = Self {
            graph,
            family,
            exits: exits.collect(),
            nodes: HashMap::from_iter([(graph.first(), root)]),
            waiting: BinaryHeap::new(),
            visited: Vec::new(),
            expanding: None,
        };
        frontier.visit(graph.first());
        frontier
    }

    fn visit(&mut self, cell: Cell) {
        self.visited.push(cell);
        let number = self.visited.len();
        let Some(own) = self.nodes.get_mut(&cell) else { return };
        own.visit = number as u32;
        let so_far = own.cost;
        let rules = self.graph.maze.move_rules();
        let diagonal = if rules.has_diagonals() { diagonal_unit(rules) } else { Cost::MAX };
        for (way, to, price) in self.graph.steps(cell) {
            let cost = so_far + price;
            let estimate = |kind: Estimate| {
                self.exits.iter().map(|&exit| kind.between(to, exit, diagonal)).min().unwrap_or(0)
            };
            let rank = self.family.rank(number, cost, &estimate);
            let is_better =
                |old: &Node| old.visit == 0 && self.family != Family::Stack && rank + ROUNDING < old.rank;
            if self.nodes.get(&to).is_none_or(is_better) {
                self.nodes.insert(to, Node { rank, cost, way, parent: number as u32, visit: 0 });
                self.waiting.push(Reverse((rank, to)));
            }
        }
    }

    /// A cell of the least rank, with that rank.
    fn due(&mut self) -> Option<(Cost, Cell)> {
        while let Some(&Reverse((rank, cell))) = self.waiting.peek() {
            if self.nodes[&cell].visit == 0 {
                return Some((rank, cell));
            }
            self.waiting.pop();
        }
        None
    }

    fn is_waiting(&self, cell: Cell) -> bool {
        self.nodes.get(&cell).is_some_and(|node| node.visit == 0)
    }

    fn is_visited(&self, cell: Cell) -> bool {
        self.nodes.get(&cell).is_some_and(|node| node.visit > 0)
    }

    fn is_due(&mut self, cell: Cell, node: Node) -> bool {
        if self.family != Family::Discovery {
            return self.due().is_some_and(|(least, _)| node.rank <= least + ROUNDING);
        }
        // Which cell is being expanded is not printed, and with two beside this one, either may be.
        let has_more = |from: Cell| self.graph.steps(from).any(|(_, to, _)| self.is_waiting(to));
        let unfinished = self.expanding.filter(|&from| has_more(from));
        let is_due = unfinished.is_none_or(|from| self.graph.way_between(from, cell).is_some());
        let mut sources = self.graph.steps(cell).map(|step| step.1).filter(|&from| self.is_visited(from));
        self.expanding = unfinished.or(sources.next().filter(|_| sources.next().is_none()));
        is_due
    }

    fn is_beside_last(&self, cell: Cell) -> bool {
        self.visited.last().is_some_and(|&last| self.graph.way_between(last, cell).is_some())
    }

    fn exit_in_reach(&mut self) -> Option<Cell> {
        let (least, _) = self.due()?;
        let last = *self.visited.last()?;
        let beside = self.graph.steps(last).map(|step| step.1).find(|&to| self.graph.is_goal(to));
        let waiting = self.waiting.iter().map(|&Reverse(waiting)| waiting);
        let mut due = waiting.filter(|&(rank, cell)| rank <= least + ROUNDING && self.graph.is_goal(cell));
        beside.or_else(|| Some(due.next()?.1)).filter(|&cell| self.is_waiting(cell))
    }

    /// Recursion leaves a cell, or one after it, only when all its neighbours are visited.
    fn allows_retreat(&mut self, role: Role, node: Node) -> bool {
        let deepest = self.due().map_or(0, |(_, cell)| self.nodes[&cell].parent);
        match role {
            Role::Leaves => deepest < node.visit,
            Role::ReturnsTo => deepest <= node.visit,
            Role::Visit | Role::Remark => true,
        }
    }

    /// Whether a visited cell has this one beside it, and cannot go there.
    fn is_look(&self, cell: Cell) -> bool {
        let is_shut = self.graph.maze.tile(cell) == Tile::Wall
            || self.graph.is_in_rooms
            || self.graph.blind_spot.is_some();
        let hides_way = |way: Heading| self.graph.blind_spot == Some(BlindSpot::Direction(way.opposite()));
        is_shut
            && neighbours(self.graph.maze)
                .iter()
                .any(|&way| self.is_visited(self.graph.beside(cell, way)) && !hides_way(way))
    }

    fn note_precedence(&self, node: Node, line: u32, precedence: &mut Precedence) {
        let parent = self.visited[node.parent as usize - 1];
        for (way, to, _) in self.graph.steps(parent).filter(|step| step.0 != node.way) {
            if self.nodes.get(&to).is_some_and(|other| other.visit == 0 && other.parent == node.parent) {
                precedence.note(node.way, way, line);
            }
        }
    }

    fn departure(&mut self, entry: Entry, before: &[Entry]) -> Departure {
        let maze = self.graph.maze;
        let is_cut_off = !self.nodes.contains_key(&entry.cell);
        // A search that walks through a wall went wrong where it entered it.
        let is_wall = |it: &&Entry| maze.tile(it.cell) == Tile::Wall;
        let wall =
            before.iter().rev().take(4).take_while(is_wall).find(|wall| follows(maze, wall.cell, entry.cell));
        let entry = *wall.filter(|_| is_cut_off).unwrap_or(&entry);
        let kind = match entry.role {
            _ if !maze.contains(entry.cell) => EntryKind::Outside,
            _ if maze.tile(entry.cell) == Tile::Wall => EntryKind::Wall,
            Role::Leaves | Role::ReturnsTo => EntryKind::Retreat,
            Role::Visit | Role::Remark => EntryKind::Visit,
        };
        let due = self.due().map(|(_, cell)| {
            (self.visited[self.nodes[&cell].parent as usize - 1], self.nodes[&cell].way, cell)
        });
        Departure { entry, kind, due, is_cut_off }
    }

    async fn way_to(&self, last: Cell, meter: &Meter) -> Vec<Heading> {
        let mut moves = Vec::from_iter(self.graph.way_out(last));
        let mut node = self.nodes[&last];
        while node.parent > 0 {
            moves.extend(std::iter::repeat_n(node.way, self.graph.stride()));
            node = self.nodes[&self.visited[node.parent as usize - 1]];
            meter.spend(2).await;
        }
        moves.extend(self.graph.way_in());
        moves.reverse();
        moves
    }
}
