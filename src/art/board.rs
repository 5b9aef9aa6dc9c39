//! A scene, cell by cell.

use std::collections::BTreeMap;

use super::drawing::{Drawing, Sprite, UNIT};
use super::easel::Easel;
use super::figures::way_back;
use super::ink::Ink;
use super::scene::{Motion, Scene, Window};
use super::{sprites, trails};
use crate::maze::{Cell, Tile, symbol};
use crate::rules::Keys;
use crate::search::DeadEnd;

/// `cell` is how many pixels wide a cell will be, which decides how much is drawn.
pub fn draw(scene: &Scene, window: &Window, cell: f64) -> Drawing {
    let mut easel = Easel::new(scene, window, cell);
    let has_thin_walls = scene.maze.has_thin_walls();
    if has_thin_walls {
        easel.room_floor()
    } else {
        easel.block_floor()
    }
    easel.dead_ends();
    for &(trail, marks) in &scene.trails {
        trails::shade(&mut easel, trail, marks);
    }
    easel.cost_shades();
    if has_thin_walls {
        easel.thin_walls()
    } else {
        easel.block_walls()
    }
    for &(trail, marks) in &scene.trails {
        trails::trace(&mut easel, trail, marks);
    }
    easel.drawing.0.extend(way_back(scene, window, cell).0);
    easel.search_figures();
    easel.tiles();
    easel.cost_numbers();
    easel.boxes();
    scene.bursts.iter().for_each(|&burst| easel.burst(burst));
    easel.person_and_rings();
    easel.drawing
}

impl Easel<'_> {
    fn dead_ends(&mut self) {
        let scene = self.scene;
        let maze = scene.maze;
        if scene.dead_ends.is_none() {
            return;
        }
        let is = |mark: DeadEnd| move |cell: Cell| scene.dead_end(cell) == mark;
        self.tint(Ink::Alley, is(DeadEnd::BlindAlley));
        self.tint(Ink::NoEscape, is(DeadEnd::NoEscape));
        if self.is_detailed {
            let dots = self.corners(|cell| is(DeadEnd::BlindAlley)(cell) && maze.cost(cell) == 1);
            self.drawing.stamp(sprites::ALLEY_DOT, &dots);
            let hatch = if maze.has_thin_walls() { sprites::ROOM_HATCH } else { sprites::NO_ESCAPE_HATCH };
            self.drawing.stamp(hatch, &self.corners(is(DeadEnd::NoEscape)));
        }
        if !scene.has_pending_marks {
            let is_bare = |cell: Cell| maze.tile(cell) == Tile::Floor;
            self.drawing
                .stamp(sprites::UNKNOWN, &self.corners(|cell| is(DeadEnd::Unknown)(cell) && is_bare(cell)));
        }
    }

    fn tiles(&mut self) {
        let Scene { maze, state, motion, start, .. } = *self.scene;
        let mut groups: BTreeMap<u8, Vec<Cell>> = BTreeMap::new();
        let mut taken = Vec::new();
        for cell in self.window.cells() {
            match maze.tile(cell) {
                Tile::Wall | Tile::Floor => {}
                Tile::Coin if state.is_some_and(|state| state.has_taken(maze, cell)) => taken.push(cell),
                tile => groups.entry(tile.symbol()).or_default().push(cell),
            }
        }
        self.put(sprites::TAKEN_COIN, &taken);
        let keys = state.map_or(Keys::NONE, |state| state.keys);
        let pickup = motion.and_then(|motion| Some((motion.step.key(maze)?, motion.progress)));
        for (symbol, cells) in groups {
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
            if tile == Tile::Exit && self.scene.has_shut_exits {
                self.put(sprites::SHUT_EXIT, &cells);
            } else if gone == 0.0 {
                self.put(sprite, &cells);
            } else if matches!(tile, Tile::Door(_)) {
                self.put(open, &cells);
            }
            for &cell in cells.iter().filter(|_| gone > 0.0 && gone < 1.0) {
                let (x, y) = self.window.corner(cell);
                let scale = self.scale_at(cell);
                let shift = (gone * f64::from(UNIT)) as i32;
                match tile {
                    Tile::Door(_) => self.drawing.stamp_posed(
                        sprite,
                        (x - shift * 2 / 5, y),
                        (scale * (1.0 - gone), scale),
                        1.0,
                    ),
                    _ => self.drawing.stamp_posed(sprite, (x, y - shift), (scale, scale), 1.0 - gone * gone),
                }
            }
        }
        let start = start.filter(|&cell| motion.is_some() || state.is_none_or(|state| state.at != cell));
        if let Some(start) = start.filter(|&cell| self.window.contains(cell) && maze.tile(cell) != Tile::Exit)
        {
            let (scale, aside) = if maze.tile(start) == Tile::Floor { (1.0, 0) } else { (0.45, UNIT / 3) };
            let scale = scale * self.scale_at(start);
            let (x, y) = self.window.corner(start);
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
            let is_such = |&cell: &Cell| has_box(cell) && (maze.tile(cell) == Tile::Plate) == on_plate;
            self.put(sprite, &Vec::from_iter(self.window.cells().filter(is_such)));
        }
        if let Some((Motion { step, .. }, (row, col, _))) = sliding.zip(self.scene.person()) {
            let (rows, cols) = step.direction.offset();
            self.drawing.stamp(sprites::BOX, &[self.window.corner_at(row + rows as f64, col + cols as f64)]);
        }
    }

    fn person_and_rings(&mut self) {
        let window = self.window;
        for &(cell, ink) in self.scene.rings.iter().filter(|(cell, _)| window.contains(*cell)) {
            self.put(sprites::ring(ink), &[cell]);
        }
        if let Some((row, col, size)) = self.scene.person() {
            // In a gap of the outer wall there is no more than a cell's space.
            let [rows, cols] = [self.scene.maze.rows(), self.scene.maze.cols()].map(|side| side as f64 - 1.0);
            let inside = row.min(col).min(rows - row).min(cols - col).clamp(0.0, 1.0);
            let size =
                size * if self.is_detailed { 0.9 * (1.0 + (self.scale() - 1.0) * inside) } else { 2.0 };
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
