//! A hash index of things that are stored elsewhere. It grows a shard at a time, because rehashing
//! millions of entries at once would stall the page.

use hashbrown::HashTable;

const SHARDS: usize = 64;

/// A thing's digest and its number.
type Entry = (u32, u32);

pub struct Table(Box<[HashTable<Entry>; SHARDS]>);

impl Default for Table {
    fn default() -> Self {
        Self(Box::new([const { HashTable::new() }; SHARDS]))
    }
}

impl Table {
    /// The number of the thing with this digest that `is_it` agrees to.
    #[inline]
    pub fn find(&self, digest: u32, is_it: impl Fn(u32) -> bool) -> Option<u32> {
        let is_it = |&(other, number): &Entry| other == digest && is_it(number);
        self.0[shard(digest)].find(widen(digest), is_it).map(|&(_, number)| number)
    }

    pub fn insert(&mut self, digest: u32, number: u32) {
        self.0[shard(digest)].insert_unique(widen(digest), (digest, number), |&(digest, _)| widen(digest));
    }

    /// With as much again for the storage that was outgrown, which an allocator may be unable to reuse.
    pub fn bytes(&self) -> usize {
        2 * self.0.iter().map(HashTable::allocation_size).sum::<usize>()
    }
}

/// A shard reads the top seven bits and the bottom ones, so those between them choose it.
fn shard(digest: u32) -> usize {
    (digest >> 19) as usize % SHARDS
}

fn widen(digest: u32) -> u64 {
    u64::from(digest) << 32 | u64::from(digest)
}
