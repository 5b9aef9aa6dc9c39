//! A scene, cell by cell.

use std::collections::BTreeMap;

use super::drawing::{Drawing, Path, Point, Sprite, UNIT};
use super::easel::Easel;
use super::ink::Ink;
use super::scene::{Motion, Scene, Window};
use super::{sprites, trails};
use crate::maze::{Cell, Direction, Tile, symbol};
use crate::rules::Keys;
use crate::search::DeadEnd;

const WALL_RADIUS: i32 = 22;
/// How much of a wall's front face shows.
const WALL_HEIGHT: i32 = 12;
/// A cell's corners, clockwise from the top left.
const CORNERS: [(Direction, Direction); 4] = [
    (Direction::Up, Direction::Left),
    (Direction::Up, Direction::Right),
    (Direction::Down, Direction::Right),
    (Direction::Down, Direction::Left),
];

pub fn draw(scene: &Scene, window: &Window, is_detailed: bool) -> Drawing {
    let mut easel = Easel { drawing: Drawing::default(), scene, window, is_detailed };
    easel.floor();
    if let Some(marks) = scene.dead_ends {
        easel.dead_ends(marks);
    }
    for &(trail, marks) in &scene.trails {
        trails::shade(&mut easel, trail, marks);
    }
    easel.walls();
    for &(trail, marks) in &scene.trails {
        trails::trace(&mut easel, trail, marks);
    }
    easel.tiles();
    easel.boxes();
    easel.person_and_rings();
    easel.drawing
}

