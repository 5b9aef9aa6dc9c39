//! Random mazes and naive references for the unit tests.

pub mod reference;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::maze::{Extras, Heading, Maze, MoveRules, Tile, symbol};
use crate::rules::{Order, State};
use crate::search::{Algorithm, Recorder};
use crate::trace::Trace;

/// The same `cases` cases on every run.
pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2718), failure_persistence: None, ..Config::default() }
}

/// A maze from rows of the maze format, with white space between them.
pub fn maze(rows: &str) -> Maze {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    Maze::new(rows[0].len(), rows.concat().into_bytes())
}

/// A box puzzle whose fewest moves are out of reach, and whose plates must be filled from the back.
pub fn store_room() -> Maze {
    maze(
        "################
         #....#.....#####
         #.$$.#.$.$.#___#
         #..$.....$..___#
         #.$..#.$.$..___#
         ##.###.##..#___#
         #..$...$.$.#####
         #.S..#.....#####
         ################",
    )
}

/// Mazes of 3 to `side` cells a side, filled from `ground`, with a start and a pick of `features` on top.
pub fn mazes(side: usize, ground: &'static str, features: &'static [&'static str]) -> BoxedStrategy<Maze> {
    let grid = move |(rows, cols): (usize, usize)| {
        let ground = prop::collection::vec(prop::sample::select(ground.as_bytes()), rows * cols);
        let spots = Just((0..rows * cols).collect::<Vec<_>>()).prop_shuffle();
        let features = prop::sample::subsequence(features, features.len() / 2..=features.len());
        (ground, spots, features).prop_map(move |(mut symbols, mut spots, features)| {
            for feature in ["S"].iter().chain(&features) {
                if feature.len() <= spots.len() {
                    feature.bytes().for_each(|symbol| symbols[spots.pop().unwrap()] = symbol);
                }
            }
            Maze::new(cols, symbols)
        })
    };
    (3..=side, 3..=side).prop_flat_map(grid).boxed()
}

pub fn plain_mazes() -> BoxedStrategy<Maze> {
    mazes(20, "#..", &["E", "E", "E"])
}

/// Small enough for `fewest_moves` to visit every state.
pub fn mixed_mazes() -> BoxedStrategy<Maze> {
    mazes(6, "#....", &["E", "11", "aA", "$", ">", "E", "bB", "v", "$_", "22", "A", "<", "^", "c"])
}

/// Those, and mazes with plates among all the other mechanics, with and without an exit.
pub fn varied_mazes() -> BoxedStrategy<Maze> {
    prop_oneof![
        2 => mixed_mazes(),
        1 => puzzles(5, &["*", "11", "<", "aA", "22", "v", "*", "$"]),
        1 => puzzles(5, &["*", "11", "E", ">", "aA", "^", "$"]),
    ]
    .boxed()
}

/// `mazes` whose boxes on plates are pulled off along a random walk, so that most can be won, and not trivially.
pub fn puzzles(side: usize, features: &'static [&'static str]) -> impl Strategy<Value = Maze> {
    let walk = prop::collection::vec(prop::sample::select(&Heading::STRAIGHT[..]), 150);
    (mazes(side, "#.......", features), walk).prop_map(|(maze, walk)| scrambled(maze, walk))
}

fn scrambled(maze: Maze, walk: Vec<Heading>) -> Maze {
    let start = State::placed(&maze, None).unwrap();
    let mut at = start.at;
    let mut boxes: Vec<_> = start.boxes(&maze).collect();
    for way in walk {
        let next = at.toward(way);
        if matches!(maze.tile(next), Tile::Floor | Tile::Plate) && !boxes.contains(&next) {
            boxes.iter_mut().filter(|cell| **cell == at.toward(way.opposite())).for_each(|cell| *cell = at);
            at = next;
        }
    }
    maze.edited(|symbols| {
        for (index, slot) in symbols.iter_mut().enumerate() {
            let cell = maze.cell(index);
            let tile = Tile::under(*slot);
            *slot = match (cell == at, boxes.contains(&cell), tile == Tile::Plate) {
                (true, _, true) => symbol::START_ON_PLATE,
                (true, _, false) => symbol::START,
                (_, true, true) => symbol::BOX_ON_PLATE,
                (_, true, false) => symbol::BOX,
                _ => tile.symbol(),
            };
        }
    })
}

