//! "My program" as it is stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::program::Program;

/// Its fields are part of the stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredProgram {
    pub program: Program,
    /// Whether it differs from any file, so that this is its only copy.
    pub is_edited: bool,
    /// The last edited program that another took the place of.
    pub earlier: Option<Program>,
    /// Whether "My program" is in view.
    pub is_open: bool,
}

impl StoredProgram {
    pub fn replace(&mut self, program: Program, is_edited: bool) {
        let old = std::mem::replace(&mut self.program, program);
        if self.is_edited && !old.is_empty() && old.source != self.program.source {
            self.earlier = Some(old);
        }
        self.is_edited = is_edited;
    }

    pub fn edit(&mut self, source: Rc<str>) {
        self.program.source = source;
        self.is_edited = true;
    }

    /// A backup's program does not take the place of one that is here.
    pub fn restore(&mut self, backup: Self) {
        if self.program.is_empty() {
            *self = Self {
                is_open: self.is_open,
                earlier: backup.earlier.clone().or(self.earlier.take()),
                ..backup
            };
        } else if self.earlier.is_none()
            && !backup.program.is_empty()
            && backup.program.source != self.program.source
        {
            self.earlier = Some(backup.program);
        }
    }
}
