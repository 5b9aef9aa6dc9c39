//! How a block's cells are written. Each dialect that fits offers its grid.

mod flat;
mod labels;
mod margin;
mod packed;
mod separated;
mod thin;
pub mod wall_bits;
mod wide;

pub use separated::split as split_at_separator;

use super::block::Body;
use super::dialect::Dialect;
use super::error::ReadError;
use super::evidence::{Evidence, Offer};
use super::notes::Notes;
use super::raw::RawMaze;
use super::sokoban;
use crate::maze::MAX_CELLS;
use crate::text::lines;

/// At least one offer, and only those in the `forced` dialect. `text` is the file, which places the errors.
pub fn offers(
    text: &str,
    body: Body,
    notes: &Notes,
    forced: Option<Dialect>,
) -> Result<Vec<Offer<RawMaze>>, ReadError> {
    let mut plain = match body {
        Body::Rows(rows, has_ruler) => split(text, rows, has_ruler, forced)?,
        Body::Text(rows) => {
            split(text, lines(&rows).collect(), false, forced.filter(|&it| it != Dialect::Array))?
        }
        Body::Cells(raw) => *raw,
    };
    if plain.grid.cells.is_empty() {
        return Err(ReadError::new("There is no maze in the file."));
    }
    let kept = |raw: RawMaze| Offer::new(raw, [Evidence::KeepsPattern]);
    let mut offers = Vec::from_iter(thin::read(&plain)?.map(kept));
    if plain.dialect != Some(Dialect::Array) {
        margin::crop(&mut plain);
    }
    flat::fold(&mut plain, notes);
    let wide = wide::read(&plain);
    let cells = wide.as_ref().unwrap_or(&plain);
    offers.extend(wall_bits::read(&plain)?.map(kept));
    offers.extend(sokoban::offer(cells, forced == Some(Dialect::Sokoban)));
    offers.extend(wide.map(kept));
    offers.push(Offer::new(plain, []));

    // Strings in an array can be in any dialect.
    offers.retain(|offer| {
        forced.is_none_or(|forced| offer.value.dialect == Some(forced) || forced == Dialect::Array)
    });
    if let Some(forced) = forced.filter(|_| offers.is_empty()) {
        return Err(forced.refusal());
    }
    let least = offers.iter().map(|offer| offer.value.grid.cells.len()).min();
    ReadError::check_area(1, least.unwrap_or(0))?;
    offers.retain(|offer| offer.value.grid.cells.len() <= MAX_CELLS);
    Ok(offers)
}

fn split(
    text: &str,
    mut rows: Vec<&str>,
    has_ruler: bool,
    forced: Option<Dialect>,
) -> Result<RawMaze, ReadError> {
    // The rule under the head of a Markdown table.
    let is_rule =
        |row: &&str| row.starts_with('|') && row.contains("--") && row.chars().all(|c| "|-: ".contains(c));
    if let Some(rule) =
        rows.iter().take(2).position(is_rule).filter(|_| rows.iter().skip(2).all(|row| !row.contains("--")))
    {
        rows.remove(rule);
    }
    labels::unquote(&mut rows);
    let has_heading = separated::remove_heading(&mut rows);
    labels::strip(&mut rows, has_ruler || has_heading);
    let separator = match forced {
        Some(Dialect::Characters | Dialect::WideCells) => None,
        Some(Dialect::Table) => separated::separator(&rows).or_else(|| separated::any_separator(&rows)),
        _ => separated::separator(&rows),
    };
    match separator {
        Some(separator) => separated::split(text, &rows, separator),
        None => packed::split(text, &rows),
    }
}