/// The 24 orders of the straight moves.
pub fn orders() -> Vec<Order> {
    Order::choices(MoveRules::FOUR)
}

/// Any of the orders of all eight moves.
pub fn any_orders() -> impl Strategy<Value = Order> {
    Just(Heading::ALL.to_vec()).prop_shuffle().prop_map(|all| Heading::spell(&all).parse().unwrap())
}

/// The diagonal costs are exact in binary, so that a reference may add them as floats and tie as we do.
pub fn move_rules() -> impl Strategy<Value = MoveRules> {
    let some = prop::sample::subsequence(Heading::ALL.to_vec(), 1..=8).prop_map(|ways| Heading::spell(&ways));
    let moves = prop_oneof![2 => Just("UDLR".into()), 3 => Just("UDLR7913".into()), 1 => Just("RD".into()), 3 => some];
    (moves, any::<bool>(), prop::sample::select(&[1.0, 1.0, 1.5, 0.5, 2.0, 2.75][..])).prop_map(
        |(moves, cuts, cost)| {
            MoveRules::new(&moves).unwrap().with_corner_cutting(cuts).with_diagonal_cost(cost).unwrap()
        },
    )
}

/// `mazes` under any rules, half of them with costs, and some with thin walls.
pub fn under_any_rules(mazes: impl Strategy<Value = Maze> + 'static) -> BoxedStrategy<Maze> {
    let costs =
        prop::option::of(prop::collection::vec(prop::sample::select(&[1, 1, 1, 2, 3, 9, 255][..]), 1..40));
    let dress = |(maze, rules, costs, has_thin_walls): (Maze, _, Option<Vec<u8>>, _)| {
        let costs = Vec::from_iter(costs.unwrap_or_default().into_iter().cycle().take(maze.area()));
        maze.with_extras(Extras { rules, has_thin_walls, costs: &costs })
    };
    (mazes, move_rules(), costs, prop::bool::weighted(0.2)).prop_map(dress).boxed()
}

/// Any rules with any mechanics, small enough for a reference to visit every state.
pub fn course_mazes() -> BoxedStrategy<Maze> {
    under_any_rules(prop_oneof![
        mazes(9, "#...", &["E", "E"]),
        mazes(6, "#....", &["%", "E", "%%", "11", "%", ">", "%", "^"]),
        mazes(5, "#....", &["E", "%", "11", "aA", "$", "<", "%", "v"]),
        mazes(4, "#.......", &["$_", "%", "E", "aA", "11"]),
    ])
}

pub fn any_walks() -> impl Strategy<Value = Vec<Heading>> {
    prop::collection::vec(prop::sample::select(&Heading::ALL[..]), 0..60)
}

pub fn walks() -> impl Strategy<Value = Vec<Heading>> {
    prop::collection::vec(prop::sample::select(&Heading::STRAIGHT[..]), 0..60)
}

pub fn successor(maze: &Maze, state: &State, direction: Heading) -> Option<State> {
    let mut next = state.clone();
    maze.rules().apply(&mut next, maze.rules().try_move(state, direction).ok()?);
    Some(next)
}

/// The shortest escape's length, by the `pathfinding` crate's breadth-first search over whole states.
pub fn fewest_moves(maze: &Maze, start: &State) -> Option<usize> {
    let successors =
        |state: &State| Heading::STRAIGHT.map(|way| successor(maze, state, way)).into_iter().flatten();
    let path = pathfinding::directed::bfs::bfs(start, successors, |state| maze.rules().has_escaped(state))?;
    Some(path.len() - 1)
}

/// Whether every move is legal and the last one, and no earlier one, escapes.
pub fn escapes_by(maze: &Maze, start: &State, moves: &[Heading]) -> bool {
    let end = moves.iter().try_fold(start.clone(), |state, &direction| {
        successor(maze, &state, direction).filter(|_| !maze.rules().has_escaped(&state))
    });
    end.is_some_and(|state| maze.rules().has_escaped(&state))
}

/// Up to `steps` steps of a search from the maze's own start.
pub fn recorded(maze: &Maze, algorithm: Algorithm, order: Order, steps: usize) -> Trace {
    let (mut recorder, mut trace) =
        Recorder::start(maze, State::placed(maze, None).unwrap(), algorithm, order);
    trace.keep_ledger();
    recorder.record(&mut trace, steps, std::time::Duration::MAX);
    trace
}
