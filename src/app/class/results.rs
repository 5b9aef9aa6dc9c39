//! The finished table: the part of it in view, and the chosen cell.

use std::ops::Range;

use crate::class::{Mark, Status, Table, is_zip, may_be_output};
use crate::maze::{Cell, Heading};

/// A browser lays out about this many cells without a pause that shows.
const PAGE_CELLS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// The students who have such a cell.
    With(Status),
    /// The files that are in no cell, in place of the table.
    LeftOut,
}

pub struct Results {
    pub table: Table,
    pub filter: Option<Filter>,
    /// The rows that pass the filter.
    rows: Vec<usize>,
    page: usize,
    /// A row of the table and a maze. It is always on the page in view.
    pub chosen: Option<Cell>,
}

impl Results {
    pub fn new(mut table: Table) -> Self {
        // A misnamed output must not be lost among hundreds of source files.
        table.unmatched.sort_by_cached_key(|(path, _)| !may_be_output(path) && !is_zip(path));
        let filter = table.rows.is_empty().then_some(Filter::LeftOut);
        let mut results = Self { table, filter: None, rows: Vec::new(), page: 0, chosen: None };
        results.set_filter(filter);
        results
    }

    pub(super) fn set_filter(&mut self, filter: Option<Filter>) {
        let passes = |&row: &usize| match filter {
            None => true,
            Some(Filter::With(status)) => self.table.rows[row].totals().count(status) > 0,
            Some(Filter::LeftOut) => false,
        };
        self.rows = (0..self.table.rows.len()).filter(passes).collect();
        self.filter = filter;
        self.turn_to(0);
    }

    fn page_rows(&self) -> usize {
        (PAGE_CELLS / (self.table.mazes.len() + Status::ALL.len())).div_ceil(10) * 10
    }

    /// The page in view, from 0, and how many there are.
    pub fn pages(&self) -> (usize, usize) {
        (self.page, self.rows.len().div_ceil(self.page_rows()))
    }

    /// The places on this page, among the rows that pass the filter, and the number of those.
    pub fn span(&self) -> (Range<usize>, usize) {
        let first = self.page * self.page_rows();
        (first..self.rows.len().min(first + self.page_rows()), self.rows.len())
    }

    pub fn rows_in_view(&self) -> &[usize] {
        &self.rows[self.span().0]
    }

    pub(super) fn turn_to(&mut self, page: usize) {
        self.page = page.min(self.pages().1.saturating_sub(1));
        self.chosen = None;
    }

    pub(super) fn choose(&mut self, cell: Cell) {
        if let Some(place) =
            self.rows.binary_search(&cell.row).ok().filter(|_| cell.col < self.table.mazes.len())
        {
            self.page = place / self.page_rows();
            self.chosen = Some(cell);
        }
    }

    /// Goes on to the next page if need be, and stays put at the table's edge.
    pub(super) fn step(&mut self, from: Cell, heading: Heading) {
        let Ok(place) = self.rows.binary_search(&from.row) else { return };
        let next = Cell::new(place, from.col).toward(heading);
        self.choose(from);
        if let Some(&row) = self.rows.get(next.row) {
            self.choose(Cell::new(row, next.col));
        }
    }

    pub fn chosen_mark(&self) -> Option<(Cell, &Mark)> {
        self.chosen.map(|cell| (cell, &self.table.rows[cell.row].marks[cell.col]))
    }
}
