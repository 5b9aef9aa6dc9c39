//! What the check found, as data and as sentences.

use super::findings::{Fault, Form, LogMatch, Note};
use super::grade::{Finding, FindingKind, Grade};
use super::walk::CheckedWalk;
use crate::maze::{Heading, Maze, Tile};
use crate::rules::{Length, State, Way};
use crate::search::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub grade: Grade,
    /// The cause first. Empty for a pass.
    pub findings: Vec<Finding>,
    pub form: Form,
    /// `None` if the person is not placed and the output begins where nobody can stand.
    pub start: Option<State>,
    /// The legal moves from `start`, up to the fault or the escape. For a log, those of the calls in progress.
    pub moves: Vec<Heading>,
    pub escapes: bool,
    /// `None` if the output is legal.
    pub fault: Option<Fault>,
    /// The moves of the best way, unless there is no escape or the budget ran out.
    pub shortest: Option<usize>,
    /// Of `moves`, and of the best way.
    pub length: Length,
    pub best_length: Option<Length>,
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
    /// `way` has the walk's moves. `best` is the shortest way from its start, if it has one.
    pub(super) fn new(maze: &Maze, walk: CheckedWalk, way: Way, best: Option<Verdict>) -> Self {
        let read_as = [
            (true, Note::ReadAs(walk.form)),
            (walk.is_swapped, Note::Swapped),
            (walk.counts_from_one, Note::CountsFromOne),
            (walk.is_reversed, Note::Reversed),
            (walk.is_in_rooms, Note::InRooms),
            (best == Some(Verdict::Trapped), Note::NoEscape),
        ];
        let notes = read_as.iter().filter_map(|(applies, note)| applies.then_some(note)).chain(&walk.notes);
        let is_right = walk.escapes && walk.fault.is_none();
        let verdict = verdict(maze, &walk, way.length, best.as_ref());
        Self {
            grade: if is_right { Grade::Pass } else { Grade::Fail },
            findings: Vec::from_iter(
                (!is_right).then(|| Finding::new(FindingKind::StopsShort, verdict.clone())),
            ),
            verdict,
            notes: notes.map(Note::to_string).collect(),
            shortest: best.as_ref().and_then(Verdict::way).map(|best| best.moves.len()),
            length: way.length,
            best_length: best.as_ref().and_then(Verdict::way).map(|best| best.length),
            form: walk.form,
            start: walk.start,
            moves: way.moves,
            escapes: walk.escapes,
            fault: walk.fault,
            log: walk.log,
            is_swapped: walk.is_swapped,
            counts_from_one: walk.counts_from_one,
            is_reversed: walk.is_reversed,
        }
    }
}

fn verdict(maze: &Maze, walk: &CheckedWalk, own: Length, best: Option<&Verdict>) -> String {
    let order =
        walk.log.filter(|_| walk.form == Form::Log).map(|log| log.order.within(maze.move_rules()).names());
    let legal = match (&walk.fault, order) {
        (Some(fault), None) => return format!("Not legal: {fault}."),
        (Some(fault), Some(order)) => {
            return format!("No order of directions explains this log. The closest is {order}: {fault}.");
        }
        (None, Some(order)) => format!("The recursive search does just this in the order {order}."),
        (None, None) => "Every step is legal.".into(),
    };
    let spelled = |mut length: Length| {
        length.rooms = length.rooms.filter(|_| walk.is_in_rooms);
        length.to_string()
    };
    let length = spelled(own);
    let end = match best {
        _ if !walk.escapes && walk.form == Form::Log => "It does not escape.".into(),
        _ if !walk.escapes && maze.plate_count() > 0 => {
            format!("It does not escape: it ends at {} after {length}, with the puzzle unsolved.", walk.end)
        }
        _ if !walk.escapes && maze.count(Tile::Coin) > 0 => {
            format!(
                "It does not escape: it ends at {} after {length}, short of a coin or the exit.",
                walk.end
            )
        }
        _ if !walk.escapes => format!("It does not escape: it ends at {} after {length}.", walk.end),
        Some(Verdict::Escaped(best)) if best.length.total() < own.total() && maze.is_weighted() => {
            format!("It escapes in {length}, but the cheapest way costs {}.", best.length.figure())
        }
        Some(Verdict::Escaped(best)) if best.length.total() < own.total() => {
            let extra = own.moves - best.moves.len();
            format!("It escapes in {length}, {extra} more than the shortest way ({}).", spelled(best.length))
        }
        Some(Verdict::Escaped(_)) => {
            let best = if maze.is_weighted() { "cheapest" } else { "shortest" };
            format!("It escapes in {length}, which is the {best} possible.")
        }
        _ => format!("It escapes in {length}; the shortest way was not found within the budget."),
    };
    format!("{legal} {end}")
}
