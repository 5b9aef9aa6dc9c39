//! Finds the maze printed in an output. Its symbols are unknown, so it is known by where its walls are.

use std::cmp::Reverse;
use std::ops::Range;

use super::rows::{PrintedRow, Spacing, number_at, rows_near_the_ends, split};
use super::words::Label;
use crate::check::metered::pieces;
use crate::job::Meter;
use crate::maze::{Maze, Tile};
use crate::text::{Symbol, Symbols, head, offset};

const MOST_ROWS: usize = 1 << 20;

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
    pub variety: usize,
    /// The number that each open cell shows, with the cell's index.
    pub numbers: Vec<(i32, u32)>,
    /// The output's line for each row.
    pub lines: Vec<u32>,
    /// Whether its heading says that it shows the cells tried.
    pub shows_search: bool,
    spacing: Spacing,
}

/// Takes the printouts of `maze` out of `text`, in their order. Unless it `has_many` paths, those in the middle
/// of a long output are not kept, since they only show the search at work.
pub async fn take_printouts(maze: &Maze, text: &mut String, has_many: bool, meter: &Meter) -> Vec<Printout> {
    let reach = if has_many { MOST_ROWS } else { 4 * maze.rows() + 200 };
    let mut printouts = Vec::new();
    take(maze, text, reach, &Vec::from_iter(Spacing::all()), &mut |printout| printouts.push(printout), meter)
        .await;
    if let [_, _, .., frame, _] = &printouts[..] {
        take(maze, text, MOST_ROWS, &[frame.spacing], &mut drop, meter).await;
    }
    printouts
}

/// Looks within `reach` rows of either end.
async fn take(
    maze: &Maze,
    text: &mut String,
    reach: usize,
    spacings: &[Spacing],
    keep: &mut dyn FnMut(Printout),
    meter: &Meter,
) {
    let rows = rows_near_the_ends(text, reach, meter).await;
    let rank = |printout: &Printout| (Reverse(printout.misfits), printout.landmarks, printout.variety);
    let mut found = Vec::new();
    let mut top = 0;
    // However its cells are spaced, a row reaches to its last wall.
    let least_width = memchr::memrchr(Tile::Wall.symbol(), &maze.symbols()[..maze.cols()]).unwrap_or(0);
    while let Some(window) = rows.get(top..top + maze.rows()) {
        let mut best = None;
        // The first row may follow a heading in its line.
        let is_prose = !maze.has_layouts() && window.get(1).is_some_and(PrintedRow::is_prose);
        meter.tick(4, || size_of_val(&rows[..]) + found.len() * 2 * maze.area()).await;
        for &spacing in spacings.iter().take_while(|_| !is_prose && window[0].width > least_width) {
            let printout = read(maze, window, spacing, meter).await;
            if printout.as_ref().map(rank) > best.as_ref().map(rank) {
                best = printout;
            }
        }
        let heading = rows[..top].last().filter(|row| row.is_prose());
        top += if best.is_some() { maze.rows() } else { 1 };
        if let Some(printout) = best {
            let bottom = window[maze.rows() - 1].text;
            found.push(offset(text, window[0].text)..offset(text, bottom) + bottom.len());
            keep(Printout { shows_search: heading.is_some_and(|row| names_search(row.text)), ..printout });
        }
    }
    if !found.is_empty() {
        *text = without(text, &found, meter).await;
    }
}

fn names_search(heading: &str) -> bool {
    let words = head(heading, 200).split(|letter: char| !letter.is_alphabetic());
    let label =
        |word: &str| if word.to_lowercase().starts_with("dist") { Label::Log } else { Label::of(word) };
    words.map(label).max() == Some(Label::Log) && !heading.ends_with(|digit: char| digit.is_ascii_digit())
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

/// The printout in `rows`, if nearly all of its walls are the maze's.
async fn read(maze: &Maze, rows: &[PrintedRow<'_>], spacing: Spacing, meter: &Meter) -> Option<Printout> {
    // A few walls prove nothing, so there the symbols have to be familiar.
    let needs_usual_symbols = maze.count(Tile::Wall) < 8.max(maze.area() / 8);
    let mut symbols = Vec::new();
    let mut numbers = Vec::new();
    let mut counts = None;
    let mut landmarks = 0;
    let mut has_last_column = false;
    let mut has_letters = false;
    for (&row, tiles) in rows.iter().zip(maze.symbols().chunks(maze.cols())) {
        meter.spend(1).await;
        let cells = split(row, tiles, spacing, meter).await?;
        let counts = counts.get_or_insert_with(SymbolCounts::new);
        let mut written = 0;
        for (cell, &tile) in cells[cells.len() - tiles.len()..].iter().zip(tiles) {
            let number = number_at(row.text, cell, spacing);
            // A cell that shows its cost is bare.
            let is_cost = maze.has_costs()
                && tile == Tile::Floor.symbol()
                && number == Some(maze.cost(maze.cell(symbols.len())).into());
            numbers.extend(
                number
                    .filter(|_| !is_cost && tile != Tile::Wall.symbol())
                    .map(|number| (number, symbols.len() as u32)),
            );
            let symbol = counts.count(if is_cost { "." } else { cell }, tile);
            // Two numbers a line are rather a list of cells.
            let is_number = number.is_some() && tiles.len() > 2;
            let is_usual =
                symbol == tile || is_number || !cell.is_ascii() || b" .-_*+@#oOxXSEABG^v<>".contains(&symbol);
            has_letters |= !is_usual;
            if needs_usual_symbols && !is_usual && !b"nsewNWudlrUDLR".contains(&symbol) {
                return None;
            }
            written += cell.bytes().filter(u8::is_ascii_alphanumeric).count();
            symbols.push(symbol);
            landmarks += usize::from(symbol == tile && tile != Tile::Floor.symbol());
            meter.spend(1).await;
        }
        // What lies between and before the cells may be a row's number, but then the cells are no numbers.
        let has_more = || written < row.text.bytes().filter(u8::is_ascii_alphanumeric).count();
        let is_of_cells = || {
            matches!(spacing, Spacing::Fixed { .. })
                && (row.text.contains([',', '(']) || (tiles.len() < 5 && symbols.contains(&b' ')))
        };
        if needs_usual_symbols && (has_letters || !numbers.is_empty()) && (has_more() || is_of_cells()) {
            return None;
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
    let lines = rows.iter().map(|row| row.line).collect();
    let printout = Printout {
        symbols,
        walls,
        is_path_table,
        misfits,
        landmarks,
        variety,
        numbers,
        lines,
        shows_search: false,
        spacing,
    };
    // Without walls to go by, more than a margin of blanks must be there.
    let is_blank =
        maze.count(Tile::Wall) < 3 && landmarks == 0 && counts.on_floor[usize::from(b' ')] > maze.area() / 2;
    // Letters are moves, unless floor or a wall is drawn beside them.
    let is_moves = needs_usual_symbols
        && has_letters
        && counts.on_floor[usize::from(b'.')] + counts.on_wall[usize::from(b'#')] == 0;
    (has_last_column && !is_blank && !is_moves && !walls[usize::from(b' ')]).then_some(printout)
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
            Ok('↖'..='↙' | '\\') => b'/',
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
        // A table of the path in a maze that has no walls.
        let [zeros, ones] = [b'0', b'1'].map(|digit| self.on_open[usize::from(digit)]);
        walls[usize::from(b'0')] |=
            !walls.contains(&true) && zeros + ones == self.on_open.iter().sum::<usize>();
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