impl Easel<'_> {
    fn floor(&mut self) {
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

    fn dead_ends(&mut self, marks: &[DeadEnd]) {
        let maze = self.scene.maze;
        let is = |mark: DeadEnd| move |cell: Cell| marks[maze.index(cell)] == mark;
        self.tint(Ink::Alley, is(DeadEnd::BlindAlley));
        self.tint(Ink::NoEscape, is(DeadEnd::NoEscape));
        if self.is_detailed {
            self.drawing.stamp(sprites::ALLEY_DOT, &self.corners(is(DeadEnd::BlindAlley)));
            self.drawing.stamp(sprites::NO_ESCAPE_HATCH, &self.corners(is(DeadEnd::NoEscape)));
        }
        if !self.scene.has_pending_marks {
            let is_bare = |cell: Cell| maze.tile(cell) == Tile::Floor;
            self.drawing
                .stamp(sprites::UNKNOWN, &self.corners(|cell| is(DeadEnd::Unknown)(cell) && is_bare(cell)));
        }
    }

    fn walls(&mut self) {
        let maze = self.scene.maze;
        let is_wall = |cell: Cell| maze.contains(cell) && maze.tile(cell) == Tile::Wall;
        if !self.is_detailed {
            return self.tint(Ink::Wall, is_wall);
        }
        let mut fronts = Path::default();
        let mut tops = Path::default();
        let is_front = |cell: Cell| is_wall(cell) && !is_wall(cell.toward(Direction::Down));
        let mut add = |first: Cell, length: usize| {
            let last = Cell::new(first.row, first.col + length - 1);
            let radii = CORNERS.map(|(upright, level)| {
                let cell = if level == Direction::Left { first } else { last };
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
                    tops.figure((x, y - if upright == Direction::Up { WALL_HEIGHT } else { 0 }), fillet);
                }
            }
        }
        self.drawing.fill(&fronts, Ink::WallSide);
        self.drawing.fill(&tops, Ink::Wall);
    }

    fn tiles(&mut self) {
        let Scene { maze, state, motion, start, .. } = *self.scene;
        let mut groups: BTreeMap<u8, Vec<Point>> = BTreeMap::new();
        for cell in self.window.cells().filter(|&cell| !matches!(maze.tile(cell), Tile::Wall | Tile::Floor)) {
            groups.entry(maze.tile(cell).symbol()).or_default().push(self.window.corner(cell));
        }
        let keys = state.map_or(Keys::NONE, |state| state.keys);
        let pickup = motion.and_then(|motion| Some((motion.step.key(maze)?, motion.progress)));
        for (symbol, corners) in groups {
            let tile = Tile::under(symbol);
            // How far the key has been taken, or the door opened.
            let gone = match (tile, pickup) {
                (Tile::Key(letter) | Tile::Door(letter), Some((taken, progress))) if letter == taken => {
                    progress
                }
                (Tile::Key(letter) | Tile::Door(letter), _) if keys.has(letter) => 1.0,
                _ => 0.0,
            };
            let Some((sprite, open)) = sprites::of_tile(tile, false).zip(sprites::of_tile(tile, true)) else {
                continue;
            };
            if gone == 0.0 {
                self.drawing.stamp(sprite, &corners);
            } else if matches!(tile, Tile::Door(_)) {
                self.drawing.stamp(open, &corners);
            }
            for &(x, y) in corners.iter().filter(|_| gone > 0.0 && gone < 1.0) {
                let shift = (gone * f64::from(UNIT)) as i32;
                match tile {
                    Tile::Door(_) => {
                        self.drawing.stamp_posed(sprite, (x - shift * 2 / 5, y), (1.0 - gone, 1.0), 1.0)
                    }
                    _ => self.drawing.stamp_posed(sprite, (x, y - shift), (1.0, 1.0), 1.0 - gone * gone),
                }
            }
        }
        let start = start.filter(|&cell| motion.is_some() || state.is_none_or(|state| state.at != cell));
        if let Some(start) = start.filter(|&cell| self.window.contains(cell) && maze.tile(cell) != Tile::Exit)
        {
            let scale = if maze.tile(start) == Tile::Floor { 1.0 } else { 0.45 };
            let (x, y) = self.window.corner(start);
            let aside = if scale < 1.0 { UNIT / 3 } else { 0 };
            self.drawing.stamp_posed(sprites::START, (x - aside, y - aside), (scale, scale), 1.0);
        }
    }

    fn boxes(&mut self) {
        let Scene { maze, state, motion, .. } = *self.scene;
        let sliding = motion.filter(|motion| motion.step.pushes);
        let sliding_cell = sliding
            .map(|Motion { step, is_undone, .. }| if is_undone { step.entered } else { step.beyond() });
        let has_box = |cell: Cell| match state {
            Some(state) => state.has_box(maze, cell) && Some(cell) != sliding_cell,
            None => maze.has_box(cell),
        };
        for (sprite, on_plate) in [(sprites::BOX, false), (sprites::BOX_ON_PLATE, true)] {
            let corners = self.corners(|cell| has_box(cell) && (maze.tile(cell) == Tile::Plate) == on_plate);
            self.drawing.stamp(sprite, &corners);
        }
        if let Some((Motion { step, .. }, (row, col, _))) = sliding.zip(self.scene.person()) {
            let (rows, cols) = step.direction.offset();
            self.drawing.stamp(sprites::BOX, &[self.window.corner_at(row + rows as f64, col + cols as f64)]);
        }
    }

    fn person_and_rings(&mut self) {
        for &(cell, ink) in self.scene.rings.iter().filter(|(cell, _)| self.window.contains(*cell)) {
            self.drawing.stamp(sprites::ring(ink), &[self.window.corner(cell)]);
        }
        if let Some((row, col, size)) = self.scene.person() {
            let size = size * if self.is_detailed { 0.9 } else { 2.0 };
            self.drawing.stamp_posed(sprites::PERSON, self.window.corner_at(row, col), (size, size), 1.0);
        }
    }
}

/// A sprite alone, about the origin, to pin on a board that is shown as pixels. `None` is the person.
pub fn pin(symbol: Option<u8>) -> Drawing {
    let sprite = match symbol {
        None => Some(sprites::PERSON),
        Some(symbol::START) => Some(sprites::START),
        Some(symbol::BOX) => Some(sprites::BOX),
        Some(symbol) => sprites::of_tile(Tile::under(symbol), false),
    };
    sprite.map(centred).unwrap_or_default()
}

/// A ring to pin in the same way.
pub fn ring(ink: Ink) -> Drawing {
    centred(sprites::ring(ink))
}

fn centred(sprite: Sprite) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.stamp(sprite, &[(-UNIT / 2, -UNIT / 2)]);
    drawing
}
