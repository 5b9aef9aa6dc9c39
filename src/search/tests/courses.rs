//! The fast solvers, all paths and the dead ends, under any rules and mechanics.

use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;

use crate::job::Budget;
use crate::maze::{Heading, Maze, MoveRules};
use crate::rules::State;
use crate::search::{Algorithm, DeadEnd, DeadEnds, Order, Outcome, Planner, Solver, Verdict};
use crate::testing::reference::Position;
use crate::testing::{self, maze, recorded};

const BRIEF: Budget = Budget::time(Duration::from_millis(300));

fn open_field(side: usize) -> Maze {
    Maze::new(side, format!("S{}E", ".".repeat(side * side - 2)).into_bytes())
}

/// `None` once there are too many steps.
fn list_paths(
    maze: &Maze,
    path: &mut Vec<Position>,
    moves: String,
    found: &mut Vec<String>,
    steps: &mut usize,
) -> Option<()> {
    *steps = steps.checked_sub(1)?;
    let position = path.last()?.clone();
    if position.has_escaped(maze) {
        found.push(moves);
        return Some(());
    }
    for (way, next, _) in position.successors(maze, &Heading::ALL) {
        if !path.contains(&next) {
            path.push(next);
            list_paths(maze, path, format!("{moves}{}", way.letter()), found, steps)?;
            path.pop();
        }
    }
    Some(())
}

proptest! {
    #![proptest_config(testing::config(1500))]

    #[test]
    fn the_best_way_costs_the_least_and_any_way_escapes(maze in testing::course_mazes()) {
        let start = Position::start(&maze);
        let least = start.least_cost(&maze, false);
        let best = maze.best_way(None, Budget::default()).unwrap();
        prop_assert_eq!(best.way().map(|way| way.cost()), least, "{}", maze.to_text());
        for verdict in [best, maze.any_way(None, Budget::default()).unwrap()] {
            prop_assert_eq!(verdict == Verdict::Trapped, least.is_none(), "{}", maze.to_text());
            let replayed = verdict.way().and_then(|way| start.escapes_by(&maze, way.moves()));
            prop_assert_eq!(replayed, verdict.way().map(|way| way.cost()), "{}", maze.to_text());
        }
    }
}

proptest! {
    #![proptest_config(testing::config(300))]

    #[test]
    fn all_paths_are_those_of_plain_recursion(
        maze in testing::under_any_rules(testing::mazes(4, "#..", &["E", "%", "E", "11", ">", "aA", "$"])),
    ) {
        let mut expected = Vec::new();
        if list_paths(&maze, &mut vec![Position::start(&maze)], String::new(), &mut expected, &mut 3000).is_some() {
            let found = maze.all_paths(None, Budget::default()).unwrap();
            prop_assert_eq!((found.count, found.gave_up), (expected.len() as u64, None));
            let listed = Vec::from_iter(found.paths.iter().map(|way| Heading::spell(way.moves())));
            prop_assert_eq!(&listed[..], &expected[..expected.len().min(1000)]);

            let mut trace = recorded(&maze, Algorithm::AllPaths, Order::default(), usize::MAX);
            prop_assert_eq!((trace.tally().paths, trace.step_of_path(expected.len())), (expected.len(), None));
            for (number, moves) in expected.iter().enumerate().take(20) {
                trace.seek(trace.step_of_path(number).unwrap());
                prop_assert_eq!(&String::from_iter(trace.calls().iter().skip(1).map(|call| call.direction().letter())), moves);
            }
        }
    }

    #[test]
    fn no_escape_marks_exactly_the_trapped_cells_and_each_has_a_cause(maze in testing::course_mazes()) {
        let planner = Planner::new(maze.clone());
        let mut dead_ends = DeadEnds::new(&planner, Budget::default());
        dead_ends.run_for(Duration::MAX);
        for (index, &mark) in dead_ends.marks().iter().enumerate().step_by(3) {
            let Ok(start) = State::placed(&maze, Some(maze.cell(index))) else { continue };
            let is_trapped = Position::placed(&maze, start.at).least_cost(&maze, true).is_none();
            prop_assert_eq!(mark == DeadEnd::NoEscape, is_trapped, "{} in {}", start.at, maze.to_text());
            if is_trapped {
                let cause = planner.explain(start, Budget::default()).finish().unwrap().cause.unwrap();
                for (word, has_any) in [("box", maze.box_count() + maze.plate_count() > 0), ("teleport", maze.teleport_pair(1).is_some())] {
                    prop_assert!(has_any || !cause.contains(word), "{} in {}", cause, maze.to_text());
                }
            }
        }
    }
}

