//! The table of students by mazes.

use std::rc::Rc;

use serde::Serialize;

use crate::check::{Finding, Grade};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Pass,
    Fail,
    Unsure,
    /// Nothing was handed in.
    Missing,
}

impl Status {
    pub const ALL: [Self; 4] = [Self::Pass, Self::Fail, Self::Unsure, Self::Missing];

    pub fn key(self) -> &'static str {
        ["pass", "fail", "unsure", "missing"][self as usize]
    }
}

/// One student's result on one maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mark {
    pub status: Status,
    /// The first finding, or else the verdict, or why there is neither.
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finding: Option<Finding>,
    /// The index of the file that was graded.
    #[serde(skip)]
    pub file: Option<usize>,
    /// What that printed, if it is a program.
    #[serde(skip)]
    pub printed: Option<Rc<str>>,
}

impl Mark {
    pub fn missing() -> Self {
        Self { status: Status::Missing, ..Self::unsure("No output was found for this maze.".into()) }
    }

    pub fn unsure(message: String) -> Self {
        Self { status: Status::Unsure, message, finding: None, file: None, printed: None }
    }

    pub fn graded(grade: Grade, findings: Vec<Finding>, verdict: String) -> Self {
        let status = match grade {
            Grade::Pass => Status::Pass,
            Grade::Fail => Status::Fail,
            Grade::Unsure => Status::Unsure,
        };
        let finding = findings.into_iter().next();
        let message = finding.as_ref().map_or(verdict, |finding| finding.message.clone());
        Self { status, message, finding, file: None, printed: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Row {
    pub student: String,
    /// One for each maze.
    pub marks: Vec<Mark>,
}

impl Row {
    pub fn totals(&self) -> Totals {
        Totals::of(&self.marks)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Table {
    pub mazes: Vec<String>,
    pub rows: Vec<Row>,
    /// The path of each file that is in no cell, and why.
    pub unmatched: Vec<(String, String)>,
}

impl Table {
    pub fn totals(&self) -> Totals {
        Totals::of(self.rows.iter().flat_map(|row| &row.marks))
    }

    pub fn maze_totals(&self, maze: usize) -> Totals {
        Totals::of(self.rows.iter().map(|row| &row.marks[maze]))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals([usize; 4]);

impl Totals {
    fn of<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Self {
        let mut counts = [0; 4];
        for mark in marks {
            counts[mark.status as usize] += 1;
        }
        Self(counts)
    }

    pub fn count(self, status: Status) -> usize {
        self.0[status as usize]
    }
}
