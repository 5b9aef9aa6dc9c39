//! The words for a bad step.

use std::fmt;

use crate::check::fault::{EntryKind, Fault, FaultKind};
use crate::maze::{Cell, Maze};

/// Such as "step 2 enters a wall at row 2, column 2".
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&spell(*self, self.step, &name))
    }
}

/// Also names a cell before row or column 0, whose number has wrapped around.
fn name(cell: Cell) -> String {
    format!("row {}, column {}", cell.row as isize, cell.col as isize)
}

/// A cell as the output numbers it.
pub fn place(maze: &Maze, cell: Cell, is_in_rooms: bool) -> String {
    if is_in_rooms && maze.contains(cell) {
        maze.place(cell)
    } else if is_in_rooms {
        "a room outside the maze".into()
    } else {
        name(cell)
    }
}

pub fn spell(fault: Fault, step: usize, name: &dyn Fn(Cell) -> String) -> String {
    let cell = name(fault.cell);
    match fault.kind {
        FaultKind::BeginsElsewhere { first, start } => {
            format!("it begins at {}, but the person starts at {}", name(first), name(start))
        }
        FaultKind::BeginsWhereNobodyStands => {
            format!("it begins at {cell}, where the person cannot be placed")
        }
        FaultKind::BeginsOutside(first) => format!("it begins at {}, which is outside the maze", name(first)),
        FaultKind::LeavesMaze(way) => {
            format!("step {step} leaves the maze, going {} from {cell}", way.name())
        }
        FaultKind::Wall => format!("step {step} enters a wall at {cell}"),
        FaultKind::NotAllowed(way) => {
            format!("step {step} goes {} from {cell}, which the rules do not allow", way.name())
        }
        FaultKind::CutsCorner => format!("step {step} cuts the corner of a wall on its way to {cell}"),
        FaultKind::PushesDiagonally => format!("step {step} pushes a box diagonally, at {cell}"),
        FaultKind::IgnoresArrow => format!("step {step} does not follow the arrow at {cell}"),
        FaultKind::AgainstArrow => format!("step {step} goes against the arrow at {cell}"),
        FaultKind::Locked(letter) => {
            format!("step {step} enters door {} at {cell} without its key", letter.door())
        }
        FaultKind::BoxStuck => format!("step {step} pushes a box that cannot move, at {cell}"),
        FaultKind::Jumps { from, to } => {
            format!("step {step} jumps from {} to {}, which is not next to it", name(from), name(to))
        }
        FaultKind::BreaksOff => format!("step {step} is missing: the drawn path breaks off at {cell}"),
        FaultKind::Departs { line, cell, entry, instead } => {
            let search = match instead {
                Some((from, way, to)) => format!("goes {} from {} to {}", way.name(), name(from), name(to)),
                None => "has ended with no escape".into(),
            };
            format!("entry {step} (line {line}) {} {}, where the search {search}", does(entry), name(cell))
        }
    }
}

pub fn does(entry: EntryKind) -> &'static str {
    match entry {
        EntryKind::Outside => "is outside the maze, at",
        EntryKind::Wall => "enters a wall at",
        EntryKind::Retreat => "turns back at",
        EntryKind::Revisit => "goes back to",
        EntryKind::Visit => "goes to",
    }
}
