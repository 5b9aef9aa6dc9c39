//! Any bytes are either refused or read as a maze that the maze format and the exports give back unchanged.

#![no_main]
#![allow(dead_code, unused_imports)]

// The reader's options and pictures are not public, so its modules are compiled in.
#[path = "../../src/format/mod.rs"]
mod format;
#[path = "../../src/job/mod.rs"]
mod job;
#[path = "../../src/maze/mod.rs"]
mod maze;
// All that the reader needs of the searches.
#[path = "../../src/search/breadth_first.rs"]
mod search;
#[path = "../../src/text/mod.rs"]
mod text;

use format::{
    Dialect, Meaning, ReadError, ReadOptions, Reading, Side, TextFormat, export, read, read_picture,
};
use maze::{Cell, Maze};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let knob = bytes.len();
    match bytes {
        [0, width @ 1..=64, shades @ ..] => {
            let height = shades.len() / usize::from(*width);
            let pixel = |&shade: &u8| [6, 4, 2, 0].map(|shift| (shade >> shift & 3) * 85);
            let rgba: Vec<u8> = shades[..height * usize::from(*width)].iter().flat_map(pixel).collect();
            check(knob, &|options| read_picture((*width).into(), height as u32, &rgba, options));
        }
        _ => check(knob, &|options| read(bytes, options)),
    }
});

/// `knob` picks the options for a second reading.
fn check(knob: usize, read: &dyn Fn(&ReadOptions) -> Result<Reading, ReadError>) {
    let Ok(reading) = read(&ReadOptions::default()) else { return };
    round_trip(&reading.maze);
    for rival in &reading.rivals {
        assert_eq!(read(&rival.options).unwrap().maze.symbols(), rival.maze.symbols());
    }
    let format = [TextFormat::Plain, TextFormat::C, TextFormat::Java, TextFormat::Python][knob % 4];
    if let Ok(text) = export(&reading.maze, format) {
        let again = Maze::parse(text).unwrap();
        assert_eq!(again.symbols(), reading.maze.symbols());
        assert!(format == TextFormat::Plain || again.title() == reading.maze.title());
    }

    let entry = reading.legend.get(knob % 3);
    let meaning = entry.and_then(|entry| Meaning::choices(&entry.symbol).nth(knob % 11));
    let options = ReadOptions {
        index: knob % reading.count,
        legend: entry.map(|entry| entry.symbol.clone()).zip(meaning).into_iter().collect(),
        swap_ends: knob.is_multiple_of(2),
        exit: knob.is_multiple_of(5).then_some(Cell::new(knob % 7, knob % 3)),
        dialect: Dialect::ALL.get(knob % 23).copied(),
        start: knob.is_multiple_of(3).then_some(Cell::new(knob % 4, knob % 5)),
        exits: Vec::from_iter((0..knob % 7 / 5 * 2).map(|col| Cell::new(knob % 3, col))),
        exit_side: [Side::Top, Side::Bottom, Side::Left, Side::Right].get(knob % 13).copied(),
        numbers_are_costs: knob % 4 == 1,
        rules: None,
        has_thin_walls: [true, false].get(knob % 9).copied(),
    };
    if let Ok(reading) = read(&options) {
        round_trip(&reading.maze);
    }
}

fn round_trip(maze: &Maze) {
    assert_eq!(&Maze::parse(maze.to_text()).unwrap(), maze);
}
