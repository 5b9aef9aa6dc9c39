use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;

use crate::job::{Budget, GaveUp, Job};
use crate::maze::{Heading, Maze};
use crate::rules::State;
use crate::search::*;
use crate::testing::{self, escapes_by, fewest_moves, maze, successor};
use crate::trace::{Step, StepKind, Trace};

const ALGORITHMS: [Algorithm; 3] = [Algorithm::Backtrack, Algorithm::Bfs, Algorithm::AStar];

/// The textbook's function, on the ordinary stack.
fn explore(
    maze: &Maze,
    state: &State,
    order: Order,
    seen: &mut HashSet<State>,
    trace: &mut Vec<Step>,
) -> bool {
    seen.insert(state.clone());
    trace.push(Step { kind: StepKind::Enter, cell: state.at, is_repeat: false });
    if maze.rules().has_escaped(state) {
        return true;
    }
    for direction in order.within(maze.move_rules()).as_slice().iter().copied() {
        if let Some(next) = successor(maze, state, direction)
            && !seen.contains(&next)
            && explore(maze, &next, order, seen, trace)
        {
            return true;
        }
    }
    trace.push(Step { kind: StepKind::Retreat, cell: state.at, is_repeat: false });
    false
}

fn any_maze() -> impl Strategy<Value = Maze> {
    prop_oneof![testing::plain_mazes(), testing::varied_mazes()]
}

fn orders() -> impl Strategy<Value = Order> {
    prop::sample::select(crate::testing::orders())
}

fn dead_ends(maze: &Maze, budget: Budget) -> Vec<DeadEnd> {
    let mut dead_ends = DeadEnds::new(&Planner::new(maze.clone()), budget);
    dead_ends.run_for(Duration::MAX);
    dead_ends.marks().clone()
}

fn dead_end_digits(rows: &str, budget: Budget) -> String {
    let maze = maze(rows);
    let digits: Vec<u8> = dead_ends(&maze, budget).iter().map(|&mark| b'0' + mark as u8).collect();
    digits.chunks(maze.cols()).map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
}

proptest! {
    #![proptest_config(testing::config(400))]

    #[test]
    fn the_trace_is_that_of_plain_recursion(maze in any_maze(), order in orders()) {
        let start = State::placed(&maze, None).unwrap();
        let mut expected = Vec::new();
        let reference = || explore(&maze, &start, order, &mut HashSet::new(), &mut expected);
        let deep = std::thread::Builder::new().stack_size(256 << 20);
        let escaped = std::thread::scope(|scope| deep.spawn_scoped(scope, reference).unwrap().join().unwrap());

        let mut solver = Solver::new(&maze, None, Algorithm::Backtrack, order).unwrap();
        prop_assert_eq!(&std::iter::from_fn(|| solver.step()).collect::<Vec<_>>(), &expected);
        prop_assert_eq!(solver.finish(Budget::default()).moves().is_some(), escaped);
        let calls = expected.iter().filter(|step| step.kind == StepKind::Enter);
        prop_assert_eq!(solver.trace.tally().explored, calls.count());
    }

    #[test]
    fn every_solver_agrees_with_a_naive_search(maze in any_maze(), order in orders()) {
        let start = State::placed(&maze, None).unwrap();
        let fewest = fewest_moves(&maze, &start);
        let solve = |algorithm| Solver::new(&maze, None, algorithm, order).unwrap().finish(Budget::default());
        let [recursive, bfs, astar] = ALGORITHMS.map(solve);
        let shortest = maze.shortest(None, Budget::default()).unwrap();
        for outcome in [&bfs, &astar, &shortest] {
            prop_assert_eq!(outcome.moves().map(<[_]>::len), fewest);
        }
        for outcome in [recursive, bfs, astar, shortest] {
            prop_assert_eq!(outcome == Outcome::Trapped, fewest.is_none());
            let moves = outcome.moves().map(|moves| moves.iter().map(|&way| Heading::STRAIGHT[way as usize]));
            prop_assert!(moves.is_none_or(|moves| escapes_by(&maze, &start, &Vec::from_iter(moves))));
        }
    }

    #[test]
    fn one_planner_answers_from_every_cell(maze in testing::mazes(9, "#..", &["E", "E"])) {
        let planner = Planner::new(maze.clone());
        for start in (0..maze.area()).filter_map(|index| State::placed(&maze, Some(maze.cell(index))).ok()) {
            let found = planner.shortest(start.clone(), Budget::default()).finish().unwrap();
            prop_assert_eq!(found.map(|way| way.moves.len()), fewest_moves(&maze, &start));
        }
    }

    #[test]
    fn seeking_equals_stepping(
        maze in any_maze(),
        algorithm in prop::sample::select(&ALGORITHMS[..]),
        jumps in prop::collection::vec(any::<prop::sample::Index>(), 1..6),
    ) {
        let solver = || Solver::new(&maze, None, algorithm, Order::default()).unwrap();
        let picture = |trace: &Trace| {
            let calls = trace.calls().iter().enumerate();
            let calls: Vec<_> = calls.map(|(depth, call)| (call.cell(&maze), trace.keys_in(depth))).collect();
            (trace.marks().planes().collect::<Vec<_>>().concat(), trace.state().clone(), calls)
        };
        let mut jumping = solver();
        let mut stepping = solver();
        jumping.finish(Budget::default());
        let mut step = 0;
        for jump in jumps {
            step = jump.index(jumping.trace.len() + 1);
            jumping.trace.seek(step);
        }
        (0..step).for_each(|_| _ = stepping.step());
        prop_assert_eq!(picture(&jumping.trace), picture(&stepping.trace));
    }
}

