//! Many files at once, with their paths: from a folder that is picked, or from whatever is dropped.

use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileList};

use super::bytes;
use super::waiting::called_back;
use crate::app::class::{Handed, Pile};
use crate::class::{FileError, MAX_FILE_BYTES, MAX_FILES, MAX_ZIP_BYTES, is_clutter, is_read, is_zip};

/// Each read is a round trip to another process, so this many are on their way together. No more,
/// because the page waits while it asks for each file's size.
const AT_ONCE: usize = 16;

#[wasm_bindgen]
extern "C" {
    /// `DataTransfer`, a `DataTransferItem` and a `File`, for what only browsers' prefixed names offer.
    type Prefixed;
    #[wasm_bindgen(method, getter)]
    fn items(this: &Prefixed) -> JsValue;
    #[wasm_bindgen(method, js_name = webkitGetAsEntry)]
    fn entry(this: &Prefixed) -> Option<Entry>;
    #[wasm_bindgen(method, js_name = getAsFile)]
    fn as_file(this: &Prefixed) -> Option<File>;
    #[wasm_bindgen(method, getter, js_name = webkitRelativePath)]
    fn relative_path(this: &Prefixed) -> Option<String>;

    /// A `FileSystemEntry` of either kind.
    type Entry;
    #[wasm_bindgen(method, getter, js_name = isDirectory)]
    fn is_folder(this: &Entry) -> bool;
    #[wasm_bindgen(method, getter, js_name = fullPath)]
    fn full_path(this: &Entry) -> String;
    #[wasm_bindgen(method)]
    fn file(this: &Entry, succeed: &Function, fail: &Function);
    #[wasm_bindgen(method, js_name = createReader)]
    fn reader(this: &Entry) -> FolderReader;

    type FolderReader;
    #[wasm_bindgen(method, js_name = readEntries)]
    fn read(this: &FolderReader, succeed: &Function, fail: &Function);
}

enum Item {
    File(File),
    Entry(Entry),
}

impl Item {
    fn path(&self) -> String {
        match self {
            Self::File(file) => {
                let path = file.unchecked_ref::<Prefixed>().relative_path();
                path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name())
            }
            Self::Entry(entry) => entry.full_path().trim_start_matches('/').into(),
        }
    }

    fn file(&self) -> JsFuture {
        match self {
            Self::File(file) => Promise::resolve(&JsValue::from(file)).into(),
            Self::Entry(entry) => called_back(&mut |succeed, fail| entry.file(succeed, fail)),
        }
    }
}

pub struct Selection(Vec<Item>);

impl Selection {
    pub fn picked(list: &FileList) -> Self {
        Self((0..list.length()).filter_map(|index| list.get(index)).map(Item::File).collect())
    }

    /// The browser takes the items back when the event ends.
    pub fn dropped(data: &DataTransfer) -> Self {
        let items = Array::from(&data.unchecked_ref::<Prefixed>().items());
        let items = items.iter().map(JsCast::unchecked_into::<Prefixed>).filter_map(|item| {
            item.entry().filter(Entry::is_folder).map(Item::Entry).or_else(|| item.as_file().map(Item::File))
        });
        Self(items.collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it has neither a folder nor a zip.
    pub fn is_loose(&self) -> bool {
        self.0.iter().all(|item| matches!(item, Item::File(file) if !is_zip(&file.name())))
    }

    pub fn load(self, pile: Pile) -> Handed {
        Box::pin(async move {
            let mut room = MAX_ZIP_BYTES;
            let mut loaded = Vec::new();
            for batch in self.files().await?.chunks(AT_ONCE) {
                let mut reads = Vec::new();
                for (path, file) in Vec::from_iter(batch.iter().map(|(path, item)| (path, item.file()))) {
                    let is_wanted = pile == Pile::Mazes || is_read(path);
                    let read = match file.await {
                        _ if !is_wanted => Ok(None),
                        Ok(file) => begin_read(path, &file.unchecked_into(), &mut room).map(Some),
                        Err(cause) => Err(unreadable(cause)),
                    };
                    reads.push((path, read));
                }
                for (path, read) in reads {
                    let bytes = async {
                        let Some(read) = read? else { return Ok(Vec::new()) };
                        Ok(bytes::from_array(&Uint8Array::new(&read.await.map_err(unreadable)?)).await)
                    };
                    loaded.push((path.clone(), bytes.await));
                }
            }
            Ok(loaded)
        })
    }

    /// With each folder's files in place of it.
    async fn files(mut self) -> Result<Vec<(String, Item)>, FileError> {
        let mut files = Vec::new();
        self.0.reverse();
        while let Some(item) = self.0.pop() {
            let path = item.path();
            match item {
                _ if is_clutter(&path) => {}
                _ if files.len() == MAX_FILES => return Err(FileError::TooManyFiles),
                Item::Entry(folder) if folder.is_folder() => {
                    let inside = entries(&folder).await;
                    let refuse = |_| FileError::Unreadable(format!("The browser could not read {path}."));
                    self.0.extend(inside.map_err(refuse)?.into_iter().rev());
                }
                _ => files.push((path, item)),
            }
        }
        Ok(files)
    }
}

/// Chromium gives a hundred at a time.
async fn entries(folder: &Entry) -> Result<Vec<Item>, JsValue> {
    let reader = folder.reader();
    let mut entries = Vec::new();
    loop {
        let batch: Array =
            called_back(&mut |succeed, fail| reader.read(succeed, fail)).await?.unchecked_into();
        if batch.length() == 0 {
            return Ok(entries);
        }
        entries.extend(batch.iter().map(|entry| Item::Entry(entry.unchecked_into())));
    }
}

fn begin_read(path: &str, file: &File, room: &mut u64) -> Result<JsFuture, FileError> {
    let size = file.size() as u64;
    if size > MAX_FILE_BYTES && !is_zip(path) {
        return Err(FileError::TooLarge);
    }
    *room = room.checked_sub(size).ok_or(FileError::TooMuchAtOnce)?;
    Ok(file.array_buffer().into())
}

fn unreadable(_: JsValue) -> FileError {
    FileError::Unreadable("The browser could not read it.".into())
}
