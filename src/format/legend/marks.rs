//! Which symbols mark the start and the exit, and what to make of the rest.

use super::ground::{Look, look};
use super::table::Legend;
use crate::format::meaning::Meaning::{self, Exit, Floor, Start, Wall};
use crate::text::{Symbol, is_among};

/// Starts, each with the exits that leave no doubt beside it, in either case.
const PAIRS: [(&str, &str); 5] =
    [("S", "E G F X T D"), ("A", "B"), ("P", ". E G F"), ("🚩 🟢 🐭 🐁", "🏁 🔴 🧀"), ("green", "red")];
/// Marks that are clear by themselves.
const LONE: [(&str, Meaning); 2] = [("S", Start), ("E G F 🏁", Exit)];
/// For a guess, the likeliest first.
const STARTS: &str = "S P @ A M R B I E O 1 2 + 🚩 green";
const EXITS: &str = "E X G F T D C B O Z $ * - . 9 3 2 red";

pub fn decide(legend: &mut Legend) {
    let find = |legend: &Legend, names: &str| {
        let undecided = legend.undecided();
        names.split(' ').find_map(|name| {
            let matches = undecided.iter().copied().filter(|&id| legend.name(id).eq_ignore_ascii_case(name));
            // A start stands once and exits are few, but `S` and `E` are themselves however many there are.
            matches
                .filter(|&id| {
                    legend.count(id) <= if name == "." { 1 } else { 4 } || is_among(name, &["S", "E"])
                })
                .min()
        })
    };
    let lacks = |legend: &Legend, end| legend.first(end).is_none();
    for (starts, exits) in PAIRS {
        if let (Some(start), Some(exit)) = (find(legend, starts), find(legend, exits))
            && lacks(legend, Start)
            && lacks(legend, Exit)
        {
            legend.set(start, Start);
            legend.set(exit, Exit);
        }
    }
    // Beside an `X`, an `E` is the entrance.
    if let (true, Some(entrance), Some(exit)) = (lacks(legend, Exit), find(legend, "E"), find(legend, "X"))
        && legend.count(entrance) == 1
    {
        legend.guess(&[(entrance, Start), (exit, Exit)]);
    }
    for (names, end) in LONE {
        if let Some(id) = find(legend, names).filter(|_| lacks(legend, end)) {
            legend.set(id, end);
        }
    }
    // `E` may be for "empty".
    if let Some(exit) = legend.first(Exit).filter(|&id| legend.count(id) > 4 && lacks(legend, Floor))
        && legend.count(b'#') == 0
        && legend.first(Wall).is_some_and(|wall| legend.name(wall).starts_with(char::is_alphabetic))
    {
        legend.meanings[usize::from(exit)] = None;
        legend.guess(&[(exit, Floor)]);
    }

    let mut guesses: Vec<(Symbol, Meaning)> = Vec::new();
    for any_symbol in [false, true] {
        for (names, end) in [(STARTS, Start), (EXITS, Exit)] {
            // One odd symbol alone is more likely a slip than a mark.
            let mut singles =
                legend.undecided().into_iter().filter(|&id| any_symbol && legend.count(id) == 1);
            let unknown = singles
                .next()
                .filter(|_| singles.next().or(legend.first(Start)).or(legend.first(Exit)).is_some());
            let known = find(legend, names)
                .filter(|&id| legend.count(id) == 1 || end == Exit && (id as char).is_ascii_alphabetic());
            if let Some(id) = known.or(unknown).filter(|_| lacks(legend, end)) {
                legend.set(id, end);
                guesses.push((id, end));
            }
        }
    }
    for id in legend.undecided() {
        match look(legend.name(id)) {
            Look::Empty => legend.set(id, Floor),
            Look::Solid if legend.border_share(id) > 0 => guesses.push((id, Wall)),
            Look::Heavy | Look::Neutral if legend.border_share(id) >= 25 => guesses.push((id, Wall)),
            _ => guesses.push((id, Floor)),
        }
    }
    legend.guess(&guesses);
}
