//! The keys, boxes and teleports that a solution does without.

use crate::job::Meter;
use crate::maze::{Cell, Heading, Maze, Tile, symbol};
use crate::rules::{Keys, State};
use crate::search::CellSet;

/// Nobody reads a longer list, and a large maze could have millions.
const MOST_LISTED: usize = 1000;

/// Each list goes row by row, and stops at 1000 cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unused {
    /// Never collected, or collected and then used neither for a door nor to let a box over a key's cell.
    pub keys: Vec<Cell>,
    /// Never pushed, and not on a plate.
    pub boxes: Vec<Cell>,
    /// Both ends of each pair that is never taken, and any teleport without a twin.
    pub teleports: Vec<Cell>,
}

impl Unused {
    pub(super) async fn by(maze: &Maze, mut state: State, solution: &[Heading], meter: &Meter) -> Self {
        // The cells of keys collected, boxes pushed and teleports taken.
        let mut touched = CellSet::new(maze);
        let mut keys_used = Keys::NONE;
        for step in maze.rules().replay(&mut state, solution) {
            if step.changes_layout() || step.end(maze) != step.entered {
                touched.insert(step.entered);
                touched.insert(step.end(maze));
            }
            if let Tile::Door(letter) = maze.tile(step.entered) {
                keys_used = keys_used.with(letter);
            }
            if let (true, Tile::Door(letter) | Tile::Key(letter)) = (step.pushes, maze.tile(step.beyond())) {
                keys_used = keys_used.with(letter);
            }
            meter.spend(1).await;
        }

        let mut unused = Self::default();
        for (index, &symbol) in maze.symbols().iter().enumerate() {
            if index.is_multiple_of(1024) {
                meter.spend(256).await;
            }
            let (list, has_purpose) = match Tile::under(symbol) {
                Tile::Key(letter) => (&mut unused.keys, keys_used.has(letter)),
                Tile::Teleport(_) => (&mut unused.teleports, true),
                _ if symbol == symbol::BOX => (&mut unused.boxes, true),
                _ => continue,
            };
            if list.len() < MOST_LISTED && !(has_purpose && touched.contains(maze.cell(index))) {
                list.push(maze.cell(index));
            }
        }
        unused
    }
}
