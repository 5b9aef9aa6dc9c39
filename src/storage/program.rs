//! "My program" as it is stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::program::{MAX_PROGRAM_BYTES, Program};

const MOST_EARLIER: usize = 10;

/// Its fields are part of the stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredProgram {
    pub program: Program,
    /// Whether it differs from any file, so that this is its only copy.
    pub is_edited: bool,
    /// The edited programs that others took the place of, the latest first.
    pub earlier: Vec<Program>,
}

impl StoredProgram {
    pub fn replace(&mut self, program: Program) {
        let old = std::mem::replace(&mut self.program, program);
        if std::mem::take(&mut self.is_edited) {
            self.set_aside(old);
        }
    }

    pub fn edit(&mut self, source: Rc<str>) {
        self.program.source = source;
        self.is_edited = true;
    }

    /// Again and again, it comes to each of the earlier ones.
    pub fn go_back(&mut self) {
        if !self.earlier.is_empty() {
            let old = std::mem::replace(&mut self.program, self.earlier.remove(0));
            let was_edited = std::mem::replace(&mut self.is_edited, true);
            self.earlier.extend(Some(old).filter(|old| was_edited && !old.is_empty()));
        }
    }

    fn set_aside(&mut self, program: Program) {
        if program.is_empty() || program.is_too_large() || program.source == self.program.source {
            return;
        }
        self.earlier.retain(|other| other.source != program.source);
        self.earlier.insert(0, program);
        self.earlier.truncate(MOST_EARLIER);
        while self.earlier.iter().map(|it| it.source.len()).sum::<usize>() > MAX_PROGRAM_BYTES {
            self.earlier.pop();
        }
    }

    /// Keeps what another tab has stored since this one had `known`.
    pub fn take_in(&mut self, theirs: &Self, known: &Self) {
        for program in theirs.earlier.iter().rev().filter(|it| !known.earlier.contains(it)) {
            self.set_aside(program.clone());
        }
        if theirs.is_edited && theirs.program.source != known.program.source {
            self.set_aside(theirs.program.clone());
        }
    }

    /// A backup's program does not take the place of one that is here.
    pub fn restore(&mut self, backup: Self) {
        if self.program.is_empty() {
            self.program = backup.program.clone();
            self.is_edited = true;
        }
        self.take_in(&Self { is_edited: true, ..backup }, &Self::default());
    }
}
