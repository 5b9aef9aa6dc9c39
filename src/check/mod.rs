//! Checks what a student's own program printed, in four stages: `read` finds its parts, `interpret` works out what
//! each means in the maze, `judge` holds them all to the truth and the task, and `word` says what was found.

mod assignment;
mod fault;
mod grade;
mod interpret;
mod json;
mod judge;
mod metered;
mod question;
mod read;
mod recognise;
mod replay;
mod report;
mod run;
mod test_mazes;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod word;

pub use assignment::{Assignment, LengthUnit, ListKind, Task};
pub use fault::Form;
pub use grade::{Finding, FindingKind, Grade};
pub use json::ReportObject;
pub use judge::Mistake;
pub use question::{CheckError, MAX_OUTPUT_BYTES, MazeDoubt, Request};
pub use recognise::{lists_path, printout_with_path};
pub use replay::{Ghost, Replay};
pub use report::Report;
pub use run::{check, check_within};
pub use test_mazes::{TEST_MAZES, TestMaze};
pub use word::PRINT_A_LOG;
