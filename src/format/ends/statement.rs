//! Which of the numbers beside a maze are its ends.

use super::frame::{Frame, fits};
use crate::format::evidence::Firmness;
use crate::format::notes::Notes;
use crate::format::source::{Coordinate, Place};

/// What a file says of its ends.
#[derive(Clone, Default)]
pub struct Statement {
    /// The start and the exit.
    pub places: [Option<Place>; 2],
    pub more_exits: Vec<Place>,
    pub is_contested: bool,
    pub is_column_first: bool,
    pub order: Firmness,
    /// Whether they are numbers with no name, so that even which end is which is a guess.
    pub is_bare: bool,
}

impl Statement {
    /// `None` if the numbers beside the grid are neither a size nor coordinates.
    pub fn of(frame: &Frame, notes: &Notes) -> Option<Self> {
        let Frame { rows, cols, .. } = *frame;
        let has_start = frame.view.start.is_some();
        let has_exit = frame.view.exit.is_some();
        let mut width_first = notes.width_first;
        let coordinates = match notes.numbers[..] {
            [a, b, ref rest @ ..] if frame.is_size(a, b) && (rest.len() % 2 == 0 || a != b) => {
                width_first |= a != b && a == cols;
                rest
            }
            // A count of one maze comes first.
            [1, a, b] if frame.is_size(a, b) => &[],
            [side, ref rest @ ..] if rest.len() % 2 == 0 && (side == rows || side == cols) => rest,
            // A level's number.
            [number] if notes.in_collection || number < 3 => &[],
            // A generator counts rooms, though it prints a cell for each wall too.
            [side] if [rows, cols] == [side.saturating_mul(2) | 1; 2] => &[],
            [a, b] if fits(a, b, [rows / 2, cols / 2]) && rows * cols % 2 == 1 && !has_exit => &[],
            ref all => all,
        };
        let place = |a, b| Some([a, b].map(Coordinate::Number));
        let places = match *coordinates {
            [] => return Some(Self::named(frame, notes, width_first)),
            [a, b, c, d] => [place(a, b), place(c, d)],
            // The only opening is the way out; any other cell is where the person stands.
            [a, b]
                if !has_exit
                    && (has_start
                        || frame.only_opening().is_some_and(|cell| fits(a, b, [cell.row, cell.col]))) =>
            {
                [None, place(a, b)]
            }
            [a, b] => [place(a, b), None],
            _ => return None,
        };
        Some(Self { places, is_column_first: width_first, is_bare: true, ..Self::default() })
    }

    fn named(frame: &Frame, notes: &Notes, width_first: bool) -> Self {
        let places = &notes.places;
        let is_size = |pair: &[Coordinate]| {
            pair[0].along(frame.rows).zip(pair[1].along(frame.cols)).is_some_and(|(a, b)| frame.is_size(a, b))
        };
        let arguments = match &places.arguments[..] {
            [size @ .., _, _, _, _] | [size @ .., _, _] if size.len() == 2 && is_size(size) => {
                &places.arguments[2..]
            }
            [start @ .., a, b] if start.len() < 3 && notes.base.0 == 0 && is_size(&[*a, *b]) => start,
            all => all,
        };
        let called = [arguments.first_chunk().copied(), arguments.get(2..4).map(|exit| [exit[0], exit[1]])];
        let [start, exit] = [0, 1].map(|end| places.named[end].or(called[end]));
        // An exit that is the start, or a lone one at the origin, is a variable that has yet to be set.
        let exit = exit.filter(|&exit| exit != start.unwrap_or([Coordinate::Number(0); 2]));
        let is_column_first = places.is_column_first || width_first && places.order == Firmness::Hint;
        // A call may give the axes in another order than their names do.
        let differs = |(one, [a, b]): (Place, Place)| one != [a, b] && one != [b, a];
        let is_contested = places.is_contested
            || arguments.len() == 4
                && (0..2).any(|end| places.named[end].zip(called[end]).is_some_and(differs));
        let more_exits = places.more_exits.clone();
        Self {
            places: [start, exit],
            more_exits,
            is_contested,
            is_column_first,
            order: places.order,
            is_bare: false,
        }
    }
}
