use proptest::prelude::*;

use super::round_trips::room_mazes;
use super::{refusal, rows};
use crate::format::{ReadError, ReadOptions, Reading, picture_size, read_picture};
use crate::maze::Maze;
use crate::testing::{config, maze};

/// Wall, floor, start and exit.
type Shades = [[u8; 4]; 4];

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];
const CLEAR: [u8; 4] = [0; 4];
const MARKED: Shades = [BLACK, WHITE, [0, 200, 0, 255], [230, 20, 20, 255]];
const PALETTES: [Shades; 4] = [
    [BLACK, WHITE, WHITE, WHITE],
    [BLACK, CLEAR, CLEAR, CLEAR],
    [[20, 40, 180, 255], WHITE, WHITE, WHITE],
    MARKED,
];

/// Even rows and columns are `wall` tenths of a pixel wide and odd ones `floor`. Every pixel has some noise.
fn photograph(
    maze: &Maze,
    palette: Shades,
    [wall, floor]: [usize; 2],
    margin: usize,
) -> Result<Reading, ReadError> {
    let side = |cells: usize| (cells / 2 * (wall + floor) + cells % 2 * wall + 5) / 10 + 2 * margin;
    let cell_at = |pixel: usize, cells: usize| {
        let at = pixel.checked_sub(margin)? * 10 + 4;
        Some(at / (wall + floor) * 2 + usize::from(at % (wall + floor) >= wall)).filter(|&cell| cell < cells)
    };
    let width = side(maze.cols());
    let height = side(maze.rows());
    let pixel = |index: usize| {
        let cell = cell_at(index / width, maze.rows()).zip(cell_at(index % width, maze.cols()));
        let symbol = cell.map_or(b'.', |(row, col)| maze.symbols()[row * maze.cols() + col]);
        let colour = palette[b"#.SE".iter().position(|&known| known == symbol).unwrap()];
        colour.map(|channel| channel ^ (index * 7 % 16) as u8)
    };
    let rgba: Vec<u8> = (0..width * height).flat_map(pixel).collect();
    read_picture(width as u32, height as u32, &rgba, &ReadOptions::default())
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn pictures_read_back(
        maze in room_mazes(),
        palette in prop::sample::select(&PALETTES[..]),
        widths in prop::sample::select(&[[10, 10], [25, 25], [40, 40], [73, 73], [10, 90], [20, 140], [27, 113], [40, 80]][..]),
        margin in 0..9_usize,
    ) {
        let reading = photograph(&maze, palette, widths, margin).unwrap();
        prop_assert_eq!((rows(&reading.maze), reading.doubts), (rows(&maze), vec![]));
    }
}

#[test]
fn colours_mark_the_ends() {
    let marked = maze("####### #E#...# #.#.#.# #...#S# #######");
    assert_eq!(photograph(&marked, MARKED, [20, 120], 5).unwrap().maze, marked);
}

#[test]
fn thin_light_walls_are_walls() {
    let gaps = maze("####### S.#...# #.#.#.# #...#.E #######");
    assert_eq!(photograph(&gaps, [WHITE, BLACK, BLACK, BLACK], [20, 120], 5).unwrap().maze, gaps);
}

#[test]
fn a_picture_of_nothing_is_refused() {
    assert!(
        photograph(&maze("... ... ..."), MARKED, [50, 50], 0).unwrap_err().to_string().contains("no walls")
    );
    assert!(read_picture(2, 2, &[0; 15], &ReadOptions::default()).is_err());
}

#[test]
fn the_header_gives_the_size() {
    let png = |side: u32| {
        [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &side.to_be_bytes(), &200_u32.to_be_bytes()].concat()
    };
    let bmp =
        [&b"BM"[..], &[0; 12], &40_u32.to_le_bytes(), &300_u32.to_le_bytes(), &(-200_i32).to_le_bytes()]
            .concat();
    let jpeg = b"\xff\xd8\xff\xe1\0\x04\xff\xc0\xff\xc2\0\x11\x08\0\xc8\x01\x2c";
    for header in [&png(300)[..], b"GIF89a\x2c\x01\xc8\0\0\0\0", &bmp, jpeg] {
        assert_eq!(picture_size(header), Some(Ok((300, 200))));
        assert!(refusal(header).contains("is a picture"));
    }
    assert!(refusal(png(u32::MAX)).contains("limit is 25,000,000 pixels"));
    assert!(refusal(&jpeg[..13]).contains("damaged"));
    assert_eq!(picture_size(b"BMX tracks, drawn as mazes"), None);
}
