//! Which symbol is the wall and which the floor.

use super::table::Legend;
use crate::format::doubt::Doubt;
use crate::format::meaning::Meaning::{Floor, Wall};
use crate::format::raw::LinePart;
use crate::format::words::is_number;
use crate::text::{BLANK, Symbol, is_among};

/// What a symbol's shape suggests, from floor to wall.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Empty,
    Light,
    Neutral,
    Heavy,
    Solid,
}

pub fn look(symbol: &str) -> Look {
    match symbol {
        " " | "." => Look::Empty,
        _ if is_among(symbol, &["-", "_", "o", ",", "·", "•", "░", "□", "⬜", "◻", "口", "none", "null"]) => {
            Look::Light
        }
        _ if is_among(symbol, &["%", "+", "*", "x", "@", "w", "[", "&", "▒"]) => Look::Heavy,
        _ if is_among(symbol, &["#", "█", "▓", "■", "▉", "◼", "⬛", "🧱", "＃", "Û"]) => {
            Look::Solid
        }
        _ => Look::Neutral,
    }
}

pub fn decide(legend: &mut Legend) {
    lines(legend);
    if legend.first(Wall).is_none() {
        wall(legend);
    }
    if legend.first(Floor).is_none() {
        let ground = candidates(legend);
        let light = ground.iter().copied().find(|&id| look(legend.name(id)) <= Look::Light);
        match light.filter(|&id| legend.count(id) > 2).or(ground.first().copied()) {
            Some(id) if look(legend.name(id)) > Look::Neutral => legend.guess(&[(id, Floor)]),
            Some(id) => legend.set(id, Floor),
            None => {}
        }
    }
    // Among numbers, a blank is a value that went missing.
    let is_missing = legend.first(Floor).is_some_and(|floor| is_number(legend.name(floor)));
    if is_missing && legend.undecided().contains(&BLANK) {
        legend.guess(&[(BLANK, Floor)]);
    }
    legend.set(BLANK, Floor);
}

/// The symbols that may be wall or floor and not a mark, the commonest first.
fn candidates(legend: &Legend) -> Vec<Symbol> {
    let is_ground = |&id: &Symbol| match (legend.name(id), look(legend.name(id))) {
        ("S" | "E", _) => false,
        (_, Look::Empty | Look::Solid) => true,
        (name, _) => {
            legend.count(id) > 2 || legend.count(b'#') == 0 && is_among(name, &["0", "1", "true", "false"])
        }
    };
    let ground: Vec<Symbol> = legend.undecided().into_iter().filter(is_ground).collect();
    let is_numeric = legend.present.len() == 2 && legend.present.iter().all(|&id| is_number(legend.name(id)));
    if is_numeric { legend.undecided() } else { ground }
}

/// A frame of lines is wall. So are lines inside it, but those are a drawing that was not understood.
fn lines(legend: &mut Legend) {
    let strokes: Vec<Symbol> =
        legend.undecided().into_iter().filter(|&id| LinePart::of(legend.name(id)).is_some()).collect();
    let has_sides = strokes.iter().any(|&id| LinePart::of(legend.name(id)) == Some(LinePart::Down));
    if has_sides
        && strokes.len() > 1
        && strokes.iter().map(|&id| legend.border_share(id)).sum::<usize>() >= 40
    {
        let is_frame = strokes.iter().all(|&id| legend.count(id) == legend.on_border[usize::from(id)]);
        let inner = legend.undecided().into_iter().find(|&id| look(legend.name(id)) == Look::Solid);
        strokes.iter().chain(&inner).for_each(|&id| legend.set(id, Wall));
        if !is_frame {
            legend.doubts.push((strokes, Doubt::UnevenLines));
        }
    }
}

