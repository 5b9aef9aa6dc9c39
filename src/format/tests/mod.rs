mod courses;
mod damage;
mod dialects;
mod ends;
mod honesty;
mod limits;
mod lookalikes;
mod options;
mod pictures;
mod refusals;
mod round_trips;
mod screenshots;
mod sokoban;
mod source;
mod spellings;
mod tables;

use super::{ReadOptions, Reading, read};
use crate::maze::Maze;

fn open(text: impl AsRef<[u8]>) -> Reading {
    let text = text.as_ref();
    read(text, &ReadOptions::default())
        .unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(text)))
}

/// The maze's rows with a space between them.
fn rows(maze: &Maze) -> String {
    maze.symbols().chunks(maze.cols()).map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
}

/// Each text reads as `expected`, with a doubt that contains `doubt`, or with none if that is empty.
#[track_caller]
fn assert_reads(texts: &[&str], expected: &str, doubt: &str) {
    let fault = |text: &&str| match read(text.as_bytes(), &ReadOptions::default()) {
        Ok(Reading { maze, doubts, count, .. }) => {
            let is_doubt_right =
                doubts.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ").contains(doubt)
                    && doubts.is_empty() == doubt.is_empty();
            let is_right = rows(&maze) == expected && count == 1 && is_doubt_right;
            (!is_right).then(|| format!("{text}\n-> {} ({count}) {doubts:?}\n", rows(&maze)))
        }
        Err(error) => Some(format!("{text}\n-> {error}\n")),
    };
    let faults: Vec<String> = texts.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "expected {expected} {doubt:?}\n{}", faults.join("\n"));
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    match read(text.as_ref(), &ReadOptions::default()) {
        Ok(reading) => panic!("read as {} {:?}", rows(&reading.maze), reading.doubts),
        Err(error) => error.to_string(),
    }
}

#[test]
fn the_examples_open_with_no_doubt() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/www/examples");
    let paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 4);
    for path in paths {
        assert_eq!(open(std::fs::read(&path).unwrap()).doubts, [], "{path:?}");
    }
}

#[test]
fn the_array_maze_takes_78_moves() {
    let maze = open(include_str!("../../../www/examples/array.c")).maze;
    assert_eq!(maze.start(), Some(crate::Cell::new(12, 1)));
    assert_eq!(maze.exits().collect::<Vec<_>>(), [crate::Cell::new(0, 27)]);
    assert_eq!(maze.shortest(None, crate::Budget::default()).unwrap().moves().unwrap().len(), 78);
}

/// The manual's examples, each with the text that follows it.
fn examples() -> Vec<(&'static str, &'static str)> {
    let fenced = include_str!("../../../docs/formats.md").split("```text\n").skip(1);
    fenced.map(|example| example.split_once("```\n").unwrap()).collect()
}

/// Each example is followed by its maze: "reads as `### #SE ###`".
#[test]
fn the_manual_is_true() {
    assert!(examples().len() >= 10);
    for (text, rest) in examples() {
        let (expected, remark) =
            rest.trim_start().strip_prefix("reads as `").unwrap().split_once('`').unwrap();
        let reading = open(text);
        assert_eq!(rows(&reading.maze), expected, "{text}");
        assert_eq!(reading.doubts.is_empty(), !remark.starts_with(", with a doubt"), "{text}");
    }
}
