//! Where a program puts the start and the exit.

mod assigned;
mod calls;
mod values;

pub use values::Place;

use self::assigned::{assigned, goal_test};
use super::constants::Coordinate;
use super::tokens::{Piece, Program, subscripts};
use crate::format::evidence::Firmness;
use crate::format::meaning::Meaning;
use crate::format::words::{self, Axis};
use crate::text::Token;

#[derive(Clone, Default)]
pub struct Places {
    /// The start and the exit, where they have names.
    pub named: [Option<Place>; 2],
    pub more_exits: Vec<Place>,
    /// Whether the file gives an end two different places.
    pub is_contested: bool,
    /// The coordinates that a solver is called with. The maze's size may be among them.
    pub arguments: Vec<Coordinate>,
    pub is_column_first: bool,
    /// How sure that order is.
    pub order: Firmness,
}

impl Places {
    pub fn of(program: &Program) -> Self {
        // A name like `ex` or `str` may be for anything, so those that are spelled out come first.
        let [[start, exit], [short_start, short_exit]] =
            [false, true].map(|is_short| assigned(program, is_short));
        let start = start.or(short_start);
        let exit = exit.or(short_exit).or(goal_test(program));
        let (is_column_first, order) = match start.axis.filter(|_| !start.places.is_empty()).or(exit.axis) {
            Some(Axis::Row | Axis::Col) => (false, Firmness::Statement),
            names => (matches!(names, Some(Axis::X | Axis::Y)), Firmness::Hint),
        };
        let calls = calls::arguments(program);
        let named = [&start, &exit].map(|end| end.places.first().copied());
        Self {
            named,
            more_exits: exit.places.iter().skip(1).copied().collect(),
            is_contested: start.is_contested || exit.is_contested || calls.len() > 1 && named[0].is_none(),
            arguments: calls.into_iter().next().unwrap_or_default(),
            is_column_first,
            order,
        }
    }

    /// A second exit is one more, but a second start contests the first.
    pub fn give(&mut self, end: Meaning, place: [usize; 2]) {
        let place = place.map(Coordinate::Number);
        let first = *self.named[usize::from(end == Meaning::Exit)].get_or_insert(place);
        match end {
            _ if first == place => {}
            Meaning::Exit => self.more_exits.push(place),
            _ => self.is_contested = true,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.named == [None; 2] && self.arguments.is_empty()
    }

    /// Settles the order of the axes by how the program subscripts its maze.
    pub fn note_habits(&mut self, program: &Program) {
        let tokens = &program.tokens[..];
        let names_x_and_y = self.is_column_first;
        let pairs =
            |x, y| tokens.windows(3).filter(|pair| [pair[0].1, pair[1].1, pair[2].1] == [x, ",", y]).count();
        (self.is_column_first, self.order) = match x_is_column(tokens) {
            _ if self.order == Firmness::Statement => return,
            Some(true) if !names_x_and_y && pairs("y", "x") > 0 => {
                (pairs("x", "y") > pairs("y", "x"), Firmness::Hint)
            }
            Some(is_column) => (is_column, Firmness::Habit),
            None if names_x_and_y || !program.is_code() => return,
            // A nested array is subscripted row first.
            None => (false, Firmness::Habit),
        };
    }
}

/// Whether the program mostly writes `maze[y][x]` or `maze[p[1]][p[0]]`, if it shows either way.
fn x_is_column(tokens: &[Piece]) -> Option<bool> {
    let axis = |index: &[Piece]| match *index {
        [_, (_, "[" | "("), (_, number), (_, "]" | ")"), ..] => number.parse::<u8>().ok(),
        _ => index.iter().find_map(|&(token, name)| {
            match words::x_or_y(name).filter(|_| token == Token::Word)? {
                Axis::X => Some(0),
                Axis::Y => Some(1),
                _ => None,
            }
        }),
    };
    let vote = |at: usize| {
        let ([row, col], _) = subscripts(tokens, at)?;
        Some(axis(row)?.cmp(&axis(col)?) as i32)
    };
    let votes: i32 = (0..tokens.len()).filter_map(vote).sum();
    (votes != 0).then_some(votes > 0)
}
