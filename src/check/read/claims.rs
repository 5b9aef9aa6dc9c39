//! Finds what an output says in so many words: whether there is a way, how long it is and how many there are.

use super::figures::{Figure, figure};
use super::line::{Item, Line};
use super::output::tokens;
use super::table::Table;
use super::verdicts::{names_exit, verdict};
use crate::check::metered::make_room;
use crate::job::Meter;
use crate::text::Token;

const MOST_KEPT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Claim {
    pub says: Says,
    pub line: u32,
    /// Equal for the lines of one print statement.
    pub digest: u16,
    /// Whether its line names a cell or is a heading, so that it may be about less than the whole maze.
    pub may_be_partial: bool,
    /// For a verdict: whether its words can mean nothing else.
    pub is_plain: bool,
    pub names_exit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Says {
    /// Whether there is a way out.
    Verdict(bool),
    Figure(Figure),
}

#[derive(Default)]
pub struct Claims {
    pub all: Vec<Claim>,
    /// The first line that is neither a claim nor prose, and so may hold an answer in some other form.
    pub odd_line: Option<u32>,
    /// The headings that call a path the shortest.
    pub least_lines: Vec<u32>,
    /// The last that is not blank.
    pub last_line: u32,
    /// The first few numbers that stand among words and are no claim, each with its line.
    pub other_numbers: Vec<(f64, u32)>,
}

impl Claims {
    pub async fn of(text: &str, meter: &Meter) -> Self {
        let mut claims = Self::default();
        let mut line = Line::default();
        let mut table = Table::default();
        let mut number = 1;
        let mut found = Vec::new();
        let mut heading = Vec::new();
        for (token, piece) in tokens(text) {
            meter.tick(1 + piece.len() / 8, || text.len() + 2 * size_of_val(&claims.all[..])).await;
            if token != Token::LineEnd {
                line.push(token, piece);
                continue;
            }
            let row = table.spelled_out(line.items()).or_else(|| under(&heading, line.items()));
            let items = row.as_deref().unwrap_or(line.items());
            found.extend(
                items
                    .split(Item::ends_clause)
                    .filter_map(verdict)
                    .map(|it| (Says::Verdict(it.has_way), it.is_plain)),
            );
            found.extend(
                (0..items.len()).filter_map(|at| figure(items, at)).map(|it| (Says::Figure(it), true)),
            );
            if found.is_empty() && !line.is_prose() {
                claims.odd_line.get_or_insert(number);
            }
            if !found.iter().any(|(says, _)| matches!(says, Says::Figure(_)))
                && claims.other_numbers.len() < MOST_KEPT
            {
                let value = |item: &Item| {
                    if let Item::Number { value, .. } = *item { Some((value, number)) } else { None }
                };
                claims.other_numbers.extend(items.iter().filter_map(value));
            }
            if line.calls_path_shortest() && claims.least_lines.len() < MOST_KEPT {
                claims.least_lines.push(number);
            }
            claims.last_line = if line.items().is_empty() { claims.last_line } else { number };
            for (says, is_plain) in found.drain(..) {
                let may_be_partial = line.names_cell() || items.last() == Some(&Item::Sign(':'));
                make_room(&mut claims.all, meter).await;
                claims.all.push(Claim {
                    says,
                    line: number,
                    digest: line.digest(),
                    may_be_partial,
                    is_plain,
                    names_exit: names_exit(items),
                });
            }
            meter.spend(4 * items.len()).await;
            heading.clear();
            heading.extend(line.items().iter().filter(|_| line.items().last() == Some(&Item::Sign(':'))));
            line.clear();
            number += 1;
        }
        claims
    }
}

/// A number on the line below its name, as one line.
fn under<'a>(heading: &[Item<'a>], line: &[Item<'a>]) -> Option<Vec<Item<'a>>> {
    let joined = matches!(line, [Item::Number { .. }]).then(|| [heading, line].concat())?;
    figure(&joined, heading.len()).map(|_| joined)
}
