//! What the check found, as data and as sentences.

use super::findings::{Fault, Form, LogMatch, Note};
use super::walk::CheckedWalk;
use crate::maze::{Direction, Maze};
use crate::rules::State;
use crate::search::Outcome;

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
    pub(super) fn new(maze: &Maze, walk: CheckedWalk, best: Option<Outcome>) -> Self {
        let read_as = [
            (true, Note::ReadAs(walk.form)),
            (walk.is_swapped, Note::Swapped),
            (walk.counts_from_one, Note::CountsFromOne),
            (walk.is_reversed, Note::Reversed),
            (best == Some(Outcome::Trapped), Note::NoEscape),
        ];
        let notes = read_as.iter().filter_map(|(applies, note)| applies.then_some(note)).chain(&walk.notes);
        Self {
            verdict: verdict(maze, &walk, best.as_ref()),
            notes: notes.map(Note::to_string).collect(),
            shortest: best.as_ref().and_then(Outcome::moves).map(<[_]>::len),
            form: walk.form,
            start: walk.start,
            moves: walk.moves,
            escapes: walk.escapes,
            fault: walk.fault,
            log: walk.log,
            is_swapped: walk.is_swapped,
            counts_from_one: walk.counts_from_one,
            is_reversed: walk.is_reversed,
        }
    }
}

fn verdict(maze: &Maze, walk: &CheckedWalk, best: Option<&Outcome>) -> String {
    let order = walk.log.filter(|_| walk.form == Form::Log).map(|log| log.order.names());
    let legal = match (&walk.fault, order) {
        (Some(fault), None) => return format!("Not legal: {fault}."),
        (Some(fault), Some(order)) => {
            return format!("No order of directions explains this log. The closest is {order}: {fault}.");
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
            let extra = walk.moves.len() - moves.len();
            format!("It escapes in {length}, {extra} more than the shortest way ({}).", count(moves.len()))
        }
        Some(Outcome::Escaped { .. }) => format!("It escapes in {length}, which is the shortest possible."),
        _ => format!("It escapes in {length}; the shortest way was not found within the budget."),
    };
    format!("{legal} {end}")
}

fn count(moves: usize) -> String {
    format!("{moves} move{}", if moves == 1 { "" } else { "s" })
}
