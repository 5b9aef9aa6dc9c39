//! Small mazes that between them catch every mistake that the checker can name.

use crate::maze::Maze;

pub struct TestMaze {
    /// Fit for a file's name.
    pub name: &'static str,
    /// What it is there to catch, as a sentence.
    pub purpose: &'static str,
    /// In `#`, `.`, `S` and `E`, with a space between two rows.
    rows: &'static str,
    /// One of the same purpose from the first cell to the last, for files that mark no ends. It may be empty.
    corners: &'static str,
}

impl TestMaze {
    pub fn maze(&self) -> Maze {
        maze_of(self.rows)
    }

    pub fn corner_to_corner(&self) -> Option<Maze> {
        (!self.corners.is_empty()).then(|| maze_of(self.corners))
    }
}

pub(super) fn maze_of(rows: &str) -> Maze {
    Maze::new(rows.find(' ').unwrap_or(rows.len()), rows.replace(' ', "").into_bytes())
}

pub const TEST_MAZES: [TestMaze; 10] = [
    TestMaze {
        name: "beside-the-exit",
        purpose: "The start is beside the exit, so the way is one move.",
        rows: "##### #.SE# #####",
        corners: "SE",
    },
    TestMaze {
        name: "dead-ends",
        purpose: "In any order of directions, the search has to back out of a dead end.",
        rows: "####### #S....# #.#.### #.#...# #.#.#.# ###.#E# #######",
        corners: "S.... .#.## .#... ####. ####E",
    },
    TestMaze {
        name: "every-direction",
        purpose: "The way goes up, down, left and right.",
        rows: "####### #S....# #####.# #E..#.# ###.#.# #.....# #######",
        corners: "S#...## .#.#.## ...#.## ####.## ##...## ##.#### ##....E",
    },
    TestMaze {
        name: "loops",
        purpose: "There are several ways, and the first one that recursion finds is never the shortest.",
        rows: "######### #S......# #.#.#.#.# #.#..E#.# #.#.#.#.# #...#...# #########",
        corners: "S...... .#.#.#. ...#... ####.## ####... ######. ######E",
    },
    TestMaze {
        name: "no-way-out",
        purpose: "There is no way out, and a loop to get caught in.",
        rows: "####### #S..#.# #.#.#.# #...#E# #######",
        corners: "S..#. .#.#. ...#. ####. ....E",
    },
    TestMaze {
        name: "wide",
        purpose: "It has more columns than rows.",
        rows: "########### #S..#...#E# #.#...#...# ###########",
        corners: "S..#..... .#...#.#E",
    },
    TestMaze {
        name: "tall",
        purpose: "It has more rows than columns.",
        rows: "#### #S.# #.## #..# ##.# #..# #.## #.E# ####",
        corners: "S. #. .. .# .. #E",
    },
    TestMaze {
        name: "top-row",
        purpose: "The way ends in row 0.",
        rows: "#..E### #.##### #.#S..# #.###.# #.....# #######",
        corners: "",
    },
    TestMaze {
        name: "open-border",
        purpose: "No wall runs round it. The way follows each edge.",
        rows: "S.... ####. E.#.. .##.# ....#",
        corners: "",
    },
    TestMaze {
        name: "no-way-round",
        purpose: "There is no way out, unless an index of -1 leads to the far side.",
        rows: "#S### #...# ##### #...# #E###",
        corners: "S.. ### ..E",
    },
];
