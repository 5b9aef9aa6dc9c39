//! Compact memory of the keys and boxes that a search has met.
//!
//! A layout names its boxes by the cells that differ from the start, so its size follows the boxes that have
//! moved, however many there are. Each such cell is kept as its distance from the one before, seven bits a
//! byte, and a zero byte ends the list.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use crate::rules::Keys;
use crate::search::arena::Arena;
use crate::search::table::Table;

/// Where a layout's words begin: its newest node, its pushes left, its keys, then its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout(u32);

const HEADER: usize = 2;

#[derive(Default)]
pub struct Layouts {
    words: Arena<u32>,
    index: Table,
    hasher: DefaultHashBuilder,
    scratch: Vec<u32>,
}

impl Layouts {
    /// The layout with these keys and these changed cells, in rising order, and whether it is new.
    pub fn intern(&mut self, keys: Keys, changed: &[u32]) -> (Layout, bool) {
        let Self { words, index, hasher, scratch } = self;
        scratch.clear();
        scratch.push(keys.0);
        pack(changed, scratch);
        let digest = hasher.hash_one(&*scratch) as u32;
        let is_it =
            |first: u32| (first as usize + HEADER..).zip(&*scratch).all(|(at, &word)| words[at] == word);
        if let Some(first) = index.find(digest, is_it) {
            return (Layout(first), false);
        }
        let first = words.len() as u32;
        index.insert(digest, first);
        for &word in [0; HEADER].iter().chain(&*scratch) {
            words.push(word);
        }
        (Layout(first), true)
    }

    /// The node most recently made with this layout, or 0.
    pub fn newest_node(&mut self, layout: Layout) -> &mut u32 {
        &mut self.words[layout.0 as usize]
    }

    /// The bound on the pushes that are still needed.
    pub fn pushes_left(&mut self, layout: Layout) -> &mut u32 {
        &mut self.words[layout.0 as usize + 1]
    }

    pub fn keys(&self, layout: Layout) -> Keys {
        Keys(self.words[layout.0 as usize + HEADER])
    }

    /// Adds the layout's changed cells to `changed`.
    pub fn unpack(&self, layout: Layout, changed: &mut Vec<u32>) {
        let (mut next, mut gap, mut shift) = (0, 0, 0);
        for at in layout.0 as usize + HEADER + 1.. {
            for byte in self.words[at].to_le_bytes() {
                if byte == 0 {
                    return;
                }
                gap |= u32::from(byte & 127) << shift;
                shift += 7;
                if byte < 128 {
                    (next, gap, shift) = (next + gap, 0, 0);
                    changed.push(next - 1);
                }
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.words.bytes() + self.index.bytes()
    }
}

fn pack(changed: &[u32], words: &mut Vec<u32>) {
    let (mut next, mut word, mut shift) = (0, 0, 0);
    for &cell in changed {
        let mut gap = cell + 1 - next;
        next = cell + 1;
        while gap > 0 {
            word |= (gap & 127 | u32::from(gap > 127) << 7) << shift;
            (gap, shift) = (gap >> 7, shift + 8);
            if shift == u32::BITS {
                words.push(word);
                (word, shift) = (0, 0);
            }
        }
    }
    words.push(word);
}
