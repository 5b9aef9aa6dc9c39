use std::time::Duration;

use proptest::prelude::*;

use super::patterns::Patterns;
use super::tables::NEVER;
use super::*;
use crate::job::{Budget, GaveUp, Job};
use crate::maze::{Cell, symbol};
use crate::search::{DeadEnd, DeadEnds, Planner};
use crate::testing::{self, escapes_by, fewest_moves, maze, mazes, puzzles, successor};

fn box_mazes() -> impl Strategy<Value = Maze> {
    prop_oneof![
        puzzles(6, &["**", "*", "#"]),
        puzzles(5, &["**", "*", "$", "E"]),
        puzzles(6, &["*", "*", "E", "11", "aA", ">", "v", "b", "<", "#"]),
        mazes(5, "#...", &["E", "$", "$", "$", "aA", "11", "^"]),
    ]
}

fn key_mazes() -> impl Strategy<Value = Maze> {
    mazes(7, "#..", &["E", "aAA", "bBB", "cCC", "dDD", "fFF", "gG", "ah", "11", ">", "v", "$", "E"])
}

fn rows_of(maze: &Maze) -> impl Iterator<Item = &[u8]> {
    maze.symbols().chunks(maze.cols())
}

/// With a wall all round, which the walk's fast path needs.
fn walled(maze: &Maze) -> Maze {
    let wall = vec![b'#'; maze.cols() + 2];
    let rows = rows_of(maze).flat_map(|row| [b"#", row, b"#"].concat());
    Maze::new(wall.len(), wall.iter().copied().chain(rows).chain(wall.iter().copied()).collect())
}

/// With long corridors in the middle, so that walks are put off.
fn stretched(maze: &Maze) -> Maze {
    const GAP: usize = 60;
    let stretch = |(number, row): (usize, &[u8])| {
        let (left, right) = row.split_at(row.len() / 2);
        [left, &[b".#"[number % 2]; GAP], right].concat()
    };
    Maze::new(maze.cols() + GAP, rows_of(maze).enumerate().flat_map(stretch).collect())
}

/// With too many boxes for a matching, behind a wall.
fn crowded(maze: &Maze) -> Maze {
    let extra = [vec![b'#'; maze.cols()], vec![symbol::BOX_ON_PLATE; 9 * maze.cols()]];
    Maze::new(maze.cols(), [maze.symbols(), &extra.concat()].concat())
}

/// The state that the legal moves of `walk` lead to.
fn after(maze: &Maze, walk: &[Heading]) -> State {
    let start = State::placed(maze, None).unwrap();
    walk.iter().fold(start, |state, &way| successor(maze, &state, way).unwrap_or(state))
}

