//! Broken copies of our Python listing, really run.

use std::io::Write;
use std::process::{Command, Stdio};

use super::*;

const LISTING: &str = include_str!("../../../www/listings/explore.py");
const ORDER: &str = "(UP, DOWN, LEFT, RIGHT)";
const GO: &str = "if explore(row + dr, col + dc):  # lit: go\n            return True";
const FIRST_OPEN: &str =
    "to = (row + dr, col + dc)\n        if not is_wall(*to) and to not in seen: return explore(*to)";
const BOUNDS: &str = "0 <= r < len(maze) and 0 <= c < len(maze[r])";

/// What the search then does, in the checker's words, and the edits that make it so.
const MISTAKES: [(&str, &[(&str, &str)]); 14] = [
    ("never goes up", &[("(UP, DOWN, ", "(DOWN, ")]),
    ("never goes down", &[("(UP, DOWN, ", "(UP, ")]),
    ("never goes left", &[(", LEFT, RIGHT)", ", RIGHT)")]),
    ("never goes right", &[(", LEFT, RIGHT)", ", LEFT)")]),
    ("goes only right and down", &[(ORDER, "(RIGHT, DOWN)")]),
    ("treats the exit as a wall", &[("== \"#\"", "in \"#E\"")]),
    ("never enters the first row or column", &[(BOUNDS, "0 < r < len(maze) and 0 < c < len(maze[r])")]),
    (
        "never enters the last row or column",
        &[(BOUNDS, "0 <= r < len(maze) - 1 and 0 <= c < len(maze[r]) - 1")],
    ),
    (
        "mixes up the maze’s height and width",
        &[(BOUNDS, "0 <= r < len(maze[0]) and 0 <= c < len(maze) and r < len(maze) and c < len(maze[r])")],
    ),
    ("forgets where it has been", &[("(row, col) in seen", "False")]),
    ("does not stop at the exit", &[(GO, "explore(row + dr, col + dc)")]),
    ("gives up after its first branch", &[(GO, FIRST_OPEN)]),
    (
        "steps off the edge of the maze",
        &[(BOUNDS, "-len(maze) <= r < len(maze) and -len(maze[r]) <= c < len(maze[r])")],
    ),
    (
        "leaves its dead ends in the path",
        &[
            ("print(\"enter\", (row, col))", "path.append((row, col))"),
            ("print(\"retreat\", (row, col))", "pass"),
            ("seen = set()", "seen, path = set(), []"),
            ("\"Escaped\" if", "\"Path: %s\" % path if"),
        ],
    ),
];

fn program(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(LISTING.into(), |program: String, (old, new)| {
        assert!(program.contains(old), "{old}");
        program.replace(old, new)
    })
}

/// What the program prints, with its errors.
fn run(program: &str, maze: &Maze) -> String {
    let mut python = Command::new("python3");
    python.args(["-c", program]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = python.spawn().expect("python3 must be installed");
    child
        .stdin
        .take()
        .unwrap()
        .write_all(&maze.symbols().chunks(maze.cols()).collect::<Vec<_>>().join(&b'\n'))
        .unwrap();
    let output = child.wait_with_output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn naming(habit: &str, program: &str, maze: &Maze) -> Option<Finding> {
    let (grade, findings) = graded(maze, Assignment::default(), &run(program, maze));
    findings.into_iter().find(|finding| grade == Grade::Fail && finding.message.contains(habit))
}

#[test]
fn the_listing_passes_on_every_test_maze() {
    for test in &TEST_MAZES {
        let maze = test.maze();
        assert_eq!(
            graded(&maze, Assignment::default(), &run(LISTING, &maze)),
            (Grade::Pass, vec![]),
            "{}",
            test.name
        );
    }
}

#[test]
fn the_test_mazes_catch_each_mistake_and_its_smallest_maze_shows_it() {
    for (habit, edits) in MISTAKES {
        for order in [ORDER, "(RIGHT, DOWN, LEFT, UP)", "(LEFT, UP, RIGHT, DOWN)"] {
            let program = program(edits).replace(ORDER, order);
            let named = TEST_MAZES.iter().find_map(|test| naming(habit, &program, &test.maze()));
            let finding =
                named.unwrap_or_else(|| panic!("no test maze shows a search that {habit} in {order}"));
            assert!(finding.advice.is_some());
            let smallest = maze(&finding.maze.unwrap());
            assert_eq!(
                graded(&smallest, Assignment::default(), &run(&program, &smallest)).0,
                Grade::Fail,
                "{habit}"
            );
        }
    }
}

#[test]
fn recursion_misses_the_shortest_way_round_the_loops_in_every_order() {
    let loops = TEST_MAZES.iter().find(|test| test.name == "loops").unwrap().maze();
    let shortest = found_by(&loops, Algorithm::Bfs, Order::default()).unwrap().len();
    for order in crate::testing::orders() {
        assert!(found_by(&loops, Algorithm::Backtrack, order).unwrap().len() > shortest, "{order}");
    }
}
