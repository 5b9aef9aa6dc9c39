//! What helps a student follow a search: code listings, the call stack and tree, the figures on the cells, the
//! story of each step and each line, and questions on the next.

mod calls;
mod figures;
mod lines;
mod listing;
mod predict;
mod result;
mod story;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tree;

pub use calls::{Call, call, call_text, next_turn, turn};
pub use figures::{figure, waiting_figure};
pub use lines::{LineStep, line_count, line_step, line_that_receives};
pub use listing::{Language, listing};
pub use predict::{Question, objection, question};
pub use result::result_text;
pub use story::{Story, logged_story, story, way_story};
pub use tree::{Fate, Tree, tree};
