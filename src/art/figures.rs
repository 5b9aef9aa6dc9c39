//! The numbers on the cells: what each costs, and what a search knows of it.

use super::drawing::{Drawing, MIDDLE, Path, Point, UNIT};
use super::easel::Easel;
use super::ink::Ink;
use super::scene::{Scene, Trail, Window};
use crate::maze::{Cell, Maze, Tile};
use crate::rules::{Cost, Move, UNIT_COST, spell_cost};
use crate::trace::{Discipline, Entry, Mark};

/// Costs have this many shades, so that 2 to 9 each get their own.
pub(super) const SHADES: u8 = 8;
/// The fewest pixels in which a cell's cost can be read, a figure in its middle, and one in its corner.
const SIZES: [f64; 3] = [22.0, 30.0, 50.0];

/// From 0, for bare floor, to `SHADES`.
pub(super) fn shade(maze: &Maze, cost: u8) -> u8 {
    let range = u16::from(SHADES.max(maze.highest_cost() - 1));
    (u16::from(cost.saturating_sub(1)) * u16::from(SHADES)).div_ceil(range) as u8
}

/// How much of a shade is the ink of costs. The first is strong enough to be told from bare floor.
pub(super) fn opacity(shade: u8) -> f64 {
    if shade == 0 { 0.0 } else { f64::from(shade + 1) / f64::from(SHADES + 2) }
}

impl Easel<'_> {
    pub fn cost_shades(&mut self) {
        let maze = self.scene.maze;
        for level in (1..=SHADES).filter(|_| maze.has_costs()) {
            self.drawing.wash(
                &self.area(|cell| shade(maze, maze.cost(cell)) == level),
                Ink::Cost,
                opacity(level),
            );
        }
    }

    pub fn cost_numbers(&mut self) {
        let maze = self.scene.maze;
        if self.size < SIZES[0] || !maze.has_costs() {
            return;
        }
        // Once there are lines and figures in the middle, the costs make room.
        let is_bare = self.scene.trails.is_empty();
        for cell in self.window.cells().filter(|&cell| maze.cost(cell) > 1) {
            let text = maze.cost(cell).to_string();
            let (offset, size) = match text.len() as i32 {
                _ if is_bare && maze.symbol(cell) == Tile::Floor.symbol() => ((0, 0), 44),
                digits => ((43 - 8 * digits, 33), 27),
            };
            self.write_at(cell, text, offset, size, Ink::Text);
        }
    }

    /// `offset` is from the cell's middle.
    fn write_at(&mut self, cell: Cell, text: String, offset: Point, size: i32, ink: Ink) {
        let scaled = |length: i32| (f64::from(length) * self.scale_at(cell)) as i32;
        let (x, y) = self.window.corner(cell);
        self.drawing.write(
            text,
            (x + MIDDLE + scaled(offset.0), y + MIDDLE + scaled(offset.1)),
            scaled(size),
            ink,
        );
    }

    /// The moves by which the search has reached the cells, if their figures are shown. Marks keep only the first
    /// way to a cell, which would contradict the figure of a cheaper one.
    pub fn best_links(&self) -> Option<Path> {
        let trace = self.scene.trace.filter(|trace| self.size >= SIZES[1] && !trace.maze().has_layouts())?;
        trace.ledger().up_to(trace.position())?;
        let entries = trace.latest_entries(|cell| self.window.contains(cell));
        Some(lines(self.window, entries.values().filter_map(|entry| entry.event.arrival(trace.maze()))))
    }

    /// A search along one path has its figures in the corners. The others have theirs on discs.
    pub fn search_figures(&mut self) {
        let Some(trace) = self.scene.trace else { return };
        if self.size < SIZES[if trace.discipline.is_path() { 2 } else { 1 }] {
            return;
        }
        let is_free = |cell: Cell| self.scene.start != Some(cell) && self.scene.is_bare(cell);
        let entries = trace
            .latest_entries(|cell| self.window.contains(cell) && self.shows_marks(cell) && is_free(cell));
        if trace.discipline.is_path() {
            for (cell, entry) in entries.into_iter().filter(|(_, entry)| entry.is_open_at(trace.position())) {
                let text = short(entry.cost);
                self.write_at(cell, text.clone(), (6 * text.len() as i32 - 44, -35), 19, Ink::Muted);
            }
            return;
        }

        let way =
            self.scene.trails.iter().find(|(trail, _)| *trail == Trail::Escaped).map(|(_, marks)| marks);
        let inks = |cell: Cell, entry: &Entry| match way {
            Some(marks) if marks.get(trace.maze().index(cell)).any(Mark::OPEN) => {
                [Ink::Escaped, Ink::Escaped, Ink::OnTint]
            }
            _ if entry.is_open_at(trace.position()) => [Ink::ExploringEdge, Ink::Exploring, Ink::Outline],
            _ => [Ink::Expanded, Ink::Floor, Ink::Text],
        };
        let radius = (31.0 * self.scale()) as i32;
        for fill in [Ink::Floor, Ink::Exploring, Ink::Escaped] {
            let mut discs = Path::default();
            let mut edge = fill;
            for (&cell, entry) in entries.iter().filter(|&(&cell, entry)| inks(cell, entry)[1] == fill) {
                let (x, y) = self.window.corner(cell);
                discs.circle((x + MIDDLE, y + MIDDLE), radius);
                edge = inks(cell, entry)[0];
            }
            self.drawing.fill(&discs, fill);
            self.drawing.stroke(&discs, edge, 4);
        }
        for (&cell, entry) in &entries {
            let ink = inks(cell, entry)[2];
            let fitted = |text: &str, largest: i32| largest.min(92 / text.len().max(1) as i32);
            let text = short(if trace.discipline == Discipline::LeastEstimate {
                entry.estimate
            } else {
                entry.cost
            });
            if trace.discipline == Discipline::LeastSum {
                let estimate = format!("+{}", short(entry.estimate));
                self.write_at(cell, text.clone(), (0, -11), fitted(&text, 28), ink);
                self.write_at(cell, estimate.clone(), (0, 13), fitted(&estimate, 22), ink);
            } else {
                self.write_at(cell, text.clone(), (0, 0), fitted(&text, 36), ink);
            }
        }
    }
}

/// To one decimal.
fn short(cost: Cost) -> String {
    const TENTH: Cost = UNIT_COST / 10;
    spell_cost((cost + TENTH / 2) / TENTH * TENTH)
}

/// The way by which the search came to the cell pointed at. `cell` is how many pixels wide a cell will be.
pub fn way_back(scene: &Scene, window: &Window, cell: f64) -> Drawing {
    let mut drawing = Drawing::default();
    let Some((trace, entry)) = scene.trace.zip(scene.pointed_entry()) else { return drawing };
    let path =
        lines(window, trace.ledger().way_back(&entry).filter_map(|entry| entry.event.arrival(scene.maze)));
    let width = 16.max((2.5 * f64::from(UNIT) / cell) as i32);
    drawing.stroke(&path, Ink::Floor, width * 3 / 2);
    drawing.stroke(&path, Ink::Accent, width);
    drawing
}

fn lines(window: &Window, moves: impl Iterator<Item = Move>) -> Path {
    let mut path = Path::default();
    for step in moves.filter(|step| window.contains(step.entered) || window.contains(step.origin())) {
        let [from, to] = [step.origin(), step.entered].map(|cell| window.corner(cell));
        path.line((from.0 + MIDDLE, from.1 + MIDDLE), (to.0 + MIDDLE, to.1 + MIDDLE));
    }
    path
}
