//! The bound on the pushes that are still needed, by the measure that the tables allow.

use super::board::FlagGrid;
use super::matching::Matching;
use super::tables::{Measure, NEVER, pushes_in};
use crate::job::Meter;
use crate::maze::Tile;
use crate::rules::State;
use crate::search::cells::find_boxes;

#[derive(Default)]
pub struct PushesLeft<'a> {
    matching: Option<Matching<'a>>,
    /// Where the boxes begin, if there is a matching.
    first_boxes: Vec<u32>,
    /// Whether `matching` is solved for the boxes on the board.
    is_matched: bool,
}

impl<'a> PushesLeft<'a> {
    /// With the bound for `from`, whose boxes are on the board.
    pub async fn new(board: &FlagGrid<'a>, from: &State, meter: &Meter) -> (Self, u32) {
        let FlagGrid { maze, tables, .. } = *board;
        let mut this = Self::default();
        let mut bound = 0;
        match &tables.measure {
            Measure::Matching(plates) => {
                let mut boxes = find_boxes(maze, from, meter, &mut |_| true).await;
                this.first_boxes = std::iter::from_fn(|| boxes.pop()).collect();
                bound = this.matching.insert(Matching::new(plates)).solve(this.first_boxes.iter().copied());
            }
            Measure::Nearest(table) => {
                let mut add = |cell| {
                    let pushes = pushes_in(table, maze.index(cell));
                    // No search gets far enough to count the cap down to 0.
                    bound = if bound.max(pushes) == NEVER { NEVER } else { (bound + pushes).min(NEVER / 2) };
                    false
                };
                find_boxes(maze, from, meter, &mut add).await;
            }
            Measure::EmptyPlates => bound = from.empty_plates() as u32,
        }
        (this, bound)
    }

    /// For when other boxes are put on the board.
    pub fn forget_layout(&mut self) {
        self.is_matched = false;
    }

    /// What `after` takes, in a meter's units.
    pub fn work(&self) -> usize {
        self.first_boxes.len()
    }

    /// The bound that was `left`, once the box at `from` is pushed to `to`. The board differs from the start
    /// in the cells `changed`.
    pub fn after(&mut self, board: &FlagGrid, changed: &[u32], left: u32, from: usize, to: usize) -> u32 {
        let is_plate = |index| u32::from(board.tile(index) == Tile::Plate);
        match (&mut self.matching, &board.tables.measure) {
            (Some(matching), _) => {
                if !std::mem::replace(&mut self.is_matched, true) {
                    let cells = self.first_boxes.iter().chain(changed).copied();
                    matching.solve(cells.filter(|&index| board.has_box(index as usize)));
                }
                matching.after(from as u32, to as u32)
            }
            (_, Measure::Nearest(table)) => left + pushes_in(table, to) - pushes_in(table, from),
            _ => left + is_plate(from) - is_plate(to),
        }
    }
}
