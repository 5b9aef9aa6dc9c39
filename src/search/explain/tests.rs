use std::collections::BTreeSet;
use std::time::Duration;

use pathfinding::directed::bfs::bfs_reach;
use proptest::prelude::*;

use super::*;
use crate::testing::{self, fewest_moves, maze, successor};

fn explain(maze: &Maze, budget: Budget) -> Explanation {
    Planner::new(maze.clone()).explain(State::placed(maze, None).unwrap(), budget).finish().unwrap()
}

fn region(maze: &Maze, explanation: &Explanation) -> BTreeSet<Cell> {
    let indices = (0..maze.area()).filter(|&index| explanation.region.get(index).any(Mark::OPEN));
    indices.map(|index| maze.cell(index)).collect()
}

proptest! {
    #![proptest_config(testing::config(600))]

    #[test]
    fn the_region_is_what_a_naive_search_reaches(
        maze in prop_oneof![testing::mazes(9, "#.", &["E"]), testing::varied_mazes()],
    ) {
        let start = State::placed(&maze, None).unwrap();
        if fewest_moves(&maze, &start).is_some() {
            return Ok(());
        }
        let successors = |state: &State| Heading::STRAIGHT.map(|way| successor(&maze, state, way));
        let mut expected = BTreeSet::new();
        for state in bfs_reach(start, |state| successors(state).into_iter().flatten()) {
            expected.insert(state.at);
            let steps = Heading::STRAIGHT.map(|way| maze.rules().try_move(&state, way));
            expected.extend(steps.iter().flatten().map(|step| step.entered));
        }
        let explanation = explain(&maze, Budget::default());
        prop_assert_eq!(region(&maze, &explanation), expected);
        prop_assert!(explanation.cause.is_some_and(|cause| cause.starts_with(char::is_lowercase)));
        prop_assert!(explanation.culprits.iter().all(|&cell| maze.contains(cell)));
    }
}

#[test]
fn each_cause_is_named_with_its_cells() {
    for (rows, cause, culprits) in [
        ("S..", "the maze has no exit", &[][..]),
        ("S$__", "there are more plates than boxes", &[]),
        ("S#E", "walls close off every exit", &[(0, 2)]),
        ("SAaE", "key a lies behind door A", &[(0, 1), (0, 2)]),
        ("SBE", "door B has no key", &[(0, 1)]),
        ("S1#1BE", "door B has no key", &[(0, 4)]),
        ("SB1#1E", "door B has no key", &[(0, 1)]),
        ("aBSAE", "key a lies behind door B, and door B has no key", &[(0, 0), (0, 1), (0, 3)]),
        ("a#SAE", "walls close off key a", &[(0, 0), (0, 3)]),
        ("S<E", "a one-way cell at row 0, column 1 points the wrong way", &[(0, 1)]),
        ("S^E", "a one-way cell at row 0, column 1 points the wrong way", &[(0, 1)]),
        ("1#S1E", "the teleport at row 0, column 3 cannot be passed", &[(0, 3)]),
        ("a<SAE", "no path collects the keys it needs and then reaches an exit", &[]),
        ("S$.E", "a box blocks the way", &[(0, 1)]),
        ("S$$.E", "a box blocks the way", &[(0, 1)]),
        ("$.. .S_", "the box at row 0, column 0 can never reach a plate", &[(0, 0)]),
        ("$.$ .S_", "too few boxes can still reach a plate", &[(0, 0), (0, 2)]),
        ("S$.#_", "walls close off the plate at row 0, column 4", &[(0, 4)]),
        (".$.$._ S..... _.....", "no box can reach the plate at row 2, column 0", &[(2, 0)]),
        ("S$.$._._", "the boxes can no longer fill every plate", &[(0, 1), (0, 3)]),
    ] {
        let explanation = explain(&maze(rows), Budget::default());
        let cells: Vec<_> = explanation.culprits.iter().map(|cell| (cell.row, cell.col)).collect();
        assert_eq!((explanation.cause.as_deref(), &cells[..]), (Some(cause), culprits), "{rows}");
    }
}

#[test]
fn a_spent_budget_still_gives_a_part_of_the_region() {
    let maze = maze(&format!("S{}", ".".repeat(50_000)));
    let explanation = explain(&maze, Budget::time(Duration::ZERO));
    assert_eq!(explanation.cause.as_deref(), Some("the maze has no exit"));
    assert!((100..50_000).contains(&region(&maze, &explanation).len()));
}
