//! What outlives a visit: links, stored documents and backups. docs/links-and-storage.md describes the formats.

mod archive;
pub mod backup;
mod claims;
mod database;
mod entry;
mod error;
pub mod link;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod memory;
mod migration;
mod moves;
mod packing;
mod preferences;
mod program;
mod record;
mod store;
pub mod tab;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use database::{Batch, Database, Reply};
pub use entry::Entry;
pub use error::StorageError;
pub use migration::migrate;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use preferences::Theme;
pub use preferences::{Preferences, Settings, TextStore};
pub use program::StoredProgram;
pub use record::Record;
pub use store::{Conflict, Store};
