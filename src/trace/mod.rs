//! What a search did, whoever ran it.

mod event;
mod marks;

pub use event::{Event, Outbox, Step, StepKind};
pub use marks::{Mark, Marks};
