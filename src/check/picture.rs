//! Finds the maze printed in an output. Its symbols are unknown, so it is known by where its walls are.

use std::cmp::Reverse;
use std::ops::Range;

use crate::job::Meter;
use crate::maze::{Maze, Tile};

/// The maze as printed.
pub struct Picture {
    /// One a cell: an ASCII symbol as itself, and any other as a number from 128.
    pub symbols: Vec<u8>,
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
enum Layout {
    /// With commas or spaces between them.
    Separated,
    /// In columns after `margin` characters. Two cells take `period`, the second `second` after the first.
    Fixed { margin: usize, period: usize, second: usize },
}

impl Layout {
    fn all() -> impl Iterator<Item = Self> {
        // Packed, spaced by one, two or three, and both halves of a room of `+--+`.
        let spacings = [(2, 1), (4, 2), (6, 3), (8, 4), (3, 1), (3, 2)].into_iter();
        let fixed = spacings
            .flat_map(|(period, second)| (0..10).map(move |margin| Self::Fixed { margin, period, second }));
        fixed.chain([Self::Separated])
    }
}

/// A line, or one inner list of an array that is printed on one line.
#[derive(Clone, Default)]
struct Row {
    bytes: Range<usize>,
    chars: usize,
}

/// Takes the pictures of `maze` out of `text`, and gives the last that has something drawn in it.
pub async fn take_picture(maze: &Maze, text: &mut String, meter: &Meter) -> Option<Picture> {
    let rows = rows_near_the_ends(maze, text, meter).await;
    let (mut last, mut found, mut top) = (None::<Picture>, Vec::new(), 0);
    while let Some(window) = rows.get(top..top + maze.rows()) {
        let mut best: Option<Picture> = None;
        for layout in Layout::all() {
            let is_better = |new: &Picture| {
                let rank = |picture: &Picture| (Reverse(picture.misfits), picture.landmarks, picture.variety);
                best.as_ref().is_none_or(|old| rank(new) > rank(old))
            };
            best = read(maze, text, window, layout, meter).await.filter(is_better).or(best);
        }
        top += if best.is_some() { maze.rows() } else { 1 };
        if let Some(picture) = best {
            found.push(window[0].bytes.start..window[maze.rows() - 1].bytes.end);
            if picture.variety > 1 || last.as_ref().is_none_or(|last| last.variety <= 1) {
                last = Some(picture);
            }
        }
    }
    for bytes in found.into_iter().rev() {
        let line_ends = "\n".repeat(memchr::memchr_iter(b'\n', text[bytes.clone()].as_bytes()).count());
        text.replace_range(bytes, &line_ends);
        meter.spend(text.len() / 64).await;
    }
    last
}

/// The rows that are not blank. Those in the middle of a long output give way to one empty row.
async fn rows_near_the_ends(maze: &Maze, text: &str, meter: &Meter) -> Vec<Row> {
    let count = 4 * maze.rows() + 200;
    let (mut rows, mut start) = (Vec::new(), 0);
    for bytes in text.as_bytes().split(|byte| matches!(byte, b'\n' | b'\r' | b']' | b'}')) {
        let piece = &text[start..start + bytes.len()];
        if piece.contains(|c| !matches!(c, ' ' | '\t' | ',' | ';')) {
            let row = piece.trim_end();
            let chars = characters(row).take(longest_line(maze.cols()) + 1).count();
            rows.push(Row { bytes: start..start + row.len(), chars });
        }
        if rows.len() == 3 * count {
            rows.drain(count..2 * count - 1);
            rows[count] = Row::default();
        }
        start += piece.len() + 1;
        meter.spend(1 + piece.len() / 8).await;
    }
    rows
}

fn longest_line(cols: usize) -> usize {
    8 * cols + 40
}

/// Without the byte-order mark and the invisible selector that follows some emoji.
fn characters(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|c| !matches!(c, '\u{feff}' | '\u{fe0f}'))
}

