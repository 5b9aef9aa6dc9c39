use proptest::prelude::*;

use super::*;
use crate::maze::{Extras, Heading, Maze, MoveRules};
use crate::rules::Order;
use crate::search::Algorithm;
use crate::testing::{config, maze, recorded, varied_mazes};

fn stories(maze: &Maze, algorithm: Algorithm, order: Order) -> Vec<Story> {
    let mut trace = recorded(maze, algorithm, order, 300);
    let told = |step| {
        trace.seek(step);
        story(&trace)
    };
    (0..=300).map(told).fold(Vec::new(), |mut stories, story| {
        stories.extend((stories.last() != Some(&story)).then_some(story));
        stories
    })
}

fn sentences(rows: &str, algorithm: Algorithm) -> Vec<String> {
    stories(&maze(rows), algorithm, Order::default()).into_iter().map(|story| story.sentence).collect()
}

#[test]
fn a_plain_search_is_told_step_by_step() {
    let expected = [
        ("row 1, column 1: the search has not begun", None),
        ("row 1, column 1: the first call begins", Some(Line::Begin)),
        (
            "row 1, column 1: up is a wall, down is outside the maze; go left and explore row 1, column 0",
            Some(Line::Go),
        ),
        (
            "row 1, column 0: up is a wall, down is outside the maze, left is outside the maze, right is already visited; nothing left to try, return false",
            Some(Line::Fail),
        ),
        (
            "row 1, column 1: go right and explore row 1, column 2; that is an exit, return true",
            Some(Line::Succeed),
        ),
    ];
    let expected = expected.map(|(sentence, line)| Story { sentence: sentence.into(), line });
    assert_eq!(stories(&maze("### .SE"), Algorithm::Backtrack, Order::default()), expected);
}

#[test]
fn every_mechanic_is_named() {
    for (rows, words) in [
        ("ASa", "left needs key a; go right, pick up key a and explore row 0, column 2"),
        ("ASa", "go left through door A"),
        ("S<", "right is against the arrow; nothing left to try, return false, so there is no escape"),
        ("S$#", "right is a box that cannot move"),
        ("S$_", "go right, push the box and explore row 0, column 1; every plate holds a box, return true"),
        ("SE$_", "that is an exit, but a plate is still empty"),
        ("S1#1", "go right through teleport 1 and explore row 0, column 3"),
    ] {
        let told = sentences(rows, Algorithm::Backtrack).join("\n");
        assert!(told.contains(words), "{told}");
    }
}

#[test]
fn a_queue_has_its_own_sentences() {
    let told = sentences("SE", Algorithm::Bfs);
    assert_eq!(told[3], "row 0, column 1: reached by going right from row 0, column 0, it joins the queue");
    assert_eq!(told[4], "row 0, column 1 has waited longest, so it leaves the queue; the person has escaped");
    assert!(sentences("S#E", Algorithm::AStar)[2].ends_with("so there is no escape"));
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_failed_call_has_named_each_direction_once(maze in varied_mazes(), order in 0..24_usize) {
        let order = crate::testing::orders()[order];
        let names = order.within(maze.move_rules()).names();
        let mut named: Vec<Vec<&str>> = vec![Vec::new()];
        for Story { sentence, line } in stories(&maze, Algorithm::Backtrack, order).iter().skip(2) {
            let words = sentence.replace("nothing left", "").replace("pick up", "").replace(',', "");
            let ways = words.split(' ').filter_map(|word| Heading::STRAIGHT.map(Heading::name).into_iter().find(|&way| way == word));
            named.last_mut().unwrap().extend(ways);
            if *line == Some(Line::Fail) {
                prop_assert_eq!(named.pop().unwrap(), names.split(", ").collect::<Vec<_>>());
            } else {
                named.push(Vec::new());
            }
        }
    }
}

#[test]
fn each_search_has_its_own_sentences() {
    let costly = maze("S.. ..E").with_extras(Extras {
        rules: MoveRules::EIGHT.with_diagonal_cost(3.0).unwrap(),
        ..Extras::default()
    });
    for (maze, algorithm, words) in [
        (maze("S.E"), Algorithm::Stack, "row 0, column 1 was pushed last, so it is popped"),
        (maze("S.# ..# ##E"), Algorithm::StackPopped, "is popped, but it is already visited"),
        (costly.clone(), Algorithm::Dijkstra, "a cheaper way to row 1, column 1 gives it cost 2"),
        (costly, Algorithm::AStar, "has the lowest sum (cost 1 + estimate 2 = 3)"),
        (maze("S.E"), Algorithm::Greedy, "it joins the queue with estimate 1"),
        (maze("S.E"), Algorithm::LeftHand, "the left hand is on the wall, so keep going right"),
        (maze("#.# .S# #E#"), Algorithm::RightHand, "ahead is outside the maze, so turn round and go down"),
        (maze("S. .E"), Algorithm::AllPaths, "that is an exit, so this is path 2"),
        (maze("S. .E"), Algorithm::AllPaths, "so unmark it for other paths and return"),
        (maze("SE%"), Algorithm::Backtrack, "that is an exit, but a coin is still missing"),
        (
            maze("##### #S.E# #####").with_thin_walls(true),
            Algorithm::Bfs,
            "from the doorway right of row 0, column 0",
        ),
    ] {
        let told = Vec::from_iter(
            stories(&maze, algorithm, Order::default()).into_iter().map(|story| story.sentence),
        );
        assert!(told.iter().any(|sentence| sentence.contains(words)), "{told:#?}");
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_step_lights_a_line_of_its_listing(
        maze in crate::testing::course_mazes(),
        algorithm in prop::sample::select(&Algorithm::ALL[..]),
    ) {
        let lines = crate::teach::listing(crate::teach::Language::Python, algorithm, &Order::default().within(maze.move_rules()));
        for story in &stories(&maze, algorithm, Order::default())[1..] {
            prop_assert!(story.line.is_some() && lines.iter().any(|(_, line)| *line == story.line));
        }
    }
}
