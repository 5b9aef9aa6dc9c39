//! Giving a file's symbols their meaning.
//!
//! Each step decides on the symbols that the steps before it left open, and says so where it guessed.

mod ground;
mod marks;
mod mechanics;
mod sokoban;

use super::error::quote;
use super::grid::{Grid, Id, PAD};
use super::{LegendEntry, Meaning, ReadError, words};
use crate::format::doubt::Doubt;
use crate::maze::{Tile, symbol};

struct Legend<'a> {
    grid: &'a Grid,
    counts: [usize; 256],
    on_border: [usize; 256],
    /// The symbols that occur, the commonest first.
    present: Vec<Id>,
    meanings: [Option<Meaning>; 256],
    /// Each with the symbols that it is about.
    doubts: Vec<(Vec<Id>, Doubt)>,
}

impl<'a> Legend<'a> {
    fn new(grid: &'a Grid) -> Self {
        // Four tallies, so that a run of one symbol does not wait on one counter.
        let mut tallies = [[0; 256]; 4];
        for cells in grid.sheet.cells.chunks(4) {
            tallies.iter_mut().zip(cells).for_each(|(tally, &id)| tally[usize::from(id)] += 1);
        }
        let counts: [usize; 256] = std::array::from_fn(|id| tallies.iter().map(|tally| tally[id]).sum());
        let mut on_border = [0; 256];
        grid.sheet.border().for_each(|index| on_border[usize::from(grid.sheet.cells[index])] += 1);
        let mut present: Vec<Id> = Vec::new();
        for id in (PAD + 1..=Id::MAX).filter(|&id| counts[usize::from(id)] > 0) {
            let rank =
                present.partition_point(|&other| counts[usize::from(other)] >= counts[usize::from(id)]);
            present.insert(rank, id);
        }
        Self { grid, counts, on_border, present, meanings: [None; 256], doubts: Vec::new() }
    }

    fn name(&self, id: Id) -> &'a str {
        self.grid.symbols.name(id)
    }

    fn id(&self, name: &str) -> Option<Id> {
        self.present.iter().copied().find(|&id| self.name(id) == name)
    }

    fn count(&self, id: Id) -> usize {
        self.counts[usize::from(id)]
    }

    /// The symbol's share of the border, in hundredths.
    fn border_share(&self, id: Id) -> usize {
        self.on_border[usize::from(id)] * 100 / self.on_border[1..].iter().sum::<usize>().max(1)
    }

    /// The symbols without a meaning yet, the commonest first.
    fn open(&self) -> Vec<Id> {
        self.present.iter().copied().filter(|&id| self.meanings[usize::from(id)].is_none()).collect()
    }

    fn first(&self, meaning: Meaning) -> Option<Id> {
        self.present.iter().copied().find(|&id| self.meanings[usize::from(id)] == Some(meaning))
    }

    /// The first meaning given to a symbol stays.
    fn set(&mut self, id: Id, meaning: Meaning) {
        self.meanings[usize::from(id)].get_or_insert(meaning);
    }

    /// Sets meanings with a doubt that names them.
    fn guess(&mut self, guesses: &[(Id, Meaning)]) {
        let mut parts = Vec::new();
        for &(id, meaning) in guesses {
            self.set(id, meaning);
            parts.push((self.name(id).into(), meaning));
        }
        if !parts.is_empty() {
            let about = guesses.iter().map(|&(id, _)| id).collect();
            self.doubts.push((about, Doubt::Symbols(parts)));
        }
    }

    /// Takes the file's own legend. Half of one is trusted only as far as the grid bears it out, because
    /// `path = 1` may be any variable.
    fn take_stated(&mut self, stated: &[(String, Meaning)]) {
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
    fn check_spread(&self) -> Result<(), String> {
        let usual: usize = self.present.iter().take(3).map(|&id| self.count(id)).sum();
        let all = self.grid.sheet.cells.len() - self.count(PAD);
        let numbers = self.present.iter().filter(|&&id| words::is_number(self.name(id))).count();
        let is_table = numbers > 4 && self.grid.sheet.cols <= 3;
        if is_table || self.present.len() > 8 && usual * 2 < all && self.count(b'#') * 8 < all {
            let kinds = self.present.len();
            return Err(format!(
                "this is not a grid of walls and floor: it has {kinds} symbols and none prevails."
            ));
        }
        Ok(())
    }
}

