//! The test mazes in a teacher's symbols, with their answers.

use serde::Deserialize;

use super::paths::stem;
use super::zip;
use crate::check::{TEST_MAZES, TestMaze};
use crate::format::{ReadOptions, read};
use crate::job::Budget;
use crate::maze::{Heading, Maze};
use crate::text::decode;

pub const ANSWERS_FILE: &str = "answers.txt";

/// Wall, floor, start and exit, as a `Maze` holds them.
const OWN_SYMBOLS: &[u8; 4] = b"#.SE";
const ROLES: [&str; 4] = ["wall", "floor", "start", "exit"];

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Separator {
    #[default]
    None,
    Space,
    Comma,
}

impl Separator {
    fn text(self) -> &'static str {
        ["", " ", ","][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SymbolError {
    #[error("The {0} needs a symbol of one character.")]
    NotOne(&'static str),
    #[error("The {0} and the {1} have the same symbol. Give each its own.")]
    Repeated(&'static str, &'static str),
    #[error("The {0} has the same symbol as the separator between cells.")]
    IsSeparator(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TestSet {
    symbols: [char; 4],
    separator: Separator,
}

impl TestSet {
    /// `texts` are the symbols for wall, floor, start and exit.
    pub fn new(texts: [&str; 4], separator: Separator) -> Result<Self, SymbolError> {
        let mut symbols = [' '; 4];
        for (index, (text, role)) in texts.into_iter().zip(ROLES).enumerate() {
            let symbol = text.parse().ok().filter(|symbol: &char| !symbol.is_control());
            symbols[index] = symbol.ok_or(SymbolError::NotOne(role))?;
            if let Some(earlier) = texts[..index].iter().position(|&other| other == text) {
                return Err(SymbolError::Repeated(ROLES[earlier], role));
            } else if text == separator.text() {
                return Err(SymbolError::IsSeparator(role));
            }
        }
        Ok(Self { symbols, separator })
    }

    /// Paths and texts: the mazes in a folder of their own, and the answers beside it.
    pub fn files(&self) -> Vec<(String, String)> {
        let mazes =
            TEST_MAZES.iter().map(|test| (format!("mazes/{}.txt", test.name), self.text(&test.maze())));
        mazes.chain([(ANSWERS_FILE.into(), self.answers())]).collect()
    }

    pub fn zip(&self) -> Vec<u8> {
        zip::write(&self.files())
    }

    /// Whether the reader would doubt or misread any of the mazes. `test_maze_in` knows them all the same.
    pub fn needs_legend(&self) -> bool {
        !TEST_MAZES.iter().map(TestMaze::maze).all(|maze| {
            read(self.text(&maze).as_bytes(), &ReadOptions::default()).is_ok_and(|again| {
                again.doubts.is_empty()
                    && again.maze.cols() == maze.cols()
                    && again.maze.symbols() == maze.symbols()
            })
        })
    }

    fn text(&self, maze: &Maze) -> String {
        let mut text = String::new();
        for row in maze.symbols().chunks(maze.cols()) {
            for (col, &own) in row.iter().enumerate() {
                text += if col == 0 { "" } else { self.separator.text() };
                text.push(self.symbols[role(own)]);
            }
            text.push('\n');
        }
        text
    }

    fn answers(&self) -> String {
        let [wall, floor, start, exit] = self.symbols;
        let mut text = format!(
            "Answers to the test mazes\n\nWall '{wall}', floor '{floor}', start '{start}', exit '{exit}'.\n\
             A cell is (row, column), counted from 0 at the top left. A move goes up, down, left or right.\n"
        );
        for test in &TEST_MAZES {
            text += &format!("\n{}.txt\n  Purpose: {}\n{}", test.name, test.purpose, answer(&test.maze()));
        }
        text
    }
}

fn role(own: u8) -> usize {
    OWN_SYMBOLS.iter().position(|&symbol| symbol == own).expect("a test maze has only the four symbols")
}

fn answer(maze: &Maze) -> String {
    let best = maze.best_way(None, Budget::UNLIMITED).ok();
    let (Some(way), Some(mut at)) = (best.as_ref().and_then(|best| best.way()), maze.start()) else {
        return "  Way out: no\n".into();
    };
    let mut path = format!("({}, {})", at.row, at.col);
    for &heading in way.moves() {
        at = at.toward(heading);
        path += &format!(" ({}, {})", at.row, at.col);
    }
    format!(
        "  Way out: yes\n  Shortest length: {}, or {} cells\n  A shortest path: {path}\n  Its moves: {}\n",
        way.length,
        way.moves().len() + 1,
        Heading::spell(way.moves())
    )
}

/// The test maze that a file holds, in whatever symbols, if it still has its name. That needs no guessing.
pub fn test_maze_in(path: &str, bytes: &[u8]) -> Option<Maze> {
    let maze = TEST_MAZES.iter().find(|test| test.name.eq_ignore_ascii_case(stem(path)))?.maze();
    // Four bytes for each cell, each separator and each end of a line are plenty.
    let text = decode(bytes.get(..16 * maze.area()).unwrap_or(bytes)).replace('\r', "");
    [Separator::None, Separator::Space, Separator::Comma].into_iter().find_map(|separator| {
        let cells: Vec<_> =
            text.lines().flat_map(|line| line.chars().step_by(1 + separator.text().len())).collect();
        let mut symbols = [const { String::new() }; 4];
        for (&own, cell) in maze.symbols().iter().zip(cells) {
            symbols[role(own)] = cell.into();
        }
        let set = TestSet::new(symbols.each_ref().map(String::as_str), separator).ok()?;
        (set.text(&maze).trim_end_matches('\n') == text.trim_end_matches('\n')).then(|| maze.clone())
    })
}
