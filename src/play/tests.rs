use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::job::Budget;
use crate::maze::{Cell, Heading, Letter, Maze, Tile};
use crate::rules::State;
use crate::search::Planner;
use crate::testing::reference::Position;
use crate::testing::{self, fewest_moves, maze, successor};
use crate::trace::Mark;

fn begin(maze: &Maze, footprints: bool) -> Game {
    Game::new(Planner::new(maze.clone()), State::placed(maze, None).unwrap(), footprints)
}

fn directions(letters: &str) -> impl Iterator<Item = Heading> {
    letters.chars().map(|letter| Heading::from_letter(letter).unwrap())
}

/// Refused moves are skipped.
fn played(maze: &Maze, footprints: bool, moves: impl IntoIterator<Item = Heading>) -> Game {
    let mut game = begin(maze, footprints);
    moves.into_iter().for_each(|direction| _ = game.step(direction));
    game
}

fn trodden(game: &Game) -> Vec<Cell> {
    game.path().iter().map(|step| step.end(game.maze())).chain([game.start().at]).collect()
}

/// Tries every path that avoids `trodden` and itself.
fn fewest_avoiding(maze: &Maze, state: &State, trodden: &mut Vec<Cell>) -> Option<usize> {
    if maze.rules().has_escaped(state) {
        return Some(0);
    }
    let onward = |direction| {
        let next = successor(maze, state, direction).filter(|next| !trodden.contains(&next.at))?;
        trodden.push(next.at);
        let moves = fewest_avoiding(maze, &next, trodden);
        trodden.pop();
        Some(moves? + 1)
    };
    Heading::STRAIGHT.into_iter().filter_map(onward).min()
}

fn naive_hint(game: &Game) -> Option<usize> {
    match game.footprints() {
        Some(_) => fewest_avoiding(game.maze(), game.state(), &mut trodden(game)),
        None => fewest_moves(game.maze(), game.state()),
    }
}

fn picture(game: &Game) -> (State, Vec<Heading>, Option<Vec<u8>>) {
    (
        game.state().clone(),
        game.moves(),
        game.footprints().map(|marks| marks.planes().collect::<Vec<_>>().concat()),
    )
}

fn any_maze() -> impl Strategy<Value = Maze> {
    let locked = testing::mazes(5, "#......", &["E", "aA", "A", "A", "A", "$_", "bB", "B", "11"]);
    prop_oneof![testing::varied_mazes(), locked, testing::mazes(5, "#...", &["E", "11", ">", "v"])]
}

