use hashbrown::HashSet;

use super::*;
use crate::testing::successor;

/// What a program prints for a call, for a failed call, on coming back from one, and before it tests a cell.
type Prints = [Option<&'static str>; 4];

const STYLES: [Prints; 8] = [
    [Some(""), None, None, None],
    [Some("Visiting "), None, None, None],
    [Some("enter "), Some("retreat "), None, None],
    [Some(""), None, Some(""), None],
    [Some(""), Some(""), None, None],
    [Some("At "), Some("Dead end at "), Some("Back to "), None],
    [Some("At "), Some("Dead end at "), None, None],
    [Some("solve"), None, None, Some("solve")],
];

/// A student's program.
fn log_of(maze: &Maze, order: Order, prints: Prints) -> (String, bool) {
    fn explore(
        maze: &Maze,
        state: &State,
        order: Order,
        seen: &mut HashSet<State>,
        print: &mut dyn FnMut(usize, Cell),
    ) -> bool {
        seen.insert(state.clone());
        print(0, state.at);
        if maze.rules().has_escaped(state) {
            return true;
        }
        for &direction in order.within(maze.move_rules()).as_slice() {
            match successor(maze, state, direction).filter(|next| !seen.contains(next)) {
                Some(next) if explore(maze, &next, order, seen, print) => return true,
                Some(_) => print(2, state.at),
                None => print(3, state.at.toward(direction)),
            }
        }
        print(1, state.at);
        false
    }
    let mut log = String::new();
    let mut print = |kind: usize, cell: Cell| {
        log.extend(
            prints[kind].map(|words| format!("{words}({}, {})\n", cell.row as isize, cell.col as isize)),
        );
    };
    let escapes = explore(maze, &State::placed(maze, None).unwrap(), order, &mut HashSet::new(), &mut print);
    (log, escapes)
}

/// Only orders with left before right and up before right explain a visit to both blind alleys.
const ALLEYS: &str = "####### ###.### ###.### #..S..E #######";

#[test]
fn a_log_names_its_order() {
    for prints in STYLES {
        let (log, _) = log_of(&maze(ALLEYS), "LURD".parse().unwrap(), prints);
        let report = checked(ALLEYS, &log);
        let found = report.log.unwrap_or_else(|| panic!("{log}{report:?}"));
        assert_eq!((report.form, found.is_explained, found.step), (Form::Log, true, 12), "{log}");
        assert_eq!(found.order.to_string().replace('D', ""), "LUR");
        assert!(report.verdict.ends_with("It escapes in 3 moves, which is the shortest possible."));
    }
}

#[test]
fn the_chosen_order_wins_a_tie() {
    let maze = maze(ALLEYS);
    let order = "LUDR".parse().unwrap();
    let (log, _) = log_of(&maze, "DLUR".parse().unwrap(), STYLES[0]);
    let report = check(
        Request::new(Planner::new(maze), Assignment { order: Some(order), ..Assignment::default() }),
        log,
        Budget::default(),
    )
    .finish()
    .unwrap()
    .unwrap();
    assert!(
        report.verdict.starts_with("The recursive search does just this in the order left, up, down, right.")
    );
}

#[test]
fn a_log_departs_at_its_first_wrong_entry() {
    for (log, why, step) in [
        (
            "3 3\n2 3\n3 2\n3 1\n3 4",
            "entry 3 (line 3) goes to row 3, column 2, where the search goes up from row 2, column 3 to row 1, column 3",
            3,
        ),
        (
            "enter 3 3\nenter 2 3\n\nretreat 2 3",
            "entry 3 (line 4) turns back at row 2, column 3, where the search goes up from row 2, column 3 to row 1, column 3",
            3,
        ),
        (
            "3 3\n2 3\n1 3\n3 2\n3 1\n3 0\n3 4",
            "entry 6 (line 6) enters a wall at row 3, column 0, where the search goes right from row 3, column 3 to row 3, column 4",
            10,
        ),
    ] {
        let report = checked(ALLEYS, log);
        assert_eq!(
            report.verdict,
            format!("No order of directions explains this log. The closest is up, down, left, right: {why}.")
        );
        assert_eq!(report.log, Some(LogMatch { order: Order::default(), is_explained: false, step }));
    }
}

#[test]
fn a_program_that_forgets_where_it_has_been_is_caught() {
    let report = checked(ALLEYS, &format!("visit 3 3\n{}", "visit 2 3\nvisit 1 3\n".repeat(20)));
    assert!(!report.escapes && !report.log.unwrap().is_explained);
    assert_eq!((report.findings[0].kind, report.findings[0].line), (FindingKind::NoVisitedSet, Some(4)));
}

#[test]
fn a_log_that_stops_early_is_told_so() {
    let report = checked(ALLEYS, "3 3\n2 3\n1 3\n3 2\n3 1");
    assert_eq!(
        (report.escapes, &report.notes[1][..]),
        (false, "The log stops early: the search goes on to row 3, column 4.")
    );
}

#[test]
fn a_log_may_be_numbered_otherwise_and_have_chatter() {
    let log = "Start (4, 4)\nvisit (4,4)\nvisit (4,3)\nvisit (4,2)\n(4,1) is a wall\ndead end, backtracking\nvisit (5,4)\nvisit (6,4)\nFound the exit at (7,4)!";
    let report = checked(ALLEYS, log);
    assert_eq!(
        (report.form, report.escapes, report.is_swapped, report.counts_from_one),
        (Form::Log, true, true, true)
    );
}

#[test]
fn a_path_after_a_log_is_checked_too() {
    let (log, _) = log_of(&maze(ALLEYS), Order::default(), STYLES[2]);
    for path in ["(3,3) (3,4) (3,5) (3,6)", "(3,6) (3,5) (3,4) (3,3)"] {
        let report = checked(ALLEYS, &format!("{log}Path: {path}"));
        assert_eq!((report.form, report.escapes, report.fault), (Form::Log, true, None));
    }
    let report = checked(ALLEYS, &format!("{log}Path: (3,3) (3,4) (2,4)"));
    assert_eq!(report.verdict, "Not legal: step 2 enters a wall at row 2, column 4.");
}

#[test]
fn lines_of_a_log_are_not_taken_for_the_maze() {
    let maze = maze("..$#E# .#b.## ^$#... B.#S.> A.#<._");
    for order in crate::testing::orders() {
        let report = try_check(&maze, &log_of(&maze, order, STYLES[2]).0).unwrap();
        assert_eq!((report.form, report.fault), (Form::Log, None));
    }
}

#[test]
fn a_cell_named_again_after_its_neighbours_is_a_new_call() {
    let maze = maze("v._1 #>AE cS.a ##.. $..B .Eb1");
    let (log, _) = log_of(&maze, "DULR".parse().unwrap(), STYLES[7]);
    assert_eq!(try_check(&maze, &log).unwrap().fault, None);
}

proptest! {
    #![proptest_config(config(700))]

    #[test]
    fn a_right_log_is_explained_in_any_style(
        maze in prop_oneof![plain_mazes(), mixed_mazes()],
        order in orders(),
        prints in prop::sample::select(&STYLES[..]),
    ) {
        let mut solver = Solver::new(&maze, None, Algorithm::Backtrack, order).unwrap();
        prop_assume!((4..800).contains(&solver.seek(800, Budget::default())));
        let (log, escapes) = log_of(&maze, order, prints);
        let open: Vec<String> = maze.find(|symbol| symbol != b'#').map(|cell| format!("({}, {})", cell.row, cell.col)).collect();
        let walls_named = log.lines().filter(|line| !open.iter().any(|cell| line.ends_with(cell))).count();
        // A single wall in a log is taken for a mistake, not for a habit.
prop_assume!(prints[3].is_none() || walls_named > 1);
        let report = try_check(&maze, &log).unwrap();
        let found = (&report.fault, report.escapes, report.is_swapped, report.counts_from_one);
        prop_assert_eq!(found, (&None, escapes, false, false), "\n{}{}{:?}", maze.to_text(), log, report);
        if let Some(found) = report.log.filter(|_| maze.is_plain() && escapes) {
            prop_assert_eq!(log_of(&maze, found.order, STYLES[0]), log_of(&maze, order, STYLES[0]));
        }
    }
}

#[test]
fn a_path_with_its_dead_ends_left_in_is_not_passed() {
    let rows = "..S.E";
    let cells = "[(0, 2), (0, 1), (0, 0), (0, 3), (0, 4)]";
    let as_path = checked(rows, &format!("Path: {cells}"));
    assert_eq!((as_path.form, as_path.fault.map(|fault| fault.step)), (Form::Coordinates, Some(3)));
    assert!(as_path.notes.concat().contains("dead ends were not removed"));
    let as_log = checked(rows, cells);
    assert_eq!((as_log.form, &as_log.fault), (Form::Log, &None));
    assert!(as_log.notes.concat().contains("If it is meant as a path"));
}
