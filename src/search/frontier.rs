//! The searches with a stack or a queue: one loop, in which they differ by the state that they expand next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::algorithm::Algorithm;
use super::breadth_first::way_to;
use super::estimate::Estimate;
use super::layouts::{Layout, layout_work};
use super::seen::StateNumbers;
use crate::job::{Arena, Meter};
use crate::maze::Heading;
use crate::rules::{Cost, Move, Rules, State, UNIT_COST};
use crate::trace::{Discipline, Event, Outbox, StepKind};

/// What `Discipline::rank` gives.
type Rank = Reverse<(Cost, Cost, u32)>;

/// The numbers of the nodes that wait.
enum Frontier {
    /// Nodes are numbered as they are queued, so this is the range from the oldest to the newest.
    Queue(std::ops::Range<u32>),
    Stack(Arena<u32>),
    Heap(BinaryHeap<Rank>),
}

impl Frontier {
    #[inline]
    fn pop(&mut self) -> Option<usize> {
        let number = match self {
            Self::Queue(waiting) => waiting.next(),
            Self::Stack(waiting) => waiting.pop(),
            Self::Heap(waiting) => waiting.pop().map(|Reverse((_, _, number))| number),
        };
        number.map(|number| number as usize)
    }

    /// Those that hold no `Charge`. A heap doubles, and has its old storage beside the new for a moment.
    fn bytes(&self) -> usize {
        if let Self::Heap(waiting) = self { 3 * size_of::<Rank>() * waiting.len() } else { 0 }
    }
}

struct Node {
    opened_by: Event,
    layout: Layout,
    parent: u32,
    /// The move from `parent`, which is not the opening one if a cheaper way turned up since.
    direction: Heading,
    is_expanded: bool,
}

/// The cost so far of each node, in no more bytes than it takes: the largest maze only just fits the memory limit.
enum Costs {
    Uncounted,
    Moves(Arena<u32>),
    Sums(Arena<Cost>),
}

impl Costs {
    #[inline]
    fn of(&self, node: usize) -> Cost {
        match self {
            Self::Uncounted => 0,
            Self::Moves(moves) => moves.get(node).map_or(0, |&moves| Cost::from(moves) * UNIT_COST),
            Self::Sums(sums) => sums.get(node).copied().unwrap_or(0),
        }
    }

    #[inline]
    fn push(&mut self, cost: Cost) {
        match self {
            Self::Uncounted => {}
            Self::Moves(moves) => moves.push((cost / UNIT_COST) as u32),
            Self::Sums(sums) => sums.push(cost),
        }
    }

    fn set(&mut self, node: usize, cost: Cost) {
        match self {
            Self::Uncounted => {}
            Self::Moves(moves) => moves[node] = (cost / UNIT_COST) as u32,
            Self::Sums(sums) => sums[node] = cost,
        }
    }
}

struct Search<'a> {
    rules: Rules<'a>,
    discipline: Discipline,
    marks_when_popped: bool,
    estimate: Option<Estimate>,
    outbox: Option<&'a Outbox>,
    state: State,
    layout: Layout,
    seen: StateNumbers,
    nodes: Arena<Node>,
    costs: Costs,
    frontier: Frontier,
}

/// Without an `outbox` it leaves no trace.
pub async fn frontier_search(
    rules: Rules<'_>,
    state: State,
    algorithm: Algorithm,
    outbox: Option<&Outbox>,
    meter: &Meter,
) -> Option<Vec<Heading>> {
    let discipline = algorithm.discipline();
    let mut seen = StateNumbers::default();
    let mut search = Search {
        rules,
        discipline,
        marks_when_popped: algorithm == Algorithm::StackPopped,
        estimate: match discipline {
            Discipline::LeastSum | Discipline::LeastEstimate => Some(Estimate::new(rules, meter).await),
            _ => None,
        },
        outbox,
        layout: seen.layouts.of(&state),
        state,
        seen,
        nodes: Arena::default(),
        costs: match discipline {
            Discipline::LeastCost | Discipline::LeastSum if rules.maze.is_weighted() => {
                Costs::Sums(Arena::default())
            }
            Discipline::LeastCost | Discipline::LeastSum => Costs::Moves(Arena::default()),
            _ => Costs::Uncounted,
        },
        frontier: match discipline {
            Discipline::Queue => Frontier::Queue(0..0),
            Discipline::Stack => Frontier::Stack(Arena::default()),
            _ => Frontier::Heap(BinaryHeap::new()),
        },
    };
    search.reach(Event::root(StepKind::Queue, rules.maze, search.state.at), search.layout, 0, 0);

    while let Some(number) = search.frontier.pop() {
        let nodes_before = search.nodes.len();
        if search.take(number) {
            if rules.has_escaped(&search.state) {
                let arrival =
                    |node: usize| (search.nodes[node].parent as usize, search.nodes[node].direction);
                return Some(way_to(0, number, meter, arrival).await);
            }
            for (step, cost) in rules.successors(&search.state) {
                search.follow(number, step, cost);
            }
        }
        let steps = 1 + search.nodes.len() - nodes_before;
        meter.tick(steps * layout_work(&search.state), || search.frontier.bytes()).await;
    }
    None
}

