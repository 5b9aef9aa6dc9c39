//! Grading a class: what the teacher has handed over, and the table.

mod excerpt;
mod intake;
mod results;
mod state;

pub use intake::{Handed, Intake, Pile, SetMaze};
pub use results::{Filter, Results};
pub use state::{Action, Class, GRADING_STOPPED};
