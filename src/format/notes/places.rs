//! The start and the exit in words, as in `Start: row 1, column 2`.

use super::legend::in_english;
use crate::format::evidence::Firmness;
use crate::format::meaning::Meaning;
use crate::format::source::{Coordinate, Places, Program};
use crate::format::words::{self, Axis};
use crate::text::{Lexer, Syntax, is_among, lines};

/// Words that may stand between an end's name and its coordinates.
const FILLERS: [&str; 8] = ["at", "is", "pos", "position", "point", "cell", "node", "location"];

/// What the code says, or else what its comments do.
pub fn in_program(program: &Program) -> Places {
    Some(Places::of(program)).filter(|places| !places.is_empty()).unwrap_or_else(|| {
        let both = |places: &Places| places.named.iter().all(Option::is_some);
        Some(in_prose(&program.comments)).filter(both).unwrap_or_default()
    })
}

/// An end that the text has named, while its coordinates are being read.
#[derive(Clone, Copy)]
struct Named {
    end: Meaning,
    first: Option<usize>,
    first_axis: Option<Axis>,
}

/// Takes the first two numbers after a word for the start or the exit.
pub fn in_prose(parts: &[&str]) -> Places {
    let mut places = Places::default();
    let mut pending: Option<Named> = None;
    let named = |end| Some(Named { end, first: None, first_axis: None });
    // In `start, end = (1, 1), (5, 9)` the second name waits for the second pair.
    let mut waiting = None;
    for line in parts.iter().flat_map(|part| lines(part)).map(in_english) {
        let mut previous = "";
        for (_, token) in Lexer::new(&line, Syntax::Notes) {
            let before = std::mem::replace(&mut previous, token);
            let end = match token {
                "S" => Some((Meaning::Start, None)),
                "E" | "G" => Some((Meaning::Exit, None)),
                _ => words::named_end(token).filter(|_| token.len() > 2),
            };
            match (end, token.parse(), &mut pending) {
                (Some((end, _)), _, Some(named)) if end == named.end => {}
                (Some((Meaning::Exit, _)), _, Some(Named { first: None, first_axis: None, .. }))
                    if before == "," =>
                {
                    waiting = Some(Meaning::Exit)
                }
                (Some((end, first_axis)), ..) => {
                    pending = Some(Named { end, first: None, first_axis });
                    waiting = None;
                }
                (_, Ok(number), Some(Named { first: first @ None, .. })) => *first = Some(number),
                (_, Ok(second), Some(Named { end, first: Some(first), first_axis })) => {
                    let is_swapped = matches!(first_axis, Some(Axis::Col | Axis::Y));
                    let place = if is_swapped { [second, *first] } else { [*first, second] };
                    places.named[usize::from(*end == Meaning::Exit)]
                        .get_or_insert(place.map(Coordinate::Number));
                    match first_axis {
                        Some(Axis::Row | Axis::Col) => places.order = Firmness::Statement,
                        Some(Axis::X | Axis::Y) => places.is_column_first = true,
                        _ => {}
                    }
                    pending = waiting.take().and_then(named);
                }
                (_, _, Some(named)) if words::axis(token).is_some() => {
                    named.first_axis =
                        named.first_axis.or(words::axis(token).filter(|_| named.first.is_none()));
                }
                _ if is_among(token, &FILLERS) => {}
                _ if token.starts_with(char::is_alphabetic) || token.starts_with('-') && token.len() > 1 => {
                    pending = None
                }
                _ => {}
            }
        }
    }
    places
}
