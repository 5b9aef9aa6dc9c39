//! Logs of each of our searches, and what an assignment holds them to.

use super::FindingKind::*;
use super::*;
use crate::job::at_once;
use crate::testing::{recorded, under_any_rules};
use crate::trace::StepKind;

const HOOK: &str = "####### #S..#E# #.###.# #.....# #######";
const RIGHT_FIRST: &str = "1,1 1,2 1,3 2,1 3,1 3,2 3,3 3,4 3,5 2,5 1,5";

fn lines(word: &str, cells: &str) -> String {
    cells.split(' ').map(|cell| format!("{word}({cell})\n")).collect()
}

/// As the listings print it, or with only the visits.
fn log_of(maze: &Maze, algorithm: Algorithm, order: Order, is_full: bool) -> Option<String> {
    let trace = recorded(maze, algorithm, order, 3000);
    let has_way = match trace.outcome()? {
        crate::search::Verdict::GaveUp { .. } => return None,
        verdict => verdict.way().is_some(),
    };
    let steps = (1..=trace.len()).map(|step| trace.event(step).unwrap().step(maze));
    let line = |step: crate::trace::Step| {
        let word = match (step.kind, matches!(algorithm, Algorithm::Stack | Algorithm::StackPopped)) {
            (StepKind::Queue, true) if is_full => "push",
            (StepKind::Expand, true) if is_full => "pop",
            (StepKind::Queue, _) if is_full => "queue",
            (StepKind::Retreat, _) if is_full => "retreat",
            (StepKind::Enter | StepKind::Expand, _) => "visit",
            _ => return None,
        };
        Some(format!("{word} ({}, {})\n", step.cell.row, step.cell.col))
    };
    Some(steps.filter_map(line).collect::<String>() + if has_way { "Escaped" } else { "No escape" })
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn the_log_of_each_search_passes_and_is_named(
        maze in prop_oneof![3 => plain_mazes(), 2 => under_any_rules(plain_mazes()), 1 => mixed_mazes()],
        algorithm in prop::sample::select(Algorithm::COMPARABLE),
        order in orders(),
        is_full: bool,
    ) {
        let log = log_of(&maze, algorithm, order, is_full).filter(|log| log.lines().count() > 3 && maze.has_goal());
        let Some(log) = log else { return Ok(()) };
        for assignment in [Assignment::default(), Assignment { algorithm: Some(algorithm), order: Some(order), ..Assignment::default() }] {
            let (grade, findings) = graded(&maze, assignment, &log);
            prop_assert_eq!(grade, Grade::Pass, "\n{}{}\n{:?}\n{:?}", maze.to_text(), log.replace('\n', "|"), assignment, findings);
        }
    }
}

#[test]
fn an_order_or_a_search_that_is_given_binds() {
    let log = lines("visit ", RIGHT_FIRST);
    let held =
        |order: &str, algorithm| Assignment { order: order.parse().ok(), algorithm, ..Assignment::default() };
    assert_finds(HOOK, held("", None), &log, None);
    assert_finds(HOOK, held("RDLU", Some(Algorithm::Backtrack)), &log, None);
    assert_finds(HOOK, held("DRUL", None), &log, Some(WrongOrder));
    assert_finds(HOOK, held("DRUL", Some(Algorithm::Stack)), &log, None);
    assert_finds(HOOK, held("", Some(Algorithm::Bfs)), &log, Some(WrongAlgorithm));
    assert_eq!(graded(&maze(HOOK), held("DRUL", None), &log).1[0].line, Some(2));
    let fits = checked(HOOK, &log).fits;
    assert_eq!((fits[0].algorithm, fits[0].orders.len()), (Algorithm::Backtrack, 12));
}

#[test]
fn a_path_and_a_log_are_told_apart() {
    let slanted = checked(HOOK, &lines("", "1,1 2,1 3,2 3,3 3,4 3,5 2,5 1,5"));
    assert_eq!((slanted.form, slanted.findings[0].kind), (Form::Coordinates, Jump));
    let holed = checked(HOOK, &lines("visit ", &RIGHT_FIRST.replace(" 3,3", "")));
    assert_eq!((holed.form, holed.grade, holed.findings[0].line), (Form::Log, Grade::Fail, Some(7)));
    let bare = lines("", RIGHT_FIRST);
    assert_finds(HOOK, Assignment::default(), &bare, Some(Unclear));
    for (kind, expected) in [(ListKind::Log, None), (ListKind::Path, Some(DeadEndsLeftIn))] {
        for text in [bare.clone(), format!("Path:\n{bare}"), lines("visit ", RIGHT_FIRST)] {
            assert_finds(HOOK, Assignment { read_as: Some(kind), ..Assignment::default() }, &text, expected);
        }
    }
}

#[test]
fn a_log_that_stops_early_or_contradicts_itself_fails() {
    let rest = lines("enter ", "2,1 3,1 3,2 3,3 3,4 3,5 2,5 1,5");
    for (text, line) in [
        (lines("visit ", "1,1 1,2 1,3 2,1 3,1"), 5),
        (lines("visit ", "1,1 1,2 1,3 2,1 3,1") + "Found the exit!", 5),
        (format!("enter (1,1)\nenter (1,2)\nretreat (1,2)\nenter (1,3)\n{rest}"), 3),
    ] {
        let (grade, findings) = graded(&maze(HOOK), Assignment::default(), &text);
        assert_eq!((grade, findings[0].line), (Grade::Fail, Some(line)), "{text}");
    }
}

#[test]
fn among_thin_walls_a_log_may_go_by_rooms() {
    let maze =
        Maze::parse("+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+  +--+  +\n|     |   \n+--+--+--+")
            .unwrap();
    let log = lines("visit ", "0,0 0,1 1,1 1,0 2,0 2,1 1,2 0,2 2,2");
    assert_eq!(graded(&maze, task(Task::Shortest), &(log + "4 moves")), (Grade::Pass, vec![]));
    let (_, findings) = graded(&maze, task(Task::Path), "(0, 0) (0, 1) (1, 1) (2, 1) (2, 2)");
    assert_eq!(findings[0].message, "Step 3 enters the wall below row 1, column 1.");
}

#[test]
fn a_log_is_replayed_with_a_ghost_from_where_it_goes_wrong() {
    let maze = maze("####### #S#...# #.#.#.# #...#E# #######");
    let report = try_check(&maze, &(lines("visit ", "1,1 2,1 3,1 3,2 3,3") + "No path")).unwrap();
    let mut replay = at_once(async |meter| Replay::of(&maze, &report, None, meter).await).unwrap();
    replay.trace.seek(usize::MAX);
    assert_eq!((&replay.lines[..], replay.trace.state().at), (&[1, 2, 3, 4, 5][..], Cell::new(3, 3)));
    let ghost = replay.ghost.unwrap();
    let marked = (0..maze.area()).filter(|&index| ghost.marks.get(index) != crate::trace::Mark(0));
    assert_eq!((ghost.step, marked.count()), (5, 6));
}

#[test]
fn a_right_verdict_from_a_search_that_misses_cells_is_left_to_a_person() {
    let log = lines("visit ", "0,1 0,2 1,2") + "No path";
    let (grade, findings) = graded(&maze(".S.#E ##.##"), Assignment::default(), &log);
    assert_eq!((grade, findings[0].kind, findings[1].kind), (Grade::Unsure, Unclear, FirstBranchOnly));
}
