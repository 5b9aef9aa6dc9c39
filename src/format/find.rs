//! Finding the mazes in a text: each finder offers blocks, and those of the best are the file's mazes.

use super::block::{Block, Blocks, MAX_MAZES};
use super::dialect::Dialect;
use super::error::ReadError;
use super::evidence::{Evidence, Offer, Shape};
use super::{foreign, room_records, rows, sokoban, source};

const NO_MAZE: &str = "there is no maze here: no rows of cells and no array.";

type Finder = fn(&str) -> Result<Blocks, ReadError>;

/// The text's mazes in order: at least one.
pub fn find(text: &str, dialect: Option<Dialect>) -> Result<Vec<Block>, ReadError> {
    let finders: &[Finder] = match dialect {
        Some(Dialect::Array) => &[source::find],
        _ => &[sokoban::find_in_xml, sokoban::find, room_records::find, source::find, |text| {
            Ok(rows::find(text))
        }],
    };
    let unbeatable = Offer::new((), [Evidence::Shape(Shape::Full), Evidence::WellFormed]).score();
    let mut best = Blocks::default();
    for finder in finders {
        if best.score() < Some(unbeatable) {
            let blocks = finder(text)?;
            best = if blocks.score() > best.score() { blocks } else { best };
        }
    }
    if dialect.is_none() && best.score() < Some(unbeatable) {
        foreign::refuse_text(text, best.shape() == Some(Shape::Full))?;
        // More speaks against it than for it, as for the table of moves in a solver that loads its maze.
        best = if best.score() < Some(0) { Blocks::default() } else { best };
    }
    let blocks = best.into_list();
    match (blocks.len(), dialect) {
        (0, _) if text.trim().is_empty() => Err(ReadError::new("The file is empty.")),
        (0, Some(dialect)) => Err(dialect.refusal()),
        (0, None) => Err(ReadError::within(text, text.trim_start(), NO_MAZE)),
        (1..=MAX_MAZES, _) => Ok(blocks),
        _ => Err(ReadError::new("The file holds more than the limit of 100,000 mazes.")),
    }
}
