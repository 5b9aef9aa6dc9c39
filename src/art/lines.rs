//! The floor and the walls of a maze whose walls are thin. Each is a line through the middle of its cell, from
//! post to post, so the grid stays even and a room is two cells wide.

use std::ops::Range;

use super::drawing::{MIDDLE, Path, UNIT};
use super::easel::Easel;
use super::ink::Ink;
use crate::maze::{Cell, Tile};

impl Easel<'_> {
    pub fn room_floor(&mut self) {
        let maze = self.scene.maze;
        let window = self.window;
        // The floor ends at the outer wall.
        let span = |cells: &Range<usize>, all: usize| {
            let inset = |is_edge: bool| i32::from(is_edge) * MIDDLE;
            inset(cells.start == 0)..cells.len() as i32 * UNIT - inset(cells.end == all)
        };
        let across = span(&window.cols, maze.cols());
        let down = span(&window.rows, maze.rows());
        let mut ground = Path::default();
        ground.rectangle((across.start, down.start), (across.len() as i32, down.len() as i32), [0; 4]);
        self.drawing.fill(&ground, Ink::Floor);

        let walls = |cells: &Range<usize>| {
            let first = cells.start;
            (first.next_multiple_of(2)..cells.end)
                .step_by(2)
                .map(move |at| (at - first) as i32 * UNIT + MIDDLE)
        };
        let mut lines = Path::default();
        walls(&window.cols).for_each(|x| lines.line((x, down.start), (x, down.end)));
        walls(&window.rows).for_each(|y| lines.line((across.start, y), (across.end, y)));
        if self.is_detailed {
            self.drawing.stroke(&lines, Ink::Grid, 3);
        }
    }

    pub fn thin_walls(&mut self) {
        let is_wall = |cell: Cell| self.scene.maze.tile(cell) == Tile::Wall;
        let mut lines = Path::default();
        for cell in self.window.cells().filter(|&cell| (cell.row + cell.col) % 2 == 1 && is_wall(cell)) {
            let (x, y) = self.window.corner(cell);
            let (across, down) = if cell.row % 2 == 0 { (UNIT, 0) } else { (0, UNIT) };
            lines.line((x + MIDDLE - across, y + MIDDLE - down), (x + MIDDLE + across, y + MIDDLE + down));
        }
        self.tint(Ink::Wall, is_wall);
        // Never less than a pixel and a half.
        let width = (1.5 * f64::from(UNIT) * self.scale() / self.size) as i32;
        self.drawing.stroke(&lines, Ink::Wall, width.clamp(20, UNIT));
    }
}
