//! Checks what a student's own program printed: a path as coordinates, as moves or drawn in the maze, or a log.
//!
//! `printout` takes the printed mazes out of the text, and `pairs`, `lists` and `moves` read the rest. The form
//! that there is most of is then walked under the rules: by `cells` (with `walk` or `log`), by `walk`, or by
//! `route` (with `drawing`). The form is never chosen for being right, so chatter cannot hide a fault.

mod assignment;
mod cells;
mod diagonals;
mod drawing;
mod findings;
mod grade;
mod json;
mod lists;
mod log;
mod metered;
mod moves;
mod output;
mod pairs;
mod printout;
mod question;
mod recognise;
mod report;
mod rooms;
mod route;
mod run;
mod test_mazes;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walk;

pub use assignment::{Assignment, LengthUnit, ListKind, Task};
pub use findings::Form;
pub use grade::{Finding, FindingKind, Grade};
pub use json::ReportObject;
pub use question::{CheckError, MAX_OUTPUT_BYTES, MazeDoubt, Request};
pub use recognise::{lists_path, printout_with_path};
pub use report::Report;
pub use run::{check, check_within};
pub use test_mazes::{TEST_MAZES, TestMaze};
