//! A grid's symbols, how often each stands where, and the meanings that they have so far.

use crate::format::doubt::Doubt;
use crate::format::meaning::Meaning;
use crate::format::raw::RawMaze;
use crate::format::words;
use crate::text::{PAD, Symbol};

pub struct Legend<'a> {
    pub raw: &'a RawMaze,
    counts: [usize; 256],
    pub on_border: [usize; 256],
    /// The symbols that occur, the commonest first.
    pub present: Vec<Symbol>,
    pub meanings: [Option<Meaning>; 256],
    /// Each with the symbols that it is about.
    pub doubts: Vec<(Vec<Symbol>, Doubt)>,
}

impl<'a> Legend<'a> {
    pub fn new(raw: &'a RawMaze) -> Self {
        // Four tallies, so that a run of one symbol does not wait on one counter.
        let mut tallies = [[0; 256]; 4];
        for cells in raw.grid.cells.chunks(4) {
            tallies.iter_mut().zip(cells).for_each(|(tally, &id)| tally[usize::from(id)] += 1);
        }
        let counts: [usize; 256] = std::array::from_fn(|id| tallies.iter().map(|tally| tally[id]).sum());
        let mut on_border = [0; 256];
        raw.grid.border().for_each(|index| on_border[usize::from(raw.grid.cells[index])] += 1);
        let mut present: Vec<Symbol> =
            (PAD + 1..=Symbol::MAX).filter(|&id| counts[usize::from(id)] > 0).collect();
        present.sort_by_key(|&id| std::cmp::Reverse(counts[usize::from(id)]));
        Self { raw, counts, on_border, present, meanings: [None; 256], doubts: Vec::new() }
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

    /// The symbol's share of the border, in hundredths.
    pub fn border_share(&self, id: Symbol) -> usize {
        self.on_border[usize::from(id)] * 100 / self.on_border[1..].iter().sum::<usize>().max(1)
    }

    /// The symbols without a meaning yet, the commonest first.
    pub fn undecided(&self) -> Vec<Symbol> {
        self.present.iter().copied().filter(|&id| self.meanings[usize::from(id)].is_none()).collect()
    }

    pub fn first(&self, meaning: Meaning) -> Option<Symbol> {
        self.present.iter().copied().find(|&id| self.meanings[usize::from(id)] == Some(meaning))
    }

    /// The first meaning given to a symbol stays.
    pub fn set(&mut self, id: Symbol, meaning: Meaning) {
        self.meanings[usize::from(id)].get_or_insert(meaning);
    }

    /// Sets meanings with a doubt that names them.
    pub fn guess(&mut self, guesses: &[(Symbol, Meaning)]) {
        guesses.iter().for_each(|&(id, meaning)| self.set(id, meaning));
        if !guesses.is_empty() {
            let (about, named) =
                guesses.iter().map(|&(id, meaning)| (id, (self.name(id).into(), meaning))).unzip();
            self.doubts.push((about, Doubt::Symbols(named)));
        }
    }

    /// Takes the file's own legend. Half of one is trusted only as far as the grid bears it out, because
    /// `path = 1` may be any variable.
    pub fn take_stated(&mut self, stated: &[(String, Meaning)]) {
        let symbol_of = |meaning| stated.iter().find(|entry| entry.1 == meaning).map(|entry| &entry.0);
        let is_whole = symbol_of(Meaning::Wall).zip(symbol_of(Meaning::Floor)).is_some_and(|(a, b)| a != b);
        for (name, meaning) in stated {
            let Some(id) = self.id(name) else { continue };
            let is_borne_out = match meaning {
                Meaning::Wall => self.count(id) > 2 && self.on_border[usize::from(id)] > 0,
                Meaning::Floor => false,
                _ => self.count(id) == 1,
            };
            if is_borne_out || is_whole && symbol_of(*meaning) == Some(name) {
                self.set(id, *meaning);
            }
        }
    }

    /// Refuses a table of figures: a maze is mostly two or three symbols.
    pub fn check_spread(&self) -> Result<(), String> {
        let usual: usize = self.present.iter().take(3).map(|&id| self.count(id)).sum();
        let all = self.raw.grid.cells.len() - self.count(PAD);
        let numbers = self.present.iter().filter(|&&id| words::is_number(self.name(id))).count();
        let is_table = numbers > 4 && self.raw.grid.cols <= 3;
        if is_table || self.present.len() > 8 && usual * 2 < all && self.count(b'#') * 8 < all {
            let kinds = self.present.len();
            return Err(format!(
                "this is not a grid of walls and floor: it has {kinds} symbols and none prevails."
            ));
        }
        Ok(())
    }
}
