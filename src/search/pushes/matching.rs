//! The cheapest way to give each plate a box of its own, by the Hungarian method.

use super::tables::{MOST_BOXES, NEVER, pushes_in};
use crate::job::Buffer;

/// Dearer than any matching that exists: a box needs fewer than 2^16 pushes.
const UNMATCHED: i32 = (MOST_BOXES as i32) << 16;

const FREE: u8 = u8::MAX;

/// Boxes against places: first the plates, then a place that costs nothing for each spare box.
pub struct Matching<'a> {
    plates: &'a [Buffer<u16>],
    cells: Vec<u32>,
    costs: [[i32; MOST_BOXES]; MOST_BOXES],
    pairs: Pairs,
}

/// The pairs made so far, with prices which prove that no others would be cheaper.
#[derive(Clone, Copy)]
struct Pairs {
    owners: [u8; MOST_BOXES],
    prices: [i32; MOST_BOXES],
}

impl<'a> Matching<'a> {
    pub fn new(plates: &'a [Buffer<u16>]) -> Self {
        Self { plates, cells: Vec::new(), costs: Default::default(), pairs: Pairs::NONE }
    }

    /// Matches the boxes at `cells`, and gives the pushes that they need.
    pub fn solve(&mut self, cells: impl Iterator<Item = u32>) -> u32 {
        self.cells.clear();
        self.cells.extend(cells);
        let mut pairs = Pairs::NONE;
        for mover in 0..self.cells.len() {
            self.put(mover, self.cells[mover]);
            self.add(&mut pairs, mover);
        }
        self.pairs = pairs;
        self.total(&pairs)
    }

    /// What `solve` would give with one box moved, for a fraction of the work.
    pub fn after(&mut self, from: u32, to: u32) -> u32 {
        let mover = self.cells.iter().position(|&cell| cell == from).expect("a box stands there");
        let row = self.costs[mover];
        let mut pairs = self.pairs;
        self.put(mover, to);
        pairs.owners.iter_mut().filter(|owner| usize::from(**owner) == mover).for_each(|owner| *owner = FREE);
        self.add(&mut pairs, mover);
        let total = self.total(&pairs);
        self.costs[mover] = row;
        total
    }

    fn put(&mut self, mover: usize, cell: u32) {
        for (cost, table) in self.costs[mover].iter_mut().zip(self.plates) {
            *cost = (pushes_in(table, cell as usize) as i32).min(UNMATCHED);
        }
    }

    fn total(&self, pairs: &Pairs) -> u32 {
        let cost = |plate: usize| self.costs[usize::from(pairs.owners[plate])][plate];
        let total: i32 = (0..self.plates.len()).map(cost).sum();
        if total >= UNMATCHED { NEVER } else { total as u32 }
    }

    /// Gives `mover` a place by the cheapest chain of boxes that give up theirs: Dijkstra over places.
    fn add(&self, pairs: &mut Pairs, mover: usize) {
        let count = self.cells.len().min(MOST_BOXES);
        let mut cheapest = [i32::MAX; MOST_BOXES];
        let mut before = [FREE; MOST_BOXES];
        let mut settled = 0_u32;
        let mut seeker = mover;
        let mut given_up = FREE;
        let mut spent = 0;
        let mut last = loop {
            let mut best = 0;
            let mut lowest = i32::MAX;
            for place in (0..count).filter(|place| settled >> place & 1 == 0) {
                let cost = spent + self.costs[seeker][place] - pairs.prices[place];
                if cost < cheapest[place] {
                    cheapest[place] = cost;
                    before[place] = given_up;
                }
                if cheapest[place] < lowest {
                    best = place;
                    lowest = cheapest[place];
                }
            }
            if pairs.owners[best] == FREE {
                break best;
            }
            settled |= 1 << best;
            seeker = pairs.owners[best].into();
            given_up = best as u8;
            spent = lowest - (self.costs[seeker][best] - pairs.prices[best]);
        };
        for place in (0..count).filter(|place| settled >> place & 1 == 1) {
            pairs.prices[place] += cheapest[place] - cheapest[last];
        }
        while before[last] != FREE {
            pairs.owners[last] = pairs.owners[usize::from(before[last])];
            last = before[last].into();
        }
        pairs.owners[last] = mover as u8;
    }
}

impl Pairs {
    const NONE: Self = Self { owners: [FREE; MOST_BOXES], prices: [0; MOST_BOXES] };
}
