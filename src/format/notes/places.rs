//! The start and the exit in words, as in `Start: row 1, column 2`.

use super::legend::in_english;
use crate::format::evidence::Firmness;
use crate::format::meaning::Meaning;
use crate::format::rows;
use crate::format::source::{Coordinate, Place, Places, Program};
use crate::format::words::{self, Axis};
use crate::text::{Lexer, Syntax, is_among, lines, offset};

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
        if let Some((end, place)) = with_label_behind(&line) {
            places.give(end, place);
            continue;
        }
        let mut previous = "";
        for (_, token) in Lexer::new(&line, Syntax::Notes) {
            let before = std::mem::replace(&mut previous, token);
            let end = match token {
                "S" => Some((Meaning::Start, None)),
                "E" | "G" => Some((Meaning::Exit, None)),
                "from" | "From" if pending.is_none() => Some((Meaning::Start, None)),
                "to" | "To" if places.named[0].is_some() => Some((Meaning::Exit, None)),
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
                    places.give(*end, place);
                    let is_list = *end == Meaning::Exit && line.to_ascii_lowercase().contains("exits");
                    match first_axis {
                        Some(Axis::Row | Axis::Col) => places.order = Firmness::Statement,
                        Some(Axis::X | Axis::Y) => places.is_column_first = true,
                        _ => {}
                    }
                    pending = waiting.take().or(is_list.then_some(Meaning::Exit)).and_then(named);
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

/// As in `1 5  # start`.
fn with_label_behind(line: &str) -> Option<(Meaning, [usize; 2])> {
    let (numbers, label) = line.split_at(line.find(char::is_alphabetic)?);
    let place = rows::numbers(numbers.trim_end_matches([' ', '\t', '#', '/', '<', '-', '%', '=']))?
        .try_into()
        .ok()?;
    let end =
        label.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2).find_map(words::named_end)?;
    (!label.contains(|c: char| c.is_ascii_digit())).then_some((end.0, place))
}

/// Every two numbers that are written as a pair or a run of pairs, whatever for, but for the steps of a table of moves.
pub fn pairs(parts: &[&str]) -> Vec<Place> {
    let mut pairs = Vec::new();
    for line in parts.iter().flat_map(|part| lines(part)).filter(|line| !line.contains("-1")) {
        for group in line.split(|c: char| !c.is_alphanumeric() && !", -._".contains(c)) {
            let numbers: Vec<Option<usize>> = group.split(',').map(|item| item.trim().parse().ok()).collect();
            let name = line[..offset(line, group)].trim_end_matches(['(', '=', ' ']);
            let is_count = ["range", "randint", "size"].iter().any(|word| name.ends_with(word));
            for run in numbers.split(Option::is_none).filter(|run| matches!(run.len(), 2 | 4) && !is_count) {
                let is_step = run.iter().flatten().sum::<usize>() < 2;
                let places =
                    run.chunks(2).filter_map(|pair| Some([pair[0]?, pair[1]?].map(Coordinate::Number)));
                pairs.extend(places.filter(|_| !is_step));
            }
        }
    }
    pairs
}

/// As in "counting from 1" or "1-based".
pub fn count_from_one(parts: &[&str]) -> bool {
    let phrases =
        ["counting from 1", "counted from 1", "numbered from 1", "1-based", "1-indexed", "one-based"];
    parts.iter().any(|part| phrases.iter().any(|phrase| part.contains(phrase)))
}
