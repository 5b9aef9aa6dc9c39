//! The zip format: listing an archive, unpacking one entry, and writing one.

use std::io::Write;
use std::rc::Rc;

use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipArchiveWriter, ZipSliceArchive};

use crate::job::Meter;
use crate::text::decode;

const PIECE_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ZipError {
    #[error("It is not a zip, or it is cut short.")]
    NotZip,
    #[error("This file in the zip is damaged.")]
    Damaged,
    #[error("It is locked with a password.")]
    Encrypted,
    #[error("It is compressed with a method other than Deflate. Unzip it, and use the folder instead.")]
    Method,
}

/// A file that is still packed.
#[derive(Clone)]
pub struct Entry {
    archive: Rc<ZipSliceArchive<Vec<u8>>>,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
    crc: u32,
}

/// The first `limit` files, with their paths.
pub fn entries(bytes: Vec<u8>, limit: usize) -> Result<Vec<(String, Entry)>, ZipError> {
    let archive = Rc::new(ZipArchive::from_slice(bytes).or(Err(ZipError::NotZip))?);
    let mut entries = Vec::new();
    for record in archive.entries() {
        let record = record.or(Err(ZipError::NotZip))?;
        if entries.len() == limit {
            break;
        } else if record.is_dir() {
            continue;
        }
        // Older tools write names in their system's encoding, and do not say which.
        let name = record.file_path().as_bytes();
        let path = str::from_utf8(name).map_or_else(|_| decode(name).into_owned(), String::from);
        let entry = Entry {
            archive: archive.clone(),
            place: record.wayfinder(),
            method: record.compression_method(),
            is_encrypted: record.flags().is_encrypted(),
            crc: record.crc32(),
        };
        entries.push((path, entry));
    }
    Ok(entries)
}

impl Entry {
    /// As the zip states it. `unpack` stops if that is a lie.
    pub fn size(&self) -> u64 {
        self.place.uncompressed_size_hint()
    }

    pub async fn unpack(&self, meter: &Meter) -> Result<Vec<u8>, ZipError> {
        let packed = self.archive.get_entry(self.place).or(Err(ZipError::Damaged))?.data();
        let bytes = match self.method {
            _ if self.is_encrypted => return Err(ZipError::Encrypted),
            CompressionMethod::STORE if packed.len() as u64 == self.size() => packed.to_vec(),
            CompressionMethod::STORE => return Err(ZipError::Damaged),
            CompressionMethod::DEFLATE => inflated(packed, self.size(), meter).await?,
            _ => return Err(ZipError::Method),
        };
        if crc32fast::hash(&bytes) == self.crc { Ok(bytes) } else { Err(ZipError::Damaged) }
    }
}

async fn inflated(mut packed: &[u8], size: u64, meter: &Meter) -> Result<Vec<u8>, ZipError> {
    let mut state = InflateState::new_boxed(DataFormat::Raw);
    let mut piece = vec![0; PIECE_BYTES];
    let mut bytes = Vec::new();
    loop {
        let step = inflate(&mut state, &packed[..packed.len().min(PIECE_BYTES)], &mut piece, MZFlush::None);
        packed = &packed[step.bytes_consumed..];
        bytes.extend(&piece[..step.bytes_written]);
        let has_moved = step.bytes_consumed + step.bytes_written > 0;
        match step.status {
            Ok(MZStatus::StreamEnd) if bytes.len() as u64 == size => return Ok(bytes),
            Ok(MZStatus::Ok) if has_moved && bytes.len() as u64 <= size => meter.spend(PIECE_BYTES / 8).await,
            _ => return Err(ZipError::Damaged),
        }
    }
}

/// The files are stored as they are: these are small.
pub fn write(files: &[(String, String)]) -> Vec<u8> {
    let written = || -> Result<Vec<u8>, rawzip::Error> {
        let mut archive = ZipArchiveWriter::new(Vec::new());
        for (path, text) in files {
            let (mut entry, config) = archive.new_file(path.as_str()).start()?;
            let mut writer = config.wrap(&mut entry);
            writer.write_all(text.as_bytes())?;
            let (_, descriptor) = writer.finish()?;
            entry.finish(descriptor)?;
        }
        archive.finish()
    };
    written().ok().unwrap_or_else(|| unreachable!("writing to memory does not fail"))
}
