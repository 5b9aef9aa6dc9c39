//! The fast path for plain mazes: one breadth-first search outward from the exits, which leaves in each
//! cell the direction to go. It runs only as far as a query needs and resumes for the next, so a query
//! within the part already searched costs only its path's length.

use super::outcome::Found;
use crate::job::{BATCH, Meter};
use crate::maze::{Cell, Direction, Maze, Tile};

// Below these, a cell holds the `Direction` towards the nearest exit.
const EXIT: u8 = 4;
const WALL: u8 = 5;
const UNREACHED: u8 = 6;

pub struct Field {
    /// The grid with a wall above, below and between its rows, so that no step needs a range check.
    cells: Vec<u8>,
    stride: usize,
    /// A ring, whose length is a power of two. `head` and `tail` count without wrapping.
    queue: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Field {
    pub async fn new(maze: &Maze, meter: &Meter) -> Self {
        let stride = maze.cols() + 1;
        let mut cells = Vec::with_capacity((maze.rows() + 2) * stride);
        cells.resize(stride, WALL);
        let mut queue = Vec::new();
        for row in maze.symbols().chunks_exact(maze.cols()) {
            for run in row.chunks(BATCH) {
                let first = cells.len();
                cells.extend(
                    run.iter().map(|&symbol| if symbol == Tile::Wall.symbol() { WALL } else { UNREACHED }),
                );
                for index in memchr::memchr_iter(Tile::Exit.symbol(), run).map(|col| first + col) {
                    cells[index] = EXIT;
                    queue.push(index as u32);
                }
                meter.spend(1 + run.len() / 32).await;
            }
            cells.push(WALL);
        }
        cells.resize(cells.len() + stride, WALL);
        Self { cells, stride, head: 0, tail: queue.len(), queue }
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
        self.reserve(3 * count + 4);
        let (cells, queue, stride) = (&mut self.cells[..], &mut self.queue[..], self.stride);
        let (mut head, mut tail, mask) = (self.head, self.tail, queue.len() - 1);
        let last = head + count;
        while head < tail.min(last) {
            let from = queue[head & mask] as usize;
            head += 1;
            // Without branches: in a maze the processor cannot guess which neighbours are open.
            let mut visit = |next: usize, back: Direction| {
                let old = cells[next];
                let is_new = old == UNREACHED;
                cells[next] = if is_new { back as u8 } else { old };
                queue[tail & mask] = next as u32;
                tail += usize::from(is_new);
            };
            visit(from - stride, Direction::Down);
            visit(from + stride, Direction::Up);
            visit(from - 1, Direction::Right);
            visit(from + 1, Direction::Left);
        }
        (self.head, self.tail) = (head, tail);
    }

    fn reserve(&mut self, more: usize) {
        let (old, waiting) = (self.queue.len(), self.tail - self.head);
        if waiting + more > old {
            let mut queue: Vec<u32> = (self.head..self.tail).map(|at| self.queue[at % old]).collect();
            queue.resize((waiting + more).next_power_of_two(), 0);
            (self.queue, self.head, self.tail) = (queue, 0, waiting);
        }
    }

    /// The shortest way out from an open cell, if the search has reached it.
    pub fn way_from(&self, start: Cell) -> Found {
        let offsets = [self.stride.wrapping_neg(), self.stride, usize::MAX, 1];
        let (mut at, mut moves) = (self.index(start), Vec::new());
        while let Some(&direction) = Direction::ALL.get(usize::from(self.cells[at])) {
            moves.push(direction);
            at = at.wrapping_add(offsets[direction as usize]);
        }
        (self.cells[at] == EXIT).then_some(moves)
    }
}
