//! The formats that outlive a visit: links and stored data.

pub mod link;
mod records;
mod store;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;

pub use records::{Origin, Session, Settings};
pub use store::{Shelf, Slot, Store};
