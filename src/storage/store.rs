//! The stored documents, in a database that may be slow, blocked, full, or written by another tab.
//!
//! `put` never waits and never fails: a record stays here, listed and loadable, until `flush` has written it.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::rc::Rc;
use std::sync::Arc;

use futures_util::lock::Mutex;
use hashbrown::HashMap;

use super::claims::Claims;
use super::database::{Batch, Database};
use super::entry::Entry;
use super::error::StorageError;
use super::record::Record;
use crate::document::{Bytes, Fingerprint, Id, SaveState, Source};

const ENTRY: &str = "entry:";

/// The keys of a document's entry, details and symbols.
fn keys(Id(id): Id) -> [String; 3] {
    [ENTRY, "details:", "maze:"].map(|part| format!("{part}{id:016x}"))
}

fn file_key(Fingerprint(file): Fingerprint) -> String {
    format!("file:{file:016x}")
}

pub struct Store {
    database: Box<dyn Database>,
    pub(super) tab: Id,
    last_id: Cell<u64>,
    /// The database's entries by key, as last heard.
    stored: RefCell<HashMap<String, Rc<Entry>>>,
    unwritten: RefCell<Vec<Rc<Record>>>,
    pub(super) claims: RefCell<Claims>,
    failure: Cell<Option<StorageError>>,
    /// Held by whatever reads the database to change `stored`, so that none goes by an older answer.
    turn: Mutex<()>,
}

/// A document that was not written, because that would overwrite another tab's work or undo its deletion.
pub struct Conflict {
    pub id: Id,
    pub is_deleted: bool,
}

impl Store {
    /// `seed` is random, so that no two tabs give out the same id.
    pub fn new(database: Box<dyn Database>, seed: u64) -> Self {
        Self {
            database,
            tab: Id(seed),
            last_id: seed.into(),
            stored: RefCell::default(),
            unwritten: RefCell::default(),
            claims: RefCell::default(),
            failure: Cell::default(),
            turn: Mutex::new(()),
        }
    }

    pub fn fresh_id(&self) -> Id {
        self.last_id.set(self.last_id.get().wrapping_add(1));
        Id::of(&self.last_id.get())
    }

    /// Those that are `wanted`, the most recently used first.
    pub fn entries(&self, wanted: &dyn Fn(&Entry) -> bool) -> Vec<Rc<Entry>> {
        let unwritten = self.unwritten.borrow();
        let retired = &self.claims.borrow().retired;
        let is_current = |entry: &&Rc<Entry>| {
            wanted(entry)
                && !retired.contains(&entry.id)
                && unwritten.iter().all(|it| it.entry.id != entry.id)
        };
        let mut entries: Vec<_> = self.stored.borrow().values().filter(is_current).cloned().collect();
        entries.extend(unwritten.iter().filter(|it| wanted(&it.entry)).map(|it| Rc::new(it.entry.clone())));
        entries.sort_unstable_by_key(|entry| (Reverse(entry.used), entry.id.0));
        entries
    }

    pub fn entry(&self, id: Id) -> Option<Rc<Entry>> {
        self.entries(&|entry| entry.id == id).pop()
    }

    pub fn latest(&self) -> Option<Rc<Entry>> {
        self.entries(&|_| true).into_iter().next()
    }

    pub fn unwritten(&self) -> Vec<Rc<Record>> {
        self.unwritten.borrow().clone()
    }

    /// Whether the database holds the symbols that go with this entry.
    pub fn has_cells_of(&self, entry: &Entry) -> bool {
        let [key, ..] = keys(entry.id);
        self.stored.borrow().get(&key).is_some_and(|stored| stored.cells == entry.cells)
    }

    /// Why the last flush failed, if it did.
    pub fn failure(&self) -> Option<StorageError> {
        self.failure.get()
    }

    pub fn needs_flush(&self) -> bool {
        !self.unwritten.borrow().is_empty() || !self.claims.borrow().retired.is_empty()
    }

    /// Reads the entry with this key again, or else all entries. One that cannot be read is left as it is.
    pub async fn refresh(&self, key: Option<String>) -> Result<(), StorageError> {
        let _turn = self.turn.lock().await;
        let prefix = key.unwrap_or(ENTRY.into());
        let keys = self.database.keys(prefix.clone()).await?;
        let values = self.database.get(keys.clone()).await?;
        let mut stored = self.stored.borrow_mut();
        stored.retain(|key, _| !key.starts_with(&prefix));
        let mut result = Ok(());
        for (key, json) in keys.into_iter().zip(values) {
            match json.as_deref().map(Entry::parse) {
                Some(Ok(entry)) => _ = stored.insert(key, Rc::new(entry)),
                Some(Err(error)) => result = Err(error),
                None => {}
            }
        }
        result
    }

