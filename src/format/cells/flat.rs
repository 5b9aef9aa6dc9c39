//! A maze that was written as one long row.

use crate::format::doubt::Doubt;
use crate::format::notes::Notes;
use crate::format::raw::RawMaze;

/// Folds it by the numbers that come before it, or else into a square.
pub fn fold(raw: &mut RawMaze, &Notes { ref numbers_before, width_first, .. }: &Notes) {
    let area = raw.grid.cells.len();
    let side = area.isqrt();
    if raw.grid.rows() > 1 || area < 4 {
        return;
    }
    let fits = |pair: &&[usize]| pair[0].checked_mul(pair[1]) == Some(area);
    if let Some(&[first, second]) = numbers_before.windows(2).rfind(fits) {
        raw.grid.cols = if width_first { first } else { second };
        if first != second && first.min(second) > 1 && !width_first {
            raw.doubts.push(Doubt::Folded { rows: first, cols: second });
        }
    } else if side * side == area
        && (numbers_before.contains(&side) || raw.grid.cells.iter().all(u8::is_ascii_digit))
    {
        raw.grid.cols = side;
        if !numbers_before.contains(&side) {
            raw.doubts.push(Doubt::Folded { rows: side, cols: side });
        }
    }
}
