//! Random mazes in each dialect: a reading is right, or it has a doubt.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::spellings::{drawn, hex, spelled, underscored};
use super::{open, rows};
use crate::format::doubt::Doubt;
use crate::format::{ReadOptions, read};
use crate::maze::{Cell, Maze};
use crate::testing::config;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    /// No outer wall, from the top left to the bottom right.
    Corners,
    /// No outer wall, and the ends anywhere.
    Field,
    /// An outer wall with a gap on the left and one on the right.
    Gaps,
    /// An outer wall, and the ends inside it.
    Closed,
}

/// Scattered walls, so that about half have an escape.
fn scattered(layout: Layout) -> impl Strategy<Value = Maze> {
    (5..13_usize, 5..13_usize, 0.15..0.45).prop_flat_map(move |(rows, cols, density)| {
        let walls = prop::collection::vec(prop::bool::weighted(density), rows * cols);
        (walls, any::<[Index; 2]>()).prop_map(move |(walls, picks)| laid_out(layout, &walls, cols, picks))
    })
}

fn laid_out(layout: Layout, walls: &[bool], inner_cols: usize, [one, other]: [Index; 2]) -> Maze {
    let margin = usize::from(matches!(layout, Layout::Gaps | Layout::Closed));
    let inner_rows = walls.len() / inner_cols;
    let cols = inner_cols + 2 * margin;
    let place = |inner: usize| (inner / inner_cols + margin) * cols + inner % inner_cols + margin;
    let mut symbols = vec![b'#'; (inner_rows + 2 * margin) * cols];
    (0..walls.len()).filter(|&inner| !walls[inner]).for_each(|inner| symbols[place(inner)] = b'.');
    let [start, exit] = match layout {
        Layout::Corners => [0, symbols.len() - 1],
        Layout::Gaps => {
            let left = place(one.index(inner_rows) * inner_cols);
            let right = place(other.index(inner_rows) * inner_cols + inner_cols - 1);
            (symbols[left], symbols[right]) = (b'.', b'.');
            [left - 1, right + 1]
        }
        Layout::Field | Layout::Closed => {
            let start = one.index(walls.len());
            [start, (start + 1 + other.index(walls.len() - 1)) % walls.len()].map(place)
        }
    };
    (symbols[start], symbols[exit]) = (b'S', b'E');
    Maze::new(cols, symbols)
}

fn any_layout() -> impl Strategy<Value = (Layout, Maze)> {
    select(&[Layout::Corners, Layout::Field, Layout::Gaps, Layout::Closed][..])
        .prop_flat_map(|layout| (Just(layout), scattered(layout)))
}

/// Wall, floor, start and exit.
const SYMBOLS: [[&str; 4]; 9] = [
    ["#", ".", "S", "E"],
    ["1", "0", "S", "E"],
    ["0", "1", "S", "F"],
    ["1", "0", "2", "3"],
    ["0", "1", "2", "9"],
    ["X", "O", "A", "B"],
    ["X", "*", "s", "g"],
    ["*", ".", "S", "T"],
    ["+", "-", "S", "X"],
];

fn texts(layout: Layout, maze: &Maze, marked @ [wall, floor, ..]: [&str; 4]) -> Vec<String> {
    let bare = [wall, floor, floor, floor];
    let cells = if matches!(layout, Layout::Corners | Layout::Gaps) { bare } else { marked };
    let grid = |cells, separator| spelled(maze, cells, separator).join("\n");
    let array = |cells: [&str; 4], separator, between_rows| {
        let literal = |cell: &str| if cell.parse::<u8>().is_ok() { cell.into() } else { format!("'{cell}'") };
        spelled(maze, cells.map(literal).each_ref().map(String::as_str), separator).join(between_rows)
    };
    let Cell { row, col } = maze.start().unwrap();
    let Cell { row: exit_row, col: exit_col } = maze.exits().next().unwrap();
    let (high, wide) = (maze.rows(), maze.cols());
    vec![
        grid(cells, ""),
        grid(cells, " "),
        grid(cells, ","),
        grid(cells, "\t"),
        grid(cells.map(|cell| cell.repeat(2)).each_ref().map(String::as_str), ""),
        format!("{high} {wide}\n{}\n{row} {col}\n{exit_row} {exit_col}\n", grid(bare, " ")),
        format!("int maze[{high}][{wide}] = {{\n{{{}}}\n}};", array(cells, ", ", "},\n{")),
        format!("maze = [{}];", array(cells, " ", ";\n")),
        format!("String[] maze = {{\"{}\"}};", spelled(maze, cells, "").join("\",\n\"")),
        format!(
            "maze = [[{}]]\nstart = ({row}, {col})\nend = ({exit_row}, {exit_col})",
            array(bare, ", ", "],\n[")
        ),
        format!(
            "var maze = [[{}]];\nsolve(maze, {row}, {col}, {exit_row}, {exit_col});",
            array(bare, ",", "],\n[")
        ),
    ]
}