proptest! {
    #![proptest_config(testing::config(3000))]

    /// An estimate that is too high spoils few mazes, so this tries many small ones.
    #[test]
    fn a_star_is_shortest_among_teleports(
        maze in prop_oneof![
            testing::mazes(4, ".", &["$_", "00", "<", "11", "v"]),
            testing::mazes(4, ".", &["$_", "00", "E", "<", "11", "aA"]),
        ],
    ) {
        let outcome = Solver::new(&maze, None, Algorithm::AStar, Order::default()).unwrap().finish(Budget::default());
        let fewest = fewest_moves(&maze, &State::placed(&maze, None).unwrap());
        prop_assert_eq!(outcome.moves().map(<[_]>::len), fewest, "{}", maze.to_text());
    }
}

proptest! {
    #![proptest_config(testing::config(120))]

    #[test]
    fn no_escape_marks_exactly_the_trapped_cells(
        maze in prop_oneof![testing::mazes(8, "#..", &["E"]), testing::varied_mazes()],
    ) {
        for (index, mark) in dead_ends(&maze, Budget::default()).into_iter().enumerate() {
            let start = State::placed(&maze, Some(maze.cell(index)));
            let is_trapped = start.is_ok_and(|start| fewest_moves(&maze, &start).is_none());
            prop_assert_eq!(mark == DeadEnd::NoEscape, is_trapped, "{}", maze.cell(index));
            prop_assert_ne!(mark, DeadEnd::Unknown);
        }
    }
}

#[test]
fn a_star_is_shortest_with_a_teleport_and_no_exit() {
    let mut solver =
        Solver::new(&maze("0.<0 S$.. .... _..."), None, Algorithm::AStar, Order::default()).unwrap();
    assert_eq!(solver.finish(Budget::default()).moves().map(<[_]>::len), Some(8));
}

#[test]
fn a_blind_alley_ends_at_a_junction_or_a_special_cell() {
    let budget = Budget::default();
    assert_eq!(dead_end_digits("...E #.## #.#.", budget), "1000 0100 0102");
    assert_eq!(dead_end_digits("..a.E", budget), "11000");
    assert_eq!(dead_end_digits("E... ##..", budget), "0000 0000");
}

#[test]
fn cells_are_unknown_when_the_budget_runs_out() {
    assert_eq!(dead_end_digits("a.A.E#.", Budget::time(Duration::ZERO)), "3300002");
}

#[test]
fn recursion_goes_two_million_calls_deep() {
    let side = 2001;
    let is_open =
        |row: usize, col: usize| row.is_multiple_of(2) || col == if row % 4 == 1 { side - 1 } else { 0 };
    let mut symbols: Vec<u8> =
        (0..side * side).map(|i| if is_open(i / side, i % side) { b'.' } else { b'#' }).collect();
    symbols[0] = b'S';
    symbols[side * side - 1] = b'E';
    let mut solver =
        Solver::new(&Maze::new(side, symbols), None, Algorithm::Backtrack, Order::default()).unwrap();
    let outcome = solver.finish(Budget::time(Duration::MAX));
    assert_eq!(outcome.moves().map(<[_]>::len), Some(2_004_000));
    assert_eq!(solver.trace.tally().peak, 2_004_001);
}

#[test]
fn a_solver_that_ran_out_of_time_can_carry_on() {
    let corridor = maze(&format!("S{}E", ".".repeat(20_000)));
    let mut solver = Solver::new(&corridor, None, Algorithm::Backtrack, Order::default()).unwrap();
    let reason = "the time limit of 0 s ran out".to_owned();
    assert_eq!(solver.finish(Budget::time(Duration::ZERO)), Outcome::GaveUp { reason });
    assert_eq!(solver.finish(Budget::time(Duration::MAX)).moves().map(<[_]>::len), Some(20_001));
}

#[test]
fn an_order_has_each_letter_once() {
    assert_eq!(crate::testing::orders().len(), 24);
    assert_eq!("RDLU".parse::<Order>().unwrap().to_string(), "RDLU");
    for wrong in ["", "UDL", "UUDL", "udlr", "UDLRU"] {
        assert!(wrong.parse::<Order>().is_err(), "{wrong}");
    }
}
