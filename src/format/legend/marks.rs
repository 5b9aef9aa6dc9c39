//! Which symbols may mark the start and the exit.

use super::meanings::Legend;
use super::tally::Tally;
use crate::format::evidence::{Evidence, Offer};
use crate::format::meaning::Meaning::{self, Exit, Start};
use crate::format::words::is_cell;
use crate::text::Symbol;

/// Starts, each with the exits that leave no doubt beside it, in either case.
const PAIRS: [(&str, &str); 5] =
    [("S", "E G F X T D"), ("A", "B"), ("P", ". E G F"), ("🚩 🟢 🐭 🐁", "🏁 🔴 🧀"), ("green", "red")];
/// For the start and for the exit: the marks that are clear by themselves, and the likely ones, the likeliest first.
const CLEAR: [&str; 2] = ["S", "E G F 🏁"];
const LIKELY: [&str; 2] = ["S P @ A M R B I E O 1 2 + 🚩 green", "E X G F T D C B O Z $ * - . 9 3 2 red"];
/// How many of the rarest symbols may be marks.
const MOST_MARKS: usize = 6;

/// At least one.
pub fn offers(tally: &Tally, base: &Offer<Legend>) -> Vec<Offer<Legend>> {
    let mut rare = base.value.undecided(tally);
    // A word or an error in a spreadsheet is no mark.
    rare.retain(|&id| {
        is_cell(tally.name(id)) || LIKELY.iter().any(|names| place(names, tally.name(id)).is_some())
    });
    rare.sort_by_key(|&id| {
        (!CLEAR.iter().any(|names| place(names, tally.name(id)).is_some()), tally.count(id))
    });
    rare.truncate(MOST_MARKS);
    let is_taken = |end| {
        tally
            .present
            .iter()
            .filter_map(|&id| base.value.get(id))
            .any(|other| other == end || end == Start && other.is_start())
    };
    let choices = |end| {
        rare.iter()
            .copied()
            .filter(move |&id| !is_taken(end) && may_be(tally, id, end))
            .map(Some)
            .chain([None])
    };
    let pairs = choices(Start).flat_map(|start| choices(Exit).map(move |exit| [start, exit]));
    let has_other = [is_taken(Exit), is_taken(Start)];
    pairs
        .filter(|[start, exit]| start.is_none() || start != exit)
        .filter_map(|marks| offer(tally, base, marks, has_other))
        .collect()
}

fn place(names: &str, name: &str) -> Option<usize> {
    names.split(' ').position(|known| known.eq_ignore_ascii_case(name))
}

/// A start stands once and exits are few, but `S` and `E` are themselves however many there are.
fn may_be(tally: &Tally, id: Symbol, end: Meaning) -> bool {
    let name = tally.name(id);
    let count = tally.count(id);
    match end {
        Start => {
            count == 1
                || place("S", name).is_some()
                || count <= 4 && PAIRS.iter().any(|(starts, _)| place(starts, name).is_some())
        }
        _ if place(CLEAR[1], name).is_some() => {
            place("E", name).is_some() || count <= 16 || count * 20 <= tally.totals().0
        }
        _ => {
            count == 1
                || count <= 4 && name.starts_with(char::is_alphabetic) && place(LIKELY[1], name).is_some()
        }
    }
}

/// `has_other` tells for each end whether the other one has its symbol already.
fn offer(
    tally: &Tally,
    base: &Offer<Legend>,
    marks: [Option<Symbol>; 2],
    has_other: [bool; 2],
) -> Option<Offer<Legend>> {
    let mut offer = base.clone();
    let [start, exit] = marks.map(|id| id.map_or("", |id| tally.name(id)));
    let pair = PAIRS.iter().enumerate().find_map(|(at, (starts, exits))| {
        place(starts, start).and(place(exits, exit)).map(|place| at + place)
    });
    offer.evidence.extend(pair.map(Evidence::CustomaryPair));
    // Beside an `X`, an `E` is the entrance.
    offer.evidence.extend(place("E", start).and(place("X", exit)).map(|_| Evidence::EntranceAndExit));
    for (at, end) in [Start, Exit].into_iter().enumerate() {
        let Some(id) = marks[at] else { continue };
        let name = tally.name(id);
        let likely = place(LIKELY[at], name);
        if pair.is_some() {
            offer.value.set(id, end);
        } else if place(CLEAR[at], name).is_some() {
            offer.value.set(id, end);
            offer.evidence.push(Evidence::CustomaryMark);
        } else if tally.count(id) > 1 && end == Start
            || likely.is_none() && marks[1 - at].is_none() && !has_other[at]
        {
            // One odd symbol alone is more likely a slip than a mark.
            return None;
        } else {
            offer.value.guess(id, end);
            offer.evidence.push(Evidence::LikelyMark(likely.unwrap_or(usize::MAX)));
        }
    }
    Some(offer)
}
