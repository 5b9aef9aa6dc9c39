//! Grades a whole class: which file is whose, the table of students by mazes, and the mazes to set.

mod csv;
mod files;
mod grading;
mod lms;
mod names;
mod paths;
mod roster;
mod table;
mod test_set;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod zip;

pub use csv::csv;
pub use files::{ClassFile, FileError, MAX_FILE_BYTES, MAX_FILES, MAX_ZIP_BYTES, unzip};
pub use grading::{ClassMaze, grade, grade_output};
pub use paths::{is_clutter, is_zip, stem};
pub use roster::{Roster, Unmatched};
pub use table::{Mark, Row, Status, Table, Totals};
pub use test_set::{ANSWERS_FILE, Separator, SymbolError, TestSet, test_maze_in};
