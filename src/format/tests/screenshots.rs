//! Pictures with something around the maze, and pictures that have suffered.

use proptest::prelude::*;

use super::round_trips::room_mazes;
use super::rows;
use crate::format::doubt::Doubt;
use crate::format::{ReadError, ReadOptions, Reading, read_picture};
use crate::maze::{Cell, Maze};
use crate::testing::{config, maze};

type Colour = [u8; 3];

const BLACK: Colour = [0; 3];
const WHITE: Colour = [255; 3];

#[derive(Clone)]
struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<Colour>,
}

impl Canvas {
    fn new(width: usize, height: usize, colour: Colour) -> Self {
        Self { width, height, pixels: vec![colour; width * height] }
    }

    /// Even rows and columns are `wall` pixels wide, and odd ones `floor`.
    fn of(maze: &Maze, [wall, floor]: [usize; 2], [ink, ground]: [Colour; 2]) -> Self {
        let at = |cell: usize| cell / 2 * (wall + floor) + cell % 2 * wall;
        let mut canvas = Self::new(at(maze.cols()), at(maze.rows()), ground);
        for index in (0..maze.area()).filter(|&index| maze.symbols()[index] == b'#') {
            let [row, col] = [index / maze.cols(), index % maze.cols()];
            canvas.put(at(col), at(row), &Self::new(at(col + 1) - at(col), at(row + 1) - at(row), ink));
        }
        canvas
    }

    fn put(&mut self, left: usize, top: usize, other: &Self) {
        for (y, line) in other.pixels.chunks(other.width).enumerate() {
            self.pixels[(top + y) * self.width + left..][..other.width].copy_from_slice(line);
        }
    }

    fn padded(&self, [top, right, bottom, left]: [usize; 4], colour: Colour) -> Self {
        let mut canvas = Self::new(left + self.width + right, top + self.height + bottom, colour);
        canvas.put(left, top, self);
        canvas
    }

    /// Strokes like a line of letters, nine pixels high.
    fn write(&mut self, left: usize, top: usize, length: usize, ink: Colour) {
        for x in (0..length.saturating_sub(6)).step_by(7).filter(|x| x % 5 != 4) {
            self.put(left + x + x % 2 * 3, top, &Self::new(1, 9, ink));
            self.put(left + x, top + x % 3 * 4, &Self::new(5, 1, ink));
        }
    }

    fn mapped(&self, shade: impl Fn(usize, usize) -> f64) -> Self {
        let pixel = |index: usize| [shade(index % self.width, index / self.width) as u8; 3];
        Self { pixels: (0..self.pixels.len()).map(pixel).collect(), ..*self }
    }

    fn shade(&self, x: usize, y: usize) -> f64 {
        self.pixels[y.min(self.height - 1) * self.width + x.min(self.width - 1)][0].into()
    }

    fn turned(&self, degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let [middle_x, middle_y] = [self.width as f64 / 2.0, self.height as f64 / 2.0];
        self.mapped(|x, y| {
            let [x, y] = [x as f64 - middle_x, y as f64 - middle_y];
            let [x, y] = [middle_x + x * cos - y * sin, middle_y + x * sin + y * cos].map(|at| at.max(0.0));
            let line =
                |y| self.shade(x as usize, y) * (1.0 - x.fract()) + self.shade(x as usize + 1, y) * x.fract();
            line(y as usize) * (1.0 - y.fract()) + line(y as usize + 1) * y.fract()
        })
    }

    fn read(&self) -> Result<Reading, ReadError> {
        let rgba: Vec<u8> =
            self.pixels.iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]).collect();
        read_picture(self.width as u32, self.height as u32, &rgba, &ReadOptions::default())
    }
}

/// From 0 to 1, and the same for the same numbers.
fn noise(seed: u64, x: usize, y: usize) -> f64 {
    xxhash_rust::xxh64::xxh64((x as u64 * 65_536 + y as u64).to_le_bytes().as_slice(), seed) as f64
        / u64::MAX as f64
}

fn widths() -> impl Strategy<Value = [usize; 2]> {
    prop::sample::select(&[[2, 2], [4, 4], [7, 7], [10, 10], [1, 9], [2, 14], [3, 11], [4, 8]][..])
}

