//! The nodes that wait, lowest rank first. Among equals the newest goes first, since it is likely to be
//! nearest the end.

use std::collections::BTreeMap;

use crate::job::Arena;

/// What the nodes are ranked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    LeastCost,
    /// Goes wherever the estimate is lowest, whatever it costs to get there.
    AnyEscape,
}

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
            self.links.push((0, 0));
            self.unused = self.links.len() as u32;
        }
        let link = self.unused;
        let next = self.lists.insert(rank, link).unwrap_or(0);
        self.unused = std::mem::replace(&mut self.links[link as usize - 1], (node, next)).1;
    }

    pub fn pop(&mut self) -> Option<u32> {
        let mut list = self.lists.first_entry()?;
        let link = *list.get();
        let (node, next) = std::mem::replace(&mut self.links[link as usize - 1], (0, self.unused));
        self.rank = *list.key();
        self.unused = link;
        _ = if next == 0 { list.remove() } else { list.insert(next) };
        Some(node)
    }

    /// What the map of lists takes, whose nodes may be half empty.
    pub fn map_bytes(&self) -> usize {
        3 * size_of::<(u32, u32)>() * self.lists.len()
    }
}