/// The picture in `rows`, if nearly all of its walls are the maze's.
async fn read(maze: &Maze, text: &str, rows: &[Row], layout: Layout, meter: &Meter) -> Option<Picture> {
    // A few walls prove nothing, so there the symbols have to be familiar.
    let needs_usual_symbols = maze.count(Tile::Wall) < 8.max(maze.area() / 8);
    let (mut symbols, mut legend, mut landmarks) = (Vec::new(), None::<Box<Legend>>, 0);
    for (row, tiles) in rows.iter().zip(maze.symbols().chunks(maze.cols())) {
        meter.spend(1).await;
        let cells = split(&text[row.bytes.clone()], row.chars, tiles, layout)?;
        let legend = legend.get_or_insert_with(Legend::new);
        for (cell, &tile) in cells.into_iter().zip(tiles) {
            let symbol = legend.count(cell, tile);
            let is_number = symbol.is_ascii_digit() && matches!(layout, Layout::Separated) && tiles.len() > 3;
            if needs_usual_symbols && !(symbol == tile || is_number || b" .-_*+@#oxXSE".contains(&symbol)) {
                return None;
            }
            symbols.push(symbol);
            landmarks += usize::from(symbol == tile && tile != Tile::Floor.symbol());
        }
        meter.spend(32 + tiles.len() / 4).await;
        // Room for a path through a few walls; with more, lines of other text would fit by chance.
        let slack = if symbols.len() < maze.area() { 3 } else { 1 };
        if legend.misfits(&legend.walls()) > slack + (symbols.len() / 10).min(maze.count(Tile::Wall) / 6) {
            return None;
        }
    }
    let legend = legend?;
    let walls = legend.walls();
    let variety = legend.on_floor.iter().filter(|&&count| count > 0).count();
    let is_path_table = legend.is_binary(&walls) && variety == 2;
    let has_last_column = symbols.chunks(maze.cols()).any(|row| row.last() != Some(&b' '));
    let picture =
        Picture { symbols, walls, is_path_table, misfits: legend.misfits(&walls), landmarks, variety };
    (has_last_column && !walls[usize::from(b' ')]).then_some(picture)
}

/// A number for what stands in each cell of a row, if the line has the right length.
fn split(line: &str, length: usize, tiles: &[u8], layout: Layout) -> Option<Vec<u32>> {
    let cols = tiles.len();
    let Layout::Fixed { margin, period, second } = layout else {
        if !(2 * cols - 1..=longest_line(cols)).contains(&length) {
            return None;
        }
        let has_commas = line.contains(',');
        let is_separator = |c: char| if has_commas { c == ',' } else { c.is_whitespace() };
        let fields =
            line.trim_end_matches(',').split(is_separator).filter(|field| has_commas || !field.is_empty());
        let cells: Vec<u32> = fields.map(field_symbol).collect();
        // What comes before the cells is a row number or a bracket.
        return cells
            .len()
            .checked_sub(cols)
            .filter(|&extra| extra <= 2)
            .map(|extra| cells[extra..].to_vec());
    };
    let place = |col: usize| margin + col / 2 * period + col % 2 * second;
    // Floor may be spaces, which are lost at the end of a line.
    let last_wall = tiles.iter().rposition(|&tile| tile == Tile::Wall.symbol());
    if !(place(last_wall.unwrap_or(0)) < length && length <= place(cols - 1) + 4) {
        return None;
    }
    let chars: Vec<char> = characters(line).collect();
    Some((0..cols).map(|col| chars.get(place(col)).copied().unwrap_or(' ').into()).collect())
}

fn field_symbol(field: &str) -> u32 {
    let symbol =
        field.rsplit(['[', '{', '(']).next().unwrap_or_default().trim_matches([' ', '\t', '\'', '"']);
    let digest = characters(symbol).map(u32::from).reduce(|sum, c| sum.wrapping_mul(0x0100_0193) ^ c);
    digest.unwrap_or(' '.into())
}

/// How often each symbol lies on each kind of cell.
struct Legend {
    /// The symbols that are numbered from 128. Any more share the last number.
    others: Vec<u32>,
    on_wall: [usize; 256],
    on_open: [usize; 256],
    on_floor: [usize; 256],
}

impl Legend {
    fn new() -> Box<Self> {
        Box::new(Self { others: Vec::new(), on_wall: [0; 256], on_open: [0; 256], on_floor: [0; 256] })
    }

    /// Counts a cell that shows `shown` where the maze has `tile`, and returns its symbol.
    fn count(&mut self, shown: u32, tile: u8) -> u8 {
        let symbol = match char::from_u32(shown) {
            Some('↑') => b'^',
            Some('↓') => b'v',
            Some('←') => b'<',
            Some('→') => b'>',
            Some('·' | '□' | '⬜') => b'.',
            Some('─'..='╿') => b'+',
            Some('█' | '⬛') => b'#',
            _ if shown < 128 => shown as u8,
            _ => {
                let index = self.others.iter().take_while(|&&other| other != shown).count();
                if index == self.others.len() && index < 127 {
                    self.others.push(shown);
                }
                128 + index as u8
            }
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