/// Walls and ground.
const THEMES: [[Colour; 2]; 5] =
    [[BLACK, WHITE], [[50; 3], [245; 3]], [[20, 40, 180], WHITE], [[150; 3], WHITE], [[235; 3], [30; 3]]];

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn what_surrounds_a_maze_is_cut_off(
        maze in room_mazes(),
        widths in widths(),
        [ink, ground] in prop::sample::select(&THEMES[..]),
        margins in prop::array::uniform4(3..40_usize),
        border in prop::option::of(1..14_usize),
        [has_caption, has_panel, has_toolbar, has_desktop] in any::<[bool; 4]>(),
        bars in prop::sample::select(&[[45; 3], [225; 3], [30, 90, 200]][..]),
    ) {
        let lettering = if bars[0] > 128 { BLACK } else { WHITE };
        let mut shot = Canvas::of(&maze, widths, [ink, ground]).padded(margins, ground);
        if has_caption {
            shot = shot.padded([0, 0, 14, 0], ground);
            shot.write(3, shot.height - 13, shot.width - 6, ink);
        }
        if let Some(border) = border {
            shot = shot.padded([border; 4], ink).padded([margins[0] % 7; 4], ground);
        }
        if has_panel {
            shot = shot.padded([0, 0, 0, 1], [120; 3]).padded([0, 0, 0, 70], bars);
            (4..shot.height - 10).step_by(16).for_each(|top| shot.write(5, top, 30 + top % 29, lettering));
        }
        if has_toolbar {
            shot = shot.padded([1, 0, 0, 0], [120; 3]).padded([30, 0, 0, 0], bars);
            shot.put(2, 4, &Canvas::new(8, 8, [250, 70, 60]));
            shot.put(13, 4, &Canvas::new(8, 8, [40, 200, 60]));
            shot.write(2, 17, shot.width - 4, lettering);
        }
        if has_desktop {
            shot = shot.padded([25, 60, 33, 41], [25, 30, 45]);
        }
        let reading = shot.read().unwrap();
        prop_assert_eq!((rows(&reading.maze), reading.doubts), (rows(&maze), vec![]));
    }

    #[test]
    fn a_poor_scan_is_never_wrong_without_a_doubt(
        maze in room_mazes(),
        widths in prop_oneof![4 => widths(), 1 => Just([10, 5])],
        degrees in prop_oneof![Just(0.0), -0.6..0.6, -4.0..4.0],
        specks in prop_oneof![Just(0.0), 0.0..0.01, 0.0..0.15],
        shadow in prop_oneof![Just(0.0), 0.0..0.8],
        blotches in prop_oneof![Just(0.0), 0.0..120.0],
        seed: u64,
    ) {
        let page = Canvas::of(&maze, widths, [BLACK, WHITE]).padded([15; 4], WHITE).turned(degrees);
        let scan = page.mapped(|x, y| {
            let shade = if noise(seed, x, y) < specks { 255.0 - page.shade(x, y) } else { page.shade(x, y) };
            // JPEG errs by the block, and rings within it.
            let error = noise(seed ^ 1, x / 8, y / 8) + noise(seed ^ 2, x, y) - 1.0;
            let depth = (x + y) as f64 / (page.width + page.height) as f64;
            let has_sharp_shadow = seed.is_multiple_of(2);
            shade * (1.0 - shadow * if has_sharp_shadow { depth.round() } else { depth }) + blotches * error
        });
        if let Ok(reading) = scan.read() && reading.doubts.is_empty() {
            prop_assert_eq!(rows(&reading.maze), rows(&maze));
        }
    }

    #[test]
    fn a_good_scan_opens(maze in room_mazes(), widths in prop::sample::select(&[[8, 8], [3, 17]][..]), seed: u64) {
        let page = Canvas::of(&maze, widths, [[40; 3], [225; 3]]).padded([15; 4], [225; 3]);
        let scan = page.mapped(|x, y| match noise(seed, x, y) {
            ..0.0005 => 0.0,
            grain => page.shade(x, y) + 40.0 * grain - 20.0,
        });
        let reading = scan.read().unwrap();
        prop_assert_eq!((rows(&reading.maze), reading.doubts), (rows(&maze), vec![]));
    }

    #[test]
    fn any_pixels_are_read_or_refused(width in 1..60_usize, height in 1..60_usize, grain in 1..6_usize, dark in 0.0..1.0, seed: u64) {
        let shade = |x: usize, y: usize| if noise(seed, x / grain, y / grain) < dark { 0.0 } else { 255.0 };
        _ = Canvas::new(width, height, WHITE).mapped(shade).padded([grain - 1; 4], BLACK).read();
    }
}

