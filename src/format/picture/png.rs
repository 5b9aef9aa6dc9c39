//! The chunk in which an exported PNG carries its maze.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::format::error::ReadError;
use crate::format::native;
use crate::maze::Maze;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// By the case of its letters it is optional and private, and an editor that changes the pixels must drop it.
/// A text chunk would outlive the maze that it describes.
pub const PNG_CHUNK: [u8; 4] = *b"maZE";

/// The chunk's data.
pub fn pack(maze: &Maze) -> Vec<u8> {
    // On the few symbols of a large maze, the higher levels take seconds.
    let level = if maze.area() <= 1 << 16 { 6 } else { 1 };
    compress_to_vec_zlib(native::write(maze).as_bytes(), level)
}

/// The chunk's data, or as much of it as the file has. A decoder would add much code only to pass over the pixels.
pub fn packed_text(file: &[u8]) -> Option<&[u8]> {
    let mut rest = file.strip_prefix(SIGNATURE)?;
    loop {
        let (length, after) = rest.split_first_chunk()?;
        let (name, after) = after.split_first_chunk()?;
        let (data, after) = after.split_at(after.len().min(u32::from_be_bytes(*length) as usize));
        if *name == PNG_CHUNK {
            return Some(data);
        }
        rest = after.get(4..)?;
    }
}

/// The stream has a checksum of its own.
pub fn unpack(packed: &[u8], limit: usize) -> Result<String, ReadError> {
    let text = decompress_to_vec_zlib_with_limit(packed, limit).ok();
    text.and_then(|text| String::from_utf8(text).ok()).ok_or_else(|| {
        ReadError::new("The maze saved inside this picture is damaged, or larger than the limit of 64 MiB.")
    })
}