    pub async fn load(&self, id: Id) -> Result<Rc<Record>, StorageError> {
        match self.unwritten().into_iter().find(|record| record.entry.id == id) {
            Some(record) => Ok(record),
            None => self.load_written(id).await.map(Rc::new),
        }
    }

    /// How a document was read, without its cells and its file's bytes, which may be large.
    pub async fn load_source(&self, id: Id) -> Option<Source> {
        if let Some(record) = self.unwritten().iter().find(|record| record.entry.id == id) {
            return Record::source_in(&record.details);
        }
        let [_, details, _] = keys(id);
        Record::source_in(&self.database.get(vec![details]).await.ok()?.pop()??)
    }

    pub(super) async fn load_written(&self, id: Id) -> Result<Record, StorageError> {
        let mut parts = self.database.get(keys(id).into()).await?.into_iter();
        let entry = Entry::parse(&parts.next().flatten().ok_or(StorageError::Gone)?)?;
        let mut next = || parts.next().flatten().map(Arc::new).ok_or(StorageError::Damaged);
        Ok(Record { details: next()?, symbols: next()?, file: self.load_file(entry.file).await, entry })
    }

    /// A maze opens without its file, and only cannot be read in another way.
    pub(super) async fn load_file(&self, file: Option<Fingerprint>) -> Option<Bytes> {
        if let Some(record) = self.unwritten().iter().find(|record| record.entry.file == file) {
            return record.file.clone();
        }
        self.database.get(vec![file_key(file?)]).await.ok()?.pop()?.map(Arc::new)
    }

    /// This tab takes up the document from this revision, or from nothing.
    pub fn note_known(&self, id: Id, revision: Option<Fingerprint>) {
        self.claims.borrow_mut().set_known(id, revision);
    }

    pub fn put(&self, record: Rc<Record>) {
        let id = record.entry.id;
        self.claims.borrow_mut().retired.retain(|&other| other != id);
        self.forget_unwritten(id);
        self.unwritten.borrow_mut().push(record);
    }

    /// Deletes a document that another takes the place of, unless some other tab has worked on it.
    pub fn retire(&self, id: Id) {
        self.forget_unwritten(id);
        self.claims.borrow_mut().retired.push(id);
    }

    /// Settles a conflict: this tab's version goes on under the id that is returned.
    pub fn move_to_copy(&self, id: Id) -> Id {
        let copy = self.fresh_id();
        for record in self.unwritten.borrow_mut().iter_mut().filter(|record| record.entry.id == id) {
            let entry = &mut Rc::make_mut(record).entry;
            entry.id = copy;
            if entry.save_state == SaveState::Saved {
                entry.save_state = SaveState::Draft;
            }
        }
        copy
    }

    fn forget_unwritten(&self, id: Id) {
        self.unwritten.borrow_mut().retain(|record| record.entry.id != id);
    }

    /// Writes what it can. What it cannot stays for the next time.
    pub async fn flush(&self) -> (Vec<Conflict>, Option<StorageError>) {
        let _turn = self.turn.lock().await;
        let retired = self.claims.borrow().retired.clone();
        let mut conflicts = Vec::new();
        let mut failure = None;
        for record in self.unwritten() {
            match self.write(&record).await {
                Ok(None) => self.unwritten.borrow_mut().retain(|other| !Rc::ptr_eq(other, &record)),
                Ok(Some(conflict)) => conflicts.push(conflict),
                Err(error) => failure = Some(error),
            }
        }
        let is_safe = failure.is_none() && conflicts.is_empty();
        for id in retired.into_iter().filter(|_| is_safe) {
            let is_wanted = |entry: &Entry| {
                let claims = self.claims.borrow();
                claims.retired.contains(&id) && claims.is_own(entry)
            };
            match self.erase(id, &is_wanted).await {
                Ok(()) => self.claims.borrow_mut().retired.retain(|&other| other != id),
                Err(error) => failure = Some(error),
            }
        }
        self.failure.set(failure);
        (conflicts, failure)
    }

