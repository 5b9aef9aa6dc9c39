use proptest::prelude::*;

use super::floor::{MOST_BOXES, MOST_SPOTS, position_key};
use super::travel::Gait;
use super::tree::{Growth, Tree};
use super::*;
use crate::job::{Budget, at_once};
use crate::search::Planner;
use crate::testing::{self, escapes_by, fewest_moves, maze, mazes, puzzles, successor};

fn start_of(maze: &Maze) -> State {
    State::placed(maze, None).unwrap()
}

/// Most can be won from the start, and many cannot after a random walk.
fn classic_puzzles() -> impl Strategy<Value = Maze> {
    prop_oneof![
        puzzles(6, &["**", "*", "#", "#"]),
        puzzles(5, &["**", "*", "*", "*"]),
        puzzles(5, &["**", "E", "*", "#", "E"]),
        mazes(5, "#.......", &["$_", "$_", "*", "E"]),
    ]
}

/// Whether pushing alone reaches an end. With the other tree's help, a wrong pruning could go unseen.
async fn pushes_home(floor: &Floor, meter: &Meter) -> bool {
    let ends =
        Vec::from_iter(meeting::last_places(floor).iter().map(|&home| position_key(&floor.plates, home)));
    let mut tree = Tree::new(floor, Gait::Push, meter).await;
    let mut growth = tree.plant(&floor.boxes, floor.person).await;
    loop {
        match growth {
            Growth::Found(key) if ends.contains(&key) => return true,
            Growth::Exhausted => return false,
            _ => growth = tree.grow().await,
        }
    }
}

proptest! {
    #![proptest_config(testing::config(1500))]

    #[test]
    fn a_way_is_found_just_when_there_is_one(maze in classic_puzzles(), walk in testing::walks()) {
        let step = |state: State, way: &Heading| successor(&maze, &state, *way).unwrap_or(state);
        for from in [start_of(&maze), walk.iter().fold(start_of(&maze), step)] {
            let Some(floor) = Floor::of(&maze, &from) else { continue };
            let found = at_once(async |meter| solve(&maze, &from, &floor, meter).await);
            prop_assert_eq!(found.is_some(), fewest_moves(&maze, &from).is_some(), "{}", maze.to_text());
            prop_assert_eq!(at_once(async |meter| pushes_home(&floor, meter).await), found.is_some(), "{}", maze.to_text());
            prop_assert!(found.is_none_or(|moves| escapes_by(&maze, &from, &moves)), "{}", maze.to_text());
        }
    }
}

#[test]
fn only_classic_puzzles_within_the_limits_have_a_floor() {
    let has_floor = |rows: &str| {
        let maze = maze(rows);
        Floor::of(&maze, &start_of(&maze)).is_some()
    };
    for classic in ["S$_", "S$_ E..", "S$_#*", "S$_#$", "S$_#aA"] {
        assert!(has_floor(classic), "{classic}");
    }
    for other in ["S.E", "S$$_", "S$__", "S$_#_", "S$_#E", "S$_a", "S$_>", "S$_1#1"] {
        assert!(!has_floor(other), "{other}");
    }
    for (filling, most) in [(".", MOST_SPOTS - 3), ("*", MOST_BOXES - 1)] {
        assert!(has_floor(&format!("S$_{}", filling.repeat(most))));
        assert!(!has_floor(&format!("S$_{}", filling.repeat(most + 1))));
    }
}

#[test]
fn any_way_packs_a_store_room_that_is_too_hard_for_the_fewest_moves() {
    const WORK: usize = 2_000_000;
    let maze = testing::store_room();
    let (planner, from) = (Planner::new(maze.clone()), start_of(&maze));
    assert_eq!(planner.shortest(from.clone(), Budget::default()).resume(WORK), None);
    let way = planner.any_escape(from.clone(), Budget::default()).resume(WORK).unwrap().unwrap();
    assert!(escapes_by(&maze, &from, &way.moves));
}
