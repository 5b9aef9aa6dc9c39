//! Compact memory of states. A state is split into its cell and its *world*: the keys and the boxes.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use super::arena::Arena;
use super::table::Table;
use crate::maze::{Cell, Maze};
use crate::rules::{Keys, State};

pub type World = u32;

/// Gives each distinct world a small number.
pub struct Worlds {
    /// For each world its keys, then its boxes' indices.
    words: Arena<u32>,
    stride: usize,
    numbers: Table,
    hasher: DefaultHashBuilder,
    scratch: Vec<u32>,
}

impl Worlds {
    /// World 0 is that of `start`.
    pub fn new(maze: &Maze, start: &State) -> Self {
        let mut worlds = Self {
            words: Arena::default(),
            stride: 1 + start.boxes().len(),
            numbers: Table::default(),
            hasher: DefaultHashBuilder::default(),
            scratch: Vec::new(),
        };
        worlds.number(maze, start);
        worlds
    }

    pub fn number(&mut self, maze: &Maze, state: &State) -> World {
        let Self { words, stride, numbers, hasher, scratch } = self;
        scratch.clear();
        scratch.push(state.keys.0);
        scratch.extend(state.boxes().iter().map(|&cell| maze.index(cell) as u32));
        let digest = hasher.hash_one(&*scratch) as u32;
        let is_it = |world: World| {
            scratch.iter().zip(world as usize * *stride..).all(|(&word, at)| words[at] == word)
        };
        if let Some(world) = numbers.find(digest, is_it) {
            return world;
        }
        let world = (words.len() / *stride) as World;
        numbers.insert(digest, world);
        for &word in scratch.iter() {
            words.push(word);
        }
        world
    }

    pub fn state(&self, maze: &Maze, world: World, at: Cell) -> State {
        let first = world as usize * self.stride;
        let boxes = (first + 1..first + self.stride).map(|word| maze.cell(self.words[word] as usize));
        State::new(maze, at, Keys(self.words[first]), boxes.collect())
    }

    /// The work of numbering one world, in a meter's units.
    pub fn cost(&self) -> usize {
        1 + self.stride / 16
    }

    pub fn bytes(&self) -> usize {
        self.words.bytes() + self.numbers.bytes()
    }
}

/// One page for each square of `SIDE` cells in each world, made on first use, so that memory follows
/// what a search touches and not the size of the maze.
#[derive(Default)]
struct Pages<P, const SIDE: usize> {
    numbers: Table,
    hasher: DefaultHashBuilder,
    pages: Arena<([u32; 3], P)>,
    /// Most steps stay within a page.
    last: Option<([u32; 3], usize)>,
}

impl<P: Default, const SIDE: usize> Pages<P, SIDE> {
    /// The page, and the cell's place in it.
    #[inline]
    fn locate(&mut self, world: World, cell: Cell) -> (&mut P, usize) {
        let key = [world, (cell.row / SIDE) as u32, (cell.col / SIDE) as u32];
        let page = match self.last {
            Some((last, page)) if last == key => page,
            _ => self.number(key),
        };
        self.last = Some((key, page));
        (&mut self.pages[page].1, cell.row % SIDE * SIDE + cell.col % SIDE)
    }

    fn number(&mut self, key: [u32; 3]) -> usize {
        let digest = self.hasher.hash_one(key) as u32;
        if let Some(page) = self.numbers.find(digest, |page| self.pages[page as usize].0 == key) {
            return page as usize;
        }
        self.numbers.insert(digest, self.pages.len() as u32);
        self.pages.push((key, P::default()))
    }

    fn bytes(&self) -> usize {
        self.pages.bytes() + self.numbers.bytes()
    }
}

/// A set of states.
#[derive(Default)]
pub struct StateSet(Pages<u64, 8>);

impl StateSet {
    /// Returns whether the state is new.
    #[inline]
    pub fn insert(&mut self, world: World, cell: Cell) -> bool {
        let (page, bit) = self.0.locate(world, cell);
        let is_new = *page >> bit & 1 == 0;
        *page |= 1 << bit;
        is_new
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

/// A number for each state, 0 at first.
#[derive(Default)]
pub struct StateMap(Pages<[u32; 16], 4>);

impl StateMap {
    #[inline]
    pub fn slot(&mut self, world: World, cell: Cell) -> &mut u32 {
        let (page, slot) = self.0.locate(world, cell);
        &mut page[slot]
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

/// A set of a maze's cells.
pub struct CellSet {
    bits: Vec<u64>,
    cols: usize,
    len: usize,
}

impl CellSet {
    pub fn new(maze: &Maze) -> Self {
        Self { bits: vec![0; maze.area().div_ceil(64)], cols: maze.cols(), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let index = cell.row * self.cols + cell.col;
        self.bits[index / 64] >> (index % 64) & 1 == 1
    }

    /// Returns whether the cell is new.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let (index, is_new) = (cell.row * self.cols + cell.col, !self.contains(cell));
        self.bits[index / 64] |= 1 << (index % 64);
        self.len += usize::from(is_new);
        is_new
    }
}
