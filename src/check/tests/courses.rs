//! Outputs for mazes with other rules.

use super::try_check;
use crate::maze::{Maze, MoveRules};
use crate::testing::maze;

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
