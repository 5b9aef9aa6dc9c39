//! The review of a draft, in words.

use crate::app::status::{Status, Tone, count};
use crate::make::draft::missing;
use crate::make::review::{Review, Stuck, Unused};
use crate::maze::{Cell, Heading, Maze, Tile};

/// A longer list of cells or moves is cut short.
const MOST_NAMED: usize = 3;
const MOST_MOVES: usize = 24;

pub fn verdict(maze: &Maze, review: Option<&Review>) -> Status {
    let missing = missing(maze);
    let findings = review.map(|review| review.findings().clone()).unwrap_or_default();
    let is_working = review.is_none_or(|review| !review.is_done());
    match (findings.is_solvable, findings.best) {
        (Some(true), Some(length)) => Status::new(
            Tone::Good,
            format!("Solvable in {length}"),
            if maze.is_weighted() {
                "That is the lowest cost possible."
            } else {
                "That is the fewest possible."
            },
        ),
        (Some(true), None) if is_working => Status::new(Tone::Good, "Solvable", "Counting the fewest moves."),
        (Some(true), None) => Status::new(Tone::Good, "Solvable", "The search for the fewest moves gave up."),
        _ if !missing.is_empty() => Status::new(
            Tone::Plain,
            "Not finished yet",
            format!("{} Pick a brush and paint on the board.", missing[0]),
        ),
        (Some(false), _) => Status::new(
            Tone::Bad,
            "No escape",
            "The maze cannot be won from its start. Solve mode shows why.",
        ),
        (None, _) if is_working => Status::new(Tone::Plain, "Checking", ""),
        (None, _) => Status::new(
            Tone::Warn,
            "Gave up",
            "It is too hard to check while you draw. Solve mode searches for longer.",
        ),
    }
}

pub fn lines(maze: &Maze, review: Option<&Review>) -> Vec<(Tone, String)> {
    let mut lines: Vec<_> = missing(maze).into_iter().map(|line| (Tone::Warn, line)).collect();
    let Some(review) = review else { return lines };
    let findings = review.findings();
    if let Some(Unused { keys, boxes, teleports }) = &findings.unused {
        for cells in [keys, boxes, teleports].into_iter().filter(|cells| !cells.is_empty()) {
            lines.push((Tone::Warn, format!("The best solution never needs {}.", list(maze, cells))));
        }
    }
    lines.extend(
        match &findings.stuck {
            Some(Stuck::Never) => Some("A player can never get stuck for good.".into()),
            Some(Stuck::After(moves)) if moves.len() <= MOST_MOVES => {
                Some(format!("A player can get stuck for good: try the moves {}.", Heading::show(moves)))
            }
            Some(Stuck::After(moves)) => {
                Some(format!("A player can get stuck for good, after {}.", count(moves.len(), "move")))
            }
            None if review.is_done() && findings.is_solvable == Some(true) => {
                Some("There are too many positions to tell whether a player can get stuck.".into())
            }
            None => None,
        }
        .map(|line| (Tone::Plain, line)),
    );
    lines
}

fn list(maze: &Maze, cells: &[Cell]) -> String {
    let name = |&cell: &Cell| match maze.tile(cell) {
        _ if maze.has_box(cell) => format!("the box at {}", maze.place(cell)),
        tile @ Tile::Teleport(_) => tile.name(),
        tile => format!("{} at {}", tile.name(), maze.place(cell)),
    };
    // Both ends of a teleport are listed, and have one name.
    let is_first = |&&cell: &&Cell| maze.twin(cell).is_none_or(|twin| cell < twin);
    let mut names: Vec<_> = cells.iter().filter(is_first).take(MOST_NAMED + 1).map(name).collect();
    names.iter_mut().skip(MOST_NAMED).for_each(|more| *more = "others".into());
    names.join(", or ")
}
