//! What the check found, as data and as sentences.

use serde::Serialize;

use super::fault::{Fault, Form, LogMatch, Note};
use super::grade::{Finding, Grade};
use super::interpret::{Answer, Search};
use super::judge::breach;
use super::word::{search_name, verdict};
use crate::format::list;
use crate::maze::{Heading, Maze};
use crate::rules::{Length, State, Way};
use crate::search::{Algorithm, Order, Verdict};

/// The grade and the findings are about the whole output. The rest is about one part: the first that is wrong.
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
    /// For a log that is held against recursion, and for a legal path that backtracks like one.
    pub log: Option<LogMatch>,
    pub search: Option<Box<Search>>,
    pub fits: Vec<SearchFit>,
    pub is_swapped: bool,
    pub counts_from_one: bool,
    pub is_reversed: bool,
    /// The answer in a sentence or two.
    pub verdict: String,
    /// How the output was read, then whatever else is worth knowing: a sentence each.
    pub notes: Vec<String>,
    /// Only how it was read, for whoever shows the findings too.
    pub reading: String,
}

/// A search that prints the log, and the orders of directions in which it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SearchFit {
    pub algorithm: Algorithm,
    pub orders: Vec<Order>,
}

impl Report {
    /// The rows of the smallest maze that shows the first classic mistake.
    pub fn smallest_maze(&self) -> Option<&str> {
        self.findings.iter().find_map(|finding| finding.maze.as_deref())
    }

    /// `way` has the answer's moves. `best` is the shortest way from its start, if it has one.
    pub(super) fn new(
        maze: &Maze,
        answer: Answer,
        way: Way,
        best: Option<Verdict>,
        grade: Grade,
        findings: Vec<Finding>,
    ) -> Self {
        let read_as = [
            (true, Note::ReadAs(answer.form)),
            (answer.numbering.is_swapped, Note::Swapped),
            (answer.numbering.counts_from_one, Note::CountsFromOne),
            (answer.is_reversed, Note::Reversed),
            (answer.is_in_rooms, Note::InRooms),
            (best == Some(Verdict::Trapped), Note::NoEscape),
        ];
        let notes = read_as.iter().filter_map(|(applies, note)| applies.then_some(note)).chain(&answer.notes);
        let fits = fits(maze, &answer);
        let mut names = Vec::from_iter(fits.iter().map(|fit| search_name(fit.algorithm)));
        names.dedup();
        let fitting = (names.len() > 1).then(|| {
            format!("It fits {}.", list(&Vec::from_iter(names.into_iter().map(String::from)), "and"))
        });
        let reading =
            notes.clone().filter(|note| note.is_about_reading()).map(Note::to_string).chain(fitting);
        Self {
            verdict: match (answer.form, findings.first()) {
                (Form::Verdict | Form::Length, Some(finding)) => finding.message.clone(),
                (Form::Verdict, None) if best == Some(Verdict::Trapped) => {
                    "It says that there is no way out, which is true.".into()
                }
                (Form::Verdict, None) => "It says that there is a way out, which is true.".into(),
                (Form::Length, None) => "The length that it gives is true.".into(),
                _ => verdict(maze, &answer, way.length, best.as_ref()),
            },
            grade,
            findings,
            reading: Vec::from_iter(reading).join(" "),
            notes: notes.map(Note::to_string).collect(),
            shortest: best.as_ref().and_then(Verdict::way).map(|best| best.moves.len()),
            length: way.length,
            best_length: best.as_ref().and_then(Verdict::way).map(|best| best.length),
            form: answer.form,
            start: answer.start,
            moves: way.moves,
            escapes: answer.escapes,
            fault: answer.fault,
            log: answer.log,
            search: answer.search,
            fits,
            is_swapped: answer.numbering.is_swapped,
            counts_from_one: answer.numbering.counts_from_one,
            is_reversed: answer.is_reversed,
        }
    }
}

fn fits(maze: &Maze, answer: &Answer) -> Vec<SearchFit> {
    let mut fits = Vec::from_iter(
        answer.reruns.iter().map(|&(algorithm, order)| SearchFit { algorithm, orders: vec![order] }),
    );
    let Some(search) = answer.search.as_ref().filter(|search| search.is_whole()) else { return fits };
    let choices = Order::choices(maze.move_rules());
    for algorithm in Algorithm::ALL {
        if let Some(fit) = search.fits.iter().find(|fit| fit.family.algorithms().contains(&algorithm)) {
            let is_kept =
                |order: &Order| breach(fit, algorithm, order.within(maze.move_rules()).as_slice()).is_none();
            fits.push(SearchFit { algorithm, orders: choices.iter().copied().filter(is_kept).collect() });
        }
    }
    fits
}