#[test]
fn the_paths_across_an_empty_square_are_counted() {
    let count = |maze: &Maze| maze.all_paths(None, Budget::default()).unwrap().count;
    assert_eq!([2, 3, 4, 5].map(|side| count(&open_field(side))), [2, 12, 184, 8512]);
    assert_eq!(count(&open_field(8).with_rules(MoveRules::RIGHT_AND_DOWN)), 3432);
}

#[test]
fn too_many_paths_give_up_with_the_first_thousand() {
    let found = open_field(12).all_paths(None, Budget::time(Duration::from_secs(2))).unwrap();
    assert_eq!(found.gave_up.as_deref(), Some("the time limit of 2 s ran out"));
    assert_eq!(HashSet::<Vec<Heading>>::from_iter(found.paths.into_iter().map(|way| way.moves)).len(), 1000);
}

#[test]
fn no_path_is_known_without_walking_them_all() {
    let sealed =
        open_field(30).edited(|symbols| [869, 898].into_iter().for_each(|index| symbols[index] = b'#'));
    assert_eq!(sealed.all_paths(None, Budget::default()), Ok(Default::default()));
}

#[test]
fn many_coins_give_up_but_any_way_collects_them() {
    let coins = open_field(15).edited(|symbols| symbols[1..224].fill(b'%'));
    let reason = "the time limit of 300 ms ran out".into();
    assert_eq!(coins.best_way(None, BRIEF), Ok(Verdict::GaveUp { reason }));
    let way = coins.any_way(None, Budget::default()).unwrap();
    assert!(Position::start(&coins).escapes_by(&coins, way.way().unwrap().moves()).is_some());
}

#[test]
fn a_wall_follower_says_when_it_walks_in_a_circle() {
    let end = |rows| {
        Solver::new(&maze(rows), None, Algorithm::LeftHand, Order::default())
            .unwrap()
            .finish(Budget::default())
    };
    assert_eq!(
        end("S.... ..... ..E.. ..... ....."),
        Outcome::GaveUp { reason: "the walk went round in a circle".into() }
    );
    assert!(end("..... ..... ..S.. ..... ....E").moves().is_some(), "it first walks to a wall");
    assert_eq!(end("S#E"), Outcome::Trapped);
}

#[test]
fn an_outcome_never_passes_a_diagonal_off_as_straight() {
    let outcome = open_field(2).with_rules(MoveRules::EIGHT).shortest(None, Budget::default());
    assert!(matches!(outcome, Ok(Outcome::GaveUp { reason }) if reason.contains("diagonal")));
}

#[test]
fn a_blind_alley_is_one_under_the_mazes_own_moves() {
    let alleys = |rules| {
        let mut dead_ends =
            DeadEnds::new(&Planner::new(maze("..# #.E").with_rules(rules)), Budget::default());
        dead_ends.run_for(Duration::MAX);
        dead_ends.marks().iter().filter(|&&mark| mark == DeadEnd::BlindAlley).count()
    };
    assert_eq!([MoveRules::FOUR, MoveRules::EIGHT, MoveRules::OCTILE].map(alleys), [3, 0, 3]);
}

#[test]
fn new_causes_are_named() {
    let cause = |maze: Maze| {
        let start = State::placed(&maze, None).unwrap();
        Planner::new(maze).explain(start, Budget::default()).finish().unwrap().cause.unwrap()
    };
    assert_eq!(cause(maze("SE#%")), "walls close off the coin at row 0, column 3");
    assert_eq!(
        cause(maze("E.S").with_rules(MoveRules::RIGHT_AND_DOWN)),
        "an exit cannot be reached by moving only down or right"
    );
    assert_eq!(
        cause(maze("S% %E").with_rules(MoveRules::RIGHT_AND_DOWN)),
        "no single path collects every coin, and then reaches an exit"
    );
}
