//! Reading and writing text cannot pause, so for a large maze a worker does it, with the page's own module.

mod messages;
mod requests;
mod tasks;

pub use messages::serve;
pub use requests::{export, packed, read, result_text};
