//! The exit codes. Scripts depend on them.

use crate::check::Grade;

pub const HELP: &str = "\
Exit codes:
  0  pass; there is a way out
  1  fail; there is no way out
  2  wrong usage, a file that cannot be read or written, or a command that cannot start
  3  unsure; the search gave up";

#[derive(Clone, Copy)]
pub enum Exit {
    Pass = 0,
    Fail = 1,
    /// Clap gives wrong usage this code too.
    Error = 2,
    Unsure = 3,
    /// What a shell reports after Ctrl+C.
    Interrupted = 130,
}

impl From<Grade> for Exit {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Pass => Self::Pass,
            Grade::Fail => Self::Fail,
            Grade::Unsure => Self::Unsure,
        }
    }
}
