//! The search itself: which state is expanded next, and what its turns lead to.

use super::agenda::{Agenda, Aim};
use super::board::FlagGrid;
use super::node::{PushNode, ROOT};
use super::patterns::Patterns;
use super::pushes_left::PushesLeft;
use super::tables::{NEVER, Tables, offsets};
use super::walk::{Turn, Walk};
use crate::job::{Arena, Buffer, Meter, Pause};
use crate::maze::{Heading, Maze, Tile};
use crate::rules::{Keys, State, toggle};
use crate::search::breadth_first::reverse;
use crate::search::layouts::{Layout, Layouts};

/// A layout's notes: the node most recently made with it, and the bound on the pushes still needed.
const NEWEST_NODE: usize = 0;
const PUSHES_LEFT: usize = 1;

/// How far above its state's estimate a first walk goes. Most walks in a small maze end sooner.
const FIRST_SLACK: u32 = 48;

/// A node takes about as long to make as this many entries in a table of patterns.
const ENTRIES_PER_NODE: usize = 256;

/// The most nodes of one layout that are looked through where that only saves work.
const MOST_SIBLINGS: usize = 64;

struct PushSearch<'a> {
    aim: Aim,
    meter: &'a Meter,
    nodes: Arena<PushNode>,
    layouts: Layouts<2>,
    agenda: Agenda,
    patterns: Option<Patterns>,
    /// The number of nodes at which to think of larger patterns.
    patterns_due: usize,
    board: FlagGrid<'a>,
    walk: Walk,
    /// The cells in which the board differs from the start, in rising order.
    changed: Vec<u32>,
    scratch: Vec<u32>,
    pushes_left: PushesLeft<'a>,
}

/// Searches from `from`, but with `keys` held.
pub async fn search(
    maze: &Maze,
    tables: &Tables,
    from: &State,
    keys: Keys,
    aim: Aim,
    meter: &Meter,
) -> Option<Vec<Heading>> {
    let board = FlagGrid::new(maze, tables, from, meter).await;
    let (pushes_left, at_start) = PushesLeft::new(&board, from, meter).await;
    let mut search = PushSearch {
        aim,
        meter,
        nodes: Arena::default(),
        layouts: Layouts::default(),
        agenda: Agenda::default(),
        patterns: None,
        patterns_due: ENTRIES_PER_NODE,
        board,
        pushes_left,
        walk: Walk::new(maze, meter).await,
        changed: Vec::new(),
        scratch: Vec::new(),
    };
    let (layout, _) = search.layouts.intern(keys, &[]);
    *search.layouts.note(layout, PUSHES_LEFT) = at_start;
    search.nodes.push(PushNode::new(layout, maze.index(from.at) as u32, Heading::Up));
    search.queue(ROOT, 0);
    let goal = search.run().await?;
    Some(search.way_to(goal).await)
}

