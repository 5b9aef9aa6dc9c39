//! What the cells that short rows lack may be: wall, or blanks that an editor has stripped.

use super::meanings::Legend;
use super::tally::Tally;
use crate::format::dialect::Dialect;
use crate::format::doubt::Doubt;
use crate::format::evidence::{Evidence, Offer};
use crate::format::meaning::Meaning::{self, Floor, Wall};
use crate::text::{BLANK, PAD};

/// The name of those cells in `ReadOptions::legend`.
pub const MISSING: &str = "\0";

struct ShortRow {
    row: usize,
    cells: usize,
    /// Whether an open cell is next to those that it lacks.
    is_open: bool,
}

/// At least one.
pub fn offers(tally: &Tally, mut walled: Offer<Legend>, chosen: &[(String, Meaning)]) -> Vec<Offer<Legend>> {
    let grid = &tally.raw.grid;
    let legend = &mut walled.value;
    let chosen = chosen.iter().rfind(|(name, meaning)| name == MISSING && matches!(meaning, Wall | Floor));
    legend.set(PAD, chosen.map_or(Wall, |&(_, meaning)| meaning));
    let is_blank_wall = legend.get(BLANK) == Some(Wall);
    if tally.count(PAD) == 0
        || chosen.is_some()
        || is_blank_wall
        || tally.raw.dialect == Some(Dialect::Sokoban)
    {
        return vec![walled];
    }
    let short_row = |(row, symbols): (usize, &[u8])| {
        let cells = memchr::memchr(PAD, symbols)?;
        let mut around =
            (row * grid.cols + cells..(row + 1) * grid.cols).flat_map(|index| grid.neighbours(index));
        Some(ShortRow {
            row,
            cells,
            is_open: around.any(|index| legend.get(grid.cells[index]) != Some(Wall)),
        })
    };
    let short: Vec<ShortRow> = grid.cells.chunks(grid.cols).enumerate().filter_map(short_row).collect();
    let doubt = |&ShortRow { row, cells, .. }: &ShortRow| match tally.raw.dialect {
        _ if short.len() + 1 == grid.rows()
            && short.len() > 1
            && short.iter().all(|other| other.cells == cells) =>
        {
            Doubt::LongRow {
                row: short.iter().enumerate().take_while(|(at, short)| short.row == *at).count(),
            }
        }
        Some(Dialect::Table) => Doubt::MissingCells { row, cells, cols: grid.cols },
        _ => Doubt::ShortRow { row },
    };
    let open_rows = short.iter().filter(|row| row.is_open).count();
    // A row that still ends in a blank has lost something else.
    let ends_in_blank =
        |short: &ShortRow| short.cells > 0 && grid.cells[short.row * grid.cols + short.cells - 1] == BLANK;
    let may_be_stripped =
        legend.first(tally, Floor) == Some(BLANK) && open_rows > 0 && !short.iter().any(ends_in_blank);
    let is_outline =
        tally.count(BLANK) > 0 && short.len() > 2 && !matches!(doubt(&short[0]), Doubt::LongRow { .. });

    let stripped = may_be_stripped.then(|| {
        let is_side_open = open_rows > 1 && open_rows * 3 >= grid.rows();
        let mut stripped = walled.extended(walled.value.clone(), [Evidence::Stripped { is_side_open }]);
        stripped.value.meanings[usize::from(PAD)] = Some(Floor);
        let unexplained = short.iter().find(|row| !row.is_open).filter(|_| !is_side_open);
        stripped.value.doubts.extend(unexplained.map(|row| Doubt::StrippedRow { row: row.row }));
        stripped
    });
    let suspect = short.iter().find(|row| row.is_open).or(short.first().filter(|_| !is_outline));
    walled.value.doubts.extend(suspect.map(doubt));
    [walled].into_iter().chain(stripped).collect()
}
