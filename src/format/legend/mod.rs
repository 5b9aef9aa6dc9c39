//! Giving a file's symbols their meaning.
//!
//! Each step decides on the symbols that the steps before it left undecided, and says so where it guessed.

mod ground;
mod marks;
mod mechanics;
mod sokoban;
mod table;

use self::table::Legend;
use super::doubt::Doubt;
use super::error::{ReadError, quote};
use super::meaning::{LegendEntry, Meaning};
use super::raw::RawMaze;
use super::words;
use crate::maze::{Tile, symbol};
use crate::text::PAD;

/// Rewrites the grid in the symbols of the maze format. `stated` is the file's own legend and `chosen` the
/// user's. `refuse` places an error.
pub fn translate(
    raw: &mut RawMaze,
    stated: &[(String, Meaning)],
    chosen: &[(String, Meaning)],
    refuse: &dyn Fn(String) -> ReadError,
) -> Result<Vec<LegendEntry>, ReadError> {
    let mut legend = Legend::new(raw);
    if chosen.is_empty() && raw.known.is_empty() {
        legend.check_spread().map_err(refuse)?;
    }
    raw.known.iter().for_each(|&(id, meaning)| legend.set(id, meaning));
    for id in legend.undecided() {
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
            let cause = format!("{} is no key, door, teleport or one-way cell.", quote(name));
            return Err(ReadError::new(cause));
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
        let name = legend.name(id);
        let count = legend.count(id);
        let meaning = legend.meanings[usize::from(id)].unwrap_or(Meaning::Floor);
        table[usize::from(id)] = meaning.cell(name).unwrap_or(Tile::Floor.symbol());
        starts += if meaning.is_start() { count } else { 0 };
        if matches!(Tile::under(table[usize::from(id)]), Tile::Teleport(_)) && count != 2 {
            let cause = format!("{} cannot be a teleport: it does not stand twice.", quote(name));
            return Err(ReadError::new(cause));
        }
        entries.push(LegendEntry { symbol: name.into(), count, meaning });
    }
    if legend.count(PAD) > 0 && !is_level && raw.doubts.is_empty() {
        doubts.extend(padding_doubt(raw, &table));
    }

    raw.grid.cells.iter_mut().for_each(|cell| *cell = table[usize::from(*cell)]);
    if starts > 1 {
        doubts.push(Doubt::SeveralStarts(starts));
        let is_start = |cell: &&mut u8| matches!(**cell, symbol::START | symbol::START_ON_PLATE);
        for cell in raw.grid.cells.iter_mut().filter(is_start).skip(1) {
            *cell = Tile::under(*cell).symbol();
        }
    }
    if is_level {
        doubts.extend(sokoban::fill_outside(&mut raw.grid));
    }
    raw.doubts.append(&mut doubts);
    Ok(entries)
}

/// Padding next to an open cell may have closed a gap.
fn padding_doubt(raw: &RawMaze, table: &[u8; 256]) -> Option<Doubt> {
    let grid = &raw.grid;
    let is_open = |index: usize| table[usize::from(grid.cells[index])] != Tile::Wall.symbol();
    let index = memchr::memchr_iter(PAD, &grid.cells).find(|&index| grid.neighbours(index).any(is_open))?;
    Some(Doubt::ShortRow { row: index / grid.cols })
}
