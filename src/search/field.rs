//! The fast path for plain mazes: one breadth-first search outward from the exits, which leaves in each
//! cell the direction to go. It runs only as far as a query needs and resumes for the next, so a query
//! within the part already searched costs only its path's length.
//!
//! It has a loop of its own, which looks at one byte for each cell and seldom branches.

use std::cell::RefCell;
use std::ops::Range;

use crate::job::{BATCH, Buffer, Meter};
use crate::maze::{Cell, Heading, Maze, Tile, symbol};

/// A cell's low bits are a set of straight headings: bit `n` is `Heading::STRAIGHT[n]`.
pub const WAY_BITS: u32 = 4;
pub const WAYS: u32 = (1 << WAY_BITS) - 1;
/// With the ways that lead on from the cell. Until the search comes near it, a cell is zero.
const SURVEYED: u8 = 32;
/// With the way towards the nearest exit, or none in an exit.
const REACHED: u8 = 16;
/// Beside `SURVEYED`, on a cell that is known to be in the queue.
const WAITING: u8 = 64;
/// A longer queue is kept free of repeats, which takes time but bounds its memory.
const LONG_QUEUE: usize = 1 << 14;
/// How many cells are surveyed at once.
const RUN: usize = 256;

pub struct Field {
    maze: Maze,
    cells: Buffer<u8>,
    /// Each item is a cell's index, above the way back from it. A cell may wait more than once.
    ///
    /// It is a ring, whose length is a power of two. `head` and `tail` count without wrapping.
    queue: Buffer<u32>,
    head: usize,
    tail: usize,
}

impl Field {
    pub async fn new(maze: &Maze, meter: &Meter) -> Self {
        let symbols = maze.symbols();
        let cells = Buffer::zeroed(symbols.len().next_multiple_of(RUN), meter).await;
        let exits = maze.count(Tile::Exit);
        let ring_len = (exits + 1).next_power_of_two();
        let mut queue = Buffer::with_capacity(ring_len, meter).await;
        let item = |index: usize| (index as u32) << WAY_BITS;
        if exits <= 2 {
            queue.extend(maze.first_two(Tile::Exit.symbol()).map(|exit| item(maze.index(exit))));
        } else {
            let mut find = |run: Range<usize>| {
                let before = queue.len();
                let found = memchr::memchr_iter(Tile::Exit.symbol(), &symbols[run.clone()]);
                queue.extend(found.map(|place| item(run.start + place)));
                run.len() / 64 + (queue.len() - before) / 4
            };
            meter.in_runs(symbols.len(), &mut find).await;
        }
        queue.grow_by(ring_len - exits, 0, meter).await;
        Self { maze: maze.clone(), cells, queue, head: 0, tail: exits }
    }

    pub fn is_complete(&self) -> bool {
        self.head == self.tail
    }

    /// Whether the search has found a way out from this open cell.
    #[inline]
    pub fn reaches(&self, cell: Cell) -> bool {
        self.cells[self.maze.index(cell)] & REACHED != 0
    }

