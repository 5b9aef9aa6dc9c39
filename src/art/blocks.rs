//! The floor and the walls of a maze whose walls are blocks.

use super::drawing::{Path, UNIT};
use super::easel::Easel;
use super::ink::Ink;
use super::sprites;
use crate::maze::{Cell, Heading, Tile};

const WALL_RADIUS: i32 = 22;
/// How much of a wall's front face shows.
const WALL_HEIGHT: i32 = 12;
/// A cell's corners, clockwise from the top left.
const CORNERS: [(Heading, Heading); 4] = [
    (Heading::Up, Heading::Left),
    (Heading::Up, Heading::Right),
    (Heading::Down, Heading::Right),
    (Heading::Down, Heading::Left),
];

impl Easel<'_> {
    pub fn block_floor(&mut self) {
        let (width, height) = self.window.size();
        let mut ground = Path::default();
        ground.rectangle((0, 0), (width, height), [if self.is_detailed { WALL_RADIUS } else { 0 }; 4]);
        self.drawing.fill(&ground, Ink::Floor);
        if self.is_detailed {
            let mut lines = Path::default();
            (UNIT..width).step_by(UNIT as usize).for_each(|x| lines.line((x, 0), (x, height)));
            (UNIT..height).step_by(UNIT as usize).for_each(|y| lines.line((0, y), (width, y)));
            self.drawing.stroke(&lines, Ink::Grid, 2);
            self.drawing.stroke(&ground, Ink::Grid, 2);
        }
    }

    pub fn block_walls(&mut self) {
        let maze = self.scene.maze;
        let is_wall = |cell: Cell| maze.contains(cell) && maze.tile(cell) == Tile::Wall;
        if !self.is_detailed {
            return self.tint(Ink::Wall, is_wall);
        }
        let mut fronts = Path::default();
        let mut tops = Path::default();
        let is_front = |cell: Cell| is_wall(cell) && !is_wall(cell.toward(Heading::Down));
        let mut add = |first: Cell, length: usize| {
            let last = Cell::new(first.row, first.col + length - 1);
            let radii = CORNERS.map(|(upright, level)| {
                let cell = if level == Heading::Left { first } else { last };
                if is_wall(cell.toward(upright)) || is_wall(cell.toward(level)) { 0 } else { WALL_RADIUS }
            });
            let corner = self.window.corner(first);
            let width = length as i32 * UNIT;
            if is_front(first) {
                fronts.rectangle(
                    (corner.0, corner.1 + UNIT / 2),
                    (width, UNIT / 2),
                    [0, 0, radii[2], radii[3]],
                );
            }
            tops.rectangle(corner, (width, if is_front(first) { UNIT - WALL_HEIGHT } else { UNIT }), radii);
        };
        self.window.runs(is_front, &mut add);
        self.window.runs(|cell| is_wall(cell) && !is_front(cell), &mut add);
        for cell in self.window.cells().filter(|&cell| !is_wall(cell)) {
            let (x, y) = self.window.corner(cell);
            for (&(upright, level), fillet) in CORNERS.iter().zip(&sprites::FILLETS) {
                let around = [cell.toward(upright), cell.toward(level), cell.toward(upright).toward(level)];
                if around.into_iter().all(is_wall) {
                    fronts.figure((x, y), fillet);
                    tops.figure((x, y - if upright == Heading::Up { WALL_HEIGHT } else { 0 }), fillet);
                }
            }
        }
        self.drawing.fill(&fronts, Ink::WallSide);
        self.drawing.fill(&tops, Ink::Wall);
    }
}
