//! How a maze's file is written, so that other mazes can be written the same way.

use std::ops::Range;

use super::runner::MazeFile;
use crate::check::TestMaze;
use crate::maze::{Cell, Maze, MoveRules, Tile};
use crate::text::{decode, offset};

/// Wall, floor, start and exit, as a `Maze` holds them.
const ROLES: &[u8; 4] = b"#.SE";
/// With the characters that a cell has if there is none.
const SEPARATORS: [(&str, usize); 7] = [("", 1), (" ", 0), (", ", 0), (",", 0), ("\t", 0), (";", 0), ("", 2)];
const MOST_LINES_BEFORE: usize = 20;
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error(
        "The test mazes cannot be written as this file is. That takes rows of wall, floor, start and exit."
    )]
    NotRows,
    #[error(
        "The test mazes cannot be written as this file is, since it does not say where the start and the exit are."
    )]
    NoEnds,
    #[error(
        "The test mazes cannot be written as this file is, since it has numbers whose meaning is not clear."
    )]
    OtherNumbers,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    symbols: [String; 4],
    separator: &'static str,
    /// With any separator that follows the last cell.
    row_end: String,
    last_row_end: String,
    before: Vec<Piece>,
    after: Vec<Piece>,
    /// Whether the file does not tell height from width.
    is_square: bool,
    /// Whether it marks no ends, and goes from its first cell to its last.
    is_corner_to_corner: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(String),
    Rows,
    Cols,
    /// Of the start or the exit: the role, whether it is the row, and what the first is numbered.
    Place(usize, bool, usize),
}

impl Layout {
    /// Rows of `#`, `.`, `S` and `E`.
    pub fn plain() -> Self {
        Self {
            symbols: ROLES.map(|symbol| char::from(symbol).into()),
            separator: "",
            row_end: "\n".into(),
            last_row_end: "\n".into(),
            before: Vec::new(),
            after: Vec::new(),
            is_square: false,
            is_corner_to_corner: false,
        }
    }

    /// There are two if the file does not tell whether a place's row or its column comes first.
    pub fn of(maze: &Maze, file: &[u8]) -> Result<Vec<Self>, LayoutError> {
        let text = decode(file.get(..MOST_BYTES).unwrap_or(file));
        let lines = Vec::from_iter(text.split_inclusive('\n'));
        let places = (0..=MOST_LINES_BEFORE).flat_map(|first| SEPARATORS.map(|separator| (first, separator)));
        let (first, grid) = { places }
            .find_map(|(first, separator)| {
                Some((first, Self::of_rows(maze, lines.get(first..first + maze.rows())?, separator)?))
            })
            .ok_or(LayoutError::NotRows)?;
        let notes = [lines[..first].concat(), lines[first + maze.rows()..].concat()];
        let mut layouts = Vec::new();
        let mut error = LayoutError::OtherNumbers;
        for (is_row_first, base) in [(true, 0), (false, 0), (true, 1), (false, 1)] {
            let mut layout = grid.clone();
            let [before, after] = notes.each_ref().map(|note| layout.pieces(note, maze, is_row_first, base));
            let Some(pieces) = before.zip(after) else { continue };
            (layout.before, layout.after) = pieces;
            let has_ends = layout.tells(2) && layout.tells(3);
            layout.is_corner_to_corner = !has_ends
                && maze.start().is_none_or(|start| start == Cell::default())
                && maze.exits().eq([maze.cell(maze.area() - 1)]);
            if !has_ends && !layout.is_corner_to_corner {
                error = LayoutError::NoEnds;
            } else if !layouts.contains(&layout) {
                layouts.push(layout);
            }
        }
        // A number that is left as it stands explains least.
        let places = |layout: &Self| {
            layout.before.iter().chain(&layout.after).filter(|it| matches!(it, Piece::Place(..))).count()
        };
        let most = layouts.iter().map(places).max().ok_or(error)?;
        layouts.retain(|layout| places(layout) == most);
        Ok(layouts)
    }

