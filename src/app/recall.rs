//! Reading a file as the user last had it read. A correction changes the cells, and with them the document's id,
//! so it is found by the file's fingerprint and the maze's index.

use crate::document::{Document, File, Fingerprint, ReadFile, Refusal};
use crate::job::Meter;
use crate::storage::Store;

/// The first maze of a file that has just been given. A forced dialect holds whichever maze it was forced on.
pub(super) async fn read_first(
    mut file: File,
    read: ReadFile,
    store: &Store,
    meter: &Meter,
) -> Result<Document, Refusal> {
    let fingerprint = Fingerprint::of_bytes(&file.bytes);
    let plain = file.clone();
    if let Some(latest) = store.entries(&|entry| entry.file == Some(fingerprint)).first() {
        file.options.dialect = store.load_source(latest.id).await.and_then(|it| it.file.options.dialect);
    }
    let is_forced = file.overrules_reader();
    match read_maze(file, fingerprint, read, store, meter).await {
        Err(_) if is_forced => read(plain, meter.clone()).await.map(Document::of_file),
        result => result,
    }
}

/// The maze at `file`'s index, with the corrections of its latest reading in `file`'s dialect.
pub(super) async fn read_maze(
    file: File,
    fingerprint: Fingerprint,
    read: ReadFile,
    store: &Store,
    meter: &Meter,
) -> Result<Document, Refusal> {
    // A later release may refuse what an earlier one stored, and that must not lock the file.
    if let Some(corrected) = corrected(&file, fingerprint, store).await
        && let Ok(maze) = read(corrected, meter.clone()).await
    {
        return Ok(Document::of_file(maze));
    }
    read(file, meter.clone()).await.map(Document::of_file)
}

async fn corrected(file: &File, fingerprint: Fingerprint, store: &Store) -> Option<File> {
    for entry in store.entries(&|entry| entry.is_reading_of(fingerprint, file.options.index)) {
        if let Some(source) = store.load_source(entry.id).await
            && source.file.options.dialect == file.options.dialect
        {
            let is_corrected = source.is_corrected();
            let File { options, confirmed, .. } = source.file;
            return is_corrected.then(|| File { options, confirmed, ..file.clone() });
        }
    }
    None
}
