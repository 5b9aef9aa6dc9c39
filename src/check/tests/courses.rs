//! Outputs for mazes with other rules.

use proptest::prelude::*;

use super::try_check;
use crate::job::Budget;
use crate::maze::{Heading, Maze, MoveRules};
use crate::testing::{config, course_mazes, maze};

fn verdict(maze: &Maze, text: &str) -> String {
    try_check(maze, text).unwrap().verdict
}

#[test]
fn a_diagonal_path_is_read_in_each_form() {
    let maze = maze("###### #S...# #....# #...E# ######").with_rules(MoveRules::EIGHT);
    for text in [
        "Path: 33R",
        "(1, 1) (2, 2) (3, 3) (3, 4)",
        "down-right, down-right, right",
        "SE SE E",
        "######\n#S...#\n#.*..#\n#..*E#\n######",
    ] {
        assert_eq!(
            verdict(&maze, text),
            "Every step is legal. It escapes in 3 moves, which is the shortest possible.",
            "{text}"
        );
    }
}

#[test]
fn the_rules_own_faults_are_named() {
    let ring = maze("S.. .#. ..E");
    assert!(verdict(&ring.with_rules(MoveRules::OCTILE), "R3D").contains("step 2 cuts the corner"));
    assert!(verdict(&ring.with_rules(MoveRules::RIGHT_AND_DOWN), "RLDDRR").contains("step 2 goes left"));
}

#[test]
fn the_best_path_is_the_cheapest() {
    let maze = Maze::parse("; maze-escape 2\nS.E\n...\n; costs:\n1 9 1\n1 1 1").unwrap();
    assert!(verdict(&maze, "RR").ends_with("2 moves at a cost of 10, but the cheapest way costs 4."));
    assert!(verdict(&maze, "DRRU").ends_with("which is the cheapest possible."));
}

#[test]
fn figures_beside_a_diagonal_path_are_no_moves() {
    let maze = maze("S... .... .... ...E").with_rules(MoveRules::EIGHT);
    for (text, moves) in [
        ("Explored 1337 nodes\nR33D", "R33D"),
        ("Explored 1379 nodes\nSE SE SE", "333"),
        ("Path: 333\nLength: 3", "333"),
        ("3,3,R,D", "33RD"),
        ("RRRDDD\n13", "RRRDDD"),
        ("1. SE\n2. SE\n3. SE", "333"),
    ] {
        assert_eq!(Heading::spell(&try_check(&maze, text).unwrap().moves), moves, "{text}");
    }
    assert_eq!(try_check(&maze, "Path found in 3 steps").unwrap().form, super::Form::Length);
}

#[test]
fn among_thin_walls_a_path_may_go_from_room_to_room() {
    let maze =
        Maze::parse("+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+  +--+  +\n|     |   \n+--+--+--+")
            .unwrap();
    for text in [
        "(0, 0) -> (0, 1) -> (1, 1) -> (1, 2) -> (2, 2)",
        "(2, 2) (1, 2) (1, 1) (0, 1) (0, 0)",
        "(1, 1) (1, 2) (2, 2) (2, 3) (3, 3)",
        "RDRD",
        "DRDRDR",
    ] {
        let expected =
            "Every step is legal. It escapes in 10 moves (5 rooms), which is the shortest possible.";
        assert_eq!(verdict(&maze, text), expected, "{text}");
    }
    assert!(verdict(&maze, "DRRDDRRDDR").ends_with("in 10 moves, which is the shortest possible."));
    for text in ["(0, 0) (0, 1) (1, 1) (2, 1) (2, 2)", "RDDR"] {
        assert_eq!(verdict(&maze, text), "Not legal: step 6 enters a wall at row 4, column 3.", "{text}");
    }
    assert!(!try_check(&maze, "(0, 0) (0, 1) (1, 1) (1, 2)").unwrap().escapes);
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn our_own_best_way_passes_under_any_rules(maze in course_mazes()) {
        if let Some(way) = maze.best_way(None, Budget::default()).unwrap().way().filter(|way| !way.moves.is_empty()) {
            let report = try_check(&maze, &Heading::spell(&way.moves)).unwrap();
            prop_assert_eq!((&report.moves, report.escapes), (&way.moves, true));
            prop_assert!(report.verdict.ends_with("possible."));
        }
    }
}
