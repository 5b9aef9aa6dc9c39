//! The whole readings of one grid: each legend with each choice of ends, ranked.

use super::doubt::Doubt;
use super::ends::{self, Ends, View};
use super::error::ReadError;
use super::evidence::{Evidence, FAR, Offer, WITHIN_A_WALK, rank};
use super::legend::{self, Legend, Tally};
use super::meaning::{LegendEntry, Meaning};
use super::notes::Notes;
use super::parts::Parts;
use super::raw::Unit;
use crate::maze::{Tile, symbol};
use crate::text::Grid;

pub struct Candidate {
    pub legend: Legend,
    /// What `Legend::table` gives.
    pub table: [u8; 256],
    pub ends: Ends,
}

/// At least one, the best first. `chosen` is the user's legend.
pub fn ranked(
    tally: &Tally,
    notes: &Notes,
    chosen: &[(String, Meaning)],
) -> Result<Vec<Offer<Candidate>>, ReadError> {
    let grid = &tally.raw.grid;
    let mut candidates = Vec::new();
    for legend in legend::offers(tally, notes, chosen)? {
        let table = legend.value.table(tally);
        for Offer { value: ends, evidence } in ends::offers(&View::new(grid, table), notes, tally.raw.unit) {
            candidates
                .push(legend.extended(Candidate { legend: legend.value.clone(), table, ends }, evidence));
        }
    }
    rank(&mut candidates, 2 * FAR);
    let best = candidates[0].score();
    let contenders = candidates.iter().take_while(|other| best - other.score() < WITHIN_A_WALK).count();
    if contenders > 1 {
        walk(grid, &mut candidates[..contenders]);
        rank(&mut candidates, i32::MAX);
    }
    Ok(candidates)
}

/// Adds what only a walk over the floor shows. Candidates with the same walls share one.
fn walk(grid: &Grid, candidates: &mut [Offer<Candidate>]) {
    let walls = |candidate: &Offer<Candidate>| candidate.value.table.map(|cell| cell == Tile::Wall.symbol());
    let mut kinds = Vec::new();
    for kind in candidates.iter().map(walls) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    for kind in kinds {
        let mut parts = None;
        for candidate in candidates.iter_mut().filter(|candidate| walls(candidate) == kind) {
            let Candidate { table, ends, .. } = &candidate.value;
            let view = View::new(grid, *table);
            let parts = parts.get_or_insert_with(|| Parts::of(&view));
            let mut exits = view.exit.into_iter().chain(ends.exits.iter().map(|&index| index as usize));
            let has_way =
                view.start.or(ends.start).is_some_and(|start| exits.any(|exit| parts.joins(start, exit)));
            candidate.evidence.push(Evidence::Connected(parts.largest));
            candidate.evidence.extend(has_way.then_some(Evidence::Way { joins_gaps: ends.are_far_gaps }));
        }
    }
}

impl Candidate {
    /// The grid in the symbols of the maze format, with its first start alone.
    pub fn grid(&self, tally: &Tally) -> Grid {
        let raw = &tally.raw.grid;
        let mut grid =
            Grid { cols: raw.cols, cells: raw.cells.iter().map(|&id| self.table[usize::from(id)]).collect() };
        if self.starts(tally) > 1 {
            let is_start = |cell: &&mut u8| matches!(**cell, symbol::START | symbol::START_ON_PLATE);
            grid.cells
                .iter_mut()
                .filter(is_start)
                .skip(1)
                .for_each(|cell| *cell = Tile::under(*cell).symbol());
        }
        self.ends.mark(&mut grid);
        grid
    }

    /// For each cell, or none if no symbol has one. An end that is put on a cell leaves it its cost.
    pub fn costs(&self, tally: &Tally) -> Vec<u8> {
        let table = self
            .legend
            .meanings
            .map(|meaning| if let Some(Meaning::Cost(cost)) = meaning { cost } else { 1 });
        if table.iter().all(|&cost| cost == 1) {
            return Vec::new();
        }
        tally.raw.grid.cells.iter().map(|&id| table[usize::from(id)]).collect()
    }

    pub fn starts(&self, tally: &Tally) -> usize {
        self.entries(tally).iter().filter(|entry| entry.meaning.is_start()).map(|entry| entry.count).sum()
    }

    pub fn entries(&self, tally: &Tally) -> Vec<LegendEntry> {
        let entry = |&id| LegendEntry {
            symbol: tally.name(id).into(),
            count: tally.count(id),
            meaning: self.legend.get(id).unwrap_or(Meaning::Floor),
        };
        tally.present.iter().map(entry).collect()
    }
}

/// Adds what the gaps imply to a grid whose ends the user has changed, and gives the doubts that took.
pub fn complete(grid: &mut Grid) -> Vec<Doubt> {
    let mut offers =
        ends::offers(&View::new(grid, std::array::from_fn(|id| id as u8)), &Notes::default(), Unit::Cells);
    rank(&mut offers, 1);
    offers[0].value.mark(grid);
    offers.swap_remove(0).value.doubts
}
