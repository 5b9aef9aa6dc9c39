use super::*;
use crate::job::at_once;
use crate::make::review::tests::{needed, present};
use crate::maze::{Cell, Tile};
use crate::rules::State;
use crate::testing::{fewest_moves, maze};

fn made(rows: usize, cols: usize, seed: u32, mechanics: &[Mechanic]) -> Maze {
    puzzle(&PuzzleRecipe { rows, cols, seed, mechanics: mechanics.to_vec() }).unwrap().finish().unwrap()
}

/// The mechanics whose bits are set.
fn mix(bits: u32) -> Vec<Mechanic> {
    Mechanic::ALL.into_iter().filter(|&mechanic| bits >> mechanic as u32 & 1 == 1).collect()
}

/// `needed` also proves it solvable, by a naive search.
fn check(rows: usize, cols: usize, seed: u32, mechanics: &[Mechanic]) {
    let maze = made(rows, cols, seed, mechanics);
    let text = maze.to_text();
    assert_eq!((maze.rows(), maze.cols()), (rows, cols));
    assert_eq!(Maze::parse(&text).as_ref(), Ok(&maze));
    assert_eq!([present(&maze), needed(&maze)], [mechanics, mechanics], "{text}");
    let is_border = |cell: Cell| cell.row.is_multiple_of(rows - 1) || cell.col.is_multiple_of(cols - 1);
    assert!(!maze.find(|symbol| symbol != Tile::Wall.symbol()).any(is_border), "{text}");
}

#[test]
fn every_mix_of_mechanics_is_needed_in_its_puzzle() {
    let sizes = [(7, 7), (8, 10), (11, 7), (12, 12), (9, 30), (24, 13), (31, 41)];
    for (bits, (rows, cols)) in (1..16).zip(sizes.into_iter().cycle()) {
        check(rows, cols, bits, &mix(bits));
    }
}

#[test]
fn large_and_thin_puzzles_hold_too() {
    check(150, 201, 1, &Mechanic::ALL);
    check(4096, 7, u32::MAX, &Mechanic::ALL);
}

/// Links and saved recipes rely on these: they must never change.
#[test]
fn a_recipe_gives_the_same_maze_in_every_release() {
    assert_eq!(
        made(7, 7, 0, &Mechanic::ALL),
        maze("####### ##SA._# #a1#..# ##...v# #1#.$.# #E>.#.# #######")
    );
    let jumbled = [Mechanic::Keys, Mechanic::Teleports, Mechanic::OneWay, Mechanic::Keys];
    assert_eq!(
        made(16, 8, 13, &jumbled),
        maze(
            "######## #......# #.##.### #.##.### #S##...# #^####.# #....<.# #.######
             #......# ######.# #1#.a.v# #.>.##.# ##.##..# #...#..# #E#.A1.# ########"
        )
    );

    let digest = |maze: Maze| {
        maze.symbols().iter().fold(0_u32, |sum, &symbol| sum.wrapping_mul(31).wrapping_add(symbol.into()))
    };
    assert_eq!(digest(made(9, 10, 7, &[Mechanic::Boxes])), 228_767_754);
    assert_eq!(digest(made(101, 120, 2026, &Mechanic::ALL)), 2_194_178_542);
}

#[test]
fn a_recipe_that_cannot_be_met_is_refused() {
    let refusal =
        |rows, cols, bits| puzzle(&PuzzleRecipe { rows, cols, seed: 0, mechanics: mix(bits) }).err();
    for (rows, cols) in [(6, 7), (7, 6), (0, 0), (4097, 7), (usize::MAX, usize::MAX)] {
        assert_eq!(refusal(rows, cols, 1), Some(PuzzleError::Size));
    }
    assert_eq!(refusal(9, 9, 0), Some(PuzzleError::NoMechanic));
}

#[test]
fn a_casual_puzzle_needs_all_that_it_has_and_a_harder_one_takes_longer() {
    let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|difficulty| {
        let moves = |seed| {
            let maze = at_once(async |meter| difficulty.puzzle(seed, meter).await);
            assert_eq!(present(&maze), needed(&maze), "{}", maze.to_text());
            fewest_moves(&maze, &State::placed(&maze, None).unwrap()).unwrap()
        };
        (0..4).map(moves).sum::<usize>()
    });
    assert!(easy < medium && medium < hard, "{easy}, {medium}, {hard}");
}

/// Players compare their days' results, whichever release each has.
#[test]
fn a_day_gives_the_same_puzzle_in_every_release() {
    let daily = |day| at_once(async |meter| Day { year: 2027, month: 1, day }.puzzle(meter).await);
    let rows = "######### #...#...# #.......# ###...b## ##.._.### #.$$S_B.# #E.A.##a# #########";
    assert_eq!(daily(2), maze(rows).with_title("Daily puzzle 2027-01-02"));
    assert_ne!(daily(3).symbols(), daily(2).symbols());
}