    fn of_rows(maze: &Maze, lines: &[&str], (separator, width): (&'static str, usize)) -> Option<Self> {
        let mut symbols: [Option<&str>; 4] = [None; 4];
        let mut ends = Vec::new();
        for (line, row) in lines.iter().zip(maze.symbols().chunks(maze.cols())) {
            let mut rest = *line;
            for (col, own) in row.iter().enumerate() {
                rest = rest.strip_prefix(if col == 0 { "" } else { separator })?;
                let length = match width {
                    0 => rest
                        .find(|letter| separator.contains(letter) || "\r\n".contains(letter))
                        .unwrap_or(rest.len()),
                    _ => rest
                        .chars()
                        .take(width)
                        .take_while(|&it| it != '\r' && it != '\n')
                        .map(char::len_utf8)
                        .sum(),
                };
                let (symbol, after) = rest.split_at(length);
                let role = ROLES.iter().position(|role| role == own)?;
                // An editor may have cut the spaces at the end of a row.
                if symbol.is_empty() && width > 0 && role == 1 {
                    continue;
                }
                (!symbol.is_empty() && *symbols[role].get_or_insert(symbol) == symbol).then_some(())?;
                rest = after;
            }
            ends.push(Some(rest).filter(|rest| rest.trim().is_empty() || rest.trim() == separator.trim())?);
        }
        let [Some(wall), Some(floor), start, exit] = symbols else { return None };
        let symbols = [wall, floor, start.unwrap_or(floor), exit.unwrap_or(floor)];
        (!symbols[1..].contains(&wall) && ends[0].ends_with('\n')).then(|| Self {
            symbols: symbols.map(String::from),
            separator,
            row_end: ends[0].into(),
            last_row_end: ends[ends.len() - 1].into(),
            ..Self::plain()
        })
    }

    /// `None` if a number in the `note` may be about the maze, and is not understood.
    fn pieces(&mut self, note: &str, maze: &Maze, is_row_first: bool, base: usize) -> Option<Vec<Piece>> {
        let spans = Vec::from_iter(
            note.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty()).map(
                |digits| {
                    let start = offset(note, digits);
                    start..start + digits.len()
                },
            ),
        );
        let number = |span: &Range<usize>| note[span.clone()].parse::<usize>().ok();
        let size = (maze.rows(), maze.cols());
        let mut meanings =
            vec![(size, [Piece::Rows, Piece::Cols]), ((size.1, size.0), [Piece::Cols, Piece::Rows])];
        for (role, cell) in [(2, maze.start()), (3, maze.exits().next())] {
            meanings.extend(cell.map(|Cell { row, col }| {
                let pair = if is_row_first { (row + base, col + base) } else { (col + base, row + base) };
                (pair, [is_row_first, !is_row_first].map(|is_row| Piece::Place(role, is_row, base)))
            }));
        }
        let mut pieces = Vec::new();
        let mut written = 0;
        let mut rest = &spans[..];
        while let Some(first) = rest.first() {
            let pair = number(first).zip(rest.get(1).and_then(number));
            // Counted from 1, an exit in the last corner is also the size, which comes first.
            let is_new = |new: &[Piece; 2]| !pieces.contains(&new[0]);
            let meant = match (
                meanings.iter().find(|(numbers, new)| Some(*numbers) == pair && is_new(new)),
                number(first)?,
            ) {
                (Some((_, new)), _) => new.to_vec(),
                (None, rows) if rows == size.0 => vec![Piece::Rows],
                (None, cols) if cols == size.1 => vec![Piece::Cols],
                (None, same @ (0 | 1)) => vec![Piece::Text(same.to_string())],
                _ => return None,
            };
            self.is_square |= size.0 == size.1 && meant.contains(&Piece::Rows);
            for piece in meant {
                pieces.extend([Piece::Text(note[written..rest[0].start].into()), piece]);
                written = rest[0].end;
                rest = &rest[1..];
            }
        }
        pieces.push(Piece::Text(note[written..].into()));
        Some(pieces)
    }

    /// Whether a file says where the start or the exit is.
    fn tells(&self, role: usize) -> bool {
        let is_given = |piece: &Piece| matches!(piece, Piece::Place(own, ..) if *own == role);
        self.symbols[role] != self.symbols[1] || self.before.iter().chain(&self.after).any(is_given)
    }

    /// `None` for one that needs its ends elsewhere than this layout has them.
    pub fn write_test(&self, test: &TestMaze, rules: MoveRules) -> Option<(Maze, MazeFile)> {
        let maze = if self.is_corner_to_corner { test.corner_to_corner()? } else { test.maze() };
        let is_filled_up = self.is_square && maze.rows() != maze.cols();
        let (maze, text) = self
            .write(&Some(maze).filter(|_| !(is_filled_up && self.is_corner_to_corner))?.with_rules(rules));
        Some((maze, MazeFile::written(format!("{}.txt", test.name), text.into_bytes().into())))
    }

    /// For a maze with one start, one exit, and only walls and floor. It may be filled up with walls to a square.
    pub fn write(&self, maze: &Maze) -> (Maze, String) {
        let side = maze.rows().max(maze.cols());
        let (rows, cols) = if self.is_square { (side, side) } else { (maze.rows(), maze.cols()) };
        let cells = (0..rows * cols).map(|index| Cell::new(index / cols, index % cols));
        let symbols =
            cells.map(|cell| if maze.contains(cell) { maze.symbol(cell) } else { Tile::Wall.symbol() });
        let maze = Maze::new(cols, symbols.collect()).with_rules(maze.move_rules());
        let spell = |piece: &Piece| match *piece {
            Piece::Text(ref text) => text.clone(),
            Piece::Rows => rows.to_string(),
            Piece::Cols => cols.to_string(),
            Piece::Place(role, is_row, base) => {
                let cell = maze.find(|symbol| symbol == ROLES[role]).next().unwrap_or_default();
                (base + if is_row { cell.row } else { cell.col }).to_string()
            }
        };
        let mut text = String::from_iter(self.before.iter().map(spell));
        for (index, row) in maze.symbols().chunks(cols).enumerate() {
            let symbol = |own: &u8| &*self.symbols[ROLES.iter().position(|role| role == own).unwrap_or(1)];
            text += &Vec::from_iter(row.iter().map(symbol)).join(self.separator);
            text += if index + 1 == rows { &self.last_row_end } else { &self.row_end };
        }
        text.extend(self.after.iter().map(spell));
        (maze, text)
    }
}
