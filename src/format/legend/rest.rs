//! The symbols that are left when wall, floor and marks are chosen.

use super::meanings::Legend;
use super::tally::Tally;
use crate::format::doubt::Doubt;
use crate::format::evidence::{Evidence, Look, Offer};
use crate::format::looks::look;
use crate::format::meaning::Meaning::{Exit, Floor, Start, Wall};
use crate::format::notes::Notes;
use crate::format::words::{is_cell, is_number};
use crate::text::BLANK;

/// The likeliest meanings for them, and the other meaning for the commonest that took a guess.
pub fn offers(tally: &Tally, fixed: &Legend, mut offer: Offer<Legend>, notes: &Notes) -> Vec<Offer<Legend>> {
    let legend = &mut offer.value;
    let has_fixed = [Start, Exit].map(|end| fixed.first(tally, end).is_some());
    let has_numeric_floor = legend.first(tally, Floor).is_some_and(|floor| is_number(tally.name(floor)));
    let mut first_guess = None;
    for id in legend.undecided(tally) {
        let name = tally.name(id);
        let stated = notes.legend.iter().find(|entry| entry.0 == name && matches!(entry.1, Wall | Floor));
        let is_wall = match look(name) {
            Look::Empty | Look::Light => false,
            Look::Solid => tally.on_border(id) > 0,
            Look::Heavy if legend.first(tally, Wall).is_none() => true,
            _ => tally.border_share(id) >= 25,
        };
        match (name, stated) {
            (_, Some(&(_, meaning))) if notes.has_whole_legend() => legend.set(id, meaning),
            // The user has given its part to another symbol, and a maze has one start but any number of exits.
            ("S", _) if has_fixed[0] => legend.set(id, Floor),
            ("E", _) if has_fixed[1] => legend.set(id, Exit),
            // Among numbers, a blank is a value that went missing.
            _ if look(name) == Look::Empty && !(id == BLANK && has_numeric_floor) => legend.set(id, Floor),
            _ if !is_cell(name) && tally.count(id) <= 4 => {
                let cell = tally.raw.grid.cell(tally.raw.grid.find(id).unwrap_or(0));
                legend.set(id, Floor);
                legend.doubts.push(Doubt::OddCell { symbol: name.into(), cell });
            }
            _ => {
                legend.guess(id, if is_wall { Wall } else { Floor });
                first_guess.get_or_insert((id, if is_wall { Floor } else { Wall }));
            }
        }
    }
    let other = first_guess.map(|(id, meaning)| {
        let mut other = offer.extended(offer.value.clone(), [Evidence::Misfit]);
        other.value.meanings[usize::from(id)] = Some(meaning);
        other
    });
    [offer].into_iter().chain(other).collect()
}
