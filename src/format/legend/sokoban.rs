//! Sokoban levels, as in `.xsb` and `.sok` files.

use super::table::Legend;
use crate::format::doubt::Doubt;
use crate::format::meaning::Meaning;
use crate::job::{Queue, at_once};
use crate::maze::{Tile, symbol};
use crate::search::flood;
use crate::text::{Grid, Symbol};

fn meaning(id: Symbol) -> Option<Meaning> {
    Some(match id {
        b'#' => Meaning::Wall,
        b' ' | b'-' | b'_' => Meaning::Floor,
        b'@' => Meaning::Start,
        b'+' => Meaning::StartOnPlate,
        b'$' => Meaning::Box,
        b'*' => Meaning::BoxOnPlate,
        b'.' => Meaning::Plate,
        _ => return None,
    })
}

/// True if the grid is a level: one player, and about as many boxes as plates.
pub fn recognise(legend: &mut Legend) -> bool {
    let count = |ids: &[u8]| ids.iter().map(|&id| legend.count(id)).sum::<usize>();
    let boxes = count(b"$*");
    let plates = count(b".*+");
    let is_near = plates > 0 && boxes.abs_diff(plates) <= 2 && count(b" -_") > 0 && count(b"$") > 0;
    let undecided = legend.undecided();
    let guesses: Option<Vec<_>> = undecided.iter().map(|&id| Some((id, meaning(id)?))).collect();
    let is_level = count(b"@+") == 1 && boxes > 0 && count(b"#") > 0 && (boxes == plates || is_near);
    let Some(guesses) = guesses.filter(|_| is_level) else { return false };
    guesses.into_iter().for_each(|(id, meaning)| legend.set(id, meaning));
    if boxes != plates {
        legend.doubts.push((b"$.".into(), Doubt::UnevenSokoban { boxes, plates }));
    }
    true
}

/// Makes wall of the floor outside the walls. Returns a doubt instead if the player can get there.
pub fn fill_outside(grid: &mut Grid) -> Option<Doubt> {
    const OUTSIDE: u8 = 0x80;

    let seeds = grid.border().map(|index| index as u32).collect();
    let visit = |index: u32, queue: &mut Queue<u32>| {
        let cell = &mut grid.cells[index as usize];
        if *cell != Tile::Wall.symbol() && *cell & OUTSIDE == 0 {
            *cell |= OUTSIDE;
            queue.extend(grid.neighbours(index as usize).map(|next| next as u32));
        }
    };
    at_once(async |meter| flood(seeds, meter, visit).await);
    let leaks =
        [symbol::START, symbol::START_ON_PLATE].iter().any(|start| grid.find(start | OUTSIDE).is_some());
    if !leaks {
        grid.replace(Tile::Floor.symbol() | OUTSIDE, Tile::Wall.symbol());
    }
    grid.cells.iter_mut().for_each(|cell| *cell &= !OUTSIDE);
    leaks.then_some(Doubt::OpenSokobanWall)
}