    /// Searches on from at most `count` cells.
    pub fn spread(&mut self, count: usize) {
        self.reserve(4 * count.min(self.cells.len()) + 1);
        // What an item gains when it takes the first of a set of ways.
        let mut steps = offsets_of_sets(&self.maze).map(|offset| (offset as u32) << WAY_BITS);
        for (ways, step) in steps.iter_mut().enumerate().skip(1) {
            *step |= 1 << Heading::STRAIGHT[ways.trailing_zeros() as usize].opposite() as u32;
        }
        let Self { mut head, mut tail, .. } = *self;
        let cells = &mut self.cells[..];
        let queue = &mut self.queue[..];
        let Some(mask) = queue.len().checked_sub(1) else { return };
        let last = head + count;
        while head < tail.min(last) {
            let item = queue[head & mask];
            let index = (item >> WAY_BITS) as usize;
            let cell = cells[index];
            if cell < SURVEYED {
                match cell {
                    0 => survey(&self.maze, cells, index),
                    _ => head += 1,
                }
                continue;
            }
            head += 1;
            cells[index] = REACHED | (item & WAYS) as u8;
            let mut ways = u32::from(cell) & !item & WAYS;
            let mut take_first = |ways: &mut u32| {
                queue[tail & mask] = (item & !WAYS).wrapping_add(steps[(*ways & WAYS) as usize]);
                tail += usize::from(*ways != 0);
                *ways &= ways.wrapping_sub(1);
            };
            // The processor cannot guess how many ways there are, so two are taken whether they exist or not.
            take_first(&mut ways);
            take_first(&mut ways);
            while ways != 0 {
                take_first(&mut ways);
            }
        }
        let first_new = self.tail.max(head);
        self.head = head;
        self.tail = tail;
        if tail - head > LONG_QUEUE {
            self.drop_repeats(first_new);
        }
    }

    /// From this place of the queue to its end.
    fn drop_repeats(&mut self, first: usize) {
        let mask = self.queue.len() - 1;
        for place in first..std::mem::replace(&mut self.tail, first) {
            let item = self.queue[place & mask];
            let index = (item >> WAY_BITS) as usize;
            if self.cells[index] == 0 {
                survey(&self.maze, &mut self.cells, index);
            }
            if self.cells[index] & (REACHED | WAITING) == 0 {
                self.cells[index] |= WAITING;
                self.queue[self.tail & mask] = item;
                self.tail += 1;
            }
        }
    }

    fn reserve(&mut self, more: usize) {
        let wanted = self.tail - self.head + more;
        if wanted > self.queue.len() {
            // Laid end to end, copies of a ring have each item where a longer ring looks for it.
            self.queue = self.queue.repeat(wanted.next_power_of_two() / self.queue.len()).into();
        }
    }
}

/// Notes the ways that lead on from each cell of the run that holds `index`.
#[inline(never)]
fn survey(maze: &Maze, cells: &mut [u8], index: usize) {
    let (symbols, cols) = (maze.symbols(), maze.cols());
    let first = index / RUN * RUN;
    let run: &mut [u8; RUN] = cells[first..].first_chunk_mut().expect("there are whole runs");
    let mut spare = [None; 4];
    let mut runs = spare.iter_mut().zip(offsets(maze)).map(|(spare, offset)| {
        let from = first.wrapping_add(offset);
        let or_wall =
            |place: usize| symbols.get(from.wrapping_add(place)).copied().unwrap_or(Tile::Wall.symbol());
        let whole = symbols.get(from..).and_then(<[u8]>::first_chunk::<RUN>);
        whole.unwrap_or_else(|| spare.insert(std::array::from_fn(or_wall))).as_chunks().0
    });
    let beside: [&[[u8; 8]]; 4] = std::array::from_fn(|_| runs.next().unwrap_or_default());
    // Eight cells at a time, since the page's build vectorises no loop.
    for (place, cells) in run.as_chunks_mut().0.iter_mut().enumerate() {
        let way = |heading: usize| leads_on(u64::from_ne_bytes(beside[heading][place])) << heading;
        *cells = (u64::from_ne_bytes([SURVEYED; 8]) | way(0) | way(1) | way(2) | way(3)).to_ne_bytes();
    }
    // A row's end is no neighbour of the next row's beginning.
    for (heading, col) in [(Heading::Left, 0), (Heading::Right, cols - 1)] {
        let mut place = (col + cols - first % cols) % cols;
        while let Some(cell) = run.get_mut(place) {
            *cell &= !(1 << heading as u8);
            place += cols;
        }
    }
}

/// For eight symbols of a plain maze, 1 where a search from the exits can go on, and otherwise 0.
#[inline(always)]
const fn leads_on(symbols: u64) -> u64 {
    (symbols >> 3 | symbols >> 4) & u64::from_ne_bytes([1; 8])
}

