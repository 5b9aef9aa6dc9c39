//! Everywhere that one box can be taken while the others stand still.
//!
//! The person can walk from one side of a box to another just when both sides lie in one biconnected
//! block of the floor without that box. So one depth-first pass answers for every place of the box.

use super::floor::{Floor, SIDES, Side, Spot, WALL, each_side};

/// A search from the end pulls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gait {
    Push,
    Pull,
}

impl Gait {
    pub fn reversed(self) -> Self {
        if self == Self::Push { Self::Pull } else { Self::Push }
    }
}

/// One box taken any distance, after which the person stands at `person`.
#[derive(Clone, Copy)]
pub struct Haul {
    pub from: u16,
    pub to: u16,
    pub person: u16,
}

impl Haul {
    pub fn new(from: Spot, to: Spot, person: Spot) -> Self {
        Self { from: from as u16, to: to as u16, person: person as u16 }
    }

    pub fn applied_to(self, boxes: &[Spot]) -> Vec<Spot> {
        boxes.iter().map(|&spot| if spot == Spot::from(self.from) { self.to.into() } else { spot }).collect()
    }
}

/// A place to which the box can be taken.
#[derive(Clone, Copy)]
pub struct Stop {
    pub spot: Spot,
    /// A bit for each side of it to which the person can then walk.
    pub sides: u8,
    /// Where the person stands on arriving.
    pub side: Side,
    pub steps: u16,
    /// The number of the stop before.
    pub previous: usize,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    /// From 1, in the order of the depth-first pass.
    rank: u16,
    /// The block of the edge by which the pass came here.
    block: u16,
    /// The sides with which the box has stopped here.
    stopped: u8,
}

#[derive(Default)]
pub struct Travel {
    visits: Vec<Visit>,
    visited: u16,
    /// The spots whose block is not known yet.
    open: Vec<Spot>,
    /// Nearest first, beginning with where the box stands.
    pub stops: Vec<Stop>,
}

impl Travel {
    /// Takes a box from any of `starts`, each with the person's sides, over spots that are `allowed`.
    /// `blocked` must not hold that box.
    pub fn explore(
        &mut self,
        floor: &Floor,
        blocked: &[bool],
        allowed: &[bool],
        gait: Gait,
        starts: &[(Spot, u8)],
    ) {
        self.visits.clear();
        self.visits.resize(floor.spots(), Visit::default());
        self.visited = 0;
        self.stops.clear();
        for &(spot, sides) in starts {
            if self.visits[spot].rank == 0 {
                self.find_blocks(floor, blocked, spot);
                self.open.clear();
            }
            let sides = SIDES.iter().filter(|&side| sides >> side & 1 == 1);
            let sides = sides.fold(0, |all, &side| all | self.sides_joined_to(floor, spot, side));
            self.visits[spot].stopped |= sides;
            self.stops.push(Stop { spot, sides, side: 0, steps: 0, previous: 0 });
        }
        let mut previous = 0;
        while let Some(&Stop { spot, sides, steps, .. }) = self.stops.get(previous) {
            each_side(
                #[inline(always)]
                |side| {
                    let to = floor.beside(spot, if gait == Gait::Push { side ^ 1 } else { side });
                    if sides >> side & 1 == 1
                        && allowed[to]
                        && !blocked[to]
                        && !blocked[floor.beside(to, side)]
                        && self.visits[to].stopped >> side & 1 == 0
                    {
                        let sides = self.sides_joined_to(floor, to, side);
                        self.visits[to].stopped |= sides;
                        self.stops.push(Stop { spot: to, sides, side, steps: steps + 1, previous });
                    }
                },
            );
            previous += 1;
        }
    }

    /// About the work that `explore` did.
    pub fn work(&self) -> usize {
        usize::from(self.visited) + 2 * self.stops.len()
    }

    /// Into how many regions a box on `spot` cuts the one that it stands in.
    #[inline]
    pub fn pieces_at(&self, floor: &Floor, spot: Spot) -> usize {
        let [a, b, c, d] = self.blocks(floor, spot);
        usize::from(a != 0)
            + usize::from(b != 0 && b != a)
            + usize::from(c != 0 && c != a && c != b)
            + usize::from(d != 0 && d != a && d != b && d != c)
    }

    /// Hopcroft and Tarjan's method. Gives the lowest rank that an edge from this spot's subtree leads to.
    fn find_blocks(&mut self, floor: &Floor, blocked: &[bool], spot: Spot) -> u16 {
        self.visited += 1;
        let rank = self.visited;
        self.visits[spot].rank = rank;
        self.open.push(spot);
        let mut lowest = rank;
        each_side(
            #[inline(always)]
            |side| {
                let next = floor.beside(spot, side);
                if blocked[next] {
                    return;
                } else if self.visits[next].rank != 0 {
                    lowest = lowest.min(self.visits[next].rank);
                    return;
                }
                let first = self.open.len();
                let below = self.find_blocks(floor, blocked, next);
                lowest = lowest.min(below);
                if below >= rank {
                    self.open.drain(first..).for_each(|member| self.visits[member].block = next as u16);
                }
            },
        );
        lowest
    }

    /// Of the edge from `spot` to that side, or 0 if it is blocked.
    #[inline(always)]
    fn block(&self, floor: &Floor, spot: Spot, side: Side) -> u16 {
        let (here, there) = (self.visits[spot], self.visits[floor.beside(spot, side)]);
        match there.rank {
            0 => WALL as u16,
            rank if rank > here.rank => there.block,
            _ => here.block,
        }
    }

    /// Spelled out, because the page's build unrolls no loop.
    #[inline(always)]
    fn blocks(&self, floor: &Floor, spot: Spot) -> [u16; 4] {
        [
            self.block(floor, spot, 0),
            self.block(floor, spot, 1),
            self.block(floor, spot, 2),
            self.block(floor, spot, 3),
        ]
    }

    #[inline(always)]
    fn sides_joined_to(&self, floor: &Floor, spot: Spot, side: Side) -> u8 {
        let blocks = self.blocks(floor, spot);
        let joined = |other: Side| u8::from((blocks[other] != 0) & (blocks[other] == blocks[side])) << other;
        joined(0) | joined(1) | joined(2) | joined(3)
    }
}
