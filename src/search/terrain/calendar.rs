//! A priority queue for ranks that never fall, and never leap by more than a known amount.
//!
//! Ranks are filed unsorted in a ring of buckets, and a bucket is sorted only when its turn comes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::rules::Cost;

const BUCKETS: usize = 256;

/// A rank and a cell's place.
pub type Item = (Cost, u32);

pub struct Calendar {
    /// A rank shifted by this is the number of its bucket.
    shift: u32,
    ring: Box<[Vec<Item>; BUCKETS]>,
    /// A bit for each bucket of the ring that has items.
    filled: [u64; BUCKETS / 64],
    /// The last rank taken.
    rank: Cost,
    /// That rank's bucket, with the least last; and those that came too late for it.
    sorted: Vec<Item>,
    late: BinaryHeap<Reverse<Item>>,
}

impl Calendar {
    pub fn new(first: Item, longest_leap: Cost) -> Self {
        Self {
            shift: (longest_leap / (BUCKETS as Cost - 2) + 1).next_power_of_two().ilog2(),
            ring: Box::new([const { Vec::new() }; BUCKETS]),
            filled: [0; BUCKETS / 64],
            rank: first.0,
            sorted: vec![first],
            late: BinaryHeap::new(),
        }
    }

    /// Of equal ranks the newest goes first, which in A* is the nearest to the end.
    #[inline(always)]
    pub fn push(&mut self, item: Item) {
        if item.0 == self.rank {
            self.sorted.push(item);
        } else if item.0 >> self.shift == self.rank >> self.shift {
            self.late.push(Reverse(item));
        } else {
            let bucket = (item.0 >> self.shift) as usize % BUCKETS;
            self.ring[bucket].push(item);
            self.filled[bucket / 64] |= 1 << (bucket % 64);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        if self.sorted.is_empty() && self.late.is_empty() {
            self.turn_page()?;
        }
        let is_late =
            self.late.peek().is_some_and(|late| self.sorted.last().is_none_or(|next| late.0.0 < next.0));
        let (rank, place) = if is_late { self.late.pop()?.0 } else { self.sorted.pop()? };
        self.rank = rank;
        Some(place)
    }

    fn turn_page(&mut self) -> Option<()> {
        let from = (self.rank >> self.shift) as usize % BUCKETS;
        let words = self.filled.len();
        // The first word comes twice: from `from` on, and in the end whole.
        let bucket = (0..=words).find_map(|step| {
            let word = (from / 64 + step) % words;
            let bits = self.filled[word] & u64::MAX << if step == 0 { from % 64 } else { 0 };
            (bits != 0).then(|| 64 * word + bits.trailing_zeros() as usize)
        })?;
        self.filled[bucket / 64] &= !(1 << (bucket % 64));
        std::mem::swap(&mut self.sorted, &mut self.ring[bucket]);
        self.sorted.sort_unstable_by_key(|&(rank, _)| Reverse(rank));
        Some(())
    }

    pub fn bytes(&self) -> usize {
        let rooms = self.ring.iter().chain([&self.sorted]).map(Vec::capacity);
        (rooms.sum::<usize>() + self.late.capacity()) * size_of::<Item>()
    }
}
