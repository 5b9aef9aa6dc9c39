//! Grids with a number from 0 to 15 for each room, a bit for each of its walls.
//!
//! Programs differ in which bit is which side. Neighbours agree on the wall between them, and that tells.

use crate::format::dialect::Dialect;
use crate::format::error::ReadError;
use crate::format::raw::{RawMaze, Unit};
use crate::text::{BLANK, Grid, Symbol, WALL};

/// The block grid, if every symbol is such a number and all neighbours agree.
pub fn read(raw: &RawMaze) -> Result<Option<RawMaze>, ReadError> {
    let values: [Option<u8>; 256] = std::array::from_fn(|id| {
        let name = raw.symbols.name(id as Symbol);
        let (digits, radix) =
            name.strip_prefix("0x").map_or((name, if name.len() == 1 { 16 } else { 10 }), |hex| (hex, 16));
        u8::from_str_radix(digits, radix).ok().filter(|&value| value < 16)
    });
    // Any four rooms of a maze differ in more ways than wall, floor, start and exit do.
    let sample = raw.grid.cells.iter().take(1 << 16).map(|&id| values[usize::from(id)]);
    let seen =
        sample.map(|value| value.map_or(1 << 16, |value| 1 << value)).fold(0_u32, |seen, bit| seen | bit);
    if seen >> 16 > 0 || seen.count_ones() < 3 || seen < 1 << 4 {
        return Ok(None);
    }
    let cells: Option<Vec<u8>> = raw.grid.cells.iter().map(|&id| values[usize::from(id)]).collect();
    let grid = cells.map_or(Ok(None), |cells| expand(&Grid { cols: raw.grid.cols, cells }))?;
    Ok(grid.map(|grid| RawMaze { unit: Unit::RoomsXFirst, ..raw.redrawn(Dialect::WallBits, grid) }))
}

/// The block grid of `rooms`, or `None` if no choice of bits makes their walls agree.
pub fn expand(rooms: &Grid) -> Result<Option<Grid>, ReadError> {
    let Some(([north, east, south, west], flip)) = sides(rooms) else { return Ok(None) };
    let cols = 2 * rooms.cols + 1;
    ReadError::check_area(2 * rooms.rows() + 1, cols)?;
    let side = |room: u8, bit: u8| if (room ^ flip) & bit > 0 { WALL } else { BLANK };
    let mut cells = Vec::with_capacity((2 * rooms.rows() + 1) * cols);
    cells.push(WALL);
    cells.extend(rooms.cells[..rooms.cols].iter().flat_map(|&room| [side(room, north), WALL]));
    for row in rooms.cells.chunks(rooms.cols) {
        cells.push(side(row[0], west));
        cells.extend(row.iter().flat_map(|&room| [BLANK, side(room, east)]));
        cells.push(WALL);
        cells.extend(row.iter().flat_map(|&room| [side(room, south), WALL]));
    }
    Ok(Some(Grid { cols, cells }))
}

/// The bits of north, east, south and west, and 15 if a set bit is a way through, not a wall.
fn sides(rooms: &Grid) -> Option<([u8; 4], u8)> {
    let Grid { cols, cells } = rooms;
    if *cols < 2 || rooms.rows() < 2 {
        return None;
    }
    // Which pairs of values occur side by side, and one above the other.
    let mut beside = [false; 256];
    let mut above = [false; 256];
    for pair in cells.chunks(*cols).flat_map(|row| row.windows(2)) {
        beside[usize::from(pair[0] << 4 | pair[1])] = true;
    }
    for (upper, lower) in cells.iter().zip(&cells[*cols..]) {
        above[usize::from(upper << 4 | lower)] = true;
    }
    let agree = |pairs: &[bool; 256], first: u8, second: u8| {
        (0..=255).all(|pair: u8| !pairs[usize::from(pair)] || (pair >> 4 & first > 0) == (pair & second > 0))
    };
    let orders = (0..=255).map(|order: u8| [6, 4, 2, 0].map(|shift| 1 << (order >> shift & 3)));
    orders.filter(|bits| bits.iter().fold(0, |all, bit| all | bit) == 15).find_map(|bits| {
        let [north, east, south, west] = bits;
        if !agree(&beside, east, west) || !agree(&above, south, north) {
            return None;
        }
        let ends = (0..*cols).flat_map(|col| [cells[col] & north, cells[cells.len() - 1 - col] & south]);
        let flanks = cells.chunks(*cols).flat_map(|row| [row[0] & west, row[cols - 1] & east]);
        let set = ends.chain(flanks).filter(|&bit| bit > 0).count();
        let border = 2 * (cols + rooms.rows());
        if set * 4 >= border * 3 { Some((bits, 0)) } else { (set * 4 <= border).then_some((bits, 15)) }
    })
}
