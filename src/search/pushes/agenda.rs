//! The nodes that wait, lowest rank first. Among equals the newest goes first, since it is likely to be
//! nearest the end.

use std::collections::BTreeMap;

use crate::search::arena::{Arena, doubling_bytes};

#[derive(Default)]
pub struct Agenda {
    /// The first link of each rank's list.
    lists: BTreeMap<u32, u32>,
    /// A node and the next link. Links count from 1, and 0 ends a list.
    links: Arena<(u32, u32)>,
    /// The list of links to use again.
    unused: u32,
    /// The rank of the node last taken.
    pub rank: u32,
}

impl Agenda {
    pub fn push(&mut self, rank: u32, node: u32) {
        if self.unused == 0 {
            self.unused = self.links.push((0, 0)) as u32 + 1;
        }
        let (link, next) = (self.unused, self.lists.insert(rank, self.unused).unwrap_or(0));
        (_, self.unused) = std::mem::replace(&mut self.links[link as usize - 1], (node, next));
    }

    pub fn pop(&mut self) -> Option<u32> {
        let mut list = self.lists.first_entry()?;
        let link = *list.get();
        let (node, next) = std::mem::replace(&mut self.links[link as usize - 1], (0, self.unused));
        (self.rank, self.unused) = (*list.key(), link);
        _ = if next == 0 { list.remove() } else { list.insert(next) };
        Some(node)
    }

    pub fn bytes(&self) -> usize {
        self.links.bytes() + doubling_bytes::<(u32, u32)>(self.lists.len())
    }
}
