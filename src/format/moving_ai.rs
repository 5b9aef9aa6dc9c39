//! The `.map` files of the Moving AI benchmarks.

use super::dialect::Dialect;
use super::error::ReadError;
use super::meaning::Meaning;
use super::raw::RawMaze;
use crate::text::{Grid, lines, width};

/// `None` if the text does not begin as such a map does.
pub fn read(text: &str) -> Option<Result<RawMaze, ReadError>> {
    let mut lines = lines(text).map(str::trim);
    lines.next()?.strip_prefix("type ")?;
    let header = [lines.next()?, lines.next()?];
    let side = |name| header.iter().find_map(|line| line.strip_prefix(name)?.trim().parse::<u64>().ok());
    let rows = usize::try_from(side("height")?).unwrap_or(usize::MAX);
    let cols = usize::try_from(side("width")?).unwrap_or(usize::MAX);
    let map = lines.next().filter(|&line| line == "map")?;
    Some(ReadError::check_area(rows, cols).and_then(|()| {
        let mut cells = Vec::with_capacity(text.len().min(rows * cols));
        for row in lines.filter(|row| !row.is_empty()) {
            if row.len() != cols || !row.is_ascii() {
                let cause = format!("this row has {} cells, but the width is {cols}.", width(row));
                return Err(ReadError::within(text, row, cause));
            }
            cells.extend_from_slice(row.as_bytes());
        }
        if cells.is_empty() || cells.len() != rows * cols {
            let cause = format!("the map has {} rows, but the height is {rows}.", cells.len() / cols.max(1));
            return Err(ReadError::within(text, map, cause));
        }
        // `G` is ground and `S` is swamp; `O` is out of bounds, `T` a tree and `W` water.
        let floor = b".GS".map(|id| (id, Meaning::Floor));
        let known = [&floor[..], &b"@OTW".map(|id| (id, Meaning::Wall))].concat();
        Ok(RawMaze {
            dialect: Some(Dialect::MovingAi),
            grid: Grid { cols, cells },
            known,
            ..RawMaze::default()
        })
    }))
}
