//! Numbers that stand for a document or for a run of bytes. They are stored, so they never change.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

/// A hash that is long enough to be taken for what it was made from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(pub u64);

impl Fingerprint {
    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self(xxh64(bytes, 0))
    }

    pub fn of(value: &impl Serialize) -> Self {
        Self::of_bytes(&serde_json::to_vec(value).expect("plain data"))
    }
}

/// What a document is stored under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Id(pub u64);

impl Id {
    pub fn of(value: &impl Serialize) -> Self {
        Self(Fingerprint::of(value).0)
    }
}
