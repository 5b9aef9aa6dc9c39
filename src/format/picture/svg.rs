//! Knowing an SVG, and the element in which an exported one carries its maze.

use quick_xml::Reader;
use quick_xml::escape::{partial_escape, unescape};
use quick_xml::events::{BytesStart, Event};

use crate::format::native;
use crate::maze::Maze;

/// Room for a licence and a document type before the first element.
const HEAD_BYTES: usize = 64 << 10;
const ID: &str = "maze-escape";
const END: &str = "</svg>";

pub fn is_svg(file: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&file[..file.len().min(HEAD_BYTES)]);
    let mut reader = Reader::from_str(&head);
    loop {
        match reader.read_event() {
            Ok(Event::Start(root) | Event::Empty(root)) => return root.local_name().as_ref() == "svg",
            Ok(Event::Decl(_) | Event::DocType(_) | Event::Comment(_) | Event::PI(_)) => {}
            Ok(Event::Text(text)) if text.trim().is_empty() => {}
            _ => return false,
        }
    }
}

/// Adds the maze to a whole SVG. Editors keep metadata, so a checksum shows whether the drawing is still its own.
pub fn svg_with_maze(mut svg: String, maze: &Maze) -> String {
    svg.truncate(svg.strip_suffix(END).unwrap_or(&svg).len());
    let checksum = crc32fast::hash(svg.as_bytes());
    // XML has no way to write these two.
    let text = partial_escape(native::write(maze).replace(['\u{fffe}', '\u{ffff}'], ""));
    svg + &format!(r#"<metadata id="{ID}" data-drawing="{checksum}">{text}</metadata>{END}"#)
}

/// The maze's text, and whether the drawing is as it was exported.
pub fn carried_text(file: &[u8]) -> Option<(String, bool)> {
    let file = str::from_utf8(file).ok()?.trim_start_matches('\u{feff}');
    let mut reader = Reader::from_str(file);
    let attribute = |tag: &BytesStart, name| Some(tag.try_get_attribute(name).ok()??.value.into_owned());
    loop {
        let before = file.get(..reader.buffer_position() as usize)?;
        match reader.read_event().ok()? {
            Event::Start(tag)
                if tag.name().0 == "metadata" && attribute(&tag, "id").as_deref() == Some(ID) =>
            {
                let content = reader.read_text(tag.name()).ok()?;
                // An editor may add elements of its own after the text.
                let text = unescape(content.split('<').next()?).ok()?.into_owned();
                let after = file.get(reader.buffer_position() as usize..)?;
                let checksum = crc32fast::hash(before.as_bytes()).to_string();
                return Some((
                    text,
                    after.trim() == END && attribute(&tag, "data-drawing") == Some(checksum),
                ));
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}
