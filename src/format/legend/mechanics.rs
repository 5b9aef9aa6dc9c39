//! The maze format's mechanics in a file that lacks its first line.

use super::table::Legend;
use crate::format::meaning::Meaning;
use crate::maze::{Tile, symbol};
use crate::text::Symbol;

/// Reads the remaining symbols as the maze format does, if they all make sense so.
pub fn recognise(legend: &mut Legend) {
    let has = |id: Symbol| legend.count(id) > 0;
    let rest: Vec<Symbol> = legend.undecided().into_iter().filter(|id| !b".SE".contains(id)).collect();
    let has_boxes = has(symbol::BOX) || has(symbol::BOX_ON_PLATE) && has(Tile::Plate.symbol());
    let mut guesses = Vec::new();
    let mut makes_sense = false;
    for id in rest {
        let (meaning, is_evidence) = match (id, Tile::from_symbol(id)) {
            (symbol::BOX, _) => (Meaning::Box, has(Tile::Exit.symbol()) || has(Tile::Plate.symbol())),
            (symbol::BOX_ON_PLATE, _) if has_boxes => (Meaning::BoxOnPlate, true),
            (symbol::START_ON_PLATE, _) if has_boxes => (Meaning::StartOnPlate, true),
            (b'_', _) if has_boxes => (Meaning::Plate, true),
            (_, Some(Tile::OneWay(_))) => (Meaning::Mechanic, has(Tile::Exit.symbol())),
            (_, Some(Tile::Teleport(_))) if legend.count(id) == 2 => (Meaning::Mechanic, true),
            (_, Some(Tile::Key(_))) => (Meaning::Mechanic, false),
            (_, Some(Tile::Door(letter))) => (Meaning::Mechanic, has(letter.key() as Symbol)),
            _ => return,
        };
        guesses.push((id, meaning));
        makes_sense |= is_evidence;
    }
    if makes_sense && legend.first(Meaning::Wall).is_none_or(|wall| wall == Tile::Wall.symbol()) {
        legend.guess(&guesses);
        legend.set(Tile::Floor.symbol(), Meaning::Floor);
    }
}
