use proptest::prelude::*;

use super::Script;
use crate::check::{Assignment, FindingKind, FindingKind::*, Grade, Request, TEST_MAZES};
use crate::job::at_once;
use crate::maze::{Cell, Maze};
use crate::program::{Attempt, Attempted, MazeFile, Recording, Setting};
use crate::rules::Order;
use crate::search::{Algorithm, Planner};
use crate::testing::{config, maze, recorded};

const FORKS: &str = "######### #S..#...# #.#.#.#.# #.#...#.# #.#####.# #...#E..# #########";

pub fn attempt_of(batches: Vec<String>, maze: &Maze, assignment: Assignment) -> Attempted {
    let setting =
        Setting::new(Request::new(Planner::new(maze.clone()), assignment), &MazeFile::plain(maze, None));
    at_once(async |meter| {
        Attempt::of(Recording::read(batches, meter).await.into(), &setting, None, meter).await
    })
}

fn attempt(source: &str, maze: &Maze) -> Attempted {
    let rows = String::from_utf8(MazeFile::plain(maze, None).bytes.to_vec()).unwrap();
    attempt_of(Script::run(source, &rows), maze, Assignment::default())
}

fn first_fault(source: &str, rows: &str) -> (Grade, Option<(FindingKind, Option<u32>)>) {
    let (attempt, _) = attempt(source, &maze(rows));
    (attempt.grade(), attempt.findings().next().map(|it| (it.kind, it.line.filter(|_| it.is_in_source))))
}

#[test]
fn each_bug_is_named_at_its_line() {
    for (source, rows, kind, line) in [
        ("forgets", FORKS, NoVisitedSet, Some(7)),
        ("forgets check-first", FORKS, NoVisitedSet, Some(7)),
        ("drops-result", FORKS, PassesTheExit, Some(7)),
        ("drops-result silent", FORKS, PassesTheExit, Some(7)),
        ("first-branch", FORKS, FirstBranchOnly, Some(9)),
        ("first-branch check-first", FORKS, FirstBranchOnly, Some(9)),
        ("no-up", FORKS, MissingDirection, None),
        ("no-up check-first x-y", FORKS, MissingDirection, None),
        ("no-bounds", "#S### #...# ##### #...# #E###", OutOfRange, Some(2)),
        ("no-bounds check-first", "#S### #...# ##### #...# #E###", OutOfRange, Some(2)),
        ("no-bounds", "##### #S.E# #.###", OutOfRange, Some(2)),
        ("ignores-walls", FORKS, Wall, Some(7)),
    ] {
        assert_eq!(first_fault(source, rows), (Grade::Fail, Some((kind, line))), "{source}");
    }
}

#[test]
fn an_index_that_wraps_into_a_wall_is_told_of_but_passes() {
    assert_eq!(first_fault("no-bounds", "#S### #..E# #####"), (Grade::Pass, Some((OutOfRange, Some(2)))));
}

#[test]
fn a_right_solver_passes_each_test_maze_however_it_is_written() {
    for test in &TEST_MAZES {
        for source in ["", "check-first", "x-y", "silent", "silent x-y check-first", "silent from-one"] {
            let (attempt, _) = attempt(source, &test.maze());
            assert_eq!(
                (attempt.grade(), attempt.findings().next()),
                (Grade::Pass, None),
                "{source} on {}",
                test.name
            );
            assert_eq!(attempt.visits.all[0].cell, test.maze().start(), "{source} on {}", test.name);
        }
    }
}

#[test]
fn an_answer_about_a_maze_that_was_not_read_is_no_fail() {
    let batches = Script::run("own-maze", "##### #S#E# #####");
    assert_eq!(attempt_of(batches, &maze(FORKS), Assignment::default()).0.grade(), Grade::Unsure);
}

#[test]
fn the_calls_are_held_to_the_order_of_an_assignment() {
    let grade = |order: &str| {
        let assignment = Assignment { order: order.parse().ok(), ..Assignment::default() };
        let (attempt, _) = attempt_of(Script::run("", FORKS), &maze(FORKS), assignment);
        attempt.findings().next().map(|finding| finding.kind)
    };
    assert_eq!([grade("UDLR"), grade("RDLU")], [None, Some(WrongOrder)]);
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn a_right_solver_leaves_the_trace_of_our_own_recursion(
        walls in prop::collection::vec(prop::bool::weighted(0.25), 42),
        ends in (0..21_usize, 21..42_usize),
        source in prop::sample::select(&["", "check-first", "x-y", "x-y check-first"][..]),
    ) {
        let mut symbols = Vec::from_iter(walls.iter().map(|&is_wall| if is_wall { b'#' } else { b'.' }));
        (symbols[ends.0], symbols[ends.1]) = (b'S', b'E');
        let maze = Maze::new(7, symbols);
        let (attempt, trace) = attempt(source, &maze);
        let ours = recorded(&maze, Algorithm::Backtrack, Order::default(), usize::MAX);
        let steps = |trace: &crate::trace::Trace| Vec::from_iter((1..=trace.len()).map(|step| trace.event(step)));
        prop_assert_eq!(steps(&trace), steps(&ours));
        prop_assert_eq!(attempt.grade(), Grade::Pass);
        // Each moment belongs to one step.
        let moments = (0..=trace.len()).flat_map(|step| attempt.moments(step));
        prop_assert!(moments.eq(0..attempt.recording.moments.len()));
        prop_assert_eq!(attempt.visits.all[0].cell, Some(Cell::new(ends.0 / 7, ends.0 % 7)));
    }
}
