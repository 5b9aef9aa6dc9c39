//! Why a file is not a maze.

use std::fmt;

use crate::maze::MAX_CELLS;
use crate::text::{count_line_ends, head, offset, width};

/// A file that cannot be read as a maze. Its text names the cause, and the place if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    cause: String,
    place: Option<(usize, usize)>,
    is_output: bool,
    may_be_costs: bool,
}

impl ReadError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), place: None, is_output: false, may_be_costs: false }
    }

    pub(crate) fn at(line: usize, column: usize, cause: impl Into<String>) -> Self {
        Self { place: Some((line, column)), ..Self::new(cause) }
    }

    pub(super) fn for_output() -> Self {
        let cause = "This is a path or a log that a program printed, not a maze. \
                     Open its maze, then paste this text into “Check my output”.";
        Self { is_output: true, ..Self::new(cause) }
    }

    /// Whether the text is one for the checker.
    pub(crate) fn is_output(&self) -> bool {
        self.is_output
    }

    pub(super) fn perhaps_costs(self, may_be_costs: bool) -> Self {
        Self { may_be_costs, ..self }
    }

    /// Whether the text is a grid of numbers, which `ReadOptions::numbers_are_costs` opens.
    pub(crate) fn may_be_costs(&self) -> bool {
        self.may_be_costs
    }

    /// A fault at `piece`, a slice of `text`. Any other piece puts it at the beginning.
    pub(super) fn within(text: &str, piece: &str, cause: impl Into<String>) -> Self {
        let before = text.get(..offset(text, piece)).unwrap_or_default();
        let line = &before[memchr::memrchr2(b'\n', b'\r', before.as_bytes()).map_or(0, |end| end + 1)..];
        Self::at(count_line_ends(before.as_bytes()) + 1, width(line) + 1, cause)
    }

    pub(crate) fn check_area(rows: usize, cols: usize) -> Result<(), Self> {
        if rows.saturating_mul(cols) > MAX_CELLS {
            return Err(Self::new("The maze is larger than the limit of 16,777,216 cells (4096×4096)."));
        }
        Ok(())
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|(line, _)| line)
    }

    /// The column at fault, from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|(_, column)| column)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "Line {line}, column {column}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReadError {}

/// "a, b and c", with no more than a few named.
pub fn list(items: &[String], conjunction: &str) -> String {
    const MOST: usize = 6;
    match items {
        [] => String::new(),
        [only] => only.clone(),
        _ if items.len() > MOST => {
            format!("{} {conjunction} {} more", items[..MOST].join(", "), items.len() - MOST)
        }
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// A piece of the file for a message: in quotes, and short.
pub(super) fn quote(piece: &str) -> String {
    let shown = head(piece, 32);
    match piece {
        " " => "the blank".into(),
        _ => format!("“{shown}{}”", if shown.len() < piece.len() { "…" } else { "" }),
    }
}
