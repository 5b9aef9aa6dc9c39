//! The table of states that a search has seen.

use super::layouts::{Layout, Layouts};
use super::table::Table;
use crate::job::Arena;
use crate::maze::Cell;

/// A layout, and a square's row and column.
type Square = (Layout, u32, u32);

/// One page for each square of `SIDE` cells in each layout, made on first use, so that memory follows what
/// a search touches and not the size of the maze.
#[derive(Default)]
pub struct Seen<Page, const SIDE: usize> {
    pub layouts: Layouts,
    index: Table,
    pages: Arena<(Square, Page)>,
    /// Most steps stay within a page.
    last: Option<(Square, usize)>,
}

/// A bit for each state.
pub type StateSet = Seen<u64, 8>;

/// A number for each state.
pub type StateNumbers = Seen<[u32; 16], 4>;

impl<Page: Default, const SIDE: usize> Seen<Page, SIDE> {
    /// The page, and the cell's place in it.
    #[inline(always)]
    fn locate(&mut self, layout: Layout, cell: Cell) -> (&mut Page, usize) {
        let square = (layout, (cell.row / SIDE) as u32, (cell.col / SIDE) as u32);
        let page = match self.last {
            Some((last, page)) if last == square => page,
            _ => self.page_of(square),
        };
        self.last = Some((square, page));
        (&mut self.pages[page].1, cell.row % SIDE * SIDE + cell.col % SIDE)
    }

    #[inline(never)]
    fn page_of(&mut self, square: Square) -> usize {
        let digest = self.index.digest(square);
        if let Some(page) = self.index.find(digest, |page| self.pages[page as usize].0 == square) {
            return page as usize;
        }
        self.index.insert(digest, self.pages.len() as u32);
        self.pages.push((square, Page::default()));
        self.pages.len() - 1
    }
}

impl StateSet {
    /// Returns whether the state is new.
    #[inline]
    pub fn insert(&mut self, layout: Layout, cell: Cell) -> bool {
        let (page, bit) = self.locate(layout, cell);
        let is_new = *page >> bit & 1 == 0;
        *page |= 1 << bit;
        is_new
    }

    pub fn remove(&mut self, layout: Layout, cell: Cell) {
        let (page, bit) = self.locate(layout, cell);
        *page &= !(1 << bit);
    }
}

impl StateNumbers {
    /// The state's number. A new state gets `fresh`.
    #[inline]
    pub fn number(&mut self, layout: Layout, cell: Cell, fresh: usize) -> usize {
        let word = self.word(layout, cell);
        if *word == 0 {
            *word = fresh as u32 + 1;
        }
        *word as usize - 1
    }

    /// For a search that keeps something else than a number there. It is 0 at first.
    #[inline(always)]
    pub fn word(&mut self, layout: Layout, cell: Cell) -> &mut u32 {
        let (page, slot) = self.locate(layout, cell);
        &mut page[slot]
    }
}
