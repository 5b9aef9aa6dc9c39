//! The maze format's mechanics in a file that lacks its first line.

use super::meanings::Legend;
use super::tally::Tally;
use crate::format::evidence::{Evidence, Offer};
use crate::format::meaning::Meaning;
use crate::maze::{Tile, symbol};
use crate::text::Symbol;

/// Reads the remaining symbols as the maze format does, if they all make sense so.
pub fn offer(tally: &Tally, ground: &Offer<Legend>) -> Option<Offer<Legend>> {
    let mut legend = ground.value.clone();
    let has = |id: Symbol| tally.count(id) > 0;
    let rest: Vec<Symbol> = legend.undecided(tally).into_iter().filter(|id| !b".SE".contains(id)).collect();
    let has_boxes = has(symbol::BOX) || has(symbol::BOX_ON_PLATE) && has(Tile::Plate.symbol());
    let mut makes_sense = false;
    for id in rest {
        let (meaning, is_evidence) = match (id, Tile::from_symbol(id)) {
            (symbol::BOX, _) => (Meaning::Box, has(Tile::Exit.symbol()) || has(Tile::Plate.symbol())),
            (symbol::BOX_ON_PLATE, _) if has_boxes => (Meaning::BoxOnPlate, true),
            (symbol::START_ON_PLATE, _) if has_boxes => (Meaning::StartOnPlate, true),
            (b'_', _) if has_boxes => (Meaning::Plate, true),
            (_, Some(Tile::OneWay(_))) => (Meaning::Mechanic, has(Tile::Exit.symbol())),
            (_, Some(Tile::Teleport(_))) if tally.count(id) == 2 => (Meaning::Mechanic, true),
            (_, Some(Tile::Key(_))) => (Meaning::Mechanic, false),
            (_, Some(Tile::Door(letter))) => (Meaning::Mechanic, has(letter.key() as Symbol)),
            _ => return None,
        };
        legend.guess(id, meaning);
        makes_sense |= is_evidence;
    }
    legend.set(Tile::Floor.symbol(), Meaning::Floor);
    makes_sense &= legend.first(tally, Meaning::Wall).is_none_or(|wall| wall == Tile::Wall.symbol());
    makes_sense &= legend.first(tally, Meaning::Floor).is_none_or(|floor| !floor.is_ascii_digit());
    makes_sense.then(|| ground.extended(legend, [Evidence::Mechanics]))
}