/// Rewrites the grid in the symbols of the maze format. `stated` is the file's own legend and `chosen` the
/// user's. `refuse` places an error.
pub fn translate(
    grid: &mut Grid,
    stated: &[(String, Meaning)],
    chosen: &[(String, Meaning)],
    refuse: &dyn Fn(String) -> ReadError,
) -> Result<Vec<LegendEntry>, ReadError> {
    let mut legend = Legend::new(grid);
    if chosen.is_empty() && grid.known.is_empty() {
        legend.check_spread().map_err(refuse)?;
    }
    grid.known.iter().for_each(|&(id, meaning)| legend.set(id, meaning));
    for id in legend.open() {
        words::meaning(legend.name(id)).inspect(|&meaning| legend.set(id, meaning));
    }
    let is_level = sokoban::recognise(&mut legend);
    legend.take_stated(stated);
    ground::decide(&mut legend);
    mechanics::recognise(&mut legend);
    marks::decide(&mut legend);

    let mut settled = Vec::new();
    for (name, meaning) in chosen {
        let Some(id) = legend.id(name) else { continue };
        if meaning.cell(name).is_none() {
            return Err(ReadError::new(format!(
                "{} is no key, door, teleport or one-way cell.",
                quote(name)
            )));
        }
        if meaning.is_start() {
            let starts = legend.meanings.iter_mut().flatten().filter(|other| other.is_start());
            starts.for_each(|other| {
                *other = if *other == Meaning::Start { Meaning::Floor } else { Meaning::Plate }
            });
        }
        legend.meanings[usize::from(id)] = Some(*meaning);
        settled.push(id);
    }

    let unsettled = legend.doubts.iter().filter(|(about, _)| !about.iter().all(|id| settled.contains(id)));
    let mut doubts: Vec<Doubt> = unsettled.map(|(_, doubt)| doubt.clone()).collect();
    let mut table = [Tile::Wall.symbol(); 256];
    let mut entries = Vec::new();
    let mut starts = 0;
    for &id in &legend.present {
        let (name, count) = (legend.name(id), legend.count(id));
        let meaning = legend.meanings[usize::from(id)].unwrap_or(Meaning::Floor);
        table[usize::from(id)] = meaning.cell(name).unwrap_or(Tile::Floor.symbol());
        starts += if meaning.is_start() { count } else { 0 };
        if matches!(Tile::under(table[usize::from(id)]), Tile::Teleport(_)) && count != 2 {
            return Err(ReadError::new(format!(
                "{} cannot be a teleport: it does not stand twice.",
                quote(name)
            )));
        }
        entries.push(LegendEntry { symbol: name.into(), count, meaning });
    }
    if legend.count(PAD) > 0 && !is_level && grid.doubts.is_empty() {
        doubts.extend(padding_doubt(grid, &table));
    }

    grid.sheet.cells.iter_mut().for_each(|cell| *cell = table[usize::from(*cell)]);
    if starts > 1 {
        doubts.push(Doubt::SeveralStarts(starts));
        let is_start = |cell: &&mut u8| matches!(**cell, symbol::START | symbol::START_ON_PLATE);
        grid.sheet
            .cells
            .iter_mut()
            .filter(is_start)
            .skip(1)
            .for_each(|cell| *cell = Tile::under(*cell).symbol());
    }
    if is_level {
        doubts.extend(sokoban::fill_outside(&mut grid.sheet));
    }
    grid.doubts.append(&mut doubts);
    Ok(entries)
}

/// Padding next to an open cell may have closed a gap.
fn padding_doubt(grid: &Grid, table: &[u8; 256]) -> Option<Doubt> {
    let sheet = &grid.sheet;
    let is_open = |index: usize| table[usize::from(sheet.cells[index])] != Tile::Wall.symbol();
    let index = memchr::memchr_iter(PAD, &sheet.cells).find(|&index| sheet.neighbours(index).any(is_open))?;
    Some(Doubt::ShortRow { row: index / sheet.cols })
}
