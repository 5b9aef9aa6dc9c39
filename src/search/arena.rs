//! A list that grows in chunks. Doubling a `Vec` of hundreds of megabytes would stall the page and, for a
//! moment, need three times the memory.

use std::ops::{Index, IndexMut, Range};

const CHUNK: usize = 1 << 15;

pub struct Arena<T> {
    chunks: Vec<Vec<T>>,
    len: usize,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { chunks: Vec::new(), len: 0 }
    }
}

impl<T> Arena<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns the item's index.
    #[inline]
    pub fn push(&mut self, item: T) -> usize {
        if self.len.is_multiple_of(CHUNK) {
            self.chunks.push(Vec::with_capacity(if self.len == 0 { 0 } else { CHUNK }));
        }
        self.chunks[self.len / CHUNK].push(item);
        self.len += 1;
        self.len - 1
    }

    /// The items in `range`, a chunk at a time, which is much faster than indexing each.
    pub fn slices(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = &[T]> {
        (range.start / CHUNK..range.end.div_ceil(CHUNK)).map(move |chunk| {
            let first = chunk * CHUNK;
            &self.chunks[chunk][range.start.saturating_sub(first)..(range.end - first).min(CHUNK)]
        })
    }

    pub fn bytes(&self) -> usize {
        self.len * size_of::<T>()
    }
}

impl<T> Index<usize> for Arena<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.chunks[index / CHUNK][index % CHUNK]
    }
}

impl<T> IndexMut<usize> for Arena<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.chunks[index / CHUNK][index % CHUNK]
    }
}

/// The most that a doubling container needs for `len` items: the old storage and the new, side by side.
pub fn doubling_bytes<T>(len: usize) -> usize {
    len.saturating_mul(3 * (size_of::<T>() + 1))
}