fn wall(legend: &mut Legend) {
    let ground = candidates(legend);
    let look = |id: Symbol| look(legend.name(id));
    let rim = ground.iter().copied().find(|&id| legend.border_share(id) >= 66);
    let heavy = ground.iter().copied().filter(|&id| look(id) >= Look::Heavy).rev().max_by_key(|&id| look(id));
    let Some(first) = rim.or(heavy).or(ground.first().copied()) else { return };
    let Some(second) = heavy.filter(|&id| id != first).or(ground.iter().copied().find(|&id| id != first))
    else {
        let is_floor = look(first) < Look::Neutral || legend.name(first) == "0";
        return legend.set(first, if is_floor { Floor } else { Wall });
    };
    let heavier = if look(first) >= look(second) { first } else { second };
    let lighter = if heavier == first { second } else { first };
    let (wall, is_sure) = match (rim, look(first), look(second)) {
        (Some(rim), Look::Heavy | Look::Solid, _) => (rim, true),
        // A heavy symbol inside a wall of ones is a path that was drawn in.
        (Some(rim), Look::Neutral, Look::Heavy | Look::Solid)
            if ground.len() > 2 && legend.name(rim) != "0" =>
        {
            (rim, true)
        }
        (_, a, b) if a == b && a == Look::Empty => (if first == BLANK { second } else { first }, false),
        (_, a, b) if a == b => by_shape(legend, rim, [first, second]),
        _ => {
            // What looks like floor but goes all the way round may be the wall.
            let is_suspect = look(lighter) > Look::Empty && legend.border_share(lighter) >= 90;
            let is_marked =
                look(heavier) > Look::Neutral || look(lighter) == Look::Empty || rim == Some(heavier);
            (heavier, is_marked && !is_suspect)
        }
    };
    if is_sure {
        legend.set(wall, Wall);
    } else {
        legend.guess(&[(wall, Wall), (if wall == first { second } else { first }, Floor)]);
    }
}

/// For symbols that look alike, as numbers do: the wall, and whether that is sure.
fn by_shape(legend: &Legend, rim: Option<Symbol>, pair: [Symbol; 2]) -> (Symbol, bool) {
    let grid = &legend.raw.grid;
    let is_usual_floor = |id: Symbol| is_among(legend.name(id), &["0", "false"]);
    if let Some(rim) = rim {
        // An open field has one number all round too, but then its marks and obstacles are shut in.
        let is_shut_in = |index: usize| grid.neighbours(index).all(|next| grid.cells[next] == rim);
        let is_corner = |index: usize| grid.neighbours(index).count() < 3;
        let leads_nowhere = |&index: &usize| {
            let leads_in = |next: usize| grid.cells[next] != rim && !grid.is_on_border(next);
            grid.cells[index] != rim && !is_corner(index) && !grid.neighbours(index).any(leads_in)
        };
        let marks = legend.present.iter().filter(|&&id| legend.count(id) == 1 && !pair.contains(&id));
        let has_marks = marks.clone().next().is_some();
        let is_field = marks.filter_map(|&id| grid.find(id)).any(is_shut_in);
        let dead_gaps = grid.border().filter(leads_nowhere).count();
        let inside = grid.cells.len() - legend.on_border.iter().sum::<usize>();
        let is_sparse = (legend.count(rim) - legend.on_border[usize::from(rim)]) * 10 > inside * 7;
        let gap_cells = grid.border().filter(|&index| grid.cells[index] != rim).count();
        let share = legend.border_share(rim);
        let is_tight = gap_cells <= 2 || share >= 88 || share >= 75 && has_marks && !is_usual_floor(rim);
        if !is_usual_floor(rim) || is_tight && !is_field && dead_gaps == 0 {
            let is_sure = is_tight
                && !is_field
                && (dead_gaps == 0 || share >= 90)
                && !(is_usual_floor(rim) && is_sparse);
            return (rim, is_sure);
        }
    }
    // With no wall around it, a maze mostly runs from corner to corner.
    let corners = [grid.cells[0], grid.cells[grid.cells.len() - 1]];
    let floor =
        pair.iter().position(|&id| corners == [id; 2]).or(pair.iter().position(|&id| is_usual_floor(id)));
    (pair[1 - floor.unwrap_or(0)], false)
}
