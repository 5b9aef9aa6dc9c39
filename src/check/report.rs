//! What the check found, as data and as sentences.

use serde::Serialize;

use super::path::Walk;
use crate::maze::{Cell, Direction, Maze};
use crate::rules::State;
use crate::search::{Order, Outcome};

/// What an output was read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    Coordinates,
    Moves,
    /// The maze with the path drawn in.
    Drawing,
    /// The cells in the order that a search visited them.
    Log,
}

/// A path's first bad step, or the first entry at which a log departs from the search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fault {
    /// The number of the step or the entry, from 1; 0 if the output begins in the wrong place.
    pub step: usize,
    /// The cell to point at, which is always in the maze.
    pub cell: Cell,
    /// Such as "step 2 enters a wall at row 2, column 2".
    pub why: String,
}

/// How a log compares with the recursive search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogMatch {
    /// The order that explains the log, or else the most of it.
    pub order: Order,
    pub is_explained: bool,
    /// The step of that search to jump to: where the log ends, or the first that the log does not follow.
    pub step: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub form: Form,
    /// `None` if the person is not placed and the output begins where nobody can stand.
    pub start: Option<State>,
    /// The legal moves from `start`, up to the fault or the escape. For a log, those of the calls in progress.
    pub moves: Vec<Direction>,
    pub escapes: bool,
    /// `None` if the output is legal.
    pub fault: Option<Fault>,
    /// The fewest moves that escape, unless there is no escape or the budget ran out.
    pub shortest: Option<usize>,
    /// For a log, and for a legal path that backtracks like one.
    pub log: Option<LogMatch>,
    pub is_swapped: bool,
    pub counts_from_one: bool,
    pub is_reversed: bool,
    /// The answer in a sentence or two.
    pub verdict: String,
    /// How the output was read, then whatever else is worth knowing: a sentence each.
    pub notes: Vec<String>,
}

impl Report {
    /// `best` is the shortest way from the walk's start, if it has one.
    pub(super) fn new(maze: &Maze, walk: Walk, best: Option<Outcome>) -> Self {
        let verdict = verdict(maze, &walk, best.as_ref());
        let read_as = match walk.form {
            Form::Coordinates => "Read as a path of coordinates.",
            Form::Moves => "Read as a list of moves.",
            Form::Drawing => "Read as the maze with a path drawn in.",
            Form::Log => "Read as a log of the cells visited.",
        };
        let notes = [
            (true, read_as),
            (walk.is_swapped, "Rows and columns are swapped: here a cell is written row first."),
            (walk.counts_from_one, "The output counts from 1: here rows and columns count from 0."),
            (walk.is_reversed, "The path is printed backwards, from its end to the start."),
            (best == Some(Outcome::Trapped), "There is no escape from this start."),
        ];
        let notes = notes.into_iter().filter(|&(applies, _)| applies).map(|(_, note)| note.into());
        let Walk {
            form, start, moves, escapes, fault, log, is_swapped, counts_from_one, is_reversed, ..
        } = walk;
        let (shortest, notes) =
            (best.as_ref().and_then(Outcome::moves).map(<[_]>::len), notes.chain(walk.notes).collect());
        Self {
            form,
            start,
            moves,
            escapes,
            fault,
            shortest,
            log,
            is_swapped,
            counts_from_one,
            is_reversed,
            verdict,
            notes,
        }
    }
}

fn verdict(maze: &Maze, walk: &Walk, best: Option<&Outcome>) -> String {
    let order = walk.log.filter(|_| walk.form == Form::Log).map(|log| log.order.names());
    let legal = match (&walk.fault, order) {
        (Some(fault), None) => return format!("Not legal: {}.", fault.why),
        (Some(fault), Some(order)) => {
            return format!(
                "No order of directions explains this log. The closest is {order}: {}.",
                fault.why
            );
        }
        (None, Some(order)) => format!("The recursive search does just this in the order {order}."),
        (None, None) => "Every step is legal.".into(),
    };
    let length = count(walk.moves.len());
    let end = match best {
        _ if !walk.escapes && walk.form == Form::Log => "It does not escape.".into(),
        _ if !walk.escapes && maze.plate_count() > 0 => {
            format!("It does not escape: it ends at {} after {length}, with the puzzle unsolved.", walk.end)
        }
        _ if !walk.escapes => format!("It does not escape: it ends at {} after {length}.", walk.end),
        Some(Outcome::Escaped { moves }) if moves.len() < walk.moves.len() => {
            format!(
                "It escapes in {length}, {} more than the shortest way ({}).",
                walk.moves.len() - moves.len(),
                count(moves.len())
            )
        }
        Some(Outcome::Escaped { .. }) => format!("It escapes in {length}, which is the shortest possible."),
        _ => format!("It escapes in {length}; the shortest way was not found within the budget."),
    };
    format!("{legal} {end}")
}

fn count(moves: usize) -> String {
    format!("{moves} move{}", if moves == 1 { "" } else { "s" })
}
