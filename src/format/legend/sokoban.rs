//! Sokoban levels, as in `.xsb` and `.sok` files.

use super::Legend;
use crate::format::Meaning;
use crate::format::doubt::Doubt;
use crate::format::grid::Id;
use crate::format::sheet::Sheet;
use crate::maze::{Tile, symbol};

fn meaning(id: Id) -> Option<Meaning> {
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
    let (boxes, plates) = (count(b"$*"), count(b".*+"));
    let is_near = plates > 0 && boxes.abs_diff(plates) <= 2 && count(b" -_") > 0 && count(b"$") > 0;
    let open = legend.open();
    let guesses: Option<Vec<_>> = open.iter().map(|&id| Some((id, meaning(id)?))).collect();
    match guesses.filter(|_| count(b"@+") == 1 && boxes > 0 && count(b"#") > 0) {
        Some(guesses) if boxes == plates => {
            guesses.into_iter().for_each(|(id, meaning)| legend.set(id, meaning))
        }
        Some(guesses) if is_near => {
            guesses.into_iter().for_each(|(id, meaning)| legend.set(id, meaning));
            legend.doubts.push((b"$.".into(), Doubt::UnevenSokoban { boxes, plates }));
        }
        _ => return false,
    }
    true
}

/// Makes wall of the floor outside the walls. Returns a doubt instead if the player can get there.
pub fn fill_outside(sheet: &mut Sheet) -> Option<Doubt> {
    const OUTSIDE: u8 = 0x80;
    let is_new = |cell: u8| cell != Tile::Wall.symbol() && cell & OUTSIDE == 0;
    let mut queue = std::collections::VecDeque::new();
    for seed in sheet.border() {
        queue.push_back(seed);
        while let Some(index) = queue.pop_front() {
            if is_new(sheet.cells[index]) {
                sheet.cells[index] |= OUTSIDE;
                queue.extend(sheet.neighbours(index).filter(|&next| is_new(sheet.cells[next])));
            }
        }
    }
    let leaks =
        [symbol::START, symbol::START_ON_PLATE].iter().any(|start| sheet.find(start | OUTSIDE).is_some());
    if !leaks {
        sheet.replace(Tile::Floor.symbol() | OUTSIDE, Tile::Wall.symbol());
    }
    sheet.cells.iter_mut().for_each(|cell| *cell &= !OUTSIDE);
    leaks.then_some(Doubt::OpenSokobanWall)
}
