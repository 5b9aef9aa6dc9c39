//! One way to read a grid's symbols, while it is being filled in.

use super::tally::Tally;
use crate::format::doubt::Doubt;
use crate::format::meaning::Meaning;
use crate::maze::Tile;
use crate::text::Symbol;

#[derive(Clone)]
pub struct Legend {
    pub meanings: [Option<Meaning>; 256],
    /// The main wall and the main floor, where the reader chose them.
    pub ground: [Option<Symbol>; 2],
    /// The symbols whose meaning no custom or statement backs.
    pub guesses: Vec<Symbol>,
    pub doubts: Vec<Doubt>,
}

impl Default for Legend {
    fn default() -> Self {
        Self { meanings: [None; 256], ground: [None; 2], guesses: Vec::new(), doubts: Vec::new() }
    }
}

impl Legend {
    pub fn get(&self, id: Symbol) -> Option<Meaning> {
        self.meanings[usize::from(id)]
    }

    /// The first meaning given to a symbol stays.
    pub fn set(&mut self, id: Symbol, meaning: Meaning) {
        self.meanings[usize::from(id)].get_or_insert(meaning);
    }

    pub fn guess(&mut self, id: Symbol, meaning: Meaning) {
        self.set(id, meaning);
        self.guesses.push(id);
    }

    /// The symbols without a meaning yet, the commonest first.
    pub fn undecided(&self, tally: &Tally) -> Vec<Symbol> {
        tally.present.iter().copied().filter(|&id| self.get(id).is_none()).collect()
    }

    /// The commonest symbol with this meaning.
    pub fn first(&self, tally: &Tally, meaning: Meaning) -> Option<Symbol> {
        tally.present.iter().copied().find(|&id| self.get(id) == Some(meaning))
    }

    /// For each symbol, the one of the maze format that it becomes.
    pub fn table(&self, tally: &Tally) -> [u8; 256] {
        std::array::from_fn(|id| {
            let meaning = self.meanings[id].filter(|_| tally.count(id as Symbol) > 0);
            meaning.and_then(|meaning| meaning.cell(tally.name(id as Symbol))).unwrap_or(Tile::Wall.symbol())
        })
    }
}
