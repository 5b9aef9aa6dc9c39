//! The files that a teacher hands over, loose or in a zip, and the limits on them.

use std::rc::Rc;

use super::paths::{is_clutter, is_read, is_zip, stem, without_ending};
use super::zip::{self, Entry, ZipError};
use crate::job::Meter;
use crate::text::decode;

pub const MAX_FILE_BYTES: u64 = 16 << 20;
pub const MAX_FILES: usize = 20_000;
pub const MAX_ZIP_BYTES: u64 = 256 << 20;

/// Of all the outputs in one zip. They are unpacked one at a time, so this bounds the time and not the memory.
const MAX_UNPACKED_BYTES: u64 = 2 << 30;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("It is larger than the limit of 16 MiB for one file.")]
    TooLarge,
    #[error("It is larger than the limit of 256 MiB for a zip.")]
    ZipTooLarge,
    #[error("It goes over the limit of 256 MiB for files added at one time.")]
    TooMuchAtOnce,
    #[error("There are more files than the limit of 20,000.")]
    TooManyFiles,
    #[error("The zip unpacks to more than the limit of 2 GiB.")]
    TooMuchInZip,
    #[error(transparent)]
    Zip(#[from] ZipError),
    /// In the system's own words.
    #[error("{0}")]
    Unreadable(String),
}

/// Cheap to clone.
#[derive(Clone)]
pub struct ClassFile {
    pub path: Rc<str>,
    contents: Result<Contents, FileError>,
}

#[derive(Clone)]
enum Contents {
    Loose(Rc<[u8]>),
    Packed(Entry),
}

impl ClassFile {
    /// A file that could not be read still has its cell, which says why.
    pub fn new(path: &str, bytes: Result<Vec<u8>, FileError>) -> Self {
        let contents = bytes.and_then(|bytes| match bytes.len() as u64 {
            ..=MAX_FILE_BYTES => Ok(Contents::Loose(bytes.into())),
            _ => Err(FileError::TooLarge),
        });
        Self { path: path.into(), contents }
    }

    pub fn error(&self) -> Option<&FileError> {
        self.contents.as_ref().err()
    }

    pub async fn bytes(&self, meter: &Meter) -> Result<Vec<u8>, FileError> {
        match self.contents.clone()? {
            Contents::Loose(bytes) => Ok(bytes.to_vec()),
            Contents::Packed(entry) => Ok(entry.unpack(meter).await?),
        }
    }

    pub async fn text(&self, meter: &Meter) -> Result<String, FileError> {
        Ok(decode(&self.bytes(meter).await?).into_owned())
    }
}

/// The files of the zip at `path`, as if it were a folder of that name. Students hand in zips of their own, so those
/// in it are opened too, but no deeper.
pub async fn unzip(path: &str, bytes: Vec<u8>, meter: &Meter) -> Result<Vec<ClassFile>, FileError> {
    let mut room = Room { files: MAX_FILES, unpacked: MAX_UNPACKED_BYTES, zips: MAX_ZIP_BYTES };
    let mut files = Vec::new();
    for file in room.list(path, bytes)? {
        if !is_zip(&file.path) {
            files.push(file);
            continue;
        }
        match file.bytes(meter).await.and_then(|bytes| room.list(&file.path, bytes)) {
            Ok(inner) => files.extend(inner),
            Err(error) => files.push(ClassFile { contents: Err(error), ..file }),
        }
    }
    Ok(files)
}

/// What is left of the limits.
struct Room {
    files: usize,
    unpacked: u64,
    /// These stay in memory.
    zips: u64,
}

impl Room {
    fn list(&mut self, path: &str, bytes: Vec<u8>) -> Result<Vec<ClassFile>, FileError> {
        self.zips = self.zips.checked_sub(bytes.len() as u64).ok_or(FileError::ZipTooLarge)?;
        let entries = zip::entries(bytes, self.files + 1)?;
        self.files = self.files.checked_sub(entries.len()).ok_or(FileError::TooManyFiles)?;
        let folder = without_ending(path, "zip").unwrap_or(path);
        let wanted = Vec::from_iter(entries.into_iter().filter(|(name, _)| !is_clutter(name)));
        // A zip of a folder has that folder's name twice.
        let own = format!("{}/", stem(path));
        let repeated = if wanted.iter().all(|(name, _)| name.starts_with(&own)) { own.len() } else { 0 };
        let files = wanted.into_iter().map(|(name, entry)| {
            let contents = self.admit(&name, entry.size()).map(|()| Contents::Packed(entry));
            ClassFile { path: format!("{folder}/{}", &name[repeated..]).into(), contents }
        });
        Ok(files.collect())
    }

    fn admit(&mut self, name: &str, size: u64) -> Result<(), FileError> {
        if size > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        } else if is_read(name) {
            self.unpacked = self.unpacked.checked_sub(size).ok_or(FileError::TooMuchInZip)?;
        }
        Ok(())
    }
}
