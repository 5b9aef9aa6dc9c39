use proptest::prelude::*;

use super::Generator::*;
use super::*;
use crate::maze::{Cell, Heading, Tile};
use crate::testing::config;

const GENERATORS: [Generator; 5] = [Backtracker, Prim, Kruskal, Wilson, Division];

fn made(recipe: Recipe) -> Maze {
    generate(recipe).unwrap().finish().unwrap()
}

fn recipes(least_side: usize, loops: usize) -> impl Strategy<Value = Recipe> {
    (prop::sample::select(&GENERATORS[..]), least_side..24, least_side..24, any::<u32>())
        .prop_map(move |(algorithm, rows, cols, seed)| Recipe { algorithm, rows, cols, seed, loops })
}

fn open_cells(maze: &Maze) -> impl Iterator<Item = Cell> {
    maze.find(|symbol| symbol != b'#')
}

fn neighbours(maze: &Maze, cell: Cell) -> Vec<Cell> {
    Heading::STRAIGHT
        .map(|way| cell.toward(way))
        .into_iter()
        .filter(|&next| maze.tile(next) != Tile::Wall)
        .collect()
}

/// How many more passages a connected maze has than a tree.
fn loop_count(maze: &Maze) -> usize {
    let passages = open_cells(maze).map(|cell| neighbours(maze, cell).len()).sum::<usize>() / 2;
    passages + 1 - open_cells(maze).count()
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn without_loops_a_maze_is_perfect(recipe in recipes(3, 0)) {
        let maze = made(recipe);
        prop_assert_eq!((maze.rows(), maze.cols()), (recipe.rows, recipe.cols));
        let reached = pathfinding::prelude::bfs_reach(maze.start().unwrap(), |&cell| neighbours(&maze, cell));
        prop_assert_eq!(reached.count(), open_cells(&maze).count());
        prop_assert_eq!(loop_count(&maze), 0);

        let on_border = |cell: &Cell| [0, recipe.rows - 1].contains(&cell.row) || [0, recipe.cols - 1].contains(&cell.col);
        let gaps: Vec<Cell> = open_cells(&maze).filter(on_border).collect();
        prop_assert_eq!(gaps.len(), 1);
        prop_assert_eq!(gaps, maze.exits().collect::<Vec<_>>());
    }

    #[test]
    fn with_all_loops_only_the_exit_is_a_dead_end(recipe in recipes(5, 100)) {
        let maze = made(recipe);
        let dead_ends: Vec<Cell> = open_cells(&maze).filter(|&cell| neighbours(&maze, cell).len() < 2).collect();
        prop_assert_eq!(dead_ends, maze.exits().collect::<Vec<_>>());
    }
}

#[test]
fn a_larger_share_gives_more_loops() {
    for algorithm in GENERATORS {
        let count = |loops| loop_count(&made(Recipe { algorithm, rows: 61, cols: 61, seed: 1, loops }));
        assert!([0, 10, 50, 100].map(count).is_sorted_by(|fewer, more| fewer < more), "{algorithm:?}");
    }
}

/// These values must never change: people keep seeds.
#[test]
fn a_seed_gives_the_same_maze_for_ever() {
    let digest = |algorithm| {
        [(41, 61, 7, 0), (100, 38, u32::MAX, 30)].map(|(rows, cols, seed, loops)| {
            let maze = made(Recipe { algorithm, rows, cols, seed, loops });
            maze.symbols().iter().fold(0_u32, |sum, &symbol| sum.wrapping_mul(31).wrapping_add(symbol.into()))
        })
    };
    let pinned = [
        [2260209041, 2407833580],
        [4103904657, 2250389363],
        [2028042065, 908455715],
        [308534161, 2900444007],
        [1654283089, 2066144909],
    ];
    assert_eq!(GENERATORS.map(digest), pinned);
}

#[test]
fn the_dice_roll_the_reference_stream_of_pcg32() {
    let mut dice = Dice::new(42);
    assert_eq!([dice.roll(), dice.roll()], [0xa15c_02b7, 0x7b47_f409]);
    let mut items = [0, 1, 2, 3, 4, 5];
    dice.shuffle(&mut items);
    assert_eq!(items, [0, 1, 3, 5, 2, 4]);
}

#[test]
fn the_work_pauses() {
    for algorithm in GENERATORS {
        let mut job = generate(Recipe { algorithm, rows: 201, cols: 201, seed: 1, loops: 0 }).unwrap();
        let pauses = std::iter::repeat_with(|| job.resume(1000)).take_while(Option::is_none).count();
        assert!(pauses >= 50, "{algorithm:?} paused {pauses} times");
    }
}

#[test]
fn a_recipe_past_the_limits_is_refused() {
    let refusal = |rows, cols, loops| generate(Recipe { algorithm: Prim, rows, cols, seed: 0, loops }).err();
    assert_eq!(refusal(2, 9, 0), Some(RecipeError::Size));
    assert_eq!(refusal(9, 4097, 0), Some(RecipeError::Size));
    assert_eq!(refusal(9, 9, 101), Some(RecipeError::Loops));
    assert_eq!(refusal(4096, 3, 100), None);
}
