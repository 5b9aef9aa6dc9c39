//! Records as lines of text, four to a record: its entry, its details, its packed symbols and its packed file.

use std::sync::Arc;

use super::entry::Entry;
use super::error::StorageError;
use super::packing::{pack, unpack};
use super::record::Record;
use super::store::Store;
use crate::document::Bytes;

use crate::format::MAX_FILE_BYTES;
use crate::job::Meter;

/// The lines of an archive. An editor may have changed their ends.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    memchr::memchr_iter(b'\n', text)
        .map(move |end| text[std::mem::replace(&mut start, end + 1)..end].trim_ascii())
}

/// Which of a record's large parts to write. One that is left out becomes an empty line.
#[derive(Clone, Copy)]
pub struct Parts {
    pub symbols: bool,
    pub file: bool,
}

pub async fn write(text: &mut Vec<u8>, record: &Record, parts: Parts, meter: &Meter) {
    let mut add = |line: &[u8]| {
        text.extend_from_slice(line);
        text.push(b'\n');
    };
    add(&record.entry.to_json());
    add(&record.details);
    for part in [parts.symbols.then_some(&record.symbols), record.file.as_ref().filter(|_| parts.file)] {
        match part {
            Some(bytes) => add(pack(bytes, usize::MAX, meter).await.unwrap_or_default().as_bytes()),
            None => add(b""),
        }
    }
}

/// The next record. What was left out of it comes from `store`.
pub async fn read(
    lines: &mut dyn Iterator<Item = &[u8]>,
    store: &Store,
    meter: &Meter,
) -> Option<Result<Record, StorageError>> {
    let [entry, details, symbols, file] = [lines.next()?, lines.next()?, lines.next()?, lines.next()?];
    let unpacked = async |line| -> Result<Bytes, _> {
        unpack(line, MAX_FILE_BYTES, meter).await.map(Arc::new).or(Err(StorageError::Damaged))
    };
    let record = async {
        let entry = Entry::parse(entry)?;
        let symbols = match symbols {
            [] => {
                let written = store.load_written(entry.id).await?;
                Some(written.symbols)
                    .filter(|_| written.entry.cells == entry.cells)
                    .ok_or(StorageError::Gone)?
            }
            line => unpacked(line).await?,
        };
        let file =
            if file.is_empty() { store.load_file(entry.file).await } else { Some(unpacked(file).await?) };
        Ok(Record { entry, details: Arc::new(details.into()), symbols, file })
    };
    Some(record.await)
}
