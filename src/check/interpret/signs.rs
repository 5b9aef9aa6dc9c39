//! The evidence on whether a list of cells is a path or a log.

use hashbrown::HashSet;

use super::adjacency::{follows, neighbours};
use crate::check::read::{Label, Pair, Tag};
use crate::job::Meter;
use crate::maze::{Cell, Maze, Tile};

#[derive(Default)]
pub struct Signs {
    pub cells: usize,
    /// Cells that are not next to the one before: those beside an earlier cell, as after a dead end, and the rest.
    pub resumptions: usize,
    pub gaps: usize,
    /// Whether it goes straight back to a cell.
    pub turns_back: bool,
    pub walls: usize,
    pub says_retreat: bool,
    /// Whether most cells come with a word such as "visit", or with one such as "at".
    pub says_enter: bool,
    pub says_at: bool,
    pub label: Label,
    pub is_one_line: bool,
}

impl Signs {
    /// Rooms are given by their own numbers, so that they lie side by side.
    pub async fn of(maze: &Maze, cells: &[Cell], is_in_rooms: bool, pairs: &[Pair], meter: &Meter) -> Self {
        let mut signs = Self { cells: cells.len(), ..Self::default() };
        let mut enters = 0;
        let mut ats = 0;
        let mut earlier = HashSet::new();
        // The two cells before, not counting repeats.
        let mut before = [cells[0]; 2];
        for (&cell, pair) in cells.iter().zip(pairs) {
            if !follows(maze, before[1], cell) {
                let ends = [Some(cell), maze.twin(cell)].into_iter().flatten();
                let mut beside =
                    ends.flat_map(|end| neighbours(maze).iter().map(move |&way| end.toward(way)));
                let resumes = earlier.contains(&cell) || beside.any(|next| earlier.contains(&next));
                *if resumes { &mut signs.resumptions } else { &mut signs.gaps } += 1;
            }
            if cell != before[1] {
                signs.turns_back |= cell == before[0];
                before = [before[1], cell];
            }
            let is_wall = !is_in_rooms && maze.tile(cell) == Tile::Wall;
            if !is_wall {
                earlier.insert(cell);
            }
            signs.walls += usize::from(is_wall);
            signs.says_retreat |= matches!(pair.words.tag, Tag::Retreat | Tag::Pop) && !pair.is_listed;
            enters += usize::from(pair.words.tag.is_of_a_search());
            ats += usize::from(pair.words.tag != Tag::None);
            meter.tick(3, || 40 * earlier.len()).await;
        }
        Self {
            says_enter: 2 * enters > cells.len(),
            says_at: 2 * ats > cells.len(),
            label: pairs[0].words.label,
            is_one_line: pairs[0].line == pairs[pairs.len() - 1].line,
            ..signs
        }
    }

    pub fn jumps(&self) -> usize {
        self.resumptions + self.gaps
    }

    /// Whether it prints a cell before it tests for a wall.
    pub fn names_walls(&self) -> bool {
        self.walls > 1 && 2 * self.jumps() >= self.walls.min(self.cells / 3)
    }

    pub fn says_log(&self) -> bool {
        self.says_retreat || self.says_enter || self.label == Label::Log
    }

    pub fn says_path(&self) -> bool {
        self.label == Label::Path && !self.says_log()
    }

    /// Whether it keeps going back to where it has been, which a path with a slip or two does not.
    pub fn looks_like_log(&self) -> bool {
        self.resumptions > self.gaps || (self.resumptions > 0 && self.says_at) || self.resumptions > 1
    }
}
