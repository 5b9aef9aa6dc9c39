//! What a tab leaves for itself, in `sessionStorage`, to come back as it was after a reload.
//!
//! A page that is closing cannot wait for the database, and another tab may have changed what that holds. So the
//! note names the open document, and as the page closes it gains a copy of that and of all that is unwritten.
//! The tab may never come back, so if anything is unwritten the note also goes to `localStorage`, for the next to start.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::archive::{self, Parts};
use super::claims::Claims;
use super::entry::VERSION;
use super::error::parse_versioned;
use super::preferences::Preferences;
use super::record::Record;
use super::store::Store;
use crate::document::Id;
use crate::job::{Meter, at_once};

/// Larger symbols or files are left to the database.
const MOST_COPIED_BYTES: usize = 1 << 20;
/// No record is added to a note that is longer. Browsers take about 5 MiB.
const FULL_NOTE_BYTES: usize = 1 << 20;
const LEFT: &str = "unwritten:";

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    open: Id,
    claims: Claims,
    #[serde(default)]
    shows_program: bool,
}

fn parts_copied(record: &Record) -> Parts {
    Parts {
        symbols: record.symbols.len() <= MOST_COPIED_BYTES,
        file: record.file.as_ref().is_none_or(|file| file.len() <= MOST_COPIED_BYTES),
    }
}

/// Whether a note can hold the record without the database's help.
pub fn can_hold(record: &Record) -> bool {
    matches!(parts_copied(record), Parts { symbols: true, file: true })
}

pub fn note(open: Id) -> String {
    serde_json::to_string(&Header { version: VERSION, open, claims: Claims::default(), shows_program: false })
        .expect("plain data")
        + "\n"
}

pub fn closing_note(open: &Record, shows_program: bool, store: &Store) -> String {
    let unwritten = store.unwritten();
    let others = unwritten.iter().rev().map(Rc::as_ref).filter(|record| record.entry.id != open.entry.id);
    let mut header = Header {
        version: VERSION,
        open: open.entry.id,
        claims: store.claims.borrow().clone(),
        shows_program,
    };
    let mut records = Vec::new();
    for record in std::iter::once(open).chain(others) {
        if records.len() > FULL_NOTE_BYTES {
            header.claims.retired.clear();
            break;
        }
        at_once(async |meter| archive::write(&mut records, record, parts_copied(record), meter).await);
    }
    serde_json::to_string(&header).expect("plain data") + "\n" + &String::from_utf8_lossy(&records)
}

pub fn shows_program(note: &str) -> bool {
    let header = archive::lines(note.as_bytes()).next().map(|line| parse_versioned(line, VERSION));
    matches!(header, Some(Ok(Header { shows_program: true, .. })))
}

/// Puts the note's records in the store, and returns the id of the one that was open.
pub async fn read(note: &str, store: &Store, meter: &Meter) -> Option<Id> {
    let mut lines = archive::lines(note.as_bytes());
    let header: Header = parse_versioned(lines.next()?, VERSION).ok()?;
    store.claims.replace(header.claims);
    while let Some(record) = archive::read(&mut lines, store, meter).await {
        match record {
            Ok(record) => store.put(Rc::new(record)),
            // It may be the one that was to take the others' place.
            Err(_) => store.claims.borrow_mut().retired.clear(),
        }
    }
    Some(header.open)
}

/// `None` takes the note back, for a page that was only asleep.
pub fn leave_for_any_tab(note: Option<&str>, store: &Store, shared: &Preferences) {
    let key = format!("{LEFT}{:016x}", store.tab.0);
    match note.filter(|_| !store.unwritten().is_empty()) {
        Some(note) => _ = shared.set_text(&key, note),
        None => shared.remove(&key),
    }
}

/// Writes what closed tabs had no time to.
pub async fn finish_for_closed_tabs(own_note: &str, store: &Store, shared: &Preferences, meter: &Meter) {
    for key in shared.keys().into_iter().filter(|key| key.starts_with(LEFT)) {
        if let Some(note) = shared.text(&key).filter(|note| note != own_note) {
            if read(&note, store, meter).await.is_none() {
                continue;
            }
            for conflict in store.flush().await.0 {
                store.move_to_copy(conflict.id);
            }
        }
        shared.remove(&key);
    }
}
