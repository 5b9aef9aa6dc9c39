//! The ends that have names: `start = (1, 1)`, `int exitRow = 8`, `if (x == N - 1 && y == N - 1)`.

use super::values::{Place, values};
use crate::format::meaning::Meaning;
use crate::format::source::constants::Coordinate;
use crate::format::source::tokens::{Piece, Program};
use crate::format::words::{self, Axis};
use crate::text::Token;

/// The most exits that are looked for in one list.
const MOST_EXITS: usize = 16;

/// What a program says of one end.
#[derive(Clone, Default)]
pub struct Named {
    /// One of its axes, if those are named.
    pub axis: Option<Axis>,
    /// Several, if they are given as a list.
    pub places: Vec<Place>,
    /// Whether it is given another value too.
    pub is_contested: bool,
}

fn is_second(axis: Axis) -> bool {
    matches!(axis, Axis::Col | Axis::Y | Axis::Second)
}

/// The start and the exit, by names that are short or by the others.
pub fn assigned(program: &Program, is_short: bool) -> [Named; 2] {
    let tokens = &program.tokens[..];
    let mut ends = [Named::default(), Named::default()];
    let mut halves = [[None; 2]; 2];
    let mut at = 0;
    while at < tokens.len() {
        let (targets, length) = targets(&tokens[at..]);
        let mut slots: Vec<_> = targets
            .iter()
            .flat_map(|&(end, axis)| vec![(end, axis); if axis.is_some() { 1 } else { 2 }])
            .collect();
        let is_wanted = !targets.is_empty()
            && is_short == (tokens[at].1.len() < 4 && words::meaning(tokens[at].1).is_none());
        at += length;
        let most = if targets == [(Meaning::Exit, None)] { MOST_EXITS } else { 1 };
        let read = |times: usize| values(program, &tokens[at..], times * slots.len());
        let Some(values) = (1..=most).filter(|_| is_wanted).find_map(read) else { continue };
        slots.resize(values.len(), slots[0]);
        let mut given = [Vec::new(), Vec::new()];
        for (position, ((end, name), (label, value))) in slots.into_iter().zip(values).enumerate() {
            let end = usize::from(end == Meaning::Exit);
            let axis = name.or(label);
            ends[end].axis = ends[end].axis.or(axis);
            halves[end][axis.map_or(position % 2, |axis| is_second(axis).into())] = Some(value);
            if let [Some(first), Some(second)] = halves[end] {
                given[end].push([first, second]);
                halves[end] = [None; 2];
            }
        }
        ends.iter_mut().zip(given).for_each(|(end, places)| end.give(places));
    }
    ends
}

impl Named {
    /// The first value counts, unless it is the origin, as that of a variable which has yet to be set.
    fn give(&mut self, places: Vec<Place>) {
        let is_unset = |places: &[Place]| places.iter().all(|place| *place == [Coordinate::Number(0); 2]);
        if self.places.is_empty() || is_unset(&self.places) && !places.is_empty() {
            self.places = places;
        } else {
            self.is_contested |= !is_unset(&places) && places != self.places;
        }
    }

    pub fn or(self, other: Self) -> Self {
        if self.places.is_empty() { other } else { self }
    }
}

/// The cell of a test like `if (x == N - 1 && y == N - 1)`, if the program has such tests for one cell only.
pub fn goal_test(program: &Program) -> Named {
    let half = |at: usize| {
        let [(Token::Word, name), (_, "="), (_, "="), ref rest @ ..] = program.tokens[at..] else {
            return None;
        };
        let (value, rest) =
            Coordinate::read(&rest[usize::from(rest.first()?.1 == "=")..], &program.constants)?;
        Some((words::axis(name)?, value, program.tokens.len() - rest.len()))
    };
    let test = |at: usize| {
        let (axis, first, end) = half(at)?;
        let is_joined = matches!(program.tokens[end..], [(_, "&"), (_, "&"), ..] | [(_, "and"), ..]);
        let (other, second, end) =
            (end..program.tokens.len()).take(6).find_map(half).filter(|_| is_joined)?;
        let place = if is_second(axis) { [second, first] } else { [first, second] };
        let is_whole =
            is_second(axis) != is_second(other) && !matches!(program.tokens.get(end)?.1, "+" | "*" | "/");
        (is_whole && place != [Coordinate::Number(0); 2]).then_some((Some(axis), place))
    };
    let mut tests = (0..program.tokens.len()).filter_map(test);
    let only = tests.next().filter(|first| tests.all(|other| other.1 == first.1));
    only.map(|(axis, place)| Named { axis, places: vec![place], is_contested: false }).unwrap_or_default()
}

/// The ends that `tokens` begin by giving a value to, and the index of the token at which the value begins.
fn targets(tokens: &[Piece]) -> (Vec<(Meaning, Option<Axis>)>, usize) {
    let mut targets = Vec::new();
    let mut at = 0;
    while let Some(&(Token::Word | Token::Quoted, name)) = tokens.get(at).filter(|_| targets.len() < 4)
        && let Some((end, mut axis)) = words::named_end(name.trim_matches(['"', '\'']))
    {
        at += 1;
        match tokens[at..] {
            [(_, "."), (_, member), ..] if words::axis(member).is_some() => {
                (axis, at) = (words::axis(member), at + 2)
            }
            [(_, "-"), (_, ">"), (_, member), ..] => (axis, at) = (words::axis(member), at + 3),
            [(_, "["), (_, "0"), (_, "]"), ..] => (axis, at) = (Some(Axis::First), at + 3),
            [(_, "["), (_, "1"), (_, "]"), ..] => (axis, at) = (Some(Axis::Second), at + 3),
            [(_, "["), (_, "2"), (_, "]"), ..] => at += 3,
            [(_, "["), (_, "]"), ..] => at += 2,
            _ => {}
        }
        targets.push((end, axis));
        match tokens[at..] {
            [(_, ","), (_, "self" | "this"), (_, "."), ..] => at += 3,
            [(_, ","), ..] => at += 1,
            [(_, "="), (_, "="), ..] => break,
            [(_, ":"), ref rest @ ..] => return (targets, at + 1 + annotation_length(rest)),
            [(_, "="), ..] => return (targets, at + 1),
            // A constructor, as in `Point start(1, 1)` or `int startRow{1}`.
            [(_, "(" | "{"), ..] if targets.len() == 1 => return (targets, at),
            _ => break,
        }
    }
    (Vec::new(), 1)
}

/// How many tokens a type and the `=` after it take, as in `start: tuple[int, int] = (1, 1)`.
fn annotation_length(tokens: &[Piece]) -> usize {
    let is_of_type = |(token, piece): &&Piece| *token == Token::Word || "[],.|".contains(piece);
    let length = tokens.iter().take(16).take_while(is_of_type).count();
    if tokens.get(length).is_some_and(|&(_, piece)| piece == "=") { length + 1 } else { 0 }
}
