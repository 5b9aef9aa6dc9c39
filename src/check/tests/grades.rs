//! Right and wrong answers in every form, whose grades are known from how they were made.

use std::cell::Cell as Counter;

use proptest::test_runner::TestRunner;

use super::printers::{FIRST_DRAWING, FORMS, print};
use super::*;
use crate::make::generate::{Generator, Recipe, generate};
use crate::maze::Tile;
use crate::testing::mazes;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    StopsShort,
    SkipsCell,
    ThroughWall,
    FalseLength,
    FalseVerdict,
    StrayMark,
}

const SLIPS: [Slip; 10] = [
    Slip::None,
    Slip::None,
    Slip::None,
    Slip::None,
    Slip::StopsShort,
    Slip::SkipsCell,
    Slip::ThroughWall,
    Slip::FalseLength,
    Slip::FalseVerdict,
    Slip::StrayMark,
];
const BEFORE: [&str; 4] = [
    "",
    "Solving with backtracking...\n",
    "Maze: 9 x 9\nStart: %S\n\n",
    "=== Maze solver ===\nPath found!\n",
];
const AFTER: [&str; 5] = [
    "",
    "\nLength: %M",
    "\nFound the exit in %M steps!",
    "\nPath length: %C cells\nExplored 77 nodes in 0.02 s",
    "\nDone.",
];

fn school_mazes() -> impl Strategy<Value = Maze> {
    let made = (2..8_usize, 2..8_usize, any::<u32>(), 0..60_usize).prop_map(|(rows, cols, seed, loops)| {
        let recipe =
            Recipe { algorithm: Generator::Kruskal, rows: 2 * rows + 1, cols: 2 * cols + 1, seed, loops };
        generate(recipe).unwrap().finish().unwrap()
    });
    prop_oneof![made, mazes(10, "#..", &["E"])].prop_filter("needs an exit", Maze::has_goal)
}

fn cells_along(start: Cell, moves: &[Heading]) -> Vec<Cell> {
    let mut ways = moves.iter();
    std::iter::successors(Some(start), |at| Some(at.toward(*ways.next()?))).collect()
}

/// The path with its slip, or `None` if the maze or the form leaves no room for that.
fn slipped(
    maze: &Maze,
    mut moves: Vec<Heading>,
    form: usize,
    slip: Slip,
) -> Option<(Vec<Cell>, Vec<Heading>)> {
    let start = maze.start()?;
    let middle = moves.len() / 2;
    if slip == Slip::StopsShort {
        moves.truncate(middle);
    } else if slip == Slip::ThroughWall {
        let exit = maze.exits().next()?;
        let along = |from: usize, to: usize, ways: [Heading; 2]| {
            vec![ways[usize::from(to > from)]; from.abs_diff(to)]
        };
        moves = [
            along(start.row, exit.row, [Heading::Up, Heading::Down]),
            along(start.col, exit.col, [Heading::Left, Heading::Right]),
        ]
        .concat();
    }
    let mut cells = cells_along(start, &moves);
    let open_beside = |cell: Cell| {
        Heading::STRAIGHT
            .map(|way| cell.toward(way))
            .into_iter()
            .filter(|&next| maze.tile(next) != Tile::Wall)
    };
    let walks = |cells: &[Cell]| cells.iter().all(|&cell| maze.tile(cell) != Tile::Wall);
    match slip {
        // Backwards, or with rows and columns swapped, it must not be a right path.
        Slip::ThroughWall => {
            let swapped = Vec::from_iter(cells.iter().map(|cell| Cell::new(cell.col, cell.row)));
            let backwards = cells_along(start, &Vec::from_iter(moves.iter().rev().copied()));
            (![&cells, &swapped, &backwards].iter().any(|cells| walks(cells))).then_some(())?
        }
        Slip::StopsShort => {
            open_beside(cells[middle]).all(|next| maze.tile(next) != Tile::Exit).then_some(())?
        }
        Slip::SkipsCell if form < 5 => {
            let skipped = cells.remove(middle);
            (cells[middle - 1].distance(cells[middle]) > 1 && skipped != start).then_some(())?
        }
        Slip::StrayMark if [10, 11, 15].contains(&form) => {
            let is_apart = |cell: &Cell| {
                !cells.contains(cell) && open_beside(*cell).filter(|next| cells.contains(next)).count() < 2
            };
            cells.push(maze.find(|symbol| symbol == b'.').find(is_apart)?);
        }
        Slip::SkipsCell | Slip::StrayMark => return None,
        _ => {}
    }
    Some((cells, moves))
}

#[test]
fn no_answer_in_any_form_gets_a_wrong_grade() {
    let graded_count = Counter::new(0);
    let unsure = Counter::new(0);
    let pick = |texts: &'static [&'static str]| prop::sample::select(texts);
    let choices = (
        any::<bool>(),
        any::<bool>(),
        0..FORMS,
        prop::sample::select(&SLIPS[..]),
        pick(&BEFORE),
        pick(&AFTER),
    );
    let outcome =
        TestRunner::new(config(4000)).run(&(school_mazes(), orders(), choices), |(maze, order, choices)| {
            let (is_best, wants_best, form, slip, before, after) = choices;
            let assignment = task(if wants_best { Task::Shortest } else { Task::Path });
            let Some(best) = found_by(&maze, Algorithm::Bfs, order) else {
                let text = if slip == Slip::None { "No path found." } else { "Path found!" };
                prop_assert_eq!(graded(&maze, assignment, text).0 == Grade::Pass, slip == Slip::None);
                return Ok(());
            };
            let own =
                if is_best { best.clone() } else { found_by(&maze, Algorithm::Backtrack, order).unwrap() };
            let is_right = slip == Slip::None && (!wants_best || own.len() == best.len());
            // A lone arrow or letter in a drawing points nowhere.
            let fewest = if form < FIRST_DRAWING { 3 } else { 4 };
            let Some((cells, moves)) =
                Some(own).filter(|own| own.len() >= fewest).and_then(|own| slipped(&maze, own, form, slip))
            else {
                return Ok(());
            };
            let after = match slip {
                Slip::FalseLength => format!("\nSteps: {}", moves.len() + 2),
                Slip::FalseVerdict => "\nNo solution".into(),
                _ => after
                    .replace("%M", &moves.len().to_string())
                    .replace("%C", &(moves.len() + 1).to_string()),
            };
            let before = before.replace("%S", &format!("({}, {})", cells[0].row, cells[0].col));
            let text = before + &print(form, &maze, &cells, &moves) + &after;
            let (grade, findings) = graded(&maze, assignment, &text);
            graded_count.update(|count| count + 1);
            unsure.update(|count| count + usize::from(grade == Grade::Unsure));
            let wrong = if is_right { Grade::Fail } else { Grade::Pass };
            prop_assert_ne!(grade, wrong, "{:?}\n{}{}\n{:?}", choices, maze.to_text(), text, findings);
            Ok(())
        });
    outcome.unwrap_or_else(|error| panic!("{}", error.to_string().split("minimal failing").next().unwrap()));
    assert!(
        graded_count.get() > 2000 && 50 * unsure.get() < graded_count.get(),
        "{unsure:?} of {graded_count:?}"
    );
}
