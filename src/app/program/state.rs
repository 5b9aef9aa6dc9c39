//! The program, which stays as mazes come and go.

use std::rc::Rc;

use serde::Deserialize;

use crate::app::opened::Opened;
use crate::check::TestMaze;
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
    Review(Program, Maze, MazeFile),
    /// Which of the solver's numbers is the row, or the column.
    Choose {
        is_row: bool,
        number: String,
    },
    ShowFault,
    /// Leaves the test maze for the maze that was open before.
    Back,
    Readiness(Readiness),
    Ran(Box<Ran>),
    /// This source has passed the test mazes.
    PassedAll(Rc<str>),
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
    Passed,
    Missed(&'static TestMaze),
}

#[derive(Default)]
pub struct MyProgram {
    pub own: StoredProgram,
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
    /// The user's own maze and its name, while a test maze is open in its place.
    pub left_maze: Option<(Id, String)>,
}

impl MyProgram {
    pub fn read(preferences: &mut Preferences) -> Self {
        let stored = preferences.program();
        Self { own: stored.clone(), stored, ..Self::default() }
    }

    pub fn program(&self) -> &Program {
        &self.own.program
    }

    pub fn is_open(&self) -> bool {
        self.own.is_open
    }

    /// Whether the lines of the run on the timeline are still those of the text.
    pub fn is_as_run(&self) -> bool {
        self.ran == self.program().source
    }

    /// The input and the arguments stay if it is the same file again.
    pub fn replace(&mut self, mut program: Program) {
        let old = self.program();
        if old.name == program.name && program.input.is_empty() && program.arguments.is_empty() {
            program.input = old.input.clone();
            program.arguments = old.arguments.clone();
        }
        self.own.replace(program, false);
        self.note_new_text();
    }

    pub fn restore(&mut self, backup: StoredProgram) {
        self.own.restore(backup);
        self.revision += 1;
    }

    pub(super) fn note_new_text(&mut self) {
        self.revision += 1;
        self.foreign = None;
        self.tried = None;
    }

    /// Another tab's edits are kept as the earlier program.
    pub fn save(&mut self, preferences: &mut Preferences) {
        if self.own == self.stored || self.program().is_too_large() {
            return;
        }
        let theirs = preferences.program();
        let mut merged = self.own.clone();
        if self.own.program == self.stored.program {
            merged = StoredProgram { is_open: merged.is_open, ..theirs };
        } else if theirs.program != self.stored.program
            && theirs.program != merged.program
            && theirs.is_edited
        {
            merged.earlier = Some(theirs.program);
            self.own.earlier = merged.earlier.clone();
        }
        preferences.set_program(&merged);
        self.stored = self.own.clone();
    }
}
