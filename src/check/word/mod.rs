//! The last stage: all that was found, in sentences.

mod fault;
mod findings;
mod mistakes;
mod notes;
mod verdict;

pub use findings::{PRINT_A_LOG, finding};
pub use verdict::{search_name, verdict};
