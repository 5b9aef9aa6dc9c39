//! Finding the mazes in a text.

mod array_rows;
mod arrays;
mod candidate;
mod line;
mod rows;

pub use candidate::Candidate;
pub use line::{is_ruler, numbers};

use self::candidate::{MAX_MAZES, Rank};
use super::error::ReadError;

const NO_MAZE: &str = "there is no maze here: no rows of cells and no array.";

/// The text's mazes in order: at least one.
pub fn find(text: &str) -> Result<Vec<Candidate>, ReadError> {
    let arrays = arrays::find(text)?;
    let best = if arrays.rank == Rank::Full {
        arrays
    } else {
        let rows = rows::find(text);
        let is_code = |candidate: &Candidate| {
            b"{[(\""
                .iter()
                .any(|&sign| memchr::memchr(sign, &text.as_bytes()[candidate.span.clone()]).is_some())
        };
        let rows_win = rows.rank == Rank::Full && !rows.candidates.iter().all(is_code);
        if rows_win || arrays.rank == Rank::Nothing { rows } else { arrays }
    };
    match best.candidates.len() {
        0 if text.trim().is_empty() => Err(ReadError::new("The file is empty.")),
        0 => Err(ReadError::within(text, text.trim_start(), NO_MAZE)),
        1..=MAX_MAZES => Ok(best.candidates),
        _ => Err(ReadError::new("The file holds more than the limit of 100,000 mazes.")),
    }
}
