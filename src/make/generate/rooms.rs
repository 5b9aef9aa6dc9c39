//! A grid of rooms with thin walls between them, and its drawing in cells.

use std::sync::Arc;

use super::dice::Dice;
use crate::job::Meter;
use crate::maze::{Heading, Maze, Tile, symbol};

/// A room's number, row by row.
pub type Room = usize;

pub struct Rooms {
    pub rows: usize,
    pub cols: usize,
    /// For each room, a bit for each direction that is open, and four bits higher one for each that leads
    /// to another room.
    sides: Vec<u8>,
}

impl Rooms {
    /// As many closed rooms as fit in a maze of `rows` by `cols` cells.
    pub async fn within(rows: usize, cols: usize, meter: &Meter) -> Self {
        let rows = (rows - 1) / 2;
        let cols = (cols - 1) / 2;
        let mut sides = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            sides.extend((0..cols).map(|col| {
                let [up, down, left, right] =
                    [row > 0, row + 1 < rows, col > 0, col + 1 < cols].map(u8::from);
                up << 4 | down << 5 | left << 6 | right << 7
            }));
            meter.spend(cols).await;
        }
        Self { rows, cols, sides }
    }

    pub fn count(&self) -> usize {
        self.sides.len()
    }

    #[inline]
    pub fn has_neighbour(&self, room: Room, way: Heading) -> bool {
        self.sides[room] >> 4 >> way as u8 & 1 == 1
    }

    /// The room that way, which must exist.
    #[inline]
    pub fn beside(&self, room: Room, way: Heading) -> Room {
        let (rows, cols) = way.offset();
        room.wrapping_add_signed(rows * self.cols as isize + cols)
    }

    #[inline]
    pub fn is_open(&self, room: Room, way: Heading) -> bool {
        self.sides[room] >> way as u8 & 1 == 1
    }

    #[inline]
    pub fn openings(&self, room: Room) -> u32 {
        (self.sides[room] & 0x0f).count_ones()
    }

    /// Takes down a wall, and returns the room behind it.
    #[inline]
    pub fn open(&mut self, room: Room, way: Heading) -> Room {
        let next = self.beside(room, way);
        self.sides[room] |= 1 << way as u8;
        self.sides[next] |= 1 << way.opposite() as u8;
        next
    }

    /// One of the ways to a neighbour that `suits`, if there is any.
    #[inline]
    pub fn pick(
        &self,
        room: Room,
        dice: &mut Dice,
        suits: impl Fn(Heading, Room) -> bool,
    ) -> Option<Heading> {
        let mut ways = Heading::STRAIGHT;
        let mut count = 0;
        for way in Heading::STRAIGHT {
            if self.has_neighbour(room, way) && suits(way, self.beside(room, way)) {
                ways[count] = way;
                count += 1;
            }
        }
        (count > 0).then(|| ways[dice.below(count)])
    }

    /// A maze of `rows` by `cols` cells, from the top left room to an exit beside the bottom right one.
    ///
    /// Rooms and walls take turns, which fills an odd length. For an even one the middle wall is twice as
    /// thick, which keeps the border thin and adds no loop.
    pub async fn to_maze(&self, rows: usize, cols: usize, meter: &Meter) -> Maze {
        let wall = Tile::Wall.symbol();
        let floor = Tile::Floor.symbol();
        let middle_wall = |rooms: usize| rooms.div_ceil(2) * 2;
        let mut symbols = Vec::with_capacity(rows * cols);
        symbols.resize(cols, wall);
        let mut exit = 0;
        for line in 1..=2 * self.rows {
            let first_cell = symbols.len();
            let first_room = (line - 1) / 2 * self.cols;
            symbols.push(wall);
            for room in first_room..first_room + self.cols {
                let side = |way| if self.is_open(room, way) { floor } else { wall };
                let has_rooms = line % 2 == 1;
                symbols.extend(if has_rooms {
                    [floor, side(Heading::Right)]
                } else {
                    [side(Heading::Down), wall]
                });
            }
            if cols.is_multiple_of(2) {
                let doubled = first_cell + middle_wall(self.cols);
                symbols.insert(doubled, symbols[doubled]);
            }
            if line == 2 * self.rows - 1 {
                exit = symbols.len() - 1;
            }
            if rows.is_multiple_of(2) && line == middle_wall(self.rows) {
                symbols.extend_from_within(first_cell..);
            }
            meter.spend(self.cols).await;
        }
        // Four cells across, the thick wall is the border itself.
        symbols[exit - 1] = floor;
        symbols[exit] = Tile::Exit.symbol();
        symbols[cols + 1] = symbol::START;
        Maze::build(cols, Arc::new(symbols), meter).await.expect("it has only walls, floor and one start")
    }
}
