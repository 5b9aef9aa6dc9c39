//! Each traced search against the textbook's, step by step, under any rules and mechanics.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;

use crate::job::{Budget, at_once};
use crate::maze::{Cell, Heading, Maze};
use crate::rules::{State, UNIT_COST};
use crate::search::estimate::Estimate;
use crate::search::{Algorithm, Order, Solver, Verdict};
use crate::testing::reference::Position;
use crate::testing::{self, recorded};
use crate::trace::StepKind::{self, Enter, Expand, Queue, Retreat};

const MOST_STEPS: usize = 400;

struct Waiting {
    position: Position,
    moves: Vec<Heading>,
    cost: f64,
}

struct Textbook<'a> {
    maze: &'a Maze,
    order: &'a [Heading],
    steps: Vec<(StepKind, Cell)>,
    /// After each step of a search with a list: its cells and their costs, the next to be taken first.
    lists: Vec<Vec<(Cell, f64)>>,
}

impl Textbook<'_> {
    fn recurse(&mut self, position: &Position, seen: &mut HashSet<Position>, unmarks: bool) -> bool {
        self.steps.push((Enter, position.at));
        seen.insert(position.clone());
        if !position.has_escaped(self.maze) {
            for (_, next, _) in position.successors(self.maze, self.order) {
                if self.steps.len() > MOST_STEPS
                    || (!seen.contains(&next) && self.recurse(&next, seen, unmarks))
                {
                    return true;
                }
            }
        } else if !unmarks {
            return true;
        }
        if unmarks {
            seen.remove(position);
        }
        self.steps.push((Retreat, position.at));
        false
    }

    /// Our estimate, which another test holds to never being too high.
    fn estimate(&self, moves: &[Heading]) -> f64 {
        let mut state = State::placed(self.maze, None).unwrap();
        self.maze.rules().replay(&mut state, moves).count();
        let estimate = at_once(async |meter| Estimate::new(self.maze.rules(), meter).await);
        estimate.of(self.maze, &state) as f64 / UNIT_COST as f64
    }

    /// The places in `list`, the next to be taken first.
    fn turns(&self, algorithm: Algorithm, list: &[Waiting]) -> Vec<usize> {
        let rank = |place: usize| match (algorithm, &list[place]) {
            (Algorithm::Bfs, _) => (0.0, 0.0),
            (Algorithm::Dijkstra, waiting) => (waiting.cost, 0.0),
            (Algorithm::AStar, waiting) => {
                (waiting.cost + self.estimate(&waiting.moves), self.estimate(&waiting.moves))
            }
            (Algorithm::Greedy, waiting) => (self.estimate(&waiting.moves), 0.0),
            _ => (-(place as f64), 0.0),
        };
        let mut turns = Vec::from_iter((0..list.len()).map(|place| (rank(place), place)));
        turns.sort_by(|one, other| one.partial_cmp(other).unwrap());
        turns.into_iter().map(|(_, place)| place).collect()
    }

    fn note(&mut self, algorithm: Algorithm, list: &[Waiting], step: Option<(StepKind, Cell)>) {
        self.steps.extend(step);
        self.lists.truncate(self.steps.len() - 1);
        let turns = self.turns(algorithm, list).into_iter();
        self.lists.push(turns.map(|place| (list[place].position.at, list[place].cost)).collect());
    }

    fn with_list(&mut self, algorithm: Algorithm) {
        let counts_costs = matches!(algorithm, Algorithm::Dijkstra | Algorithm::AStar);
        let marks_late = algorithm == Algorithm::StackPopped;
        let start = Position::start(self.maze);
        let mut seen = HashSet::from_iter(Some(start.clone()).filter(|_| !marks_late)) as HashSet<Position>;
        let mut list = vec![Waiting { position: start.clone(), moves: Vec::new(), cost: 0.0 }];
        self.note(algorithm, &list, Some((Queue, start.at)));
        while !list.is_empty() && self.steps.len() < MOST_STEPS {
            let taken = list.remove(self.turns(algorithm, &list)[0]);
            self.note(algorithm, &list, Some((Expand, taken.position.at)));
            if marks_late && !seen.insert(taken.position.clone()) {
                continue;
            } else if taken.position.has_escaped(self.maze) {
                return;
            }
            for (way, position, cost) in taken.position.successors(self.maze, self.order) {
                let cost = taken.cost + if counts_costs { cost } else { 1.0 };
                let next =
                    Waiting { position: position.clone(), moves: [&taken.moves[..], &[way]].concat(), cost };
                if if marks_late { !seen.contains(&position) } else { seen.insert(position.clone()) } {
                    list.push(next);
                    self.note(algorithm, &list, Some((Queue, position.at)));
                } else if let Some(old) =
                    list.iter_mut().find(|old| counts_costs && old.position == position && cost < old.cost)
                {
                    *old = next;
                    self.note(algorithm, &list, None);
                }
            }
        }
    }

    /// `turns` lists the straight moves, each a turn away from the hand's side.
    fn follow_wall(&mut self, turns: &str) {
        let turns = Vec::from_iter(turns.chars().filter_map(Heading::from_letter));
        let first = self.order.iter().find(|way| turns.contains(way)).unwrap_or(&Heading::Up);
        let mut facing = turns.iter().position(|way| way == first).unwrap();
        let mut position = Position::start(self.maze);
        let mut is_touching = false;
        let mut been = HashSet::new();
        self.steps.push((Enter, position.at));
        while !position.has_escaped(self.maze) && been.insert((position.clone(), facing, is_touching)) {
            is_touching |= position.after(self.maze, turns[(facing + 3) % 4]).is_none();
            facing += if is_touching { 3 } else { 0 };
            let Some((turn, (next, _))) =
                (0..4).find_map(|turn| Some((turn, position.after(self.maze, turns[(facing + turn) % 4])?)))
            else {
                return;
            };
            is_touching |= turn > 0;
            facing = (facing + turn) % 4;
            position = next;
            self.steps.push((Enter, position.at));
        }
    }
}

