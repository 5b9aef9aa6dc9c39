//! A picture's size, from its first bytes.

use crate::format::ReadError;

/// Room for the largest maze at a pixel a cell, with a margin. Decoded, that is 100 MB.
const MAX_PIXELS: u64 = 25_000_000;
/// The longest side that every browser's canvas takes.
const MAX_SIDE: u32 = 16_384;

/// The width and height of a PNG, GIF, BMP or JPEG file, or `None` for any other file.
pub fn picture_size(bytes: &[u8]) -> Option<Result<(u32, u32), ReadError>> {
    let size = match bytes {
        [0x89, b'P', b'N', b'G', ..] => big_endian(bytes, 16, 4).zip(big_endian(bytes, 20, 4)),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => {
            little_endian(bytes, 6, 2).zip(little_endian(bytes, 8, 2))
        }
        [0xff, 0xd8, 0xff, ..] => jpeg(bytes),
        // Text can begin with "BM" too, so the length of the second header must be a known one.
        [b'B', b'M', ..] => match little_endian(bytes, 14, 4)? {
            12 => little_endian(bytes, 18, 2).zip(little_endian(bytes, 20, 2)),
            16..=124 => {
                let side = |at| Some(little_endian(bytes, at, 4)?.cast_signed().unsigned_abs());
                side(18).zip(side(22))
            }
            _ => return None,
        },
        _ => return None,
    };
    let size = size.ok_or_else(|| ReadError::new("The picture is damaged: its header gives no size."));
    Some(size.and_then(|(width, height)| check(width, height)))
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

/// Walks the segments up to the frame header, past any thumbnail with a frame of its own.
fn jpeg(bytes: &[u8]) -> Option<(u32, u32)> {
    let mut at = 2;
    loop {
        at += match *bytes.get(at..at + 2)? {
            [0xff, 0xff] => 1,
            [0xff, 0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb | 0xcd..=0xcf] => {
                return big_endian(bytes, at + 7, 2).zip(big_endian(bytes, at + 5, 2));
            }
            [0xff, _] => 2 + big_endian(bytes, at + 2, 2)? as usize,
            _ => return None,
        };
    }
}

fn big_endian(bytes: &[u8], at: usize, length: usize) -> Option<u32> {
    Some(bytes.get(at..at + length)?.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)))
}

fn little_endian(bytes: &[u8], at: usize, length: usize) -> Option<u32> {
    Some(big_endian(bytes, at, length)?.swap_bytes() >> (32 - 8 * length))
}
