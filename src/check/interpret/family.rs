//! The kinds of search that a log can come from. Each is a rank for the cells that wait; ties are the program's.

use crate::maze::{Cell, Heading};
use crate::rules::{Cost, UNIT_COST};
use crate::search::Algorithm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Recursion, or a stack that marks a cell when it is popped.
    Depth,
    Queue,
    Stack,
    LeastCost,
    LeastSum(Estimate),
    LeastEstimate(Estimate),
    /// Any search that prints the cells as it adds them, and so all of one cell's neighbours together.
    Discovery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimate {
    Manhattan,
    Euclid,
    /// The cost over bare floor under the maze's rules.
    Own,
}

impl Family {
    /// The plainest first.
    pub const ALL: [Self; 11] = [
        Self::Depth,
        Self::Queue,
        Self::Stack,
        Self::LeastCost,
        Self::LeastSum(Estimate::Manhattan),
        Self::LeastSum(Estimate::Own),
        Self::LeastSum(Estimate::Euclid),
        Self::LeastEstimate(Estimate::Manhattan),
        Self::LeastEstimate(Estimate::Own),
        Self::LeastEstimate(Estimate::Euclid),
        Self::Discovery,
    ];

    pub fn algorithms(self) -> &'static [Algorithm] {
        match self {
            Self::Depth => &[Algorithm::Backtrack, Algorithm::StackPopped],
            Self::Queue => &[Algorithm::Bfs],
            Self::Stack => &[Algorithm::Stack],
            Self::LeastCost => &[Algorithm::Dijkstra],
            Self::LeastSum(_) => &[Algorithm::AStar],
            Self::LeastEstimate(_) => &[Algorithm::Greedy],
            Self::Discovery => &[],
        }
    }

    /// Whether the order of directions settles all its ties.
    pub fn follows_order(self) -> bool {
        matches!(self, Self::Depth | Self::Queue | Self::Stack)
    }

    /// Whether it may work out the distance to every cell before it reads off the way.
    pub fn may_pass_exit(self) -> bool {
        matches!(self, Self::Queue | Self::LeastCost | Self::Discovery)
    }

    /// For a cell that visit number `parent` found at this `cost`. The least goes first.
    pub fn rank(self, parent: usize, cost: Cost, estimate: &dyn Fn(Estimate) -> Cost) -> Cost {
        // Counts are scaled like costs, which tie if they differ by no more than rounding.
        let count = parent as Cost * UNIT_COST;
        match self {
            Self::Depth | Self::Stack => Cost::MAX / 2 - count,
            Self::Queue | Self::Discovery => count,
            Self::LeastCost => cost,
            Self::LeastSum(kind) => cost + estimate(kind),
            Self::LeastEstimate(kind) => estimate(kind),
        }
    }
}

impl Estimate {
    /// `diagonal` is what a step along a row and a column at once costs.
    pub fn between(self, one: Cell, other: Cell, diagonal: Cost) -> Cost {
        let rows = one.row.abs_diff(other.row) as Cost;
        let cols = one.col.abs_diff(other.col) as Cost;
        match self {
            Self::Manhattan => (rows + cols) * UNIT_COST,
            Self::Euclid => (((rows * rows + cols * cols) as f64).sqrt() * UNIT_COST as f64) as Cost,
            Self::Own => {
                rows.min(cols) * diagonal.min(2 * UNIT_COST) + rows.abs_diff(cols) * diagonal.min(UNIT_COST)
            }
        }
    }
}

/// For each two directions, the first line at which a log takes the one while the other waits, or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Precedence([[u32; 8]; 8]);

impl Precedence {
    pub fn note(&mut self, taken: Heading, waiting: Heading, line: u32) {
        let first = &mut self.0[taken as usize][waiting as usize];
        *first = if *first == 0 { line } else { *first };
    }

    /// The first line that goes against `order`, the direction taken there, and the one that was due.
    pub fn breach(&self, order: &[Heading], is_reversed: bool) -> Option<(u32, Heading, Heading)> {
        let pairs = (0..order.len()).flat_map(|late| (0..late).map(move |early| (order[late], order[early])));
        let pairs = pairs.map(|(late, early)| if is_reversed { (early, late) } else { (late, early) });
        pairs
            .map(|(taken, due)| (self.0[taken as usize][due as usize], taken, due))
            .filter(|it| it.0 > 0)
            .min()
    }
}
