//! The pieces of a text that may be mazes.

use std::ops::Range;

use super::doubt::Doubt;
use super::error::ReadError;
use super::evidence::{CLOSE, Evidence, Offer, Shape};
use super::raw::RawMaze;

/// More than any published collection has.
pub const MAX_MAZES: usize = 100_000;

/// What a block holds.
pub enum Body<'a> {
    /// Slices of the file, and whether a line above them numbers the columns.
    Rows(Vec<&'a str>, bool),
    /// Rows that the file holds in another spelling, a line each.
    Text(String),
    Cells(Box<RawMaze>),
}

pub type Split = for<'a> fn(&'a str, Range<usize>) -> Result<Body<'a>, ReadError>;

/// Where one maze stands in the text, and how to get at its rows.
pub struct Block {
    pub span: Range<usize>,
    pub split: Split,
    pub title: Option<String>,
    pub doubt: Option<Doubt>,
    /// With its offset in the text.
    pub flaw: Option<(usize, Flaw)>,
    /// Whether it stands in source code, where the lines around it are neither a title nor a header.
    pub in_source: bool,
}

impl Block {
    pub fn new(span: Range<usize>, split: Split) -> Self {
        Self { span, split, title: None, doubt: None, flaw: None, in_source: false }
    }

    pub fn body<'a>(&self, text: &'a str) -> Result<Body<'a>, ReadError> {
        match self.flaw {
            Some((at, flaw)) => Err(ReadError::within(text, &text[at..], flaw.cause())),
            None => (self.split)(text, self.span.clone()),
        }
    }
}

/// Why some rows of an array cannot be known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Quote,
    Bracket,
    Short,
    Computed,
    LeftOut,
}

impl Flaw {
    pub fn cause(self) -> &'static str {
        match self {
            Self::Quote => "a quote is missing from this row of the array.",
            Self::Bracket => "a bracket is missing at this row of the array.",
            Self::Short => "this row of the array is shorter than the others.",
            Self::Computed => {
                "this row of the array is not written out. Put its cells here, as in the other rows."
            }
            Self::LeftOut => {
                "the array was printed with “...” for some of its cells. Print or save the whole array."
            }
        }
    }
}

/// The blocks that are close to the best, in the text's order. So a table of directions or a ruled line is not
/// listed beside the real thing.
#[derive(Default)]
pub struct Blocks {
    best: Option<Offer<()>>,
    list: Vec<(i32, Block)>,
}

impl Blocks {
    pub fn offer(&mut self, offer: Offer<Block>) {
        let score = offer.score();
        if self.score().is_none_or(|best| score > best) {
            self.best = Some(offer.extended((), []));
            self.list.retain(|(other, _)| score - other < CLOSE);
        }
        if self.score().is_some_and(|best| best - score < CLOSE) && self.list.len() <= MAX_MAZES {
            self.list.push((score, offer.value));
        }
    }

    pub fn score(&self) -> Option<i32> {
        self.best.as_ref().map(Offer::score)
    }

    /// That of the best.
    pub fn shape(&self) -> Option<Shape> {
        self.best.as_ref()?.evidence.iter().find_map(|evidence| match evidence {
            Evidence::Shape(shape) => Some(*shape),
            _ => None,
        })
    }

    pub fn holds_code(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.evidence.contains(&Evidence::HoldsCode))
    }

    pub fn into_list(self) -> Vec<Block> {
        self.list.into_iter().map(|(_, block)| block).collect()
    }
}
