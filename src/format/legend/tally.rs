//! A grid's symbols, and how often each stands where.

use crate::format::foreign;
use crate::format::raw::RawMaze;
use crate::format::words::{is_cell, is_number};
use crate::text::{PAD, Symbol};

pub struct Tally<'a> {
    pub raw: &'a RawMaze,
    counts: [usize; 256],
    on_border: [usize; 256],
    /// The symbols that occur, the commonest first.
    pub present: Vec<Symbol>,
}

impl<'a> Tally<'a> {
    pub fn new(raw: &'a RawMaze) -> Self {
        let counts = raw.counts();
        let mut on_border = [0; 256];
        raw.grid.border().for_each(|index| on_border[usize::from(raw.grid.cells[index])] += 1);
        let mut present: Vec<Symbol> =
            (PAD + 1..=Symbol::MAX).filter(|&id| counts[usize::from(id)] > 0).collect();
        present.sort_by_key(|&id| std::cmp::Reverse(counts[usize::from(id)]));
        Self { raw, counts, on_border, present }
    }

    pub fn name(&self, id: Symbol) -> &'a str {
        self.raw.symbols.name(id)
    }

    pub fn id(&self, name: &str) -> Option<Symbol> {
        self.present.iter().copied().find(|&id| self.name(id) == name)
    }

    pub fn count(&self, id: Symbol) -> usize {
        self.counts[usize::from(id)]
    }

    pub fn on_border(&self, id: Symbol) -> usize {
        self.on_border[usize::from(id)]
    }

    /// The cells that the file has, and those of them that are in the border.
    pub fn totals(&self) -> (usize, usize) {
        (self.raw.grid.cells.len() - self.count(PAD), self.on_border[1..].iter().sum())
    }

    /// The symbol's share of the border, in hundredths.
    pub fn border_share(&self, id: Symbol) -> usize {
        self.on_border(id) * 100 / self.totals().1.max(1)
    }

    /// Refuses a table of figures or a text: a maze is mostly two or three symbols.
    pub fn check_spread(&self) -> Result<(), String> {
        let commonest =
            |kinds: usize| self.present.iter().take(kinds).map(|&id| self.count(id)).sum::<usize>();
        let kinds_of =
            |is_kind: fn(&str) -> bool| self.present.iter().filter(|&&id| is_kind(self.name(id))).count();
        let (all, _) = self.totals();
        let has_walls = self.count(b'#') * 8 >= all;
        let names = kinds_of(|name| !is_cell(name));
        let has_figures = kinds_of(is_number) > 4 && (self.raw.grid.cols <= 3 || commonest(2) * 5 < all * 3);
        if !has_walls
            && (has_figures || names > 2 && names * 3 >= self.raw.grid.rows() * 2 && self.present.len() > 5)
        {
            return Err(foreign::TABLE.into());
        }
        if !has_walls && self.present.len() > 8 && commonest(3) * 2 < all {
            let kinds = self.present.len();
            return Err(format!(
                "this is not a grid of walls and floor: it has {kinds} different symbols, \
                 and none is common enough to be wall or floor."
            ));
        }
        Ok(())
    }
}
