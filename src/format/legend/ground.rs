//! Which symbol may be the wall and which the floor, and what speaks for each choice.

use super::meanings::Legend;
use super::tally::Tally;
use crate::format::evidence::{Evidence, Firmness, Look, Offer};
use crate::format::looks::look;
use crate::format::meaning::Meaning::{self, Floor, Wall};
use crate::format::notes::Notes;
use crate::format::words::is_number;
use crate::text::{Grid, Symbol};

/// At least one.
pub fn offers(
    tally: &Tally,
    fixed: &Legend,
    notes: &Notes,
    chosen: &[(String, Meaning)],
) -> Vec<Offer<Legend>> {
    let pool = pool(tally, fixed, notes);
    // A user who makes wall of a rare symbol has not said that it is the only one.
    let is_settled = |meaning| {
        let is_rare_choice = |id| {
            !tally.present.iter().take(2).any(|&common| common == id)
                && chosen.iter().any(|(name, _)| name == tally.name(id))
        };
        // Nor is a frame, if there are two kinds of cell inside it.
        let is_frame = |id| {
            meaning == Wall
                && tally.count(id) == tally.on_border(id)
                && pool.len() > 1
                && tally.raw.known.is_empty()
        };
        tally.present.iter().any(|&id| fixed.get(id) == Some(meaning) && !is_rare_choice(id) && !is_frame(id))
    };
    let choices =
        |meaning| pool.iter().filter(move |_| !is_settled(meaning)).copied().map(Some).chain([None]);
    let pairs = choices(Wall).flat_map(|wall| choices(Floor).map(move |floor| [wall, floor]));
    let offer = |ground @ [wall, floor]: [Option<Symbol>; 2]| {
        let mut offer = Offer::new(Legend { ground, ..fixed.clone() }, []);
        for (id, meaning) in [(wall, Wall), (floor, Floor)] {
            match id {
                Some(id) => take(&mut offer, tally, notes, id, meaning),
                None if is_settled(meaning) => {}
                None => {
                    offer.evidence.push(if meaning == Wall { Evidence::NoWall } else { Evidence::NoFloor })
                }
            }
        }
        let others = pool.iter().filter(|&&id| !ground.contains(&Some(id))).map(|&id| tally.count(id) as u64);
        offer.evidence.push(Evidence::Unexplained(
            (others.sum::<u64>() * 100).div_ceil(tally.totals().0.max(1) as u64) as usize,
        ));
        offer.evidence.extend(wall.iter().flat_map(|&wall| layout(tally, wall, floor)));
        offer
    };
    pairs.filter(|[wall, floor]| wall.is_none() || wall != floor).map(offer).collect()
}

/// The symbols that may be wall or floor and not a mark, the commonest first.
fn pool(tally: &Tally, fixed: &Legend, notes: &Notes) -> Vec<Symbol> {
    let is_numeric = tally.present.len() == 2 && tally.present.iter().all(|&id| is_number(tally.name(id)));
    let has_letter_walls =
        tally.present.iter().take(2).all(|&id| tally.name(id).starts_with(char::is_alphabetic));
    let is_stated = |name: &str| {
        notes.has_whole_legend()
            && notes.legend.iter().any(|entry| entry.0 == name && matches!(entry.1, Wall | Floor))
    };
    let is_ground = |&id: &Symbol| match (tally.name(id), look(tally.name(id))) {
        ("S", _) => false,
        // It may be for "empty".
        ("E", _) => has_letter_walls && tally.count(id) > 4,
        (_, Look::Empty | Look::Solid) => true,
        (_, Look::Heavy) if tally.count(id) > 1 => true,
        (_, Look::Zero | Look::One) if tally.count(b'#') == 0 => true,
        (name, _) => tally.count(id) > 2 || is_numeric || is_stated(name),
    };
    fixed.undecided(tally).into_iter().filter(is_ground).take(3).collect()
}

