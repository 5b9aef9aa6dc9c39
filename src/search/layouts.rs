//! Compact memory of *layouts*: the part of a state that is not the person's cell.
//!
//! A layout is the keys held and the `State::changes` of boxes and coins. Each change is kept as its
//! distance from the one before, seven bits a byte, and a zero byte ends the list.

use super::table::Table;
use crate::job::Arena;
use crate::maze::{Cell, Maze};
use crate::rules::{Keys, State};

/// Where a layout's words begin: its notes, its keys, then its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout(u32);

/// Keeps each distinct layout once, beside `NOTES` words for the search's own use.
#[derive(Default)]
pub struct Layouts<const NOTES: usize = 0> {
    words: Arena<u32>,
    index: Table,
    scratch: Vec<u32>,
}

impl<const NOTES: usize> Layouts<NOTES> {
    /// The layout with these keys and these changed cells, in rising order, and whether it is new.
    pub fn intern(&mut self, keys: Keys, changed: &[u32]) -> (Layout, bool) {
        let Self { words, index, scratch } = self;
        scratch.clear();
        scratch.push(keys.0);
        pack(changed, scratch);
        let digest = index.digest(&*scratch);
        let is_it =
            |first: u32| (first as usize + NOTES..).zip(&*scratch).all(|(at, &word)| words[at] == word);
        if let Some(first) = index.find(digest, is_it) {
            return (Layout(first), false);
        }
        let first = words.len() as u32;
        index.insert(digest, first);
        for &word in [0; NOTES].iter().chain(&*scratch) {
            words.push(word);
        }
        (Layout(first), true)
    }

    pub fn of(&mut self, state: &State) -> Layout {
        self.intern(state.keys, state.changes()).0
    }

    /// The reverse of `of`.
    pub fn state(&self, maze: &Maze, layout: Layout, at: Cell) -> State {
        let mut state = State::new(maze, at, self.keys(layout));
        self.unpack(layout, |index| state.toggle_change(maze, index));
        state
    }

    /// Each is 0 at first.
    #[inline]
    pub fn note(&mut self, layout: Layout, note: usize) -> &mut u32 {
        &mut self.words[layout.0 as usize + note]
    }

    pub fn keys(&self, layout: Layout) -> Keys {
        Keys(self.words[layout.0 as usize + NOTES])
    }

    /// Visits the layout's changed cells.
    pub fn unpack(&self, layout: Layout, mut visit: impl FnMut(u32)) {
        let mut next = 0;
        let mut shift = 0;
        for at in layout.0 as usize + NOTES + 1.. {
            for byte in self.words[at].to_le_bytes() {
                if byte == 0 {
                    return;
                }
                next += u32::from(byte & 127) << shift;
                shift += 7;
                if byte < 128 {
                    shift = 0;
                    visit(next - 1);
                }
            }
        }
    }
}

/// The work of handling a state's layout once, in a meter's units.
#[inline]
pub fn layout_work(state: &State) -> usize {
    1 + state.changes().len() / 4
}

fn pack(changed: &[u32], words: &mut Vec<u32>) {
    let mut next = 0;
    let mut word = 0;
    let mut shift = 0;
    for &cell in changed {
        let mut gap = cell + 1 - next;
        next = cell + 1;
        while gap > 0 {
            word |= (gap & 127 | u32::from(gap > 127) << 7) << shift;
            gap >>= 7;
            shift = (shift + 8) % u32::BITS;
            if shift == 0 {
                words.push(std::mem::take(&mut word));
            }
        }
    }
    words.push(word);
}
