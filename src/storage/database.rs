//! Bytes by key, shared with other tabs, as in IndexedDB.

use futures_util::future::LocalBoxFuture;

use super::error::StorageError;
use crate::document::Bytes;

pub type Reply<'a, T> = LocalBoxFuture<'a, Result<T, StorageError>>;

/// Changes that are made all together or not at all.
pub struct Batch {
    /// They are made only if this key still has this value.
    pub guard: (String, Option<Vec<u8>>),
    /// `None` deletes.
    pub changes: Vec<(String, Option<Bytes>)>,
}

pub trait Database {
    /// The keys that begin with `prefix`.
    fn keys(&self, prefix: String) -> Reply<'_, Vec<String>>;
    /// The values as they were at one moment.
    fn get(&self, keys: Vec<String>) -> Reply<'_, Vec<Option<Vec<u8>>>>;
    /// Returns whether the guard held.
    fn write(&self, batch: Batch) -> Reply<'_, bool>;
}
