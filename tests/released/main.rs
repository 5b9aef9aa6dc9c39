//! The released Rust API, and the steps of its searches.

#![cfg(not(target_arch = "wasm32"))]

mod surface;

use std::collections::BTreeMap;

use maze_escape::{Algorithm, Budget, Maze, Outcome, Solver};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    /// With a space between rows.
    maze: String,
    /// For each search: its steps and outcome in the default order, and a digest of them in every order.
    searches: BTreeMap<String, String>,
}

const ORDERS: &str = "UDLR UDRL ULDR ULRD URDL URLD DULR DURL DLUR DLRU DRUL DRLU \
                      LUDR LURD LDUR LDRU LRUD LRDU RUDL RULD RDUL RDLU RLUD RLDU";

fn digest(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// A line for each step, then one for the outcome.
fn transcript(maze: &Maze, algorithm: Algorithm, order: &str) -> Vec<String> {
    let mut solver = Solver::new(maze, None, algorithm, order.parse().unwrap()).unwrap();
    let mut lines = Vec::new();
    while let Some(step) = solver.step() {
        lines.push(format!("{:?} {} {}", step.kind, step.cell.row, step.cell.col).to_lowercase());
    }
    lines.push(match solver.finish(Budget::default()) {
        Outcome::Escaped { moves } => moves.iter().map(|direction| direction.letter()).collect(),
        Outcome::Trapped => "trapped".into(),
        Outcome::GaveUp { reason } => reason,
    });
    lines
}

#[test]
fn each_search_takes_the_released_steps_in_every_order() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("searches.json")).unwrap();
    for case in cases {
        let maze = Maze::parse(format!("; maze-escape 1\n{}", case.maze.replace(' ', "\n"))).unwrap();
        for (name, expected) in case.searches {
            let algorithm = serde_json::from_value(name.as_str().into()).unwrap();
            let runs: Vec<_> = ORDERS.split(' ').map(|order| transcript(&maze, algorithm, order)).collect();
            let (outcome, steps) = runs[0].split_last().unwrap();
            let found =
                format!("{} steps, {outcome}, {:08x}", steps.len(), digest(&runs.concat().join("\n")));
            assert_eq!(found, expected, "{name} on {}", case.maze);
        }
    }
}
