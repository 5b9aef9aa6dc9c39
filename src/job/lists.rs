//! Lists for millions of items, which count against the memory limit and never stall. Doubling a `Vec` of
//! hundreds of megabytes would block the page and, for a moment, need three times the memory.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut, Index, IndexMut, Range};

use super::memory::Charge;
use super::meter::{BATCH, Meter};

const CHUNK: usize = 1 << 15;

/// A list that grows in chunks.
pub struct Arena<T> {
    full: Vec<Vec<T>>,
    last: Vec<T>,
    charge: Charge,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { full: Vec::new(), last: Vec::new(), charge: Charge::default() }
    }
}

impl<T> Arena<T> {
    #[inline]
    pub fn len(&self) -> usize {
        self.full.len() * CHUNK + self.last.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        if self.last.len() == CHUNK {
            self.add_chunk();
        }
        self.last.push(item);
    }

    #[cold]
    fn add_chunk(&mut self) {
        self.full.push(std::mem::replace(&mut self.last, Vec::with_capacity(CHUNK)));
        self.charge.set(self.len() * size_of::<T>());
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        if self.last.is_empty() {
            self.last = self.full.pop()?;
            self.charge.set(self.len() * size_of::<T>());
        }
        self.last.pop()
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        (index < self.len()).then(|| &self[index])
    }

    #[inline]
    pub fn last(&self) -> Option<&T> {
        self.last.last().or_else(|| self.full.last()?.last())
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.slices(0..self.len()).flatten()
    }

    /// The items in `range`, a chunk at a time, which is much faster than indexing each.
    pub fn slices(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = &[T]> {
        (range.start / CHUNK..range.end.div_ceil(CHUNK)).map(move |chunk| {
            let first = chunk * CHUNK;
            let items = self.full.get(chunk).unwrap_or(&self.last);
            &items[range.start.saturating_sub(first)..(range.end - first).min(CHUNK)]
        })
    }
}

impl<T> Index<usize> for Arena<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.full.get(index / CHUNK).unwrap_or(&self.last)[index % CHUNK]
    }
}

impl<T> IndexMut<usize> for Arena<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.full.get_mut(index / CHUNK).unwrap_or(&mut self.last)[index % CHUNK]
    }
}

/// First in, first out.
pub struct Queue<T> {
    /// The oldest items, of which `taken` have gone.
    front: Vec<T>,
    taken: usize,
    middle: VecDeque<Vec<T>>,
    back: Vec<T>,
    charge: Charge,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self {
            front: Vec::new(),
            taken: 0,
            middle: VecDeque::new(),
            back: Vec::new(),
            charge: Charge::default(),
        }
    }
}

impl<T: Copy> Queue<T> {
    #[inline]
    pub fn push(&mut self, item: T) {
        if self.back.len() == CHUNK {
            self.middle.push_back(std::mem::take(&mut self.back));
            self.charge.set(self.middle.len() * CHUNK * size_of::<T>());
        }
        self.back.push(item);
    }

    /// The item that `pop` would give.
    #[inline]
    pub fn peek(&mut self) -> Option<T> {
        if self.taken == self.front.len() {
            self.taken = 0;
            self.front.clear();
            match self.middle.pop_front() {
                Some(chunk) => self.front = chunk,
                None => std::mem::swap(&mut self.front, &mut self.back),
            }
        }
        self.front.get(self.taken).copied()
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        let item = self.peek()?;
        self.taken += 1;
        Some(item)
    }
}

impl<T: Copy> Extend<T> for Queue<T> {
    #[inline]
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.push(item));
    }
}

impl<T: Copy> FromIterator<T> for Queue<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut queue = Self::default();
        queue.extend(items);
        queue
    }
}

/// A `Vec` that has all its room from the start, such as one with an item for each cell.
#[derive(Default)]
pub struct Buffer<T> {
    items: Vec<T>,
    _charge: Charge,
}

impl<T: Copy> Buffer<T> {
    /// Lets a job give up before the memory is taken.
    pub async fn with_capacity(len: usize, meter: &Meter) -> Self {
        let charge = Charge::new(len * size_of::<T>());
        meter.spend(BATCH.min(len / 256)).await;
        Self { items: Vec::with_capacity(len), _charge: charge }
    }

    pub async fn filled(len: usize, value: T, meter: &Meter) -> Self {
        let mut buffer = Self::with_capacity(len, meter).await;
        buffer.grow_by(len, value, meter).await;
        buffer
    }

    /// `filled` with the default, which for zeros is several times faster.
    pub async fn zeroed(len: usize, meter: &Meter) -> Self
    where
        T: Default,
    {
        let mut buffer = Self::with_capacity(len, meter).await;
        while buffer.len() < len {
            let more = (len - buffer.len()).min(16 * BATCH);
            buffer.items.extend(std::iter::repeat_n(T::default(), more));
            meter.spend(more / 16).await;
        }
        buffer
    }

    /// Adds `more` copies of `value`, within the room that there is.
    pub async fn grow_by(&mut self, more: usize, value: T, meter: &Meter) {
        let mut grow = |run: Range<usize>| {
            self.items.resize(self.items.len() + run.len(), value);
            run.len() / 16
        };
        meter.in_runs(more, &mut grow).await;
    }
}

impl<T> From<Vec<T>> for Buffer<T> {
    fn from(items: Vec<T>) -> Self {
        Self { _charge: Charge::new(items.capacity() * size_of::<T>()), items }
    }
}

impl<T> Deref for Buffer<T> {
    type Target = Vec<T>;

    #[inline(always)]
    fn deref(&self) -> &Vec<T> {
        &self.items
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.items
    }
}