proptest! {
    #![proptest_config(testing::config(400))]

    #[test]
    fn undo_and_redo_pass_through_every_earlier_position(
        maze in any_maze(),
        footprints: bool,
        acts in prop::collection::vec(0..36_usize, 0..80),
    ) {
        let mut game = begin(&maze, footprints);
        let mut pictures = vec![picture(&game)];
        for act in acts {
            let is_done = match act.checked_sub(32) {
                Some(moves) => game.rewind(moves),
                None => game.step(Heading::STRAIGHT[act % 4]).is_ok(),
            };
            if is_done {
                pictures.push(picture(&game));
            }
            let restored = Game::restored(game.planner().clone(), game.start().clone(), footprints, &game.credited_moves());
            prop_assert_eq!(&picture(&restored), pictures.last().unwrap());
        }
        if let Some(marks) = game.footprints() {
            let marked = (0..maze.area()).filter(|&index| marks.get(index).any(Mark::OPEN));
            let marked: HashSet<Cell> = marked.map(|index| maze.cell(index)).collect();
            prop_assert_eq!(marked.len(), game.path().len() + 1);
            prop_assert_eq!(marked, trodden(&game).into_iter().collect());
        }
        for earlier in pictures.iter().rev().skip(1) {
            prop_assert!(game.can_undo() && game.undo().is_some());
            prop_assert_eq!(&picture(&game), earlier);
        }
        prop_assert_eq!(game.undo(), None);
        for later in &pictures[1..] {
            prop_assert!(game.can_redo() && game.redo().is_some());
            prop_assert_eq!(&picture(&game), later);
        }
        prop_assert_eq!(game.redo(), None);
    }

    #[test]
    fn a_replayed_game_has_the_same_past_and_future(
        maze in any_maze(),
        footprints: bool,
        inputs in prop::collection::vec(0..44_usize, 0..80),
    ) {
        let mut game = begin(&maze, footprints);
        for input in inputs {
            match input {
                0..32 => _ = game.step(Heading::STRAIGHT[input % 4]),
                32..36 => _ = game.rewind(input - 32),
                36..42 => _ = game.undo(),
                _ => _ = game.redo(),
            }
        }
        let replay = begin(&maze, footprints).replay(game.acts().to_vec(), game.undone());
        let mut copy = replay.finish().unwrap().unwrap();
        prop_assert_eq!(picture(&copy), picture(&game));
        for go in [Game::redo, Game::undo] {
            while let Some(change) = go(&mut game) {
                prop_assert_eq!((go(&mut copy), picture(&copy)), (Some(change), picture(&game)));
            }
            prop_assert_eq!(go(&mut copy), None);
        }
    }

    #[test]
    fn under_any_rules_a_hint_with_footprints_is_the_cheapest_and_the_game_counts_its_cost(
        maze in testing::under_any_rules(testing::mazes(3, "#...", &["E", "%", "11", "aA", "%"])),
    ) {
        fn cheapest(maze: &Maze, position: &Position, trodden: &mut Vec<crate::maze::Cell>) -> Option<f64> {
            if position.has_escaped(maze) {
                return Some(0.0);
            }
            trodden.push(position.at);
            let onward = position.successors(maze, &Heading::ALL).into_iter().filter_map(|(_, next, cost)| {
                Some(cost + (!trodden.contains(&next.at)).then(|| cheapest(maze, &next, trodden))??)
            });
            let least = onward.reduce(f64::min);
            trodden.pop();
            least
        }
        let mut game = begin(&maze, true);
        let hint = game.hint(Budget::default()).finish().unwrap();
        prop_assert_eq!(hint.as_ref().map(|way| way.cost()), cheapest(&maze, &Position::start(&maze), &mut Vec::new()));
        if let Some(hint) = hint {
            prop_assert!(hint.moves.iter().all(|&direction| game.step(direction).is_ok()) && game.has_escaped());
            prop_assert_eq!(game.length(), hint.length);
            game.restart();
            prop_assert_eq!(game.length().total(), 0);
        }
    }

    #[test]
    fn a_hint_is_as_short_as_any_way_and_wins(
        maze in any_maze(),
        footprints: bool,
        walk in testing::walks(),
        made in 0..5_usize,
    ) {
        let mut game = played(&maze, footprints, walk.into_iter().take(made));
        let hint = game.hint(Budget::default()).finish().unwrap();
        prop_assert_eq!(hint.as_ref().map(|way| way.moves.len()), naive_hint(&game));
        if let Some(hint) = hint {
            prop_assert!(hint.moves.into_iter().all(|direction| game.step(direction).is_ok()) && game.has_escaped());
        }
    }

    #[test]
    fn the_rescue_is_the_last_winnable_position(maze in any_maze(), footprints: bool, walk in testing::walks()) {
        let mut game = played(&maze, footprints, walk);
        let mut prospect = game.prospect(Budget::default()).finish().unwrap();
        if prospect != Prospect::Winnable {
            prop_assert_eq!(prospect, Prospect::Lost { rescue: Rescue::Unknown, by_footprints: false });
            prospect = game.post_mortem(Budget::default()).finish().unwrap();
        }
        let end = game.state().clone();
        let made = game.path().len();
        while naive_hint(&game).is_none() && game.undo().is_some() {}
        let lost = |rescue, from| Prospect::Lost { rescue, by_footprints: fewest_moves(&maze, from).is_some() };
        let expected = match naive_hint(&game) {
            None => lost(Rescue::Impossible, game.start()),
            Some(_) if game.path().len() == made => Prospect::Winnable,
            Some(_) => lost(Rescue::RewindTo(game.path().len()), &end),
        };
        prop_assert_eq!(prospect, expected);
    }

    #[test]
    fn a_walk_is_shortest_and_disturbs_nothing(
        maze in any_maze(),
        footprints: bool,
        walk in testing::walks(),
        target: prop::sample::Index,
    ) {
        let mut game = played(&maze, footprints, walk.into_iter().take(6));
        let from = game.state().clone();
        let target = maze.cell(target.index(maze.area()));
        let closed = if footprints { trodden(&game) } else { vec![from.at] };
        let onward = |&(_, at): &(Cell, Cell)| {
            let mut state = from.clone();
            state.at = at;
            let steps = Heading::STRAIGHT.into_iter().filter_map(|way| maze.rules().try_move(&state, way).ok());
            let steps = steps.filter(|step| !step.pushes && !maze.rules().has_escaped(&state));
            let steps = steps.map(|step| (step.entered, step.end(&maze)));
            steps.filter(|(_, end)| !closed.contains(end)).collect::<Vec<_>>()
        };
        let arrives = |&(entered, end): &(Cell, Cell)| entered == target || end == target;
        let expected = pathfinding::directed::bfs::bfs(&(from.at, from.at), onward, arrives);

        let found = game.walk_to(target, Budget::default()).finish().unwrap();
        prop_assert_eq!(found.as_ref().map(Vec::len), expected.map(|cells| cells.len() - 1));
        if let Some(moves) = found {
            prop_assert!(moves.into_iter().all(|way| game.step(way).is_ok_and(|step| !step.pushes)));
            prop_assert!([Some(target), maze.twin(target)].contains(&Some(game.state().at)));
        }
    }
}