impl PushSearch<'_> {
    /// Gives the node that escapes.
    async fn run(&mut self) -> Option<u32> {
        loop {
            if self.nodes.len() >= self.patterns_due {
                self.grow_patterns().await;
            }
            let number = self.agenda.pop()?;
            let node = self.nodes[number as usize];
            if node.is_done {
                self.spend(1).await;
                continue;
            }
            let estimate = self.estimate(node.layout, node.at);
            if estimate == 0 {
                return Some(number);
            }
            self.set_up(node.layout);
            if !self.is_worth_its_rank(number) {
                self.spend(64).await;
                continue;
            }
            let slack = FIRST_SLACK << (2 * node.walks);
            self.begin_walk(&node, estimate + slack);
            while !self.walk.is_over() {
                let work = self.walk.advance(&mut self.board);
                self.spend(work + self.changed.len()).await;
                for turn in 0..self.walk.turns.len() {
                    let work = self.take(number, &node, self.walk.turns[turn]);
                    self.spend(work).await;
                }
                self.walk.turns.clear();
            }
            self.close_overtaken(&node);
            self.walk.wipe(&mut self.board, self.meter).await;
            let node = &mut self.nodes[number as usize];
            node.walks = (node.walks + 1).min(10);
            match self.walk.put_off() {
                Some(least) => self.queue(number, least),
                None => node.is_done = true,
            }
        }
    }

    /// Keeps the time spent on patterns in step with that spent on the search.
    async fn grow_patterns(&mut self) {
        let FlagGrid { maze, tables, .. } = self.board;
        match &mut self.patterns {
            Some(patterns) => patterns.grow(maze, tables, self.meter).await,
            None => self.patterns = Patterns::new(maze, tables, self.meter).await,
        }
        let entries = self.patterns.as_ref().and_then(Patterns::next_entries);
        self.patterns_due = entries.map_or(usize::MAX, |entries| entries / ENTRIES_PER_NODE);
    }

    /// Asks the patterns about a node whose boxes are on the board, and lets it wait again if it must.
    fn is_worth_its_rank(&mut self, number: u32) -> bool {
        let node = &mut self.nodes[number as usize];
        let Some(patterns) = self.patterns.as_ref().filter(|patterns| patterns.size > node.judged_by.into())
        else {
            return true;
        };
        node.judged_by = patterns.size as u8;
        let left = patterns.moves_left(node.at, |index| self.board.has_box(index));
        let is_worth_it = left < NEVER
            && (self.aim == Aim::AnyEscape || node.moves.saturating_add(left) <= self.agenda.rank);
        if !is_worth_it {
            self.queue(number, left);
        }
        is_worth_it
    }

    fn estimate(&mut self, layout: Layout, at: u32) -> u32 {
        self.board.tables.to_exit(at as usize).max(*self.layouts.note(layout, PUSHES_LEFT))
    }

    /// Lets a node wait, if it can escape at all, as one that needs at least `least` more moves.
    fn queue(&mut self, number: u32, least: u32) {
        let PushNode { layout, at, moves, .. } = self.nodes[number as usize];
        let left = self.estimate(layout, at).max(least);
        let rank = match self.aim {
            _ if left >= NEVER => return,
            // No escape is shorter than a rank already reached.
            Aim::LeastCost => moves.saturating_add(left).max(self.agenda.rank),
            Aim::AnyEscape if left == 0 => 0,
            // More keys go first, or every set of them would be tried.
            Aim::AnyEscape => self.layouts.keys(layout).0.count_zeros() << 26 | left.min(1 << 25),
        };
        self.agenda.push(rank, number);
    }

    /// Puts the layout's boxes on the board.
    fn set_up(&mut self, layout: Layout) {
        self.changed.iter().for_each(|&index| self.board.toggle_box(index as usize));
        self.changed.clear();
        self.layouts.unpack(layout, |index| self.changed.push(index));
        self.changed.iter().for_each(|&index| self.board.toggle_box(index as usize));
        self.pushes_left.forget_layout();
    }

    fn begin_walk(&mut self, node: &PushNode, limit: u32) {
        let keys = self.layouts.keys(node.layout);
        let pushes_left = *self.layouts.note(node.layout, PUSHES_LEFT);
        self.walk.begin(&mut self.board, node.at, keys, pushes_left, limit);
    }

    /// Makes the node that `turn` leads to from `parent`, or gives it a shorter way. Gives the work done.
    fn take(&mut self, number: u32, parent: &PushNode, turn: Turn) -> usize {
        let mut work = 8 + self.changed.len() + self.pushes_left.work();
        let Some(layout) = self.layout_after(parent.layout, turn) else { return work };
        let sibling = *self.layouts.note(layout, NEWEST_NODE);
        let moves = parent.moves.saturating_add(turn.moves);
        let node =
            PushNode { moves, parent: number, sibling, ..PushNode::new(layout, turn.at, turn.direction) };
        // Only pushes can go round in circles, so a node for a key may safely be made twice.
        let most_work = if self.board.has_box(turn.at as usize) { usize::MAX } else { work + MOST_SIBLINGS };
        let mut other = sibling;
        while other != ROOT && work < most_work {
            let known = &mut self.nodes[other as usize];
            if known.at == turn.at {
                if moves < known.moves && self.aim == Aim::LeastCost {
                    *known = PushNode { sibling: known.sibling, ..node };
                    self.queue(other, 0);
                }
                return work;
            }
            other = known.sibling;
            work += 1;
        }
        let number = self.nodes.len() as u32;
        self.nodes.push(node);
        *self.layouts.note(layout, NEWEST_NODE) = number;
        self.queue(number, 0);
        work
    }

    /// `None` if the turn makes it impossible to fill the plates.
    fn layout_after(&mut self, before: Layout, turn: Turn) -> Option<Layout> {
        let from = turn.at as usize;
        let mut keys = self.layouts.keys(before);
        if let Tile::Key(letter) = self.board.tile(from) {
            keys = keys.with(letter);
        }
        let to = from.wrapping_add(offsets(self.board.maze)[turn.direction as usize]);
        let is_push = self.board.has_box(from);
        if is_push && self.board.freezes(from, to) {
            return None;
        }
        self.scratch.clone_from(&self.changed);
        if is_push {
            toggle(&mut self.scratch, from as u32);
            toggle(&mut self.scratch, to as u32);
        }
        let (layout, is_new) = self.layouts.intern(keys, &self.scratch);
        if is_new {
            let left = *self.layouts.note(before, PUSHES_LEFT);
            *self.layouts.note(layout, PUSHES_LEFT) = if is_push {
                self.pushes_left.after(&self.board, &self.changed, left, from, to)
            } else {
                left
            };
        }
        (*self.layouts.note(layout, PUSHES_LEFT) < NEVER).then_some(layout)
    }

    /// Closes the waiting nodes that the walk from `node` came to in good time.
    fn close_overtaken(&mut self, node: &PushNode) {
        let mut other = *self.layouts.note(node.layout, NEWEST_NODE);
        for _ in 0..MOST_SIBLINGS {
            if other == ROOT {
                return;
            }
            let known = &mut self.nodes[other as usize];
            let lead =
                if self.aim == Aim::AnyEscape { u32::MAX } else { known.moves.saturating_sub(node.moves) };
            if !known.is_done
                && known.walks == 0
                && known.at != node.at
                && self.walk.came_within(known.at, lead)
            {
                known.is_done = true;
            }
            other = known.sibling;
        }
    }

    /// Walks again each walk that led to `goal`.
    async fn way_to(&mut self, goal: u32) -> Vec<Heading> {
        let length = self.nodes[goal as usize].moves as usize;
        let mut way = Buffer::with_capacity(length, self.meter).await;
        let mut number = goal;
        while number != ROOT {
            let node = self.nodes[number as usize];
            let parent = self.nodes[node.parent as usize];
            let turn = Turn { at: node.at, direction: node.direction, moves: node.moves - parent.moves };
            let limit = turn.moves + self.estimate(parent.layout, node.at);
            self.set_up(parent.layout);
            self.begin_walk(&parent, limit);
            while !self.walk.is_over() {
                let work = self.walk.advance(&mut self.board);
                self.walk.turns.clear();
                self.meter.spend(work + self.changed.len()).await;
            }
            self.walk.trace(self.board.maze, turn, &mut way, self.meter).await;
            self.walk.wipe(&mut self.board, self.meter).await;
            number = node.parent;
        }
        reverse(&mut way, self.meter).await;
        std::mem::take(&mut *way)
    }

    fn spend(&self, work: usize) -> Pause {
        self.meter.tick(work, || self.agenda.map_bytes())
    }
}
