//! Rooms, and a cell as people are told of it: by its own numbers or, among thin walls, by those of the rooms.

use super::cell::Cell;
use super::extras::fits_thin_walls;
use super::grid::Maze;
use super::tile::Tile;

impl Maze {
    /// Whether it is rooms between walls: its sides are odd, and there is a post at each even row and column.
    pub(crate) fn has_rooms(&self) -> bool {
        let has_posts = |row: &[u8]| row.iter().step_by(2).all(|&symbol| symbol == Tile::Wall.symbol());
        fits_thin_walls(self.rows(), self.cols())
            && self.symbols().chunks(self.cols()).step_by(2).all(has_posts)
    }

    /// "row 2, column 3", or "the doorway below row 2, column 3".
    pub(crate) fn place(&self, cell: Cell) -> String {
        if !self.has_thin_walls() {
            return cell.to_string();
        }
        let side = |at: usize, names: [&'static str; 2]| {
            (at.is_multiple_of(2)).then_some(names[usize::from(at > 0)])
        };
        let room = self.numbers(cell);
        match (side(cell.row, ["above", "below"]), side(cell.col, ["left of", "right of"])) {
            (None, None) => room.to_string(),
            (Some(upright), Some(level)) => format!("the corner {upright} and {level} {room}"),
            (Some(side), None) | (None, Some(side)) => format!("the doorway {side} {room}"),
        }
    }

    /// "(2, 3)", or between rooms "(2½, 3)".
    pub(crate) fn pair(&self, cell: Cell) -> String {
        let number = |at: usize| match at {
            usize::MAX => "-1".into(),
            _ if !self.has_thin_walls() => at.to_string(),
            0 => "−½".into(),
            2 => "½".into(),
            _ => format!("{}{}", (at - 1) / 2, if at.is_multiple_of(2) { "½" } else { "" }),
        };
        format!("({}, {})", number(cell.row), number(cell.col))
    }

    /// The cell's row and column as the page counts them. A doorway has those of a room beside it.
    pub(crate) fn numbers(&self, cell: Cell) -> Cell {
        let room = |at: usize| at.saturating_sub(1) / 2;
        if self.has_thin_walls() { Cell::new(room(cell.row), room(cell.col)) } else { cell }
    }

    /// The reverse of `numbers`. It also turns a number of rows and columns into that of cells.
    pub(crate) fn cell_numbered(&self, numbers: Cell) -> Cell {
        let cell = |room: usize| room.saturating_mul(2).saturating_add(1);
        if self.has_thin_walls() { Cell::new(cell(numbers.row), cell(numbers.col)) } else { numbers }
    }

    /// How many rows and columns the page counts.
    pub(crate) fn counted_size(&self) -> (usize, usize) {
        let size = self.numbers(Cell::new(self.rows(), self.cols()));
        (size.row, size.col)
    }
}

/// "11 × 15", or "5 × 7 rooms".
pub fn spell_size(rows: usize, cols: usize, has_thin_walls: bool) -> String {
    if has_thin_walls { format!("{} × {} rooms", rows / 2, cols / 2) } else { format!("{rows} × {cols}") }
}
