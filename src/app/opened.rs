//! A document that is whole, and ready to be shown.

use crate::document::{Document, Fingerprint};

pub struct Opened {
    pub document: Document,
    /// The stored revision that it goes on from.
    pub revision: Option<Fingerprint>,
}
