//! Finds the maze printed in an output. Its symbols are unknown, so it is known by where its walls are.

use std::cmp::Reverse;
use std::ops::Range;

use super::metered::{collect, make_room, pieces};
use crate::job::Meter;
use crate::maze::{Maze, Tile};
use crate::text::{Splitter, Symbol, Symbols, is_invisible, offset};

/// The maze as printed.
pub struct Printout {
    /// One a cell.
    pub symbols: Vec<Symbol>,
    /// Which of them stand for walls.
    pub walls: [bool; 256],
    /// Whether it is a table of 1 for the path and 0 for all else, walls or not.
    pub is_path_table: bool,
    /// How many cells disagree with the maze about being a wall.
    pub misfits: usize,
    /// How many cells other than floor show the maze's own symbol.
    landmarks: usize,
    /// How many different symbols lie on the maze's floor.
    variety: usize,
}

/// Where a row's cells stand in its line.
#[derive(Clone, Copy)]
enum Spacing {
    /// With commas or spaces between them.
    Separated,
    /// In columns after `margin` characters. Two cells take `period`, the second `second` after the first.
    Fixed { margin: usize, period: usize, second: usize },
}

impl Spacing {
    fn all() -> impl Iterator<Item = Self> {
        // Packed, spaced by one, two or three, and both halves of a room of `+--+`.
        let periods = [(2, 1), (4, 2), (6, 3), (8, 4), (3, 1), (3, 2)].into_iter();
        let fixed = periods
            .flat_map(|(period, second)| (0..10).map(move |margin| Self::Fixed { margin, period, second }));
        fixed.chain([Self::Separated])
    }
}

/// A line, or one inner list of an array that is printed on one line.
#[derive(Clone, Copy, Default)]
struct PrintedRow<'a> {
    text: &'a str,
    /// In characters that can be seen.
    width: usize,
}

/// Takes the printouts of `maze` out of `text`, and gives the last that has something drawn in it.
pub async fn take(maze: &Maze, text: &mut String, meter: &Meter) -> Option<Printout> {
    let rows = rows_near_the_ends(maze, text, meter).await;
    let rank = |printout: &Printout| (Reverse(printout.misfits), printout.landmarks, printout.variety);
    let mut last = None::<Printout>;
    let mut found = Vec::new();
    let mut top = 0;
    while let Some(window) = rows.get(top..top + maze.rows()) {
        let mut best = None;
        for spacing in Spacing::all() {
            let printout = read(maze, window, spacing, meter).await;
            if printout.as_ref().map(rank) > best.as_ref().map(rank) {
                best = printout;
            }
        }
        top += if best.is_some() { maze.rows() } else { 1 };
        if let Some(printout) = best {
            let bottom = window[maze.rows() - 1].text;
            found.push(offset(text, window[0].text)..offset(text, bottom) + bottom.len());
            if printout.variety > 1 || last.as_ref().is_none_or(|last| last.variety <= 1) {
                last = Some(printout);
            }
        }
    }
    if !found.is_empty() {
        *text = without(text, &found, meter).await;
    }
    last
}

/// The text with only the line ends left of each of the `cuts`, so that the other lines keep their numbers.
async fn without(text: &str, cuts: &[Range<usize>], meter: &Meter) -> String {
    let mut rest = String::with_capacity(text.len());
    let mut start = 0;
    for cut in cuts.iter().chain([&(text.len()..text.len())]) {
        for piece in pieces(&text[start..cut.start]) {
            rest += piece;
            meter.spend(piece.len() / 16).await;
        }
        for piece in pieces(&text[cut.clone()]) {
            rest.extend(piece.matches('\n'));
            meter.spend(piece.len() / 16).await;
        }
        start = cut.end;
    }
    rest
}

/// The rows that are not blank. Those in the middle of a long output give way to one empty row.
async fn rows_near_the_ends<'a>(maze: &Maze, text: &'a str, meter: &Meter) -> Vec<PrintedRow<'a>> {
    let count = 4 * maze.rows() + 200;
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
                row = PrintedRow { text: &text[start..at + character.len_utf8()], width };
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
        row = PrintedRow::default();
        start = at + 1;
        width = 0;
        is_blank = true;
    }
    rows
}

