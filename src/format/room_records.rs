//! Records with a flag for each side of a room, as in `{"north": true, "east": false, …}`.

use std::ops::Range;

use super::block::{Block, Blocks, Body};
use super::cells::wall_bits;
use super::dialect::Dialect;
use super::error::ReadError;
use super::evidence::{Evidence, Offer, Shape};
use super::raw::{RawMaze, Unit};
use super::words::{self, Axis, bare};
use crate::text::{Grid, Lexer, Syntax, head, is_among, offset};

/// The names of each side, in the order of their bits.
const SIDES: [&[&str]; 4] = [
    &["north", "top", "up", "n"],
    &["east", "right", "e"],
    &["south", "bottom", "down", "s"],
    &["west", "left", "w"],
];
/// The first room stands this near to the beginning.
const REACH: usize = 1 << 12;

#[derive(Clone, Copy, Default)]
struct Room {
    /// A bit for each side that is named, and for each whose flag is set.
    named: u8,
    set: u8,
    place: [Option<u16>; 2],
    begins_list: bool,
}

pub fn find(text: &str) -> Result<Blocks, ReadError> {
    let mut blocks = Blocks::default();
    let mut count = 0;
    each_room(head(text, REACH), &mut |_, _| count += 1);
    if count >= 4 {
        let mut span: Option<Range<usize>> = None;
        each_room(text, &mut |_, own| {
            span = Some(span.as_ref().map_or(own.start, |span| span.start)..own.end)
        });
        let block = Block { in_source: true, ..Block::new(span.unwrap_or_default(), split) };
        blocks.offer(Offer::new(block, [Evidence::Shape(Shape::Full), Evidence::WellFormed]));
    }
    Ok(blocks)
}

/// A room is a record in a list that names all four sides, itself or in a record inside it.
fn each_room(text: &str, visit: &mut dyn FnMut(Room, Range<usize>)) {
    let mut room = Room::default();
    let mut start = 0;
    let mut depth = 0;
    let mut before = [""; 2];
    for (_, piece) in Lexer::new(text, Syntax::Code).filter(|(_, piece)| !piece.trim().is_empty()) {
        match (before, piece) {
            ([_, previous @ ("[" | ",")], "{") => {
                room = Room { begins_list: previous == "[", ..Room::default() };
                (start, depth) = (offset(text, piece), 1);
            }
            (_, "{") => depth += 1,
            (_, "}") if depth == 1 && room.named == 15 => {
                visit(std::mem::take(&mut room), start..offset(text, piece) + 1)
            }
            (_, "}") => depth -= 1,
            ([key, ":"], value) => room.note(bare(key), value),
            _ => {}
        }
        before = [before[1], piece];
    }
}

impl Room {
    fn note(&mut self, key: &str, value: &str) {
        let side = SIDES.iter().position(|names| is_among(key, names));
        match (side, words::axis(key)) {
            (Some(side), _) if is_among(value, &["true", "false", "1", "0"]) => {
                self.named |= 1 << side;
                self.set |= u8::from(is_among(value, &["true", "1"])) << side;
            }
            (_, Some(Axis::Row | Axis::Y)) => self.place[0] = value.parse().ok(),
            (_, Some(Axis::Col | Axis::X)) => self.place[1] = value.parse().ok(),
            _ => {}
        }
    }
}

fn split(text: &str, span: Range<usize>) -> Result<Body<'_>, ReadError> {
    let mut rooms = Vec::new();
    // The list's bracket stands before the first room.
    each_room(&text[..span.end], &mut |room, _| rooms.push(room));
    let grid = arranged(&rooms).map_or(Ok(None), |rooms| wall_bits::expand(&rooms))?;
    let cause =
        "these rooms do not form a rectangle, or two neighbours disagree about the wall between them.";
    let grid = grid.ok_or_else(|| ReadError::within(text, &text[span], cause))?;
    let raw = RawMaze { dialect: Some(Dialect::WallTable), grid, unit: Unit::Rooms, ..RawMaze::default() };
    Ok(Body::Cells(Box::new(raw)))
}

/// The rooms' flags, row by row.
fn arranged(rooms: &[Room]) -> Option<Grid> {
    // A line of rooms ends with its list, or where the slower coordinate changes.
    let is_next_line =
        |room: &Room| room.begins_list || (0..2).all(|axis| room.place[axis] != rooms[1].place[axis]);
    let length = rooms.iter().skip(2).position(is_next_line)? + 2;
    let lines = Some(rooms.len() / length).filter(|lines| lines * length == rooms.len())?;
    let mut neighbours = rooms.chunks(length).flat_map(|line| line.windows(2));
    if neighbours.all(|pair| pair[0].set >> 1 & 1 == pair[1].set >> 3) {
        return Some(Grid { cols: length, cells: rooms.iter().map(|room| room.set).collect() });
    }
    // Each line is a column, as in `maze[x][y]`.
    let cells = (0..rooms.len()).map(|index| rooms[index % lines * length + index / lines].set).collect();
    Some(Grid { cols: lines, cells })
}