impl Search<'_> {
    /// Goes to a node's state, and says whether it is still to be expanded.
    #[inline]
    fn take(&mut self, number: usize) -> bool {
        let node = &mut self.nodes[number];
        // A node is in the heap once more for each cheaper way to it.
        if std::mem::replace(&mut node.is_expanded, true) {
            return false;
        }
        self.state.at = node.opened_by.cell(self.rules.maze);
        if node.layout != self.layout {
            self.layout = node.layout;
            self.state = self.seen.layouts.state(self.rules.maze, self.layout, self.state.at);
        }
        let is_new =
            !self.marks_when_popped || self.seen.number(self.layout, self.state.at, number) == number;
        if let Some(outbox) = self.outbox {
            let event = node.opened_by.then(StepKind::Expand);
            outbox.push(if is_new { event } else { event.repeated() });
            outbox.ledger.borrow_mut().close(number);
        }
        is_new
    }

    #[inline]
    fn follow(&mut self, parent: usize, step: Move, cost: Cost) {
        self.rules.apply(&mut self.state, step);
        let layout = if step.changes_layout() { self.seen.layouts.of(&self.state) } else { self.layout };
        let price = if self.counts_costs() { cost } else { UNIT_COST };
        self.reach(Event::new(StepKind::Queue, self.rules.maze, step), layout, parent, price);
        self.rules.revert(&mut self.state, step);
    }

    fn counts_costs(&self) -> bool {
        !matches!(self.costs, Costs::Uncounted)
    }

    /// Queues the state that the search is in, if it is new, or notes a cheaper way to it. That is not a step.
    #[inline]
    fn reach(&mut self, event: Event, layout: Layout, parent: usize, price: Cost) {
        let fresh = self.nodes.len();
        let number = match self.marks_when_popped {
            true => self.seen.word(layout, self.state.at).checked_sub(1).map_or(fresh, |old| old as usize),
            false => self.seen.number(layout, self.state.at, fresh),
        };
        if number != fresh && !self.counts_costs() {
            return;
        }
        let cost = self.costs.of(parent) + price;
        let direction = event.direction();
        let node = Node { opened_by: event, layout, parent: parent as u32, direction, is_expanded: false };
        if number == fresh {
            self.nodes.push(node);
            self.costs.push(cost);
        } else if cost < self.costs.of(number) && !self.nodes[number].is_expanded {
            self.costs.set(number, cost);
            self.nodes[number] = Node { opened_by: self.nodes[number].opened_by, ..node };
        } else {
            return;
        }

        let estimate = self.estimate.as_ref().map_or(0, |estimate| estimate.of(self.rules.maze, &self.state));
        match &mut self.frontier {
            Frontier::Queue(waiting) => waiting.end += 1,
            Frontier::Stack(waiting) => waiting.push(number as u32),
            Frontier::Heap(waiting) => {
                waiting.push(Reverse(self.discipline.rank(number as u32, cost, estimate)))
            }
        }
        match self.outbox {
            Some(outbox) if number == fresh => {
                outbox.push(event);
                outbox.ledger.borrow_mut().open(event, price, estimate);
            }
            Some(outbox) => outbox.ledger.borrow_mut().improve(number, event, price, estimate),
            None => {}
        }
    }
}
