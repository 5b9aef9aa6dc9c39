//! Finding the mazes in a text.

mod lexer;
mod line;
mod rows;
mod source;

use std::ops::Range;

pub use lexer::first_string;
pub use line::{is_ruler, numbers};

use super::ReadError;
use super::grid::Grid;
use crate::format::doubt::Doubt;

/// More than any published collection has.
const MAX_MAZES: usize = 100_000;

/// Where one maze stands in the text, and how to split it into cells.
pub struct Block {
    pub span: Range<usize>,
    split: fn(&str, Range<usize>) -> Result<Grid, ReadError>,
    doubt: Option<Doubt>,
    /// Whether it stands in source code, where the lines around it are neither a title nor a header.
    pub in_source: bool,
}

impl Block {
    pub fn grid(&self, text: &str) -> Result<Grid, ReadError> {
        let mut grid = (self.split)(text, self.span.clone())?;
        grid.doubts.extend(self.doubt.clone());
        Ok(grid)
    }
}

/// How much a block looks like a maze. Only a file's best count, so that a table of directions or a ruled
/// line is not offered beside the real thing.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    #[default]
    Nothing,
    Line,
    Small,
    /// An array of triples, as colours and moves with a name are.
    Narrow,
    Full,
}

#[derive(Default)]
struct Best {
    rank: Rank,
    blocks: Vec<Block>,
}

impl Best {
    fn offer(&mut self, rank: Rank, block: Block) {
        if rank > self.rank {
            *self = Self { rank, blocks: vec![block] };
        } else if rank == self.rank && rank > Rank::Nothing && self.blocks.len() <= MAX_MAZES {
            self.blocks.push(block);
        }
    }
}

/// The text's mazes in order: at least one.
pub fn find(text: &str) -> Result<Vec<Block>, ReadError> {
    let arrays = source::find(text)?;
    let best = if arrays.rank == Rank::Full {
        arrays
    } else {
        let rows = rows::find(text);
        let is_code = |block: &Block| {
            b"{[(\"".iter().any(|&sign| memchr::memchr(sign, &text.as_bytes()[block.span.clone()]).is_some())
        };
        let rows_win = rows.rank == Rank::Full && !rows.blocks.iter().all(is_code);
        if rows_win || arrays.rank == Rank::Nothing { rows } else { arrays }
    };
    match best.blocks.len() {
        0 if text.trim().is_empty() => Err(ReadError::new("The file is empty.")),
        0 => Err(ReadError::within(
            text,
            text.trim_start(),
            "there is no maze here: no rows of cells and no array.",
        )),
        1..=MAX_MAZES => Ok(best.blocks),
        _ => Err(ReadError::new("The file holds more than the limit of 100,000 mazes.")),
    }
}
