use pathfinding::directed::bfs::bfs_reach;
use proptest::prelude::*;

use super::*;
use crate::maze::{Cell, Heading, Maze, Tile};
use crate::play::levels::LEVELS;
use crate::testing::{self, fewest_moves, maze, successor};

fn review(maze: &Maze, budget: Budget) -> Findings {
    let mut review = Review::new(&Planner::new(maze.clone()), budget);
    review.run_for(Duration::MAX);
    assert!(review.is_done());
    review.findings().clone()
}

/// The states before and after the last move.
fn last_two(maze: &Maze, moves: &[Heading]) -> [State; 2] {
    let start = State::placed(maze, None).unwrap();
    let step = |[_, state]: [State; 2], &way| [state.clone(), successor(maze, &state, way).unwrap()];
    moves.iter().fold([start.clone(), start], step)
}

/// The mechanics that a maze has.
pub fn present(maze: &Maze) -> Vec<Mechanic> {
    let mechanic = |&symbol: &u8| match Tile::under(symbol) {
        Tile::OneWay(_) => Some(Mechanic::OneWay),
        Tile::Teleport(_) => Some(Mechanic::Teleports),
        Tile::Key(_) | Tile::Door(_) => Some(Mechanic::Keys),
        _ => b"$*".contains(&symbol).then_some(Mechanic::Boxes),
    };
    let found: Vec<_> = maze.symbols().iter().filter_map(mechanic).collect();
    Mechanic::ALL.into_iter().filter(|mechanic| found.contains(mechanic)).collect()
}

/// The mechanics that a solvable maze needs.
pub fn needed(maze: &Maze) -> Vec<Mechanic> {
    let maze = maze.clone();
    let fewest = fewest_moves(&maze, &State::placed(&maze, None).unwrap()).unwrap();
    let work = async move |meter| {
        let mut needs = Vec::new();
        for mechanic in Mechanic::ALL {
            let is_needed = is_needed(&maze, fewest, mechanic, Budget::default(), &meter).await;
            needs.extend(is_needed.unwrap().then_some(mechanic));
        }
        needs
    };
    Job::new(Budget::default(), work).finish().unwrap()
}

proptest! {
    #![proptest_config(testing::config(300))]

    #[test]
    fn the_findings_are_those_of_naive_searches(
        maze in prop_oneof![
            testing::mazes(5, "#...", &["E", "11", "aA", "$", ">", "E", "bB", "v", "22"]),
            testing::puzzles(4, &["*", "11", "aA", "<", "E"]),
        ],
    ) {
        let start = State::placed(&maze, None).unwrap();
        let findings = review(&maze, Budget::default());
        let Some(fewest) = fewest_moves(&maze, &start) else {
            prop_assert_eq!(findings, Findings { is_solvable: Some(false), ..Findings::default() });
            return Ok(());
        };
        prop_assert_eq!(findings.is_solvable, Some(true));
        prop_assert_eq!(findings.best.map(|best| best.moves), Some(fewest));

        let onward = |state: &State| {
            let next = Heading::STRAIGHT.map(|way| successor(&maze, state, way).filter(|_| !maze.rules().has_escaped(state)));
            next.into_iter().flatten()
        };
        if bfs_reach(start, onward).all(|state| fewest_moves(&maze, &state).is_some()) {
            prop_assert_eq!(findings.stuck, Some(Stuck::Never));
        } else {
            let Some(Stuck::After(moves)) = findings.stuck else { panic!("no trap was found") };
            prop_assert_eq!(last_two(&maze, &moves).map(|state| fewest_moves(&maze, &state).is_some()), [true, false]);
        }
    }
}

#[test]
fn what_the_best_solution_does_without_is_listed() {
    let cells = |cells: &[(usize, usize)]| cells.iter().map(|&(row, col)| Cell::new(row, col)).collect();
    let unused = Unused {
        keys: cells(&[(0, 2), (2, 0), (2, 1)]),
        boxes: cells(&[(2, 2)]),
        teleports: cells(&[(2, 4), (2, 5), (2, 6)]),
    };
    let maze = maze("SabA1#1$.. #######.E# ac$*223###");
    assert_eq!(review(&maze, Budget::default()).unused, Some(unused));
}

#[test]
fn a_key_is_used_when_a_box_crosses_its_cell() {
    let maze = maze("S$a._ .#.## ...##");
    assert_eq!(review(&maze, Budget::default()).unused, Some(Unused::default()));
}

#[test]
fn half_made_mazes_are_reviewed() {
    assert_eq!(review(&maze("..E"), Budget::default()), Findings::default());
    for rows in ["S..", "S1#E", "SAE", "S_E"] {
        assert_eq!(review(&maze(rows), Budget::default()).is_solvable, Some(false), "{rows}");
    }
}

#[test]
fn a_teleport_into_a_closed_cell_is_a_trap() {
    assert_eq!(review(&maze("1#1SE"), Budget::default()).stuck, Some(Stuck::After(vec![Heading::Left])));
}

#[test]
fn a_trap_is_found_among_more_states_than_can_be_listed() {
    let hall = "..$...$..... ............ ".repeat(4);
    let maze = maze(&format!("#S>.######## #.E######### #.########## {hall}"));
    assert_eq!(review(&maze, Budget::default()).stuck, Some(Stuck::After(vec![Heading::Right])));
}

#[test]
fn nothing_is_claimed_when_the_budget_runs_out() {
    let corridor = maze(&format!("S{}>aAE", ".".repeat(200_000)));
    assert_eq!(review(&corridor, Budget::time(Duration::ZERO)), Findings::default());
}

#[test]
fn a_mechanic_is_needed_only_where_it_matters() {
    use Mechanic::{Boxes, Keys, OneWay, Teleports};
    let needs = |rows| needed(&maze(rows));
    assert_eq!(needs("S$.. #E##"), [Boxes]);
    assert_eq!(needs("S$_"), [Boxes]);
    assert_eq!(needs("S<E ..."), [OneWay]);
    assert_eq!(needs("S1#1E"), [Teleports]);
    assert_eq!(needs("S1#1.2#2E"), [Teleports]);
    assert_eq!(needs("aSAE"), [Keys]);
    for rows in ["S$.. .E##", "S*", "S>E", "S1..1E", "aSAE #..."] {
        assert_eq!(needs(rows), [], "{rows}");
    }
}

#[test]
fn each_level_needs_all_that_is_in_it() {
    for level in LEVELS {
        let maze = level.maze();
        assert_eq!(needed(&maze), present(&maze), "{}", level.id);
        assert_eq!(
            review(&maze, Budget::time(Duration::MAX)).unused,
            Some(Unused::default()),
            "{}",
            level.id
        );
    }
}

#[test]
fn each_mechanic_is_taught_alone_before_it_is_mixed() {
    let mixes: Vec<_> = LEVELS.iter().map(|level| present(&level.maze())).collect();
    for mechanic in Mechanic::ALL {
        assert_eq!(mixes.iter().find(|mix| mix.contains(&mechanic)).unwrap(), &[mechanic]);
    }
    assert_eq!(mixes.last().unwrap(), &Mechanic::ALL);
}
