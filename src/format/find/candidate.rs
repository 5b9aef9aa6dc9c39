//! The pieces of a text that may be mazes, and the choice among them.

use std::ops::Range;

use crate::format::doubt::Doubt;
use crate::format::error::ReadError;
use crate::format::raw::RawMaze;

/// More than any published collection has.
pub const MAX_MAZES: usize = 100_000;

/// Where one maze stands in the text, and how to split it into cells.
pub struct Candidate {
    pub span: Range<usize>,
    pub split: fn(&str, Range<usize>) -> Result<RawMaze, ReadError>,
    pub doubt: Option<Doubt>,
    /// Whether it stands in source code, where the lines around it are neither a title nor a header.
    pub in_source: bool,
}

impl Candidate {
    pub fn read(&self, text: &str) -> Result<RawMaze, ReadError> {
        let mut raw = (self.split)(text, self.span.clone())?;
        raw.doubts.extend(self.doubt.clone());
        Ok(raw)
    }
}

/// How much a candidate looks like a maze. Only a file's best count, so that a table of directions or a ruled
/// line is not offered beside the real thing.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    #[default]
    Nothing,
    Line,
    Small,
    /// An array of triples, as colours and moves with a name are.
    Narrow,
    Full,
}

#[derive(Default)]
pub struct Best {
    pub rank: Rank,
    pub candidates: Vec<Candidate>,
}

impl Best {
    pub fn offer(&mut self, rank: Rank, candidate: Candidate) {
        if rank > self.rank {
            *self = Self { rank, candidates: vec![candidate] };
        } else if rank == self.rank && rank > Rank::Nothing && self.candidates.len() <= MAX_MAZES {
            self.candidates.push(candidate);
        }
    }
}
