//! One plain sentence on what a search has just done.

use super::calls::{next_turn, turn};
use super::listing::Line;
use crate::maze::{Direction, Maze, Tile};
use crate::rules::{Move, Refusal, State};
use crate::trace::{Discipline, Event, Outcome, Trace};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// Without a capital or a full stop, like a caption.
    pub sentence: String,
    /// Only a step of the recursive search lights a line.
    pub line: Option<Line>,
}

/// The story of the step at the playhead.
pub fn story(trace: &Trace) -> Story {
    let Some(event) = trace.event(trace.position()) else {
        return Story { sentence: format!("{}: the search has not begun", trace.start().at), line: None };
    };
    if trace.discipline != Discipline::Recursion {
        return Story { sentence: queue_step(trace, event), line: None };
    }
    let (sentence, line) = if event.closes() { retreat(trace, event) } else { enter(trace, event) };
    Story { sentence, line: Some(line) }
}

fn enter(trace: &Trace, event: Event) -> (String, Line) {
    let maze = trace.maze();
    let state = trace.state();
    let (sentence, line) = match event.arrival(maze) {
        None => (format!("{}: the first call begins", state.at), Line::Begin),
        Some(step) => {
            let mut caller = state.clone();
            maze.rules().revert(&mut caller, step);
            let refused = refusals(trace, &caller, turn(trace.order, step.direction));
            let way = step.direction.name();
            let effect = effect(maze, step);
            (format!("{}: {refused}go {way}{effect} and explore {}", caller.at, state.at), Line::Recurse)
        }
    };
    match (maze.rules().has_escaped(state), maze.tile(state.at) == Tile::Exit) {
        (true, true) => (sentence + "; that is an exit, return true", Line::Succeed),
        (true, false) => (sentence + "; every plate holds a box, return true", Line::Succeed),
        (false, true) => (sentence + "; that is an exit, but a plate is still empty", line),
        (false, false) => (sentence, line),
    }
}

fn retreat(trace: &Trace, event: Event) -> (String, Line) {
    let mut failed = trace.state().clone();
    if let Some(step) = event.arrival(trace.maze()) {
        trace.maze().rules().apply(&mut failed, step);
    }
    let refused = refusals(trace, &failed, trace.order.0.len());
    let end = if event.is_root() { ", so there is no escape" } else { "" };
    (format!("{}: {refused}nothing left to try, return false{end}", failed.at), Line::Fail)
}

/// Why the call in `state` passed over each direction between the step before and turn number `until`.
fn refusals(trace: &Trace, state: &State, until: usize) -> String {
    let from = trace.event(trace.position() - 1).map_or(0, |before| next_turn(trace.order, before));
    let clauses: Vec<String> = trace.order.0[from..until]
        .iter()
        .map(|&way| format!("{} {}", way.name(), refusal(trace.maze(), state, way)))
        .collect();
    if clauses.is_empty() { String::new() } else { clauses.join(", ") + "; " }
}

fn refusal(maze: &Maze, state: &State, way: Direction) -> String {
    match maze.rules().try_move(state, way) {
        // The search passes over a legal move only if it has seen where that leads.
        Ok(step) if step.pushes => "pushes the box to a position already seen".into(),
        Ok(_) => "is already visited".into(),
        Err(Refusal::Outside) => "is outside the maze".into(),
        Err(Refusal::Wall) => "is a wall".into(),
        Err(Refusal::OneWay) => "is against the arrow".into(),
        Err(Refusal::Locked(letter)) => format!("needs key {}", letter.key()),
        Err(Refusal::BoxStuck) => "is a box that cannot move".into(),
    }
}

/// What a move does besides moving, to follow "go left".
fn effect(maze: &Maze, step: Move) -> String {
    match maze.tile(step.entered) {
        _ if step.pushes => ", push the box".into(),
        tile if step.takes_key => format!(", pick up {}", tile.name()),
        tile @ Tile::Door(_) => format!(" through {}", tile.name()),
        tile if maze.twin(step.entered).is_some() => format!(" through {}", tile.name()),
        _ => String::new(),
    }
}

fn queue_step(trace: &Trace, event: Event) -> String {
    let cell = event.cell(trace.maze());
    let taken = match trace.discipline {
        Discipline::PriorityQueue => "looks the most promising, so it leaves the queue",
        _ => "has waited longest, so it leaves the queue",
    };
    let end = match trace.verdict() {
        Some(Outcome::Escaped { .. }) => "; the person has escaped",
        Some(Outcome::Trapped) if trace.frontier().next().is_none() => {
            "; the queue is empty, so there is no escape"
        }
        _ => "",
    };
    match event.arrival(trace.maze()) {
        _ if event.closes() => format!("{cell}: {taken}{end}"),
        None => format!("{cell}: the start joins the queue"),
        Some(step) => {
            format!(
                "{cell}: reached by going {} from {}, it joins the queue",
                step.direction.name(),
                step.origin()
            )
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::*;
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
                Some(Line::Recurse),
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
            (
                "S$_",
                "go right, push the box and explore row 0, column 1; every plate holds a box, return true",
            ),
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
        assert_eq!(
            told[3],
            "row 0, column 1: reached by going right from row 0, column 0, it joins the queue"
        );
        assert_eq!(
            told[4],
            "row 0, column 1: has waited longest, so it leaves the queue; the person has escaped"
        );
        assert!(sentences("S#E", Algorithm::AStar)[2].ends_with("so there is no escape"));
    }

    proptest! {
        #![proptest_config(config(100))]

        #[test]
        fn a_failed_call_has_named_each_direction_once(maze in varied_mazes(), order in 0..24_usize) {
            let order = Order::all().nth(order).unwrap();
            let mut named: Vec<Vec<&str>> = vec![Vec::new()];
            for Story { sentence, line } in stories(&maze, Algorithm::Backtrack, order).iter().skip(2) {
                let words = sentence.replace("nothing left", "").replace("pick up", "").replace(',', "");
                let ways = words.split(' ').filter_map(|word| order.0.map(Direction::name).into_iter().find(|&way| way == word));
                named.last_mut().unwrap().extend(ways);
                if *line == Some(Line::Fail) {
                    prop_assert_eq!(named.pop().unwrap(), order.0.map(Direction::name));
                } else {
                    named.push(Vec::new());
                }
            }
        }
    }
}
