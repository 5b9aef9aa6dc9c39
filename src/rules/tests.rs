use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::maze::Letter;
use crate::testing::reference::Position;
use crate::testing::{self, maze};

fn refusal(rows: &str, direction: Heading) -> Option<Refusal> {
    let maze = maze(rows);
    maze.rules().try_move(&State::placed(&maze, None).unwrap(), direction).err()
}

#[test]
fn each_obstacle_gives_its_own_refusal() {
    assert_eq!(refusal("S", Heading::Up), Some(Refusal::Outside));
    assert_eq!(refusal("S#", Heading::Right), Some(Refusal::Wall));
    assert_eq!(refusal("S<", Heading::Right), Some(Refusal::OneWay));
    assert_eq!(refusal("SB", Heading::Right), Some(Refusal::Locked(Letter(1))));
    for stuck in ["S$", "S$#", "S$$.", "S$E", "S$>", "S$11", "S$a", "S$A"] {
        assert_eq!(refusal(stuck, Heading::Right), Some(Refusal::BoxStuck), "{stuck}");
    }
    assert_eq!(refusal("S^", Heading::Right), None);
}

#[test]
fn leaving_a_one_way_cell_wrongly_outranks_the_wall() {
    let maze = maze("#>.");
    let state = State::placed(&maze, Some(Cell::new(0, 1))).unwrap();
    assert_eq!(maze.rules().try_move(&state, Heading::Left), Err(Refusal::OneWay));
    assert_eq!(maze.rules().try_move(&state, Heading::Up), Err(Refusal::OneWay));
}

#[test]
fn placing_names_what_is_in_the_way_and_collects_a_key() {
    let maze = maze("#A$a11");
    let at = |col| Cell::new(0, col);
    let place = |col| State::placed(&maze, Some(at(col)));
    assert_eq!(place(0), Err(PlaceError::Wall(at(0))));
    assert_eq!(place(1), Err(PlaceError::Door(at(1))));
    assert_eq!(place(2), Err(PlaceError::Box(at(2))));
    assert_eq!(place(9), Err(PlaceError::Outside(at(9))));
    assert_eq!(State::placed(&maze, None), Err(PlaceError::NoStart));
    assert!(place(3).unwrap().keys.has(Letter(0)));
    assert_eq!(place(4).unwrap().at, at(4), "being placed does not set a teleport off");
}

proptest! {
    #![proptest_config(testing::config(300))]

    #[test]
    fn any_rules_are_followed_as_the_reference_follows_them(maze in testing::course_mazes(), moves in testing::any_walks()) {
        let rules = maze.rules();
        let mut state = State::placed(&maze, None).unwrap();
        let mut position = Position::start(&maze);
        for direction in moves {
            let expected = position.after(&maze, direction);
            let step = rules.try_move(&state, direction).ok();
            let cost = step.map(|step| rules.cost(step) as f64 / UNIT_COST as f64);
            prop_assert_eq!(cost, expected.as_ref().map(|&(_, cost)| cost));
            let (Some(step), Some((next, _))) = (step, expected) else { continue };
            let before = state.clone();
            rules.apply(&mut state, step);
            position = next;
            prop_assert_eq!((state.at, rules.has_escaped(&state)), (position.at, position.has_escaped(&maze)));
            let mut undone = state.clone();
            rules.revert(&mut undone, step);
            prop_assert_eq!(undone, before);
        }
    }

    #[test]
    fn reverting_a_move_restores_the_state(maze in testing::varied_mazes(), moves in testing::walks()) {
        let mut state = State::placed(&maze, None).unwrap();
        for direction in moves {
            let Ok(step) = maze.rules().try_move(&state, direction) else { continue };
            let before = state.clone();
            maze.rules().apply(&mut state, step);
            let mut undone = state.clone();
            maze.rules().revert(&mut undone, step);
            prop_assert_eq!(undone, before);
        }
    }

    #[test]
    fn a_state_knows_its_boxes_as_a_plain_set_would(maze in testing::varied_mazes(), moves in testing::walks()) {
        let rules = maze.rules();
        let mut state = State::placed(&maze, None).unwrap();
        let mut boxes: BTreeSet<Cell> = maze.find(|symbol| b"$*".contains(&symbol)).collect();
        for direction in moves {
            let Ok(step) = rules.try_move(&state, direction) else { continue };
            prop_assert_eq!(step.pushes, boxes.remove(&step.entered));
            prop_assert!(!step.pushes || boxes.insert(step.beyond()));
            rules.apply(&mut state, step);
            prop_assert!(state.boxes(&maze).eq(boxes.iter().copied()));
            let plates = maze.find(|symbol| Tile::under(symbol) == Tile::Plate);
            prop_assert_eq!(state.empty_plates(), plates.filter(|plate| !boxes.contains(plate)).count());
        }
    }

    #[test]
    fn successors_are_the_legal_moves_in_order(maze in testing::varied_mazes(), order in 0..24_usize) {
        let order = crate::testing::orders()[order];
        let rules = maze.rules().in_order(order);
        let state = State::placed(&maze, None).unwrap();
        let legal = order.within(maze.move_rules()).as_slice().to_vec().into_iter().filter_map(|direction| rules.try_move(&state, direction).ok());
        prop_assert!(rules.successors(&state).eq(legal.map(|step| (step, UNIT_COST))));
    }
}