    async fn write(&self, record: &Record) -> Result<Option<Conflict>, StorageError> {
        let entry = &record.entry;
        let [entry_key, details_key, maze_key] = keys(entry.id);
        loop {
            let (json, stored) = self.look_up(&entry_key).await?;
            let known = self.claims.borrow().known(entry.id);
            let is_foreign = match &stored {
                Some(stored) => stored.revision != entry.revision && !self.claims.borrow().is_own(stored),
                None => json.is_some() || known.is_some(),
            };
            if is_foreign {
                // Where only the view has changed here, there is nothing to lose.
                let has_new_work = entry.has_work() && known != Some(entry.revision);
                return Ok(has_new_work.then_some(Conflict { id: entry.id, is_deleted: json.is_none() }));
            }

            let mut changes = vec![
                (entry_key.clone(), Some(Arc::new(entry.to_json()))),
                (details_key.clone(), Some(Arc::clone(&record.details))),
            ];
            if stored.as_ref().is_none_or(|stored| stored.cells != entry.cells) {
                changes.push((maze_key.clone(), Some(Arc::clone(&record.symbols))));
            }
            if let Some(key) = entry.file.filter(|_| record.file.is_some()).map(file_key)
                && self.database.keys(key.clone()).await?.is_empty()
            {
                changes.push((key, record.file.clone()));
            }
            let dropped_file = stored.and_then(|stored| stored.file).filter(|&file| entry.file != Some(file));
            changes.extend(self.release_file(dropped_file, entry.id));

            self.claims.borrow_mut().attempted = Some((entry.id, entry.revision));
            if self.database.write(Batch { guard: (entry_key.clone(), json), changes }).await? {
                self.note_known(entry.id, Some(entry.revision));
                self.stored.borrow_mut().insert(entry_key, Rc::new(entry.clone()));
                return Ok(None);
            }
        }
    }

    /// At the user's word, and at once, since it may be to make room.
    pub async fn delete(&self, id: Id) -> Result<(), StorageError> {
        self.forget_unwritten(id);
        let _turn = self.turn.lock().await;
        self.erase(id, &|_| true).await
    }

    async fn erase(&self, id: Id, is_wanted: &dyn Fn(&Entry) -> bool) -> Result<(), StorageError> {
        let [entry_key, ..] = keys(id);
        while let (json, Some(stored)) = self.look_up(&entry_key).await?
            && is_wanted(&stored)
        {
            let changes =
                keys(id).map(|key| (key, None)).into_iter().chain(self.release_file(stored.file, id));
            self.database
                .write(Batch { guard: (entry_key.clone(), json), changes: changes.collect() })
                .await?;
        }
        Ok(())
    }

    /// The change that deletes a file, if no document but `owner` was read from it.
    fn release_file(&self, file: Option<Fingerprint>, owner: Id) -> Option<(String, Option<Bytes>)> {
        let key = file_key(file?);
        self.entries(&|entry| entry.id != owner && entry.file == file).is_empty().then_some((key, None))
    }

    /// What the database holds under an entry's key now, and the entry if it can be read.
    async fn look_up(&self, key: &str) -> Result<(Option<Vec<u8>>, Option<Rc<Entry>>), StorageError> {
        let json = self.database.get(vec![key.into()]).await?.pop().flatten();
        let entry = json.as_deref().and_then(|json| Entry::parse(json).ok()).map(Rc::new);
        match &entry {
            Some(entry) => self.stored.borrow_mut().insert(key.into(), Rc::clone(entry)),
            None => self.stored.borrow_mut().remove(key),
        };
        Ok((json, entry))
    }

    /// Whether all of that document's work is here already.
    pub fn holds(&self, entry: &Entry) -> bool {
        let is_same = |here: &Entry| {
            let adds_nothing = here.id == entry.id && here.cells == entry.cells && entry.moves.is_none();
            (adds_nothing && here.name == entry.name)
                || (here.revision == entry.revision && here.place == entry.place && entry.has_work())
        };
        !self.entries(&is_same).is_empty()
    }

    /// Puts a record from elsewhere beside what is here, and returns its id, unless it is here already.
    ///
    /// It takes the place of a document that was only opened, but not of the one that is `open` now.
    pub fn import(&self, mut record: Record, open: Option<Id>) -> Option<Id> {
        let entry = &mut record.entry;
        if self.holds(entry) || (open == Some(entry.id) && !entry.has_work()) {
            return None;
        }
        while open == Some(entry.id) || self.entry(entry.id).is_some_and(|here| here.has_work()) {
            entry.id = Id::of(&(entry.id, entry.revision));
        }
        let id = entry.id;
        self.note_known(id, self.entry(id).map(|here| here.revision));
        self.put(Rc::new(record));
        Some(id)
    }
}
