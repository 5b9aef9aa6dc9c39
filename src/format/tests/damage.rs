use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::examples;
use crate::format::{ReadOptions, read};
use crate::maze::Maze;
use crate::testing::config;

const SCRAPS: [&str; 24] = [
    "", "\n", "\r", "\n\n", " ", "\t", ",", ";", "|", "#", "{", "]", "\"", "'''", "\\", "//", "/*", "0",
    "1 1\n", "-", "S", "é", "🧱", "\u{feff}",
];

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_sound_maze(
        example in select(examples()),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, select(&SCRAPS[..])), 1..8),
    ) {
        let mut bytes = example.0.as_bytes().to_vec();
        for (place, removed, scrap) in edits {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), scrap.bytes());
        }
        match read(&bytes, &ReadOptions::default()) {
            Ok(reading) => prop_assert_eq!(Maze::parse(reading.maze.to_text()).unwrap(), reading.maze),
            Err(error) => prop_assert!(error.to_string().len() < 200),
        }
    }
}