/// Rooms with thin walls, open to the outside at random, and with the ends in two of them.
fn rooms() -> impl Strategy<Value = Maze> {
    (3..9_usize, 3..9_usize, any::<bool>()).prop_flat_map(|(high, wide, has_gaps)| {
        let (rows, cols) = (2 * high + 1, 2 * wide + 1);
        prop::collection::vec(any::<bool>(), rows * cols).prop_map(move |walls| {
            let symbol = |index: usize| match (index / cols, index % cols) {
                (1, 0) if has_gaps => b'S',
                place if has_gaps && place == (rows - 2, cols - 1) => b'E',
                (row, col) if row % (rows - 1) == 0 || col % (cols - 1) == 0 => b'#',
                (row, col) if row % 2 == col % 2 => b"#."[row % 2],
                _ => b"#."[usize::from(walls[index])],
            };
            Maze::new(cols, (0..rows * cols).map(symbol).collect())
        })
    })
}

#[track_caller]
fn assert_right_or_in_doubt(text: &str, maze: &Maze) {
    let reading = open(text);
    let walls = |maze: &Maze| rows(maze).replace(['S', 'E'], ".");
    // A doubt about the ends does not own up to wrong walls.
    let is_about_ends = |doubt: &Doubt| {
        matches!(
            doubt,
            Doubt::CornerToCorner
                | Doubt::NoExit
                | Doubt::BorderIsExit
                | Doubt::GapsWithoutWall
                | Doubt::GapInCorner
        )
    };
    let are_walls_honest = walls(&reading.maze) == walls(maze) || !reading.doubts.iter().all(is_about_ends);
    let are_ends_honest = rows(&reading.maze) == rows(maze) || !reading.doubts.is_empty();
    assert!(are_walls_honest && are_ends_honest, "{text}\n{}", rows(&reading.maze));
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn no_grid_is_read_wrong_in_silence((layout, maze) in any_layout(), symbols in select(&SYMBOLS[..])) {
        texts(layout, &maze, symbols).iter().for_each(|text| assert_right_or_in_doubt(text, &maze));
    }

    #[test]
    fn no_drawing_is_read_wrong_in_silence(maze in rooms()) {
        let texts = [drawn(&maze, "+", "--"), drawn(&maze, "o", "---"), underscored(&maze, '_'), hex(&maze, [1, 2, 4, 8])];
        texts.iter().for_each(|text| assert_right_or_in_doubt(text, &maze));
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_rival_gives_its_maze_and_settles_its_doubt((layout, maze) in any_layout(), symbols in select(&SYMBOLS[..])) {
        for text in texts(layout, &maze, symbols) {
            let reading = open(&text);
            for rival in &reading.rivals {
                let taken = read(text.as_bytes(), &rival.options).unwrap();
                prop_assert_eq!(&taken.maze, &rival.maze);
                prop_assert!(!taken.doubts.contains(&reading.doubts[rival.doubt]), "{}", text);
            }
        }
    }

    #[test]
    fn a_walled_maze_raises_no_doubt(maze in scattered(Layout::Closed)) {
        for separator in ["", " ", ","] {
            let text = spelled(&maze, ["1", "0", "S", "E"], separator).join("\n");
            let reading = read(text.as_bytes(), &ReadOptions::default()).unwrap();
            prop_assert_eq!((&reading.maze, reading.doubts.len()), (&maze, 0));
        }
    }
}

/// Nothing but how the walls lie tells which digit is which.
#[test]
fn a_maze_with_no_outer_wall_is_mostly_guessed_right() {
    use proptest::strategy::ValueTree;

    let mut runner = proptest::test_runner::TestRunner::new(config(1));
    let mazes: Vec<Maze> =
        (0..1000).map(|_| scattered(Layout::Corners).new_tree(&mut runner).unwrap().current()).collect();
    for [wall, floor] in [["1", "0"], ["0", "1"]] {
        let is_right =
            |maze: &&Maze| open(spelled(maze, [wall, floor, floor, floor], " ").join("\n")).maze == **maze;
        let right = mazes.iter().filter(is_right).count();
        println!("{floor} as floor: {right} of 1,000");
        assert!(right >= 900);
    }
}