fn take(offer: &mut Offer<Legend>, tally: &Tally, notes: &Notes, id: Symbol, meaning: Meaning) {
    let name = tally.name(id);
    offer.evidence.push(if meaning == Wall {
        Evidence::AsWall(look(name))
    } else {
        Evidence::AsFloor(look(name))
    });
    let says = |list: &[(String, Meaning)], said| list.iter().any(|entry| entry.0 == name && entry.1 == said);
    let mut is_backed = false;
    for said in [Wall, Floor] {
        // `path = 1` may be any variable, but `wall = 1` hardly is.
        let stated = match said {
            _ if notes.has_whole_legend() => Firmness::Statement,
            Wall => Firmness::Habit,
            _ => Firmness::Hint,
        };
        for (_, firmness) in [(&notes.legend, stated), (&notes.compared, Firmness::Habit)]
            .into_iter()
            .filter(|(list, _)| says(list, said))
        {
            offer.evidence.push(if said == meaning {
                Evidence::Confirmed(firmness)
            } else {
                Evidence::Contradicted(firmness)
            });
            is_backed |= said == meaning;
        }
    }
    // Beside a third kind of cell, a star is as likely a second kind of wall.
    let has_third = tally.present.get(2).is_some_and(|&third| tally.count(third) > 4);
    let is_odd_floor = look(name) >= if has_third { Look::Thin } else { Look::Heavy } || name == "E";
    // Stars in a frame of other symbols may draw the way.
    let is_odd_wall = look(name) == Look::Thin && tally.on_border(id) == 0 && has_third;
    let is_odd = if meaning == Floor { is_odd_floor } else { is_odd_wall };
    match is_odd && !is_backed {
        true => offer.value.guess(id, meaning),
        false => offer.value.set(id, meaning),
    }
}

/// How much the `wall` lies as walls do: all round, and not nearly everywhere inside.
fn layout(tally: &Tally, wall: Symbol, floor: Option<Symbol>) -> Vec<Evidence> {
    let (all, border) = tally.totals();
    // A few cells more of each kind, so that a tiny inside proves little.
    let inside = (tally.count(wall) - tally.on_border(wall) + 1) as f64 / (all - border + 2) as f64;
    let round = tally.on_border(wall) as f64 / border.max(1) as f64;
    let surprise = |seen: f64, expected: f64| if seen > 0.0 { seen * (seen / expected).log2() } else { 0.0 };
    let bits = border as f64 * (surprise(round, inside) + surprise(1.0 - round, 1.0 - inside));
    // A surrounding wall is seldom open at a corner, and a mark there is that of a field.
    let grid = &tally.raw.grid;
    let weakness = |index: usize| match grid.cells[index] {
        id if id == wall => 1,
        id if Some(id) == floor => 2,
        _ => 8,
    };
    let weakest = grid.corners().into_iter().map(weakness).max().unwrap_or(1);
    let enclosed =
        (round > inside.max(0.6) && all > border).then_some(Evidence::Enclosed(bits as usize / weakest));
    let share = if round > 0.6 { inside } else { tally.count(wall) as f64 / all as f64 };
    let rooms = (round > 0.8 && has_rooms(grid, wall)).then_some(Evidence::Rooms);
    enclosed
        .into_iter()
        .chain(rooms)
        .chain(floor.map(|_| Evidence::Walls((share * 100.0) as usize)))
        .collect()
}

/// Whether it is as generators make them: a room at each odd row and column, and a post at each even one.
fn has_rooms(grid: &Grid, wall: Symbol) -> bool {
    let fits = |(row, cells): (usize, &[u8])| {
        cells[row % 2..].iter().step_by(2).all(|&id| (id == wall) == (row % 2 == 0))
    };
    [grid.rows(), grid.cols].iter().all(|side| side % 2 == 1 && *side >= 7)
        && grid.cells.chunks(grid.cols).enumerate().all(fits)
}
