//! What helps a student follow a search: code listings, the call stack, and the story of each step.

mod calls;
mod listing;
mod result;
mod story;

pub use calls::{Call, call, next_turn, turn};
pub use listing::{Language, listing};
pub use result::result_text;
pub use story::story;
