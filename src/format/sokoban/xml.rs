//! Collections in XML, as `.slc` files are: a `Level` element for each level, and an `L` for each row.

use std::ops::Range;

use quick_xml::events::Event;
use quick_xml::{Reader, XmlVersion};

use super::run_lengths;
use crate::format::block::{Block, Blocks, Body};
use crate::format::error::ReadError;
use crate::format::evidence::{Evidence, Offer, Shape};
use crate::text::head;

fn damaged(text: &str, at: u64, error: quick_xml::Error) -> ReadError {
    let cause = format!("the XML is damaged: {}.", head(&error.to_string(), 120));
    ReadError::within(text, text.get(at as usize..).unwrap_or(text), cause)
}

pub fn find(text: &str) -> Result<Blocks, ReadError> {
    let mut blocks = Blocks::default();
    if !text.trim_start().starts_with('<') || !text.contains("<L>") {
        return Ok(blocks);
    }
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event().map_err(|error| damaged(text, reader.error_position(), error))? {
            Event::Start(tag) if tag.local_name().as_ref() == "Level" => {
                let start = reader.buffer_position();
                let span = reader.read_to_end(tag.name()).map_err(|error| damaged(text, start, error))?;
                let id = tag.try_get_attribute("Id").ok().flatten();
                let title =
                    id.and_then(|id| Some(id.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned()));
                let block = Block::new(span.start as usize..span.end as usize, split);
                let block = Block { title: Some(title.unwrap_or_default()), ..block };
                blocks.offer(Offer::new(block, [Evidence::Shape(Shape::Full), Evidence::WellFormed]));
            }
            Event::Eof => return Ok(blocks),
            _ => {}
        }
    }
}

fn split(text: &str, span: Range<usize>) -> Result<Body<'_>, ReadError> {
    let damaged = |error| damaged(text, span.start as u64, error);
    let mut reader = Reader::from_str(&text[span.clone()]);
    let mut rows = Vec::new();
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) if tag.local_name().as_ref() == "L" => {
                let row = reader.read_text(tag.name()).map_err(damaged)?;
                let row = quick_xml::escape::unescape(&row).map_err(|error| damaged(error.into()))?;
                run_lengths::expand(&row, &mut rows)?;
            }
            Event::Eof => return Ok(Body::Text(String::from_utf8_lossy(&rows).into())),
            _ => {}
        }
    }
}
