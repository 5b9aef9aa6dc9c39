//! What a tab leaves for itself, in `sessionStorage`, to come back as it was after a reload.
//!
//! A page that is closing cannot wait for the database, and another tab may have changed what that holds. So the
//! note names the open document, and as the page closes it gains a copy of that and of all that is unwritten.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::archive;
use super::entry::VERSION;
use super::error::parse_versioned;
use super::record::Record;
use super::store::{Intent, Store};
use crate::document::{Bytes, Id};
use crate::job::{Meter, at_once};

/// Larger symbols or files are left to the database.
const MOST_COPIED_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    open: Id,
    intent: Intent,
}

fn parts_copied(record: &Record) -> [bool; 2] {
    let fits = |bytes: &Bytes| bytes.len() <= MOST_COPIED_BYTES;
    [fits(&record.symbols), record.file.as_ref().is_none_or(fits)]
}

/// Whether a note can hold the record without the database's help.
pub fn can_hold(record: &Record) -> bool {
    parts_copied(record) == [true; 2]
}

pub fn note(open: Id) -> String {
    serde_json::to_string(&Header { version: VERSION, open, intent: Intent::default() }).expect("plain data")
        + "\n"
}

pub fn closing_note(open: &Record, store: &Store) -> String {
    let header = Header { version: VERSION, open: open.entry.id, intent: store.intent.borrow().clone() };
    let mut text = serde_json::to_vec(&header).expect("plain data");
    text.push(b'\n');
    let unwritten = store.unwritten();
    let others = unwritten.iter().map(Rc::as_ref).filter(|record| record.entry.id != open.entry.id);
    for record in others.chain([open]) {
        at_once(async |meter| archive::write(&mut text, record, parts_copied(record), meter).await);
    }
    String::from_utf8(text).unwrap_or_default()
}

/// Puts the note's records in the store, and returns the id of the one that was open.
pub async fn read(note: &str, store: &Store, meter: &Meter) -> Option<Id> {
    let mut lines = archive::lines(note.as_bytes());
    let header: Header = parse_versioned(lines.next()?, VERSION).ok()?;
    store.intent.replace(header.intent);
    while let Some(record) = archive::read(&mut lines, store, meter).await {
        if let Ok(record) = record {
            store.put(Rc::new(record));
        }
    }
    Some(header.open)
}