#[test]
fn each_refusal_has_its_reason() {
    let last = |rows: &str, moves: &str| {
        let mut game = begin(&maze(rows), true);
        directions(moves).map(|direction| game.step(direction)).last().unwrap().unwrap_err()
    };
    assert_eq!(last("S.E", "U"), Refused::Outside);
    assert_eq!(last("S#E", "R"), Refused::Wall);
    assert_eq!(last("S>E", "RU"), Refused::OneWay);
    assert_eq!(last("S>E", "RL"), Refused::OneWay);
    assert_eq!(last("S$E", "R"), Refused::BoxStuck);
    assert_eq!(last("S.E", "RL"), Refused::Visited);
    assert_eq!(last("SE.", "RU"), Refused::Finished);
    assert_eq!(last("SBE", "R"), Refused::Locked(Letter(1)));
    assert_eq!(last("SAE", "R").to_string(), "Door A is locked: find key a.");
}

#[test]
fn the_history_says_which_move_to_show() {
    let mut game = begin(&maze("S$..E"), false);
    let push = game.step(Heading::Right).unwrap();
    assert!(game.restart() && !game.restart());
    assert_eq!([game.undo(), game.undo()], [Some(Change::Jumped), Some(Change::TakenBack(push))]);
    assert_eq!(game.step(Heading::Up), Err(Refused::Outside));
    assert_eq!(game.redo(), Some(Change::Made(push)));
    game.step(Heading::Left).unwrap();
    assert!(!game.can_redo());
}

#[test]
fn a_stored_game_stops_at_its_first_bad_move() {
    let fresh = begin(&maze("S...E"), false);
    let moves: Vec<_> = directions("RRUR").collect();
    let game = Game::restored(
        fresh.planner().clone(),
        fresh.start().clone(),
        false,
        &Vec::from_iter(moves.iter().map(|&way| (way, Mover::Player))),
    );
    assert_eq!(game.moves(), moves[..2]);
}

#[test]
fn a_replay_is_refused_whole_for_any_fault() {
    const RIGHT: Act = Act::Move(Heading::Right, Mover::Player);
    let is_legal = |acts: &[Act], undone| {
        begin(&maze("S.E."), false).replay(acts.to_vec(), undone).finish().unwrap().is_some()
    };
    assert!(is_legal(&[RIGHT, RIGHT, Act::Rewind(2), RIGHT], 4));
    assert!(!is_legal(&[RIGHT], 2));
    assert!(!is_legal(&[RIGHT, Act::Move(Heading::Up, Mover::Player)], 1), "an undone act must be legal too");
    assert!(!is_legal(&[RIGHT, RIGHT, RIGHT], 0), "no move follows the escape");
    for moves in [0, 2, usize::MAX] {
        assert!(!is_legal(&[RIGHT, Act::Rewind(moves)], 0));
    }
}

#[test]
fn a_replay_pauses_and_takes_linear_work() {
    let corridor = maze(&format!("S{}", ".".repeat(10_000)));
    let there_and_back =
        [vec![Act::Move(Heading::Right, Mover::Player); 10_000], vec![Act::Rewind(10_000)]].concat();
    let mut job = begin(&corridor, true).replay(there_and_back.repeat(5), 50_005);
    let pauses = std::iter::repeat_with(|| job.resume(1000)).take_while(Option::is_none).count();
    assert_eq!(pauses, 200);
}

