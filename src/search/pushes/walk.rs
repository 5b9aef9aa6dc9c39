//! The breadth-first walk from one state to the moves that change something.
//!
//! Most of a search is spent here, so it has a loop of its own, which asks the rules only about special
//! cells. That saves about a tenth of the time on small Sokoban levels.

use super::board::{AWKWARD, BOX, CLOSED, FlagGrid, SPECIAL};
use super::tables::{NEVER, offsets};
use crate::job::{BATCH, Buffer, Meter};
use crate::maze::{Cell, Heading, Maze, Tile};
use crate::rules::{Keys, State, bears_box};

/// The cells that one call of `advance` walks on from.
const STRIDE: usize = 256;

/// A push, a step onto a new key, or the step that escapes.
#[derive(Clone, Copy)]
pub struct Turn {
    /// The cell entered, which is never a teleport.
    pub at: u32,
    pub direction: Heading,
    /// The moves of the walk, and this one.
    pub moves: u32,
}

pub struct Walk {
    /// The person who asks the rules. The boxes are the board's business.
    person: State,
    /// The cells reached, nearest first, up to `tail`.
    cells: Buffer<u32>,
    head: usize,
    tail: usize,
    /// For each number of moves, where in `cells` those that near end.
    rings: Buffer<u32>,
    pushes_left: u32,
    /// The walk goes on only from cells whose moves so far and estimate come to no more than this.
    limit: u32,
    /// The lowest such sum that was over the limit, or `NEVER`.
    put_off: u32,
    /// An escape ends the walk: whatever lies further is further than that.
    has_escaped: bool,
    /// What was found, for the caller to take.
    pub turns: Vec<Turn>,
}

impl Walk {
    pub async fn new(maze: &Maze, meter: &Meter) -> Self {
        let open_cells = maze.area() - maze.count(Tile::Wall);
        Self {
            person: State::new(maze, Cell::default(), Keys::NONE),
            // All at once, because copying these as they grow would take too long.
            cells: Buffer::with_capacity(open_cells + 4, meter).await,
            rings: Buffer::with_capacity(open_cells + 1, meter).await,
            head: 0,
            tail: 0,
            pushes_left: 0,
            limit: 0,
            put_off: NEVER,
            has_escaped: false,
            turns: Vec::new(),
        }
    }

    /// The walk before must have been wiped.
    pub fn begin(&mut self, board: &mut FlagGrid, at: u32, keys: Keys, pushes_left: u32, limit: u32) {
        self.person.keys = keys;
        self.pushes_left = pushes_left;
        self.limit = limit;
        self.put_off = NEVER;
        self.head = 0;
        self.tail = 0;
        self.has_escaped = false;
        self.make_room();
        self.reach(board, at as usize);
        self.rings.clear();
        self.rings.push(1);
    }

    pub fn is_over(&self) -> bool {
        self.head == self.tail || self.has_escaped
    }

    /// The least that an escape through the cells not yet walked from would cost, if they matter.
    pub fn put_off(&self) -> Option<u32> {
        (self.put_off < NEVER && !self.has_escaped).then_some(self.put_off)
    }

    /// Walks a little further, and gives the work done.
    pub fn advance(&mut self, board: &mut FlagGrid) -> usize {
        self.make_room();
        let first = self.head;
        let offsets = offsets(board.maze);
        while !self.is_over() && self.head < first + STRIDE {
            if self.rings.last() == Some(&(self.head as u32)) {
                self.rings.push(self.tail as u32);
            }
            let from = self.cells[self.head] as usize;
            self.head += 1;
            let cost = self.rings.len() as u32 - 1 + self.pushes_left.max(board.tables.to_exit(from));
            if cost > self.limit {
                self.put_off = self.put_off.min(cost);
            } else if board.flags[from] & AWKWARD != 0 {
                Heading::STRAIGHT.into_iter().for_each(|direction| self.ask_rules(board, from, direction));
            } else {
                for direction in Heading::STRAIGHT {
                    let next = from.wrapping_add(offsets[direction as usize]);
                    let flags = board.flags[next];
                    // Without branches: the processor cannot guess which neighbours are open.
                    let is_new = flags & (CLOSED | BOX | SPECIAL) == 0;
                    board.flags[next] = flags | (u8::from(is_new) * CLOSED);
                    self.cells[self.tail] = next as u32;
                    self.tail += usize::from(is_new);
                    if flags & (SPECIAL | 1 << direction as u8) == 0 {
                        continue;
                    } else if flags & SPECIAL == 0 {
                        self.push(board, next, direction);
                    } else {
                        self.ask_rules(board, from, direction);
                    }
                }
            }
        }
        self.head - first
    }

