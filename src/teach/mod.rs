//! What helps a student: code listings, the story of each step, and a check of their own output.

mod calls;
mod check;
mod listing;
mod result;
mod story;

pub use calls::{Call, began, call};
pub use check::{CheckError, Fault, Form, Report, check};
pub use listing::{Language, Line, listing};
pub use result::result_text;
pub use story::story;
