//! What helps a student follow a search: code listings, the call stack, the figures on the cells, and the story
//! of each step.

mod calls;
mod figures;
mod listing;
mod result;
mod story;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use calls::{Call, call, next_turn, turn};
pub use figures::{figure, waiting_figure};
pub use listing::{Language, listing};
pub use result::result_text;
pub use story::{Story, logged_story, story};
