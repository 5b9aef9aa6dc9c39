//! What it means that a program declares its array's size, or sets its cells.

use crate::format::doubt::Doubt;
use crate::format::evidence::Firmness;
use crate::format::meaning::Meaning;
use crate::format::raw::RawMaze;
use crate::format::source::{Coordinate, Place, Places};
use crate::format::words;
use crate::maze::Cell;

#[derive(Default)]
pub struct Writes {
    /// The rows and columns that the array is declared with.
    pub declared_size: Option<[usize; 2]>,
    /// The cells that the program sets, and their values.
    pub cells: Vec<(Cell, String)>,
}

impl Writes {
    /// A cell that is set to an end's name or letter is that end, and any other may be one.
    pub fn add_ends(&self, places: &mut Places, pairs: &mut Vec<Place>) {
        for (Cell { row, col }, value) in &self.cells {
            let end = match value.as_str() {
                "S" => Some(Meaning::Start),
                "E" | "G" | "F" => Some(Meaning::Exit),
                name => words::named_end(name).map(|(end, _)| end),
            };
            match end {
                Some(end)
                    if places.named[usize::from(end == Meaning::Exit)].is_none()
                        || places.order == Firmness::Statement =>
                {
                    places.give(end, [*row, *col]);
                    (places.is_column_first, places.order) = (false, Firmness::Statement);
                }
                _ => pairs.push([*row, *col].map(Coordinate::Number)),
            }
        }
    }

    /// Where the program and its array disagree.
    pub fn doubts(&self, raw: &RawMaze) -> Vec<Doubt> {
        let (grid, rows) = (&raw.grid, raw.grid.rows());
        // A larger array is often only room to spare, but then it is wider too.
        let lacks_rows = self.declared_size.filter(|size| size[0] > rows && size[1] == grid.cols);
        let changes = |(cell, value): &&(Cell, String)| {
            let name = |index: usize| raw.symbols.name(grid.cells[index]);
            // Any other value is a solver's mark.
            ["0", "1", "#", ".", " "].contains(&value.as_str())
                && grid.index(*cell).is_some_and(|index| name(index) != value)
        };
        let changed = self.cells.iter().find(changes).map(|&(cell, _)| Doubt::ChangedByProgram(cell));
        lacks_rows
            .map(|[declared, _]| Doubt::MissingRows { declared, rows })
            .into_iter()
            .chain(changed)
            .collect()
    }
}
