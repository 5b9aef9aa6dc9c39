//! A grid as a Sokoban level.

use crate::format::dialect::Dialect;
use crate::format::doubt::Doubt;
use crate::format::evidence::{Evidence, Offer};
use crate::format::meaning::Meaning;
use crate::format::raw::RawMaze;
use crate::job::{Queue, at_once};
use crate::search::flood;
use crate::text::{Grid, PAD, Symbol};

fn meaning(symbol: Symbol) -> Option<Meaning> {
    Some(match symbol {
        b'#' => Meaning::Wall,
        b' ' | b'-' | b'_' => Meaning::Floor,
        b'@' | b'p' => Meaning::Start,
        b'+' | b'P' => Meaning::StartOnPlate,
        b'$' | b'b' => Meaning::Box,
        b'*' | b'B' => Meaning::BoxOnPlate,
        b'.' => Meaning::Plate,
        _ => return None,
    })
}

#[derive(Clone, Copy, Default)]
pub struct Pieces {
    pub players: usize,
    pub boxes: usize,
    plates: usize,
    loose_boxes: usize,
    floor: usize,
}

impl Pieces {
    pub fn add(&mut self, symbol: Symbol, times: usize) {
        use Meaning::{Box, BoxOnPlate, Floor, Plate, Start, StartOnPlate};

        let add = |count: &mut usize, kinds: &[Meaning]| {
            if meaning(symbol).is_some_and(|meaning| kinds.contains(&meaning)) {
                *count = count.saturating_add(times);
            }
        };
        add(&mut self.players, &[Start, StartOnPlate]);
        add(&mut self.boxes, &[Box, BoxOnPlate]);
        add(&mut self.plates, &[Plate, BoxOnPlate, StartOnPlate]);
        add(&mut self.loose_boxes, &[Box]);
        add(&mut self.floor, &[Floor]);
    }

    /// One player, and as many boxes as plates.
    pub fn keep_the_rules(&self) -> bool {
        self.players == 1 && self.boxes > 0 && self.boxes == self.plates
    }
}

/// `None` if the grid has other symbols, or, unless `is_forced`, is far from a level.
pub fn offer(raw: &RawMaze, is_forced: bool) -> Option<Offer<RawMaze>> {
    let grid = &raw.grid;
    memchr::memchr2(b'$', b'*', &grid.cells).or(memchr::memchr2(b'b', b'B', &grid.cells))?;
    memchr::memchr2(b'@', b'+', &grid.cells).or(memchr::memchr2(b'p', b'P', &grid.cells))?;
    grid.find(b'#')?;
    let mut pieces = Pieces::default();
    let mut known = Vec::new();
    for (symbol, count) in
        (0..=Symbol::MAX).zip(raw.counts()).filter(|&(symbol, count)| symbol != PAD && count > 0)
    {
        known.push((symbol, meaning(symbol)?));
        pieces.add(symbol, count);
    }
    let Pieces { players, boxes, plates, loose_boxes, floor } = pieces;
    let is_near = plates > 0 && boxes.abs_diff(plates) <= 2 && floor > 0 && grid.find(b'$').is_some();
    let evidence = match pieces.keep_the_rules() {
        true if loose_boxes > 0 || boxes > 1 => Evidence::KeepsPattern,
        true => Evidence::OddLevel { is_solved: true },
        false if is_near && players <= 2 || is_forced => Evidence::OddLevel { is_solved: false },
        false => return None,
    };
    let mut level = RawMaze { known, dialect: Some(Dialect::Sokoban), ..raw.clone() };
    level.doubts.retain(|doubt| *doubt != Doubt::BlankMargin);
    level.doubts.extend((boxes != plates).then_some(Doubt::UnevenSokoban { boxes, plates }));
    level.doubts.extend(fill_outside(&mut level.grid));
    Some(Offer::new(level, [evidence]))
}

/// Makes wall of the floor outside the walls. Returns a doubt instead if the player can get there.
fn fill_outside(grid: &mut Grid) -> Option<Doubt> {
    const OUTSIDE: u8 = 0x80;

    let seeds = grid.border().map(|index| index as u32).collect();
    let mut leaks = false;
    let visit = |index: u32, queue: &mut Queue<u32>| {
        let cell = &mut grid.cells[index as usize];
        if *cell != b'#' && *cell & OUTSIDE == 0 {
            leaks |= meaning(*cell).is_some_and(Meaning::is_start);
            *cell |= OUTSIDE;
            queue.extend(grid.neighbours(index as usize).map(|next| next as u32));
        }
    };
    at_once(async |meter| flood(seeds, meter, visit).await);
    for cell in grid.cells.iter_mut().filter(|cell| **cell & OUTSIDE > 0) {
        *cell &= !OUTSIDE;
        if !leaks && meaning(*cell) == Some(Meaning::Floor) {
            *cell = PAD;
        }
    }
    leaks.then_some(Doubt::OpenSokobanWall)
}
