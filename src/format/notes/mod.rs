//! What the text around a maze says: its title, its legend, its size and where its ends are.

mod legend;
mod places;
mod surroundings;
mod titles;
mod writes;

pub use surroundings::Surroundings;
pub use titles::titles;

use self::writes::Writes;
use super::evidence::Firmness;
use super::meaning::Meaning;

use super::rows;
use super::source::{Place, Places, Program, compared_symbols, declaration, written_cells};

use crate::text::{Lexer, Syntax, lines};

#[derive(Default)]
pub struct Notes {
    /// As in `WALL = 1` or `0 is a path`.
    pub legend: Vec<(String, Meaning)>,
    /// What the program beside the maze takes its symbols for.
    pub compared: Vec<(String, Meaning)>,
    /// The lines that hold only numbers, run together.
    pub numbers: Vec<usize>,
    /// Every number before the maze, which may give the size of a flat list.
    pub numbers_before: Vec<usize>,
    pub places: Places,
    /// Pairs of numbers with no name that the reader knows. Any two on floor may be the ends.
    pub pairs: Vec<Place>,
    pub writes: Writes,
    /// The number of the first row and column, and how sure that is.
    pub base: (usize, Firmness),
    /// Whether a width is named before a height.
    pub width_first: bool,
    pub in_collection: bool,
}

impl Notes {
    pub fn of(around: &Surroundings, index: usize) -> Self {
        let last = around.blocks.len() - 1;
        let block = &around.blocks[index];
        let before = around.before(index);
        let small_before = before.to_ascii_lowercase();
        let mut notes = Self {
            numbers_before: Lexer::new(before, Syntax::Notes)
                .filter_map(|(_, token)| token.parse().ok())
                .collect(),
            width_first: small_before.find("width").is_some_and(|at| small_before[at..].contains("height")),
            in_collection: last > 0,
            ..Self::default()
        };
        let outer = [around.before(0), around.after(last)];
        let own = Some(before)
            .filter(|_| index > 0)
            .into_iter()
            .chain(Some(around.after(index)).filter(|_| index < last));
        own.chain(outer).flat_map(lines).for_each(|line| legend::read(line, &mut notes.legend));

        let read = |parts: &[&str]| match block.in_source {
            true => places::in_program(&Program::new(around.text, parts)),
            false => places::in_prose(parts),
        };
        // What follows the last maze shows how much of the text between two mazes belongs to the first.
        notes.places = match read(&[outer[1]]) {
            _ if last == 0 => read(&outer),
            following if following.is_empty() => match read(&[before]) {
                own if own.is_empty() && block.in_source && index == 0 => read(&[around.after(0)]),
                own => own,
            },
            following => Some(read(&[around.after(index)]))
                .filter(|own| !own.is_empty())
                .unwrap_or(if block.in_source { following } else { Places::default() }),
        };
        notes.pairs = places::pairs(&[before, around.after(index)]);
        if block.in_source {
            let program = Program::new(around.text, &outer);
            notes.compared = compared_symbols(&program);
            if let Some((name, declared_size)) = declaration(&Program::new(around.text, &[before])) {
                let cells = written_cells(&Program::new(around.text, &[around.after(index)]), name);
                notes.writes = Writes { declared_size, cells };
                notes.writes.add_ends(&mut notes.places, &mut notes.pairs);
            }
            notes.places.note_habits(&program);
            let firmness = if program.is_code() { Firmness::Habit } else { Firmness::Hint };
            notes.base = (program.counts_from_one(&around.text[block.span.clone()]).into(), firmness);
        } else {
            notes.numbers = own_numbers(around, index);
        }
        if places::count_from_one(&outer) && !block.in_source {
            notes.base = (1, Firmness::Statement);
        }
        notes
    }

    /// Whether the legend names a wall and another symbol for floor, and so is no accident.
    pub fn has_whole_legend(&self) -> bool {
        let symbol_of = |meaning| self.legend.iter().find(|entry| entry.1 == meaning).map(|entry| &entry.0);
        symbol_of(Meaning::Wall).zip(symbol_of(Meaning::Floor)).is_some_and(|(wall, floor)| wall != floor)
    }
}

fn own_numbers(around: &Surroundings, index: usize) -> Vec<usize> {
    let last = around.blocks.len() - 1;
    // Zeros at the end are a contest's way to say that no more mazes follow.
    let trailing = Some(numbers(around.after(last)))
        .filter(|after| after.iter().any(|&number| number > 0))
        .map_or(0, |after| after.len());
    let mut own = numbers(around.before(index));
    if index > 0 {
        own.drain(..trailing.min(own.len()));
    } else if last > 0 && own.len() > numbers(around.before(1)).len().saturating_sub(trailing) {
        // The file begins with how many mazes it has.
        own.drain(..usize::from(own[0] == last + 1));
    }
    own.extend(numbers(around.after(index)).iter().take(trailing));
    own
}

fn numbers(text: &str) -> Vec<usize> {
    // The lines above a ruler are its tens.
    let below_ruler = lines(text).enumerate().filter(|(_, line)| rows::is_ruler(line)).last();
    let is_tens = |at: usize, line: &str| {
        below_ruler.is_some_and(|(ruler, _)| at + 1 == ruler) && line.starts_with("   ")
    };
    let plain = lines(text).enumerate().filter(|&(at, line)| !rows::is_ruler(line) && !is_tens(at, line));
    plain.filter_map(|(_, line)| rows::numbers(rows::content(line))).flatten().collect()
}
