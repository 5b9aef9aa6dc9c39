//! What a grid's symbols may mean: those that are `fixed`, then each choice of `ground`, of `marks`, and of the
//! `padding` of short rows.

mod fixed;
mod ground;
mod marks;
mod meanings;
mod mechanics;
mod padding;
mod rest;
mod tally;

pub use meanings::Legend;
pub use padding::MISSING;
pub use tally::Tally;

use super::error::ReadError;
use super::evidence::{FAR, Offer, rank};
use super::meaning::Meaning;
use super::notes::Notes;

/// How many ways to read the marks are kept for each ground.
const MOST_MARKINGS: usize = 3;

/// At least one. `chosen` is the user's legend.
pub fn offers(
    tally: &Tally,
    notes: &Notes,
    chosen: &[(String, Meaning)],
) -> Result<Vec<Offer<Legend>>, ReadError> {
    let fixed = fixed::legend(tally, notes, chosen)?;
    let mut grounds = ground::offers(tally, &fixed, notes, chosen);
    rank(&mut grounds, FAR);
    let mut offers = Vec::new();
    for ground in grounds {
        let bases = mechanics::offer(tally, &ground).into_iter().chain([ground]);
        let marked = bases.flat_map(|base| marks::offers(tally, &base));
        let mut whole: Vec<_> =
            marked.flat_map(|marked| rest::offers(tally, &fixed, marked, notes)).collect();
        rank(&mut whole, i32::MAX);
        // With no guess there is no doubt, and so no use for a rival.
        whole.truncate(if whole[0].value.guesses.is_empty() { 1 } else { MOST_MARKINGS });
        offers.extend(whole.into_iter().flat_map(|legend| padding::offers(tally, legend, chosen)));
    }
    Ok(offers)
}
