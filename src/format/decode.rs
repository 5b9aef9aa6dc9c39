//! Bytes to text, and text to lines.

use std::borrow::Cow;

use super::ReadError;

/// UTF-8, UTF-16 or Latin-1, without a byte-order mark or DOS's end-of-file mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            let end = bytes.iter().rposition(|byte| !matches!(byte, 0 | 0x1a)).map_or(0, |last| last + 1);
            refuse_binary(&bytes[..end])?;
            return Ok(str::from_utf8(&bytes[..end]).map_or_else(|_| latin1(&bytes[..end]).into(), Cow::from));
        }
    };
    refuse_binary(text.as_bytes())?;
    Ok(text.into())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    let mut text = String::with_capacity(bytes.len() / 2);
    text.extend(char::decode_utf16(units).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)));
    text
}

/// A few stray bytes, as from a title pasted into a UTF-8 file, leave the rest UTF-8.
fn latin1(bytes: &[u8]) -> String {
    let stray: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let mut text = String::with_capacity(bytes.len() + high);
    if stray < high / 8 {
        for chunk in bytes.utf8_chunks() {
            text += chunk.valid();
            text.extend(chunk.invalid().iter().copied().map(char::from));
        }
    } else {
        text.extend(bytes.iter().copied().map(char::from));
    }
    text
}

fn refuse_binary(bytes: &[u8]) -> Result<(), ReadError> {
    let is_control = |byte: u8| (byte < b' ') & !matches!(byte, b'\t' | b'\n' | 0x0c | b'\r');
    // A fold, unlike `any`, vectorises.
    if !bytes.iter().fold(false, |found, &byte| found | is_control(byte)) {
        return Ok(());
    }
    let at = bytes.iter().position(|&byte| is_control(byte)).unwrap_or(0);
    let cause = format!("this is not a text file: it holds the control code {}.", bytes[at]);
    Err(ReadError::after(&bytes[..at], cause))
}

/// The lines that are not empty, whether they end in LF, CRLF or CR.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let start = text.bytes().position(|byte| !matches!(byte, b'\n' | b'\r'))?;
        let end =
            memchr::memchr2(b'\n', b'\r', &text.as_bytes()[start..]).map_or(text.len(), |end| start + end);
        let line = &text[start..end];
        text = &text[end..];
        Some(line)
    })
}

pub fn count_line_ends(bytes: &[u8]) -> usize {
    let lone_return = |pair: &[u8]| pair[0] == b'\r' && pair[1] != b'\n';
    let feeds = bytes.iter().filter(|&&byte| byte == b'\n').count();
    feeds + bytes.windows(2).filter(|pair| lone_return(pair)).count() + usize::from(bytes.ends_with(b"\r"))
}

/// Where `piece`, a slice of `text`, begins.
pub fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
}

/// What lies between two slices of `text`.
pub fn between<'a>(text: &'a str, earlier: &str, later: &str) -> &'a str {
    &text[offset(text, earlier) + earlier.len()..offset(text, later)]
}

/// The beginning of `text`, of at most `bytes` bytes.
pub fn head(text: &str, bytes: usize) -> &str {
    (0..=bytes).rev().find_map(|end| text.get(..end.min(text.len()))).unwrap_or_default()
}

/// The end of `text`, of at most `bytes` bytes.
pub fn tail(text: &str, bytes: usize) -> &str {
    (text.len().saturating_sub(bytes)..).find_map(|start| text.get(start..)).unwrap_or_default()
}
