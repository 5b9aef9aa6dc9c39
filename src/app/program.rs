//! "My program": the student's text, which stays as mazes come and go.

use std::rc::Rc;

use serde::Deserialize;

use super::opened::Opened;
use crate::check::{Assignment, TestMaze};
use crate::document::{Bytes, Id};
use crate::maze::Maze;
use crate::program::{Attempted, MazeFile, Program, Readiness};
use crate::storage::{Preferences, StoredProgram};
use crate::teach::Language;

pub enum Action {
    Show,
    /// A file, with its name.
    Open(String, Bytes),
    Example,
    /// Goes back to the edited program that another took the place of.
    Earlier,
    Edit(Field, String),
    Run,
    TryTestMazes,
    /// A student's, on one of the class's mazes.
    Review(Program, Box<Maze>, MazeFile, Assignment),
    /// Which of the solver's numbers is the row, or the column.
    Choose {
        is_row: bool,
        number: String,
    },
    ShowFault,
    /// Leaves the test maze for the maze that was open before.
    Back,
    Readiness(Readiness),
    /// The one in its source.
    OwnMaze(Box<Opened>),
    Ran(Box<Ran>),
    /// This source has passed the test mazes.
    PassedAll(Rc<str>, usize),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Field {
    Source,
    Input,
    Arguments,
}

/// A run that has ended, and been judged.
pub struct Ran {
    pub attempted: Attempted,
    pub source: Rc<str>,
    /// The maze that it ran on, if that is not the open one.
    pub opened: Option<Opened>,
    pub tried: Option<Tried>,
    /// Whether the same run is on the timeline already, and was only judged again.
    pub is_again: bool,
}

/// What came of the test mazes.
#[derive(Clone, Copy)]
pub enum Tried {
    /// So many.
    Passed(usize),
    Missed(&'static TestMaze),
}

#[derive(Default)]
pub struct MyProgram {
    pub current: StoredProgram,
    pub is_open: bool,
    /// The class's, for a program that was opened from its table.
    pub assignment: Option<Assignment>,
    /// As this tab last read or wrote it.
    stored: StoredProgram,
    /// Changes when the text does, other than by typing.
    pub revision: usize,
    pub readiness: Readiness,
    /// A file in a language that cannot be run, with its name.
    pub foreign: Option<(String, Language)>,
    /// The text whose run is on the timeline.
    pub ran: Rc<str>,
    pub tried: Option<Tried>,
    /// Whether it is to run once the maze that is being opened is there.
    pub is_run_due: bool,
    /// The user's own maze and its name, while a test maze or a program's own is open in its place.
    pub left_maze: Option<(Id, String)>,
}

impl MyProgram {
    pub fn read(preferences: &mut Preferences, is_open: bool) -> Self {
        let stored = preferences.program();
        Self { current: stored.clone(), stored, is_open, ..Self::default() }
    }

    pub fn program(&self) -> &Program {
        &self.current.program
    }

    /// Whether a reload is to open it again, which starts Python.
    pub fn is_in_use(&self) -> bool {
        self.is_open && self.readiness != Readiness::Unasked
    }

    /// Whether the lines of the run on the timeline are still those of the text.
    pub fn is_as_run(&self) -> bool {
        self.ran == self.program().source
    }

    pub fn replace(&mut self, program: Program) {
        self.current.replace(program);
        self.note_new_text();
    }

    pub fn restore(&mut self, backup: StoredProgram) {
        self.current.restore(backup);
        self.revision += 1;
    }

    pub(super) fn note_new_text(&mut self) {
        self.revision += 1;
        self.foreign = None;
        self.tried = None;
        self.assignment = None;
    }

    /// Another tab's edits are kept among the earlier programs.
    pub fn save(&mut self, preferences: &mut Preferences) {
        if self.current != self.stored && !self.program().is_too_large() {
            self.current.take_in(&preferences.program(), &self.stored);
            preferences.set_program(&self.current);
            self.stored = self.current.clone();
        }
    }
}