const SMALL: &str = "######### S.#.....# #.#.###.# #...#...# #.###.#.# #.#...#.E #########";

fn doubts(canvas: &Canvas) -> String {
    let reading = canvas.read().unwrap();
    assert_eq!(rows(&reading.maze), SMALL);
    reading.doubts.iter().map(ToString::to_string).collect()
}

fn framed(inner: &Canvas, distance: usize) -> Canvas {
    inner.padded([distance; 4], WHITE).padded([6; 4], BLACK)
}

#[test]
fn a_frame_at_one_corridors_distance_is_a_guess_unless_the_maze_has_both_its_gaps() {
    let inner = Canvas::of(&maze(SMALL), [6, 6], [BLACK, WHITE]);
    assert_eq!(doubts(&framed(&inner, 6)), "");
    let one_gap = Canvas::of(&maze(&SMALL.replace('E', "#")), [6, 6], [BLACK, WHITE]);
    let has_doubt = |distance| framed(&one_gap, distance).read().unwrap().doubts.contains(&Doubt::Frame);
    assert_eq!([6, 12].map(has_doubt), [true, false]);
}

#[test]
fn ruling_between_blocks_is_no_wall() {
    for (shade, distance) in [(90, 5), (150, 24), (200, 17)] {
        let mut sheet = Canvas::of(&maze(SMALL), [12, 12], [BLACK, WHITE]).padded([0, 1, 1, 0], WHITE);
        let [across, down] =
            [[sheet.width, 1], [1, sheet.height]].map(|[x, y]| Canvas::new(x, y, [shade; 3]));
        (0..sheet.height).step_by(12).for_each(|top| sheet.put(0, top, &across));
        (0..sheet.width).step_by(12).for_each(|left| sheet.put(left, 0, &down));
        assert_eq!([doubts(&sheet), doubts(&framed(&sheet, distance))], ["", ""], "{shade}");
    }
}

#[test]
fn outside_the_maze_only_an_arrow_at_a_gap_is_a_mark() {
    let mut page = Canvas::of(&maze(SMALL), [2, 14], [BLACK, WHITE]).padded([30; 4], WHITE);
    page.write(30, 86, 60, [0, 0, 238]);
    page.put(60, 10, &Canvas::new(10, 10, [220, 0, 0]));
    assert_eq!(doubts(&page), "");
    page.put(14, 37, &Canvas::new(12, 4, [220, 0, 0]));
    assert_eq!(page.read().unwrap().maze.exits().collect::<Vec<_>>(), [Cell::new(1, 0)]);
}

#[test]
fn the_blurred_rims_of_coloured_lines_are_no_walls_of_their_own() {
    let sharp = Canvas::of(&maze(SMALL), [5, 17], [[95, 100, 165], WHITE]);
    let mut lines = sharp.clone();
    for index in (0..sharp.pixels.len()).filter(|&index| sharp.pixels[index] != WHITE) {
        if index % sharp.width % 22 == 2 || index / sharp.width % 22 == 2 {
            lines.pixels[index] = [26, 35, 126];
        }
    }
    assert_eq!(doubts(&lines.padded([9; 4], WHITE)), "");
}

#[test]
fn rooms_in_a_sharp_shadow_are_not_surely_wall() {
    let page = Canvas::of(&maze(SMALL), [2, 14], [BLACK, WHITE]).padded([15; 4], WHITE);
    for light in [0.3, 0.4, 0.5, 0.6] {
        let scan = page.mapped(|x, y| page.shade(x, y) * if x + y > 88 { light } else { 1.0 });
        if let Ok(reading) = scan.read()
            && reading.doubts.is_empty()
        {
            assert_eq!(rows(&reading.maze), SMALL, "{light}");
        }
    }
}

#[test]
fn a_maze_that_is_turned_far_is_refused() {
    let page = Canvas::of(&maze(SMALL), [2, 28], [BLACK, WHITE]).padded([30; 4], WHITE);
    assert!(page.turned(8.0).read().unwrap_err().to_string().contains("Straighten it"));
}

#[test]
fn of_two_mazes_the_larger_opens_with_a_doubt() {
    let mut sheet = Canvas::new(200, 100, WHITE);
    sheet.put(10, 10, &Canvas::of(&maze(SMALL), [2, 12], [BLACK, WHITE]));
    sheet.put(100, 15, &Canvas::of(&maze(SMALL), [2, 18], [BLACK, WHITE]));
    assert!(doubts(&sheet).contains("more than one maze"));
}