const _: () = assert!(
    leads_on(Tile::Floor.symbol() as u64) & leads_on(symbol::START as u64) == 1
        && leads_on(Tile::Wall.symbol() as u64) | leads_on(Tile::Exit.symbol() as u64) == 0
);

/// How each straight heading changes an index.
#[inline]
fn offsets(maze: &Maze) -> [usize; 4] {
    [maze.cols().wrapping_neg(), maze.cols(), usize::MAX, 1]
}

/// The same for the first of each set of ways.
fn offsets_of_sets(maze: &Maze) -> [usize; 1 << WAY_BITS] {
    std::array::from_fn(|ways| offsets(maze).get(ways.trailing_zeros() as usize).copied().unwrap_or(0))
}

/// The shortest way out from an open cell, if the search has reached it. Other jobs may use `field` meanwhile.
pub async fn way_from(field: &RefCell<Field>, start: Cell, meter: &Meter) -> Option<Vec<Heading>> {
    if !field.borrow().reaches(start) {
        return None;
    }
    let mut at = field.borrow().maze.index(start);
    let offsets = offsets_of_sets(&field.borrow().maze);
    let mut moves = Vec::new();
    loop {
        {
            let cells = &field.borrow().cells[..];
            for _ in 0..BATCH {
                let way = u32::from(cells[at]) & WAYS;
                let Some(&direction) = Heading::STRAIGHT.get(way.trailing_zeros() as usize) else {
                    return Some(moves);
                };
                moves.push(direction);
                at = at.wrapping_add(offsets[way as usize]);
            }
        }
        meter.spend(BATCH / 8).await;
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::job::at_once;
    use crate::rules::State;
    use crate::testing::{escapes_by, fewest_moves};

    /// With `walls` and `exits` in a thousand cells, and an exit in the last.
    fn scattered(rows: usize, cols: usize, walls: u64, exits: u64) -> Maze {
        let symbol = |index: usize| match xxhash_rust::xxh64::xxh64(&index.to_le_bytes(), cols as u64) % 1000
        {
            roll if roll < exits || index + 1 == rows * cols => b'E',
            roll if roll < exits + walls => b'#',
            _ => b'.',
        };
        Maze::new(cols, (0..rows * cols).map(symbol).collect())
    }

    fn complete(maze: &Maze, count: usize) -> RefCell<Field> {
        let mut field = at_once(async |meter| Field::new(maze, meter).await);
        while !field.is_complete() {
            field.spread(count);
        }
        RefCell::new(field)
    }

    fn assert_shortest(maze: &Maze, field: &RefCell<Field>) {
        let floor = Vec::from_iter(maze.find(|symbol| symbol == b'.'));
        for &cell in floor.iter().step_by(floor.len() / 60 + 1) {
            let start = State::placed(maze, Some(cell)).unwrap();
            let way = at_once(async |meter| way_from(field, cell, meter).await);
            assert_eq!(way.as_ref().map(Vec::len), fewest_moves(maze, &start), "{cell} of {}", maze.cols());
            assert!(way.is_none_or(|way| escapes_by(maze, &start, &way)));
        }
    }

    #[test]
    fn rows_of_any_length_are_kept_apart() {
        for (rows, cols) in [(700, 1), (1, 700), (300, 2), (5, RUN - 1), (5, RUN), (5, RUN + 1), (4, 600)] {
            for (walls, exits) in [(0, 0), (150, 0), (300, 20)] {
                let maze = scattered(rows, cols, walls, exits);
                assert_shortest(&maze, &complete(&maze, 1));
            }
        }
    }

    #[test]
    fn with_very_many_exits_the_queue_stays_within_the_number_of_cells() {
        let maze = scattered(512, 512, 0, 200);
        let field = complete(&maze, BATCH);
        assert!(field.borrow().queue.len() <= maze.area());
        assert_shortest(&maze, &field);
    }
}