    fn make_room(&mut self) {
        let wanted = (self.tail + 4 * STRIDE + 4).min(self.cells.capacity());
        if self.cells.len() < wanted {
            self.cells.resize(wanted, 0);
        }
    }

    fn reach(&mut self, board: &mut FlagGrid, index: usize) {
        if board.flags[index] & CLOSED == 0 {
            board.flags[index] |= CLOSED;
            self.cells[self.tail] = index as u32;
            self.tail += 1;
        }
    }

    #[inline(never)]
    fn ask_rules(&mut self, board: &mut FlagGrid, from: usize, direction: Heading) {
        let maze = board.maze;
        let Ok(step) = maze.rules().without_boxes().try_move_from(&self.person, maze.cell(from), direction)
        else {
            return;
        };
        let entered = maze.index(step.entered);
        if board.has_box(entered) {
            self.push(board, entered, direction);
        } else if step.picks_up {
            self.turn(entered, direction);
        } else if self.pushes_left == 0 && board.tile(entered) == Tile::Exit {
            self.turn(entered, direction);
            self.has_escaped = true;
        } else {
            self.reach(board, maze.index(step.end(maze)));
        }
    }

    #[inline]
    fn push(&mut self, board: &FlagGrid, index: usize, direction: Heading) {
        if board.flags[index] >> direction as u8 & 1 == 1 {
            let beyond = index.wrapping_add(offsets(board.maze)[direction as usize]);
            let flags = board.flags[beyond];
            if flags & BOX == 0 && (flags & SPECIAL == 0 || bears_box(board.tile(beyond), self.person.keys)) {
                self.turn(index, direction);
            }
        }
    }

    #[inline]
    fn turn(&mut self, index: usize, direction: Heading) {
        self.turns.push(Turn { at: index as u32, direction, moves: self.rings.len() as u32 });
    }

    /// Whether the walk came to `index` within `moves`. It looks only near the start, to stay cheap.
    pub fn came_within(&self, index: u32, moves: u32) -> bool {
        let end = self.rings.get(moves as usize).map_or(self.tail, |&end| end as usize);
        self.cells[..end.min(STRIDE)].contains(&index)
    }

    /// Adds the moves of `turn` and of the walk up to it to `way`, last first.
    pub async fn trace(&mut self, maze: &Maze, turn: Turn, way: &mut Vec<Heading>, meter: &Meter) {
        let mut at = maze.cell(turn.at as usize).toward(turn.direction.opposite());
        way.push(turn.direction);
        for ring in (0..turn.moves as usize - 1).rev() {
            let first = ring.checked_sub(1).map_or(0, |inner| self.rings[inner]);
            let cells = &self.cells[first as usize..self.rings[ring] as usize];
            let entered = maze.twin(at).unwrap_or(at);
            let leads_here = |&direction: &Heading| {
                self.person.at = entered.toward(direction.opposite());
                maze.contains(self.person.at)
                    && cells.contains(&(maze.index(self.person.at) as u32))
                    && maze.rules().without_boxes().try_move(&self.person, direction).is_ok()
            };
            way.push(Heading::STRAIGHT.into_iter().find(leads_here).expect("each ring leads to the next"));
            at = self.person.at;
            meter.spend(2 + cells.len() / 8).await;
        }
    }

    /// Opens again the cells that the walk closed.
    #[inline]
    pub async fn wipe(&self, board: &mut FlagGrid<'_>, meter: &Meter) {
        for cells in self.cells[..self.tail].chunks(BATCH) {
            cells.iter().for_each(|&index| board.flags[index as usize] &= !CLOSED);
            if cells.len() == BATCH {
                meter.spend(BATCH / 4).await;
            }
        }
    }
}
