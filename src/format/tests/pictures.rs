use proptest::prelude::*;

use super::round_trips::room_mazes;
use super::{open, refusal, rows};
use crate::format::{
    Decoder, PNG_CHUNK, ReadError, ReadOptions, Reading, pack, picture, picture_decoder, picture_size, read,
    read_picture, svg_with_maze,
};
use crate::maze::Maze;
use crate::testing::{config, maze, mixed_mazes};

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
    assert_eq!(photograph(&marked, MARKED, [20, 120], 5).unwrap().maze, marked.with_thin_walls(true));
}

#[test]
fn thin_light_walls_are_walls() {
    let gaps = maze("####### S.#...# #.#.#.# #...#.E #######");
    assert_eq!(
        photograph(&gaps, [WHITE, BLACK, BLACK, BLACK], [20, 120], 5).unwrap().maze,
        gaps.with_thin_walls(true)
    );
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
    let webp = b"RIFF\0\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x2b\x01\0\xc7\0\0";
    for header in [&png(300)[..], b"GIF89a\x2c\x01\xc8\0\0\0\0", &bmp, jpeg, webp] {
        assert_eq!(picture_size(header), Some(Ok((300, 200))));
        assert!(refusal(header).contains("is a picture"));
    }
    assert!(refusal(png(u32::MAX)).contains("limit is 25,000,000 pixels"));
    assert!(refusal(&jpeg[..13]).contains("damaged"));
}

#[test]
fn text_that_begins_like_a_picture_is_text() {
    for title in
        ["BMX tracks, drawn as mazes", "GIF89a as text", "RIFF or WEBP", "The ftypavif maze", "<svg is next"]
    {
        let text = format!("{title}\n#####\n#S.E#\n#####\n");
        assert_eq!(picture_decoder(text.as_bytes()), None);
        assert_eq!(rows(&open(text).maze), "##### #S.E# #####");
    }
}

#[test]
fn an_svg_is_known_by_its_first_element() {
    let svg =
        "\u{feff}<?xml version='1.0'?>\n<!-- A maze -->\n<!DOCTYPE svg [<!ENTITY a 'b'>]>\n<svg><g/></svg>";
    assert_eq!(picture_decoder(svg.as_bytes()), Some(Decoder::Svg));
    assert!(refusal(svg).contains("is a picture"));
    let large = svg.to_owned() + &" ".repeat(2 << 20);
    assert_eq!(picture_decoder(large.as_bytes()), None);
    assert!(refusal(large).contains("limit of 2 MiB"));
    for other in ["<?xml version='1.0'?><SokobanLevels><svg/></SokobanLevels>", "Use <svg></svg>"] {
        assert_eq!(picture_decoder(other.as_bytes()), None);
    }
}

const MAGICS: &[&[u8]] =
    &[b"II*\0", b"MM\0+", b"\xff\n", b"\0\0\x01\0", b"\0\0\0\x0cftypavif", b"RIFF....WEBP", b"<svg>"];
const DRAWING: &str = "<svg><path d='M0 0'/></svg>";

fn exported_png(maze: &Maze) -> Vec<u8> {
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, 1, 1).write_header().unwrap();
    writer.write_image_data(&[0]).unwrap();
    writer.write_chunk(png::chunk::ChunkType(PNG_CHUNK), &pack(maze)).unwrap();
    writer.finish().unwrap();
    file
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn exports_carry_their_maze(maze in mixed_mazes(), title in "(</metadata>|]]>|&amp;|[ -~é迷]){0,9}") {
        let maze = maze.with_title(&title);
        for file in [exported_png(&maze), svg_with_maze(DRAWING.into(), &maze).into_bytes()] {
            prop_assert_eq!(picture_decoder(&file), None);
            let reading = open(file);
            prop_assert_eq!((&reading.maze, reading.doubts), (&maze, vec![]));
        }
    }

    #[test]
    fn a_damaged_png_gives_no_other_maze(maze in mixed_mazes(), at: prop::sample::Index, byte: u8) {
        let mut file = exported_png(&maze);
        let at = 8 + at.index(file.len() - 8);
        file[at] = byte;
        for file in [&file[..], &file[..at]] {
            prop_assert!(Maze::parse(file).ok().is_none_or(|again| again == maze));
        }
    }

    #[test]
    fn any_header_is_read_or_refused(
        magic in prop::sample::select(MAGICS),
        rest in prop::collection::vec(prop_oneof![Just(0), 0..17_u8, any::<u8>()], 0..60),
    ) {
        _ = read(&[magic, &rest].concat(), &ReadOptions::default());
    }
}

#[test]
fn a_carried_maze_is_unpacked_only_up_to_the_limit() {
    let file = exported_png(&Maze::new(100, vec![b'#'; 10_000]));
    assert!(picture::carried_maze(&file, 10_000).unwrap().unwrap_err().to_string().contains("limit"));
}

#[test]
fn an_edited_svg_opens_with_a_doubt() {
    let svg = svg_with_maze(DRAWING.into(), &maze("#S.E#"));
    for edited in [svg.replace("M0 0", "M0 1"), svg.replace("</svg>", "<path/></svg>")] {
        assert!(open(edited).doubts[0].to_string().contains("changed after its export"));
    }
}
