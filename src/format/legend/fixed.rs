//! The meanings that leave nothing to weigh: the user's, the dialect's, and those that the file spells out.

use super::meanings::Legend;
use super::tally::Tally;
use crate::format::doubt::Doubt;
use crate::format::error::{ReadError, quote};
use crate::format::evidence::Look;
use crate::format::looks::look;
use crate::format::meaning::Meaning;
use crate::format::notes::Notes;
use crate::format::raw::LinePart;
use crate::format::words;
use crate::maze::Tile;
use crate::text::Symbol;

pub fn legend(tally: &Tally, notes: &Notes, chosen: &[(String, Meaning)]) -> Result<Legend, ReadError> {
    let mut legend = Legend::default();
    let spelled = tally.present.iter().filter_map(|&id| Some((id, words::meaning(tally.name(id))?)));
    // Without a whole legend, `start = 1` may be any variable.
    let stated = notes.legend.iter().filter_map(|(name, meaning)| {
        let id = tally.id(name).filter(|_| matches!(meaning, Meaning::Start | Meaning::Exit))?;
        let is_ground = notes
            .legend
            .iter()
            .any(|(other, meaning)| other == name && matches!(meaning, Meaning::Wall | Meaning::Floor));
        let is_borne_out = tally.count(id) == 1
            || notes.has_whole_legend() && *meaning == Meaning::Exit && look(name) == Look::Neutral;
        (is_borne_out && !is_ground).then_some((id, *meaning))
    });
    tally
        .raw
        .known
        .iter()
        .copied()
        .chain(spelled)
        .chain(stated)
        .for_each(|(id, meaning)| legend.set(id, meaning));

    for (name, meaning) in chosen {
        let Some(id) = tally.id(name) else { continue };
        let refusal = |why: &str| Err(ReadError::new(format!("{} {why}.", quote(name))));
        match meaning.cell(name).map(Tile::under) {
            None => return refusal("is not a key, door, teleport or one-way cell"),
            Some(Tile::Teleport(_)) if tally.count(id) != 2 => {
                return refusal("cannot be a teleport: it must appear exactly twice");
            }
            _ => {}
        }
        for other in
            legend.meanings.iter_mut().flatten().filter(|other| other.is_start() && meaning.is_start())
        {
            *other = if *other == Meaning::Start { Meaning::Floor } else { Meaning::Plate };
        }
        legend.meanings[usize::from(id)] = Some(*meaning);
    }
    lines(tally, &mut legend);
    frame(tally, &mut legend);
    Ok(legend)
}

/// A frame of lines is wall. So are lines inside it, but those are a drawing that was not understood.
fn lines(tally: &Tally, legend: &mut Legend) {
    let undecided = legend.undecided(tally);
    let part = |id: Symbol| LinePart::of(tally.name(id));
    let strokes: Vec<Symbol> = undecided.iter().copied().filter(|&id| part(id).is_some()).collect();
    let has_sides = strokes.iter().any(|&id| part(id) == Some(LinePart::Down));
    if has_sides && strokes.len() > 1 && strokes.iter().map(|&id| tally.border_share(id)).sum::<usize>() >= 40
    {
        let inner = undecided.iter().find(|&&id| look(tally.name(id)) == Look::Solid);
        strokes.iter().chain(inner).for_each(|&id| legend.set(id, Meaning::Wall));
        if strokes.iter().any(|&id| tally.count(id) > tally.on_border(id)) {
            legend.doubts.push(Doubt::UnevenLines);
        }
    }
}

/// A number that stands all round and nowhere else, with two more inside, is a wall of its own kind.
fn frame(tally: &Tally, legend: &mut Legend) {
    let [_, _, third, ..] = tally.present[..] else { return };
    let is_frame = |&id: &Symbol| tally.border_share(id) >= 90 && tally.count(id) == tally.on_border(id);
    let is_unusual_number =
        |&id: &Symbol| words::is_number(tally.name(id)) && !["0", "1"].contains(&tally.name(id));
    if tally.count(third) > 4 {
        tally
            .present
            .iter()
            .copied()
            .filter(is_frame)
            .filter(is_unusual_number)
            .for_each(|id| legend.set(id, Meaning::Wall));
    }
}
