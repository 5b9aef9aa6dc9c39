//! Grades a whole class: which file is whose, the table of students by mazes, and the mazes to set.

mod csv;
mod files;
mod grading;
mod lms;
mod maze;
mod names;
mod paths;
mod programs;
mod rivals;
mod roster;
mod table;
mod test_set;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod zip;

pub use csv::csv;
pub use files::{ClassFile, FileError, MAX_FILE_BYTES, MAX_FILES, MAX_ZIP_BYTES, unzip};
pub use grading::grade;
pub use maze::ClassMaze;
pub use names::sort_key;
pub use paths::{is_clutter, is_read, is_zip, may_be_output, stem};
pub use programs::Course;
pub use table::{Mark, Status, Table};
pub use test_set::{ANSWERS_FILE, TestSet, test_maze_in};
// The page has no need to name these.
#[cfg(not(target_arch = "wasm32"))]
pub use {grading::grade_output, table::Row, test_set::Separator};
