mod budget;
mod claims;
mod courses;
mod drawings;
mod grades;
mod layouts;
mod logs;
mod mistakes;
mod paths;
mod printers;
mod searches;

use std::time::Duration;

use proptest::prelude::*;

use super::fault::LogMatch;
use super::question::MAX_OUTPUT_BYTES;
use super::*;
use crate::job::Budget;
use crate::maze::{Cell, Heading, Maze};
use crate::rules::{PlaceError, State};
use crate::search::{Algorithm, Order, Planner, Solver};
use crate::teach::result_text;
use crate::testing::{config, escapes_by, maze, mixed_mazes, plain_mazes};

/// The shortest way is `RRDDRRUUR`, and a longer one goes round by the bottom.
const ROOMS: &str = "####### #S..#.E #.#.#.# #.#...# #.###.# #.....# #######";
const WAY: [(usize, usize); 10] =
    [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4), (3, 5), (2, 5), (1, 5), (1, 6)];

fn try_check(maze: &Maze, text: &str) -> Result<Report, CheckError> {
    let budget = Budget::time(Duration::MAX);
    check(Request::new(Planner::new(maze.clone()), Assignment::default()), text.into(), budget)
        .finish()
        .unwrap()
}

/// Text with no answer in it is unsure, as in a table.
fn graded(maze: &Maze, assignment: Assignment, text: &str) -> (Grade, Vec<Finding>) {
    let request = Request::new(Planner::new(maze.clone()), assignment);
    let report = check(request, text.into(), Budget::time(Duration::MAX)).finish().unwrap();
    report.map_or((Grade::Unsure, Vec::new()), |report| (report.grade, report.findings))
}

fn task(task: Task) -> Assignment {
    Assignment { task, ..Assignment::default() }
}

/// `expected` is the first finding's kind, or `None` for a pass.
#[track_caller]
fn assert_finds(rows: &str, assignment: Assignment, text: &str, expected: Option<FindingKind>) {
    let (grade, findings) = graded(&maze(rows), assignment, text);
    assert_eq!(
        (findings.first().map(|it| it.kind), grade == Grade::Pass),
        (expected, expected.is_none()),
        "\n{text}\n{findings:?}"
    );
}

fn checked(rows: &str, text: &str) -> Report {
    try_check(&maze(rows), text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn assert_is_the_way(text: &str, form: Form) -> Report {
    let report = checked(ROOMS, text);
    let found = (report.form, Heading::spell(&report.moves), &report.fault, report.escapes);
    assert_eq!(found, (form, "RRDDRRUUR".into(), &None, true), "\n{text}\n{report:?}");
    report
}

fn found_by(maze: &Maze, algorithm: Algorithm, order: Order) -> Option<Vec<Heading>> {
    Solver::new(maze, None, algorithm, order)
        .unwrap()
        .run_to_end(Budget::default())
        .way()
        .map(|way| way.moves.clone())
}

fn orders() -> impl Strategy<Value = Order> {
    prop::sample::select(crate::testing::orders())
}

#[test]
fn an_output_without_a_path_is_an_error() {
    for text in ["", " \n", "We see 3 new rooms, all right", "Size: 7, 7", "S = start, E = exit"] {
        assert_eq!(try_check(&maze(ROOMS), text), Err(CheckError::NothingFound), "{text}");
    }
    assert_eq!(try_check(&maze(ROOMS), &ROOMS.replace(' ', "\n")), Err(CheckError::NothingDrawn));
    assert_eq!(try_check(&maze("..E"), "RR"), Err(CheckError::Place(PlaceError::NoStart)));
    assert_eq!(try_check(&maze(ROOMS), &"R".repeat(MAX_OUTPUT_BYTES + 1)), Err(CheckError::TooLong));
}

#[test]
fn each_sample_output_gets_its_grade() {
    use serde_json::{Value, from_str, from_value, to_value};
    for case in from_str::<Vec<Value>>(include_str!("../../../tests/outputs.json")).unwrap() {
        let rows: Vec<String> = from_value(case["maze"].clone()).unwrap();
        let asked = task(from_value(case["task"].clone()).unwrap_or_default());
        let (grade, findings) = graded(&maze(&rows.join(" ")), asked, case["output"].as_str().unwrap());
        let has_kind = findings.iter().any(|it| to_value(it.kind).unwrap() == case["finding"]);
        assert!(
            to_value(grade).unwrap() == case["grade"] && (has_kind || case["finding"].is_null()),
            "{case}"
        );
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn our_own_result_is_accepted_whole_and_by_halves(
        maze in prop_oneof![plain_mazes(), mixed_mazes()],
        algorithm in prop::sample::select(&[Algorithm::Backtrack, Algorithm::Bfs][..]),
        order in orders(),
    ) {
        let start = State::placed(&maze, None).unwrap();
        let Some(moves) = found_by(&maze, algorithm, order) else { return Ok(()) };
        let whole = result_text(&maze, &start, &moves);
        let (drawn, listed) = whole.split_once("\n\n").unwrap();
        for text in [&whole, listed] {
            let report = try_check(&maze, text).unwrap();
            prop_assert_eq!((&report.moves, report.escapes), (&moves, true), "\n{}\n{:?}", text, report);
        }
        let report = try_check(&maze, drawn).unwrap();
        prop_assert!(escapes_by(&maze, &start, &report.moves), "\n{}\n{:?}", drawn, report);
        if maze.is_plain() {
            prop_assert_eq!(report.moves.len(), moves.len(), "\n{}", drawn);
        }
    }

    #[test]
    fn any_text_gets_an_answer_whose_moves_replay(
        maze in mixed_mazes(),
        has_start: bool,
        text in "(\\([0-5], ?-?[0-5]\\)|[0-5] [0-5]|[-#.*SE01 ]{3,6}\n|enter |back |path|up|[UDLRxy\n,\\[\\]→é\u{1b}]|9{12}){0,30}",
    ) {
        let maze = maze.edited(|symbols| symbols.iter_mut().filter(|symbol| **symbol == b'S' && !has_start).for_each(|symbol| *symbol = b'.'));
        if let Ok(Report { start: Some(start), moves, escapes, fault, .. }) = try_check(&maze, &text) {
            prop_assert_eq!(maze.rules().replay(&mut start.clone(), &moves).count(), moves.len());
            prop_assert_eq!(escapes, escapes_by(&maze, &start, &moves));
            prop_assert!(fault.is_none_or(|fault| maze.contains(fault.cell)));
        }
    }
}
