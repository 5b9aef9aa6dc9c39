//! A hash index of things that are stored elsewhere. It grows a shard at a time, because rehashing
//! millions of entries at once would stall the page.

use std::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::job::Charge;

const SHARDS: usize = 64;

/// A thing's digest and its number.
type Slot = (u32, u32);

pub struct Table {
    shards: Box<[HashTable<Slot>; SHARDS]>,
    hasher: DefaultHashBuilder,
    charge: Charge,
}

impl Default for Table {
    fn default() -> Self {
        let shards = Box::new([const { HashTable::new() }; SHARDS]);
        Self { shards, hasher: DefaultHashBuilder::default(), charge: Charge::default() }
    }
}

impl Table {
    #[inline]
    pub fn digest(&self, thing: impl Hash) -> u32 {
        self.hasher.hash_one(thing) as u32
    }

    /// The number of the thing with this digest that `is_it` agrees to.
    #[inline]
    pub fn find(&self, digest: u32, is_it: impl Fn(u32) -> bool) -> Option<u32> {
        let is_it = |&(other, number): &Slot| other == digest && is_it(number);
        self.shards[shard(digest)].find(widen(digest), is_it).map(|&(_, number)| number)
    }

    pub fn insert(&mut self, digest: u32, number: u32) {
        let shard = &mut self.shards[shard(digest)];
        let capacity = shard.capacity();
        shard.insert_unique(widen(digest), (digest, number), |&(digest, _)| widen(digest));
        // Twice an entry's share, for the storage that was outgrown, which an allocator may be unable to reuse.
        self.charge.add((shard.capacity() - capacity) * 2 * (size_of::<Slot>() + 2));
    }
}

/// A shard reads the top seven bits and the bottom ones, so those between them choose it.
fn shard(digest: u32) -> usize {
    (digest >> 19) as usize % SHARDS
}

fn widen(digest: u32) -> u64 {
    u64::from(digest) << 32 | u64::from(digest)
}