#[test]
fn a_player_with_no_move_left_is_boxed_in() {
    assert!(played(&maze("S.E ..#"), true, directions("RDL")).is_boxed_in());
    assert!(!played(&maze("S.E ..#"), false, directions("RDL")).is_boxed_in());
    assert!(!played(&maze("S.E ..#"), true, directions("RR")).is_boxed_in());
}

/// Two open halls with far too many paths to try each.
fn halls(between: &str) -> Maze {
    let hall = "............ ".repeat(6);
    maze(&format!("a........... {hall} {between} {hall} S.........#A ..........#E"))
}

#[test]
fn footprints_are_blamed_for_a_key_beyond_a_single_gap() {
    let prospect = begin(&halls("#####.######"), true).post_mortem(Budget::default()).finish();
    assert_eq!(prospect, Ok(Prospect::Lost { rescue: Rescue::Impossible, by_footprints: true }));
}

#[test]
fn a_hint_goes_out_by_one_gap_and_back_by_another() {
    let hint = begin(&halls("#.#.########"), true).hint(Budget::default()).finish().unwrap();
    // 14 up and 2 aside to the key, then 15 down and 11 across.
    assert_eq!(hint.map(|way| way.moves.len()), Some(42));
}

#[test]
fn a_quick_hint_is_the_best_if_that_comes_in_time_and_otherwise_any() {
    let hint = |maze: &Maze, patience| {
        let game = begin(maze, false);
        let hint = game.quick_hint(patience, Budget::UNLIMITED).finish().unwrap().unwrap();
        assert!(testing::escapes_by(maze, game.state(), &hint.way.moves));
        hint.is_best
    };
    assert!(hint(&maze("S$._"), Duration::MAX));
    assert!(!hint(&testing::store_room(), Duration::ZERO));
    assert!(hint(&maze(&format!("S{}E", ".".repeat(100_000))), Duration::ZERO), "any way is the best here");
}

#[test]
fn giving_up_is_not_losing() {
    let game = begin(&maze(&format!("S{}A.E", ".".repeat(50_000))), true);
    assert!(game.hint(Budget::time(Duration::ZERO)).finish().is_err());
    assert_eq!(game.prospect(Budget::time(Duration::ZERO)).finish(), Ok(Prospect::Unknown));
}

#[test]
fn footprints_deals_every_allowed_board_and_no_other() {
    let mut boards = HashSet::new();
    for seed in 0..3000 {
        let mut game = footprints::game(seed);
        let maze = game.maze().clone();
        let [end, obstacle] =
            [Tile::Exit, Tile::Wall].map(|tile| maze.first_two(tile.symbol()).next().unwrap());
        assert_eq!((maze.rows(), maze.cols(), maze.count(Tile::Floor)), (5, 5, 22));
        assert!(end.row.min(end.col).min(obstacle.row).min(obstacle.col) > 0);
        if boards.insert((end, obstacle)) {
            directions("RRRRDL").for_each(|direction| _ = game.step(direction));
            footprints::show_way(&mut game);
            assert!(game.has_escaped() && game.start().at == Cell::new(0, 0));
            assert_eq!(
                Some(footprints::board(&game).matches('o').count()),
                fewest_moves(&maze, game.start())
            );
        }
    }
    assert_eq!(boards.len(), 16 * 15);
}

#[test]
fn footprints_has_its_own_keys_words_and_board() {
    let mut game = begin(&maze("S.... .#... ..E.. ..... ....."), true);
    let mut press = |key| game.step(footprints::direction(key).unwrap()).err().map(footprints::message);
    assert_eq!(press('1'), Some("Outside the maze!"));
    assert_eq!(press('4'), None);
    assert_eq!(press('2'), Some("There is an obstacle!"));
    assert_eq!(press('3'), Some("You have visited this cell before!"));
    assert_eq!(['4', '2', '2', '2'].map(press), [None, None, None, Some("Successful!")]);
    assert_eq!(footprints::direction('5'), None);
    assert_eq!(footprints::board(&game), "o o o - -\n- * o - -\n- - x - -\n- - - - -\n- - - - -\n");
}
