//! Who opens a picture's file: the reader if it carries its maze, and otherwise the browser.

use super::header::picture_size;
use super::{png, svg};
use crate::format::doubt::Doubt;
use crate::format::error::ReadError;
use crate::format::native;
use crate::maze::Maze;

/// A browser draws an SVG only on the page, and in one go.
const MAX_SVG_BYTES: usize = 2 << 20;

/// How the browser is to turn a file into pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoder {
    Bitmap,
    Svg,
}

/// `None` for a file that `read` opens or refuses by itself, which includes a picture past the limits.
pub fn picture_decoder(file: &[u8]) -> Option<Decoder> {
    if let Some(size) = picture_size(file) {
        return (size.is_ok() && png::packed_text(file).is_none()).then_some(Decoder::Bitmap);
    }
    (file.len() <= MAX_SVG_BYTES && svg::is_svg(file) && svg::carried_text(file).is_none())
        .then_some(Decoder::Svg)
}

/// The maze that one of our exports carries, in at most `limit` bytes of text. Any other picture is an error,
/// and any other file `None`.
pub fn carried_maze(file: &[u8], limit: usize) -> Option<Result<(Maze, Option<Doubt>), ReadError>> {
    let needs_browser = || ReadError::new("This file is a picture, which only the page can open.");
    let carried = if let Some(packed) = png::packed_text(file) {
        png::unpack(packed, limit).map(|text| (text, true))
    } else if let Some(size) = picture_size(file) {
        size.and_then(|_| Err(needs_browser()))
    } else if svg::is_svg(file) {
        svg::carried_text(file).ok_or_else(|| match file.len() {
            ..=MAX_SVG_BYTES => needs_browser(),
            _ => {
                ReadError::new("The SVG is larger than the limit of 2 MiB. Save it as a PNG, and open that.")
            }
        })
    } else {
        return None;
    };
    Some(carried.and_then(|(text, is_unchanged)| match native::read(&text) {
        Ok(maze) => Ok((maze, (!is_unchanged).then_some(Doubt::ChangedDrawing))),
        Err(error) => {
            Err(ReadError::new(format!("The maze saved inside this picture cannot be read. {error}")))
        }
    }))
}
