//! Everything that the user has stored, as one file: a header line, and an archive of the documents.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::archive::{self, Parts};
use super::entry::{Entry, VERSION};
use super::error::{StorageError, parse_versioned};
use super::preferences::Settings;
use super::program::StoredProgram;
use super::record::Record;
use super::store::Store;
use crate::document::{Id, SaveState};
use crate::job::Meter;

pub const MAX_BYTES: usize = 512 << 20;
const FORMAT: &str = "maze-escape backup";

#[derive(Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u32,
    documents: usize,
    pub settings: Settings,
    /// The best scores, by the names that `Preferences::bests` gives.
    pub solved: BTreeMap<String, usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub program: Option<Box<StoredProgram>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("That file is not a backup of Maze Escape. To open a maze, use “Open maze file”.")]
    NotABackup,
    #[error("That backup is from a newer version of Maze Escape. Reload the page to update it.")]
    Newer,
    #[error("That backup is damaged: its first line cannot be read.")]
    Damaged,
    #[error("A backup holds up to 512 MiB. Save the largest mazes as files, and delete them here.")]
    TooLarge,
}

/// What became of the documents.
#[derive(Default)]
pub struct Summary {
    pub copied: usize,
    /// Those that were here already.
    pub present: usize,
    /// Those that were damaged, or cut off.
    pub lost: usize,
    /// Why the database could not be listed, or written to.
    pub error: Option<StorageError>,
}

pub fn is_backup(file: &[u8]) -> bool {
    let beginning = format!(r#"{{"format":"{FORMAT}""#);
    without_mark(file).starts_with(beginning.as_bytes())
}

fn without_mark(file: &[u8]) -> &[u8] {
    file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file)
}

pub async fn write(
    store: &Store,
    settings: Settings,
    solved: BTreeMap<String, usize>,
    program: Option<Box<StoredProgram>>,
    meter: &Meter,
) -> Result<(Vec<u8>, Summary), BackupError> {
    let mut summary = Summary { error: store.refresh(None).await.err(), ..Summary::default() };
    let entries = store.entries(&|_| true);
    let header = Header {
        format: FORMAT.into(),
        version: VERSION,
        documents: entries.len(),
        settings,
        solved,
        program,
    };
    let mut text = serde_json::to_vec(&header).expect("plain data");
    text.push(b'\n');
    let mut files = Vec::new();
    for entry in entries {
        let Ok(record) = store.load(entry.id).await else {
            summary.lost += 1;
            continue;
        };
        archive::write(
            &mut text,
            &record,
            Parts { symbols: true, file: !files.contains(&entry.file) },
            meter,
        )
        .await;
        files.extend(record.file.as_ref().map(|_| entry.file));
        summary.copied += 1;
        if text.len() > MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
    }
    Ok((text, summary))
}

/// Adds the backup's documents to the store. Nothing that is there is lost, and a second time adds nothing.
pub async fn restore(
    file: &[u8],
    store: &Store,
    open: Option<Id>,
    meter: &Meter,
) -> Result<(Header, Summary), BackupError> {
    if !is_backup(file) {
        return Err(BackupError::NotABackup);
    }
    let mut lines = archive::lines(without_mark(file));
    let header: Header = parse_versioned(lines.next().unwrap_or_default(), VERSION).map_err(|error| {
        if error == StorageError::Newer { BackupError::Newer } else { BackupError::Damaged }
    })?;
    _ = store.refresh(None).await;
    let mut summary = Summary::default();
    while let Some(record) = archive::read(&mut lines, store, meter).await {
        let Ok(record) = record else { continue };
        let Ok(mut document) = record.to_document(meter).await else { continue };
        // Made afresh, so that its entry says nothing that was not checked.
        let mut checked = Record::of(&document);
        let is_namesake = |entry: &Entry| entry.save_state == SaveState::Saved && entry.name == document.name;
        if is_namesake(&checked.entry)
            && !store.entries(&is_namesake).is_empty()
            && !store.holds(&checked.entry)
        {
            document.name += " (restored)";
            checked = Record::of(&document);
        }
        checked.entry.used = checked.entry.used.min(record.entry.used);
        match store.import(checked, open) {
            Some(_) => summary.copied += 1,
            None => summary.present += 1,
        }
        // One at a time, so that they are not all in memory at once.
        if summary.error.is_none() {
            summary.error = store.flush().await.1;
        }
    }
    summary.lost = header.documents.saturating_sub(summary.copied + summary.present);
    Ok((header, summary))
}
