//! A picture's size, from its first bytes.

use imagesize::{Compression, ImageType};

use crate::format::error::ReadError;

/// Room for the largest maze at a pixel a cell, with a margin. Decoded, that is 100 MB.
const MAX_PIXELS: u64 = 25_000_000;
/// The longest side that every browser's canvas takes.
const MAX_SIDE: u32 = 16_384;

/// The width and height of a picture made of pixels, or `None` for any other file.
pub fn picture_size(bytes: &[u8]) -> Option<Result<(u32, u32), ReadError>> {
    let kind = imagesize::image_type(bytes).ok()?;
    let is_bmp = kind == ImageType::Bmp;
    // Text can begin with "BM" or "GIF8" too, but goes on without control codes.
    let is_text =
        bytes.iter().take(1024).all(|&byte| byte >= b'\t') || is_bmp && bytes.get(15..18)? != [0; 3];
    // Films come in the same container as AVIF.
    if is_text || kind == ImageType::Heif(Compression::Unknown) {
        return None;
    }
    let Ok(size) = imagesize::blob_size(bytes) else {
        return Some(Err(ReadError::new("The picture is damaged: its header gives no size.")));
    };
    Some(match size.width as u32 {
        // OS/2's short header has both sides where later ones have the width.
        both if is_bmp && bytes[14] == 12 => check(both & 0xffff, both >> 16),
        // The height is negative if the rows run from the top.
        width if is_bmp => check(width, (size.height as i32).unsigned_abs()),
        width => check(width, size.height as u32),
    })
}

pub fn check(width: u32, height: u32) -> Result<(u32, u32), ReadError> {
    if width == 0 || height == 0 {
        return Err(ReadError::new("The picture is empty."));
    }
    if u64::from(width) * u64::from(height) > MAX_PIXELS || width.max(height) > MAX_SIDE {
        return Err(ReadError::new(format!(
            "The picture has {width}×{height} pixels. The limit is 25,000,000 pixels, and 16,384 a side."
        )));
    }
    Ok((width, height))
}
