//! The lines of an output as rows of a printed maze, and the cells in one.

use crate::check::metered::{collect, make_room};
use crate::job::Meter;
use crate::maze::Tile;
use crate::text::{Splitter, head, is_invisible, offset};

/// Where a row's cells stand in its line.
#[derive(Clone, Copy)]
pub enum Spacing {
    /// With commas or spaces between them.
    Separated,
    /// In columns after `margin` characters. Two cells take `period`, the second `second` after the first.
    Fixed { margin: usize, period: usize, second: usize },
}

impl Spacing {
    pub fn all() -> impl Iterator<Item = Self> {
        // Packed, spaced by one, two or three, and both halves of a room of `+--+`.
        let periods = [(2, 1), (4, 2), (6, 3), (8, 4), (3, 1), (3, 2)].into_iter();
        let fixed = periods
            .flat_map(|(period, second)| (0..10).map(move |margin| Self::Fixed { margin, period, second }));
        fixed.chain([Self::Separated])
    }
}

/// A line, or one inner list of an array that is printed on one line.
#[derive(Clone, Copy, Default)]
pub struct PrintedRow<'a> {
    pub text: &'a str,
    /// In characters that can be seen.
    pub width: usize,
    pub line: u32,
}

impl PrintedRow<'_> {
    /// Whether it is rather a sentence, for a maze without keys.
    pub fn is_prose(&self) -> bool {
        has_word(head(self.text, 40))
    }
}

/// The rows that are not blank. Past `count` from either end, they give way to one empty row.
pub async fn rows_near_the_ends<'a>(text: &'a str, count: usize, meter: &Meter) -> Vec<PrintedRow<'a>> {
    let mut line = 1;
    let mut rows = Vec::new();
    // The row so far, without the white space at its end, and the width with that.
    let mut row = PrintedRow::default();
    let mut start = 0;
    let mut width = 0;
    let mut is_blank = true;
    for (at, character) in text.char_indices().chain([(text.len(), '\n')]) {
        meter.spend(1).await;
        if !matches!(character, '\n' | '\r' | ']' | '}') {
            width += usize::from(!is_invisible(character));
            is_blank &= matches!(character, ' ' | '\t' | ',' | ';');
            if !character.is_whitespace() {
                row = PrintedRow { text: &text[start..at + character.len_utf8()], width, line };
            }
            continue;
        }
        if !is_blank {
            make_room(&mut rows, meter).await;
            rows.push(row);
        }
        if rows.len() == 3 * count {
            rows.drain(count..2 * count - 1);
            rows[count] = PrintedRow::default();
        }
        line += u32::from(character == '\n' || (character == '\r' && !text[at + 1..].starts_with('\n')));
        row = PrintedRow::default();
        start = at + 1;
        width = 0;
        is_blank = true;
    }
    rows
}

/// What stands in each cell of a row, if it has the right width. A row number and a bracket may come first.
pub async fn split<'a>(
    row: PrintedRow<'a>,
    tiles: &[u8],
    spacing: Spacing,
    meter: &Meter,
) -> Option<Vec<&'a str>> {
    let cols = tiles.len();
    let widest = 8 * cols + 40;
    // The longest character has four bytes, and the invisible one after it three.
    if row.width > widest || row.text.len() > 7 * widest {
        return None;
    }
    let Spacing::Fixed { margin, period, second } = spacing else {
        if row.width < 2 * cols - 1 {
            return None;
        }
        let mut splitter = Splitter::plain(if row.text.contains(',') { b',' } else { b' ' });
        let cells = collect(splitter.fields(row.text.trim_end_matches(',')).map(bare), meter).await;
        return (cols..=cols + 2).contains(&cells.len()).then_some(cells);
    };
    let place = |col: usize| margin + col / 2 * period + col % 2 * second;
    // Floor may be spaces, which are lost at the end of a line.
    let is_cut_short = || row.width <= place(memchr::memrchr(Tile::Wall.symbol(), tiles).unwrap_or(0));
    if row.width > place(cols - 1) + 4 || is_cut_short() {
        return None;
    }
    let mut characters = row.text.matches(|character| !is_invisible(character));
    let gap = |col: usize| if col == 0 { margin } else { place(col) - place(col - 1) - 1 };
    Some(collect((0..cols).map(|col| characters.nth(gap(col)).unwrap_or(" ")), meter).await)
}

/// A field without the brackets that open before it, its quotes and its padding.
fn bare(field: &str) -> &str {
    let field = field.rsplit(['[', '{', '(']).next().unwrap_or_default();
    field.trim_matches([' ', '\t', '\'', '"']).trim_matches(is_invisible)
}

/// The whole number that has a digit at `shown`, a piece of `row`. Packed cells have a digit each.
pub fn number_at(row: &str, shown: &str, spacing: Spacing) -> Option<i32> {
    let reach = match spacing {
        Spacing::Fixed { period, .. } if shown.parse::<u8>().is_ok() => period / 2 - 1,
        _ => return shown.parse().ok(),
    };
    let at = offset(row, shown);
    let is_digit = |byte: &&u8| byte.is_ascii_digit();
    let start = at - row.as_bytes()[..at].iter().rev().take(reach).take_while(is_digit).count();
    let length = row.as_bytes()[start..].iter().take(reach + 1).take_while(is_digit).count();
    row[start..start + length].parse().ok()
}

/// Whether it holds a word that no marks would spell.
fn has_word(text: &str) -> bool {
    text.split(|letter: char| !letter.is_ascii_lowercase()).any(|word| {
        let unusual = word.bytes().filter(|letter| !b"nsewudlrvxo".contains(letter));
        word.len() > 2
            && word.contains(['e', 'i', 'o', 'u'])
            && unusual.count() > 0
            && !["row", "int"].contains(&word)
    })
}