/// The printout in `rows`, if nearly all of its walls are the maze's.
async fn read(maze: &Maze, rows: &[PrintedRow<'_>], spacing: Spacing, meter: &Meter) -> Option<Printout> {
    // A few walls prove nothing, so there the symbols have to be familiar.
    let needs_usual_symbols = maze.count(Tile::Wall) < 8.max(maze.area() / 8);
    let mut symbols = Vec::new();
    let mut counts = None;
    let mut landmarks = 0;
    let mut has_last_column = false;
    for (&row, tiles) in rows.iter().zip(maze.symbols().chunks(maze.cols())) {
        meter.spend(1).await;
        let cells = split(row, tiles, spacing, meter).await?;
        let counts = counts.get_or_insert_with(SymbolCounts::new);
        for (cell, &tile) in cells[cells.len() - tiles.len()..].iter().zip(tiles) {
            let symbol = counts.count(cell, tile);
            let is_number =
                symbol.is_ascii_digit() && matches!(spacing, Spacing::Separated) && tiles.len() > 3;
            if needs_usual_symbols && !(symbol == tile || is_number || b" .-_*+@#oxXSE".contains(&symbol)) {
                return None;
            }
            symbols.push(symbol);
            landmarks += usize::from(symbol == tile && tile != Tile::Floor.symbol());
            meter.spend(1).await;
        }
        has_last_column |= symbols.last() != Some(&b' ');
        meter.spend(32).await;
        // Room for a path through a few walls; with more, lines of other text would fit by chance.
        let slack = if symbols.len() < maze.area() { 3 } else { 1 };
        if counts.misfits(&counts.walls()) > slack + (symbols.len() / 10).min(maze.count(Tile::Wall) / 6) {
            return None;
        }
    }
    let counts = counts?;
    let walls = counts.walls();
    let variety = counts.on_floor.iter().filter(|&&count| count > 0).count();
    let is_path_table = counts.is_binary(&walls) && variety == 2;
    let misfits = counts.misfits(&walls);
    let printout = Printout { symbols, walls, is_path_table, misfits, landmarks, variety };
    (has_last_column && !walls[usize::from(b' ')]).then_some(printout)
}

/// What stands in each cell of a row, if it has the right width. A row number and a bracket may come first.
async fn split<'a>(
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

/// How often each symbol lies on each kind of cell.
struct SymbolCounts {
    symbols: Symbols,
    on_wall: [usize; 256],
    on_open: [usize; 256],
    on_floor: [usize; 256],
}

impl SymbolCounts {
    fn new() -> Box<Self> {
        Box::new(Self {
            symbols: Symbols::default(),
            on_wall: [0; 256],
            on_open: [0; 256],
            on_floor: [0; 256],
        })
    }

    /// Counts a cell that shows `shown` where the maze has `tile`, and returns its symbol.
    fn count(&mut self, shown: &str, tile: u8) -> u8 {
        let symbol = match shown.parse() {
            Ok('↑') => b'^',
            Ok('↓') => b'v',
            Ok('←') => b'<',
            Ok('→') => b'>',
            Ok('·' | '□' | '⬜') => b'.',
            Ok('─'..='╿') => b'+',
            Ok('█' | '⬛') => b'#',
            Ok('\u{a0}') => b' ',
            // Symbols for which no number is left share the last.
            _ => self.symbols.intern(shown).unwrap_or(Symbol::MAX),
        };
        let counts = if tile == Tile::Wall.symbol() { &mut self.on_wall } else { &mut self.on_open };
        counts[usize::from(symbol)] += 1;
        self.on_floor[usize::from(symbol)] += usize::from(tile == Tile::Floor.symbol());
        symbol
    }

    /// The commonest symbol on the walls, and those that thin walls are drawn with.
    fn walls(&self) -> [bool; 256] {
        let mut walls = [false; 256];
        for symbol in b"+-|o".map(usize::from) {
            walls[symbol] = self.on_wall[symbol] > 4 * self.on_open[symbol] + 1;
        }
        if let Some(commonest) = (0..256).max_by_key(|&symbol| self.on_wall[symbol]) {
            walls[commonest] = self.on_wall[commonest] > 0;
        }
        walls
    }

    /// Whether walls are 0 and all else is 0 or 1.
    fn is_binary(&self, walls: &[bool; 256]) -> bool {
        let is_unused =
            |symbol: u8| self.on_wall[usize::from(symbol)] + self.on_open[usize::from(symbol)] == 0;
        walls[usize::from(b'0')] && (0..=255).all(|symbol| matches!(symbol, b'0' | b'1') || is_unused(symbol))
    }

    fn misfits(&self, walls: &[bool; 256]) -> usize {
        if self.is_binary(walls) {
            return self.on_wall[usize::from(b'1')];
        }
        (0..256).map(|symbol| if walls[symbol] { self.on_open[symbol] } else { self.on_wall[symbol] }).sum()
    }
}