fn algorithms() -> impl Strategy<Value = Algorithm> {
    prop::sample::select(&Algorithm::ALL[..])
}

proptest! {
    #![proptest_config(testing::config(1000))]

    #[test]
    fn every_search_takes_the_textbooks_steps_and_has_its_list(
        maze in testing::course_mazes(),
        algorithm in algorithms(),
        order in testing::any_orders(),
    ) {
        let all = Vec::from_iter(order.to_string().chars().chain("7913".chars()).take(8).filter_map(Heading::from_letter));
        let allowed = Vec::from_iter(all.into_iter().filter(|&way| maze.move_rules().allows(way)));
        let mut textbook = Textbook { maze: &maze, order: &allowed, steps: Vec::new(), lists: Vec::new() };
        match algorithm {
            Algorithm::Backtrack | Algorithm::AllPaths => {
                textbook.recurse(&Position::start(&maze), &mut HashSet::new(), algorithm == Algorithm::AllPaths);
            }
            Algorithm::LeftHand => textbook.follow_wall("URDL"),
            Algorithm::RightHand => textbook.follow_wall("ULDR"),
            _ => textbook.with_list(algorithm),
        }
        textbook.steps.truncate(MOST_STEPS);

        let mut trace = recorded(&maze, algorithm, order, MOST_STEPS);
        let steps = (1..=MOST_STEPS).map_while(|step| trace.event(step)).map(|event| (event.kind, event.cell(&maze)));
        prop_assert_eq!(Vec::from_iter(steps), textbook.steps, "{}", maze.to_text());
        for (step, list) in (1..=MOST_STEPS).zip(textbook.lists) {
            trace.seek(step);
            let waiting = trace.waiting().unwrap().into_iter();
            let waiting = waiting.map(|entry| (entry.event.cell(&maze), entry.cost as f64 / UNIT_COST as f64));
            prop_assert_eq!(trace.tally_now().open, list.len());
            prop_assert_eq!(Vec::from_iter(waiting), list, "step {}", step);
        }
    }

    #[test]
    fn every_search_keeps_its_promise(maze in testing::course_mazes(), algorithm in algorithms(), order in testing::any_orders()) {
        prop_assume!(algorithm != Algorithm::AllPaths);
        let start = Position::start(&maze);
        let least = start.least_cost(&maze, false);
        match Solver::new(&maze, None, algorithm, order).unwrap().run_to_end(Budget::default()) {
            Verdict::Escaped(way) => {
                prop_assert_eq!(start.escapes_by(&maze, way.moves()), Some(way.cost()));
                match algorithm {
                    Algorithm::Bfs => prop_assert_eq!(Some(way.moves().len() as f64), start.least_cost(&maze, true)),
                    Algorithm::Dijkstra | Algorithm::AStar => prop_assert_eq!(Some(way.cost()), least),
                    _ => {}
                }
            }
            Verdict::Trapped => prop_assert_eq!(least, None),
            Verdict::GaveUp { reason } => {
                prop_assert!(matches!(algorithm, Algorithm::LeftHand | Algorithm::RightHand) && reason.starts_with("the walk"));
            }
        }
    }

    #[test]
    fn no_move_lowers_the_estimate_by_more_than_it_costs(maze in testing::course_mazes(), walk in testing::any_walks()) {
        let rules = maze.rules();
        let estimate = at_once(async |meter| Estimate::new(rules, meter).await);
        let mut state = State::placed(&maze, None).unwrap();
        for direction in walk {
            let Ok(step) = rules.try_move(&state, direction) else { continue };
            let before = estimate.of(&maze, &state);
            rules.apply(&mut state, step);
            prop_assert!(before <= rules.cost(step) + estimate.of(&maze, &state));
            prop_assert!(!rules.has_escaped(&state) || estimate.of(&maze, &state) == 0);
        }
    }

    #[test]
    fn the_way_back_from_any_state_is_legal_and_costs_what_its_cell_shows(
        maze in testing::course_mazes(),
        algorithm in algorithms(),
    ) {
        let trace = recorded(&maze, algorithm, Order::default(), 100);
        let ledger = trace.ledger();
        let mut costs = HashMap::new();
        for entry in ledger.up_to(trace.len()).unwrap() {
            let mut position = Position::start(&maze);
            let mut cost = 0.0;
            for step in Vec::from_iter(ledger.way_back(entry)).into_iter().rev().skip(1) {
                let (next, price) = position.after(&maze, step.event.direction()).unwrap();
                cost += if matches!(algorithm, Algorithm::Dijkstra | Algorithm::AStar) { price } else { 1.0 };
                position = next;
            }
            prop_assert_eq!((position.at, cost), (entry.event.cell(&maze), entry.cost as f64 / UNIT_COST as f64));
            prop_assert!(costs.insert(entry.state, entry.cost).is_none_or(|earlier| entry.cost < earlier));
        }
    }
}
