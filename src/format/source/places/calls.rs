//! The coordinates that a solver is called with, as in `solve(maze, 1, 1, 8, 8)`.

use super::values::values;
use crate::format::source::constants::Coordinate;
use crate::format::source::tokens::{Program, closing};
use crate::text::Token;

/// Parts of the names of functions that search a maze.
const SOLVERS: [&str; 17] = [
    "solv", "search", "path", "dfs", "bfs", "find", "walk", "explor", "travers", "star", "maze", "escape",
    "visit", "way", "track", "dijk", "move",
];

/// Of each call that has four coordinates, or else of each that has two.
pub fn arguments(program: &Program) -> Vec<Vec<Coordinate>> {
    let tokens = &program.tokens[..];
    let call_at = |at: usize| {
        let [(Token::Word, name), (_, "("), ..] = tokens[at..] else { return None };
        let name = name.to_ascii_lowercase();
        let is_other = ["print", "show", "draw", "disp", "gen", "creat", "make", "init"]
            .iter()
            .any(|part| name.contains(part));
        let declares = ["new", "def", "function", "void", "bool", "boolean", "int"];
        let is_declared = tokens[..at].last().is_some_and(|(_, piece)| declares.contains(piece));
        let end = closing(tokens, at + 1)
            .filter(|_| !is_other && !is_declared && SOLVERS.iter().any(|part| name.contains(part)))?;
        let mut coordinates = Vec::new();
        let mut next = at + 2;
        while next < end {
            let one = [1, 2].into_iter().find_map(|count| values(program, &tokens[next..], count));
            match one {
                Some(values) => coordinates.extend(values.into_iter().map(|(_, value)| value)),
                None if coordinates.is_empty() => {}
                None => break,
            }
            while next < end && tokens[next].1 != "," {
                next = closing(tokens, next).unwrap_or(end) + 1;
            }
            next += 1;
        }
        // One size alone in front is that of a square, or it is the maze, by a name like `m`.
        let sizes = coordinates.iter().take_while(|&&first| first == Coordinate::SizeLess(0)).count();
        Some(coordinates.split_off(sizes % 2)).filter(|coordinates| coordinates.len() >= 2)
    };
    let mut calls: Vec<_> = (0..tokens.len()).filter_map(call_at).collect();
    if calls.iter().any(|call| call.len() >= 4) {
        calls.retain(|call| call.len() >= 4);
    }
    calls.dedup();
    calls
}
