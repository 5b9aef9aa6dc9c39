//! The fast path for plain mazes: one breadth-first search outward from the exits, which leaves in each
//! cell the direction to go. It runs only as far as a query needs and resumes for the next, so a query
//! within the part already searched costs only its path's length.
//!
//! It has a loop of its own, without branches or range checks, which is about seven times faster than `flood`.

use std::cell::RefCell;

use crate::job::{BATCH, Buffer, Meter};
use crate::maze::{Cell, Heading, Maze, Tile};

// Below these, a cell holds the `Heading` towards the nearest exit.
const EXIT: u8 = 4;
const WALL: u8 = 5;
const UNREACHED: u8 = 6;

pub struct Field {
    /// The grid with a wall above, below and between its rows, so that no step needs a range check.
    cells: Buffer<u8>,
    stride: usize,
    /// A ring, whose length is a power of two. `head` and `tail` count without wrapping.
    queue: Buffer<u32>,
    head: usize,
    tail: usize,
}

impl Field {
    pub async fn new(maze: &Maze, meter: &Meter) -> Self {
        let stride = maze.cols() + 1;
        let mut cells = Buffer::with_capacity((maze.rows() + 2) * stride, meter).await;
        let ring_len = (maze.count(Tile::Exit) + 1).next_power_of_two();
        let mut queue = Buffer::with_capacity(ring_len, meter).await;
        cells.grow_by(stride, WALL, meter).await;
        for row in maze.symbols().chunks_exact(maze.cols()) {
            for run in row.chunks(BATCH) {
                let first = cells.len();
                cells.extend(
                    run.iter().map(|&symbol| if symbol == Tile::Wall.symbol() { WALL } else { UNREACHED }),
                );
                let exits = queue.len();
                for index in memchr::memchr_iter(Tile::Exit.symbol(), run).map(|col| first + col) {
                    cells[index] = EXIT;
                    queue.push(index as u32);
                }
                meter.spend(1 + run.len() / 32 + (queue.len() - exits) / 4).await;
            }
            cells.push(WALL);
        }
        cells.grow_by(stride, WALL, meter).await;
        let tail = queue.len();
        queue.grow_by(ring_len - tail, 0, meter).await;
        Self { cells, stride, head: 0, tail, queue }
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride + cell.col
    }

    pub fn is_complete(&self) -> bool {
        self.head == self.tail
    }

    /// Whether the search has found a way out from this open cell.
    #[inline]
    pub fn reaches(&self, cell: Cell) -> bool {
        self.cells[self.index(cell)] <= EXIT
    }

    /// Searches on from at most `count` cells.
    pub fn spread(&mut self, count: usize) {
        self.reserve(3 * count.min(self.cells.len()) + 4);
        let Self { stride, mut head, mut tail, .. } = *self;
        let cells = &mut self.cells[..];
        let queue = &mut self.queue[..];
        let mask = queue.len() - 1;
        let last = head + count;
        while head < tail.min(last) {
            let from = queue[head & mask] as usize;
            head += 1;
            // Without branches: in a maze the processor cannot guess which neighbours are open.
            let mut visit = |next: usize, back: Heading| {
                let old = cells[next];
                let is_new = old == UNREACHED;
                cells[next] = if is_new { back as u8 } else { old };
                queue[tail & mask] = next as u32;
                tail += usize::from(is_new);
            };
            visit(from - stride, Heading::Down);
            visit(from + stride, Heading::Up);
            visit(from - 1, Heading::Right);
            visit(from + 1, Heading::Left);
        }
        self.head = head;
        self.tail = tail;
    }

    fn reserve(&mut self, more: usize) {
        let wanted = self.tail - self.head + more;
        if wanted > self.queue.len() {
            // Laid end to end, copies of a ring have each item where a longer ring looks for it.
            self.queue = self.queue.repeat(wanted.next_power_of_two() / self.queue.len()).into();
        }
    }
}

/// The shortest way out from an open cell, if the search has reached it. Other jobs may use `field` meanwhile.
pub async fn way_from(field: &RefCell<Field>, start: Cell, meter: &Meter) -> Option<Vec<Heading>> {
    let mut at = field.borrow().index(start);
    let mut moves = Vec::new();
    loop {
        {
            let Field { cells, stride, .. } = &*field.borrow();
            let offsets = [stride.wrapping_neg(), *stride, usize::MAX, 1];
            for _ in 0..BATCH {
                let Some(&direction) = Heading::STRAIGHT.get(usize::from(cells[at])) else {
                    return (cells[at] == EXIT).then_some(moves);
                };
                moves.push(direction);
                at = at.wrapping_add(offsets[direction as usize]);
            }
        }
        meter.spend(BATCH / 8).await;
    }
}