/// Holds both searches to the naive one, from the start and from where `walk` leads.
fn check(maze: &Maze, walk: &[Heading]) -> Result<(), TestCaseError> {
    let planner = Planner::new(maze.clone());
    for from in [after(maze, &[]), after(maze, walk)] {
        let fewest = fewest_moves(maze, &from);
        let shortest = planner.shortest(from.clone(), Budget::time(Duration::MAX)).finish().unwrap();
        let any = planner.any_escape(from.clone(), Budget::time(Duration::MAX)).finish().unwrap();
        prop_assert_eq!(shortest.as_ref().map(|way| way.moves.len()), fewest, "{}", maze.to_text());
        prop_assert_eq!(any.is_some(), fewest.is_some(), "{}", maze.to_text());
        for way in shortest.iter().chain(&any) {
            prop_assert!(escapes_by(maze, &from, &way.moves), "{}", maze.to_text());
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(testing::config(250))]

    #[test]
    fn boxes_take_the_fewest_moves(maze in box_mazes(), has_wall: bool, walk in testing::walks()) {
        check(&if has_wall { walled(&maze) } else { maze }, &walk)?;
    }

    #[test]
    fn many_keys_take_the_fewest_moves(maze in key_mazes(), walk in testing::walks()) {
        check(&maze, &walk)?;
    }

    #[test]
    fn long_walks_take_the_fewest_moves(
        maze in prop_oneof![
            mazes(7, "#...", &["E", "aAA", "bBB", "11", ">", "<"]),
            puzzles(5, &["*", "E", "aA"]),
        ],
        walk in testing::walks(),
    ) {
        check(&walled(&stretched(&maze)), &walk)?;
    }

    #[test]
    fn crowds_of_boxes_take_the_fewest_moves(maze in puzzles(5, &["*", "*", "$", "E", "11"])) {
        check(&crowded(&maze), &[])?;
    }

    #[test]
    fn a_pattern_of_all_the_boxes_is_exact(
        maze in puzzles(5, &["***", "E", "11", ">", "^"]),
        walk in testing::walks(),
    ) {
        let from = after(&maze, &walk[..walk.len().min(8)]);
        let fewest = fewest_moves(&maze, &from).map_or(NEVER, |moves| moves as u32);
        let bounds = Job::new(Budget::time(Duration::MAX), async move |meter| {
            let tables = Tables::new(&maze, &meter).await;
            let mut bounds = Vec::new();
            let is_live =
                |cell: Cell| maze.tile(cell) == Tile::Plate || tables.pushes[maze.index(cell)] != 0;
            let mut patterns = Patterns::new(&maze, &tables, &meter).await?;
            while patterns.next_entries().is_some() && from.boxes(&maze).all(is_live) {
                patterns.grow(&maze, &tables, &meter).await;
                let has_box = |index| from.has_box(&maze, maze.cell(index));
                bounds.push(patterns.moves_left(maze.index(from.at) as u32, has_box));
            }
            Some(bounds)
        });
        let bounds = bounds.finish().unwrap().unwrap_or_default();
        prop_assert!(bounds.is_sorted() && bounds.last().is_none_or(|&last| last == fewest), "{:?}", bounds);
    }
}

proptest! {
    #![proptest_config(testing::config(60))]

    #[test]
    fn among_boxes_no_escape_marks_exactly_the_trapped_cells(
        maze in puzzles(5, &["**", "#", "#", "aA", "E"]),
    ) {
        let mut dead_ends = DeadEnds::new(&Planner::new(maze.clone()), Budget::time(Duration::MAX));
        dead_ends.run_for(Duration::MAX);
        for (index, &mark) in dead_ends.marks().iter().enumerate() {
            let start = State::placed(&maze, Some(maze.cell(index)));
            let is_trapped = start.is_ok_and(|start| fewest_moves(&maze, &start).is_none());
            prop_assert_eq!(mark == DeadEnd::NoEscape, is_trapped, "{}", maze.cell(index));
            prop_assert_ne!(mark, DeadEnd::Unknown);
        }
    }
}

/// The fewest moves, if they are found within `work` units of a meter.
fn solve_within(maze: &Maze, work: usize) -> Option<Option<usize>> {
    let from = State::placed(maze, None).unwrap();
    let found = Planner::new(maze.clone()).shortest(from.clone(), Budget::default()).resume(work)?;
    assert!(found.as_ref().is_none_or(|way| escapes_by(maze, &from, &way.moves)));
    Some(found.map(|way| way.moves.len()))
}

#[test]
fn a_spare_box_may_end_in_a_corner() {
    assert_eq!(solve_within(&maze("S$. #E#"), 1000), Some(Some(2)));
    assert_eq!(solve_within(&maze("S$.# #.## #$## #_##"), 1000), Some(Some(3)));
}

#[test]
fn keys_that_are_not_needed_cost_no_search() {
    let room = |last: &str| {
        let keys = "a.b.c.d.f.g.h.i.j.k.l ..................... m.n.o.p.q.r.t.u.w.x.y";
        maze(&format!("S.................... {keys} ABCDFGHIJKLMNOPQRTUWX {last}"))
    };
    assert_eq!(solve_within(&room("####################E"), 100_000), Some(Some(25)));
    assert_eq!(
        solve_within(&room("###################EZ").edited(|cells| cells[103] = b'#'), 1000),
        Some(None)
    );
}

#[test]
fn one_box_in_a_large_room_is_not_searched_everywhere() {
    let side = 400;
    let mut symbols = vec![b'.'; side * side];
    symbols[side] = b'S';
    symbols[side + 1] = b'$';
    symbols[2 * side - 2] = b'_';
    assert_eq!(solve_within(&Maze::new(side, symbols), 30 * side * side), Some(Some(side - 3)));
}

#[test]
fn a_hard_puzzle_gives_up_at_its_budget() {
    let maze = maze("S......... .$.$.$.$.. .......... .$.$.$.$.. .......... ..________");
    let job = Planner::new(maze.clone())
        .shortest(State::placed(&maze, None).unwrap(), Budget::time(Duration::ZERO));
    assert_eq!(job.finish(), Err(GaveUp::Time(Duration::ZERO)));
}
