//! What a tab may overwrite or delete in the database that it shares. It outlives a reload.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use crate::document::{Fingerprint, Id};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Claims {
    /// For each document, the revision that this tab knows to have been stored.
    known: Vec<(Id, Fingerprint)>,
    /// A write whose end was not seen.
    pub attempted: Option<(Id, Fingerprint)>,
    /// To be deleted once all that was put before is safe.
    pub retired: Vec<Id>,
}

impl Claims {
    pub fn known(&self, id: Id) -> Option<Fingerprint> {
        self.known.iter().find(|(other, _)| *other == id).map(|&(_, revision)| revision)
    }

    pub fn set_known(&mut self, id: Id, revision: Option<Fingerprint>) {
        self.known.retain(|(other, _)| *other != id);
        self.known.extend(revision.map(|revision| (id, revision)));
    }

    /// Whether no other tab has worked on the stored document since this one had it.
    pub fn is_own(&self, entry: &Entry) -> bool {
        self.known(entry.id) == Some(entry.revision) || self.attempted == Some((entry.id, entry.revision))
    }
}
