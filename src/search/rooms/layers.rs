//! A* from room to room. A step towards the goal leaves a room's estimate as it is, and a step away adds two. So the
//! rooms of one estimate are a layer, and need no order among them.

use super::lattice::{Lattice, Rooms, SURVEYED, Unsuited};
use crate::job::{BATCH, Buffer};
use crate::maze::Heading;
use crate::search::field::{WAY_BITS, WAYS};

/// Few, because space is cleared for all that they may add, which a short search would notice.
pub const ROOMS: usize = BATCH / 4;

/// A waiting room's index, above the way back from it.
type Item = u32;

/// Items are written before it is known whether they count, so there is room beyond `len`.
struct Layer {
    items: Buffer<Item>,
    len: usize,
}

impl Layer {
    fn reserve(&mut self, more: usize) {
        if self.items.len() < self.len + more {
            let mut items = vec![0; 2 * self.len + more];
            items[..self.len].copy_from_slice(&self.items[..self.len]);
            self.items = items.into();
        }
    }
}

pub struct Search<'a> {
    lattice: &'a Lattice,
    /// Once reached, a room holds a tag for its layer, above every way back that is as short as any.
    rooms: Rooms,
    /// For each set of ways, what an item gains by each of them.
    steps: [[Item; 4]; 1 << WAY_BITS],
    /// By their estimates modulo three. Odd and even estimates both occur only after a start in a doorway.
    layers: [Layer; 3],
    estimate: usize,
    /// How many items of that layer are done.
    head: usize,
}

impl<'a> Search<'a> {
    pub fn new(lattice: &'a Lattice, rooms: Rooms) -> Self {
        let mut steps = [[0; 4]; 1 << WAY_BITS];
        for ways in 1..steps.len() {
            let heading = Heading::STRAIGHT[ways.trailing_zeros() as usize];
            let step = (lattice.offset(heading) as Item) << WAY_BITS | 1 << heading.opposite() as u32;
            let [second, third, fourth, _] = steps[ways & (ways - 1)];
            steps[ways] = [step, second, third, fourth];
        }
        let layers = [(); 3].map(|()| Layer { items: Vec::new().into(), len: 0 });
        Self { lattice, rooms, steps, layers, estimate: usize::MAX, head: 0 }
    }

    /// There can be two such rooms, whose estimates differ by one.
    pub fn begin_at(&mut self, room: usize, way_back: u32, estimate: usize) {
        debug_assert_eq!(self.layers[estimate % 3].len, 0);
        let items = vec![(room as Item) << WAY_BITS | way_back].into();
        self.layers[estimate % 3] = Layer { items, len: 1 };
        self.estimate = self.estimate.min(estimate);
    }

    #[inline(always)]
    fn mark(&self, room: usize) -> u16 {
        u16::from_le_bytes(self.rooms.as_chunks().0[room])
    }

    #[inline(always)]
    pub fn has_reached(&self, room: usize) -> bool {
        (1..SURVEYED).contains(&self.mark(room))
    }

    /// Of a room that has been reached.
    #[inline(always)]
    pub fn ways_back(&self, room: usize) -> u32 {
        u32::from(self.mark(room)) & WAYS
    }

    /// Takes `ROOMS` items, and says whether there is more to do. The goal's layer is finished too, since it may
    /// hold other ways that are as short.
    pub fn advance(&mut self, goal: usize) -> Result<bool, Unsuited> {
        let now = &mut self.layers[self.estimate % 3];
        if self.head > now.len / 2 {
            now.items.copy_within(self.head..now.len, 0);
            now.len -= std::mem::take(&mut self.head);
        }
        self.layers.iter_mut().for_each(|layer| layer.reserve(3 * ROOMS + 3));
        let mut left = ROOMS;
        loop {
            left -= self.take_from_layer(left)?;
            if left == 0 {
                return Ok(true);
            }
            self.layers[self.estimate % 3].len = 0;
            self.head = 0;
            self.estimate += if self.layers[(self.estimate + 1) % 3].len == 0 { 2 } else { 1 };
            if self.has_reached(goal) || self.layers[self.estimate % 3].len == 0 {
                return Ok(false);
            }
        }
    }

    /// Gives how many items it took, which is fewer than `count` only if the layer is finished.
    #[inline(always)]
    fn take_from_layer(&mut self, count: usize) -> Result<usize, Unsuited> {
        let [first, second, third] = &mut self.layers;
        let (now, later) = match self.estimate % 3 {
            0 => (first, third),
            1 => (second, first),
            _ => (third, second),
        };
        // A room is met again within two layers, so three bits tell them apart.
        let tag = (8 | self.estimate as u32 & 7) << WAY_BITS;
        let rooms = self.rooms.as_chunks_mut().0;
        let (now_items, later_items) = (&mut now.items[..], &mut later.items[..]);
        let (mut head, mut now_len, mut later_len) = (self.head, now.len, later.len);
        let last = head + count;
        while head < now_len && head < last {
            let item = now_items[head];
            let index = (item >> WAY_BITS) as usize;
            let mark = u32::from(u16::from_le_bytes(rooms[index]));
            let back = item & WAYS;
            if mark < u32::from(SURVEYED) {
                if mark == 0 {
                    self.lattice.survey(rooms, index)?;
                } else {
                    rooms[index][0] |= if mark & !WAYS == tag { back as u8 } else { 0 };
                    head += 1;
                }
                continue;
            }
            head += 1;
            rooms[index] = ((tag | back) as u16).to_le_bytes();
            let (nearer, further) = (mark & !back & WAYS, mark >> WAY_BITS & !back & WAYS);
            push::<2>(&mut now_items[now_len..], item - back, &self.steps[nearer as usize]);
            // Only the goal can have four, and the search ends before their layer.
            push::<3>(&mut later_items[later_len..], item - back, &self.steps[further as usize]);
            now_len += nearer.count_ones() as usize;
            later_len += further.count_ones() as usize;
        }
        now.len = now_len;
        later.len = later_len;
        Ok(head - std::mem::replace(&mut self.head, head))
    }
}

/// The processor cannot guess how many ways there are, so `MOST` are written whether they exist or not.
#[inline(always)]
fn push<const MOST: usize>(free: &mut [Item], from: Item, [first, second, third, _]: &[Item; 4]) {
    let slots: &mut [Item; MOST] = free.first_chunk_mut().expect("it was reserved");
    slots[0] = from.wrapping_add(*first);
    slots[1] = from.wrapping_add(*second);
    if let Some(slot) = slots.get_mut(2) {
        *slot = from.wrapping_add(*third);
    }
}
