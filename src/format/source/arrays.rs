//! Arrays of numbers, characters or strings, alone or in a whole program.
//!
//! An array is a run of rows at one depth, so finding it takes no recursion, however deep the brackets go.

use super::cells;
use super::constants::Constants;
use super::row::{Row, Term};
use super::scan::{Event, each_event};
use crate::format::block::{Block, Blocks, Flaw};
use crate::format::error::ReadError;
use crate::format::evidence::{Evidence, Offer, Shape};
use crate::format::words::is_prose;
use crate::text::{Lexer, Syntax, Token, between, count_line_ends, head, lines, offset, tail, width};

const MAZE_NAMES: [&str; 5] = ["maze", "grid", "map", "lab", "board"];
const OTHER_NAMES: [&str; 15] = [
    "dir", "delta", "offset", "move", "neighb", "colo", "palette", "visit", "solution", "expected", "print",
    "cout", "puts", "console", "disp",
];

pub fn find(text: &str) -> Result<Blocks, ReadError> {
    let mut finder = Finder { text, ..Finder::default() };
    let has = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, text.as_bytes()).is_some();
    if has(*b"{[(") || has(*b"\"'`") {
        let constants = Constants::of(text);
        finder.search(text, &constants)?;
        // An exercise may show its maze in a comment, and leave the rest to be written.
        if finder.blocks.shape() < Some(Shape::Narrow) && (text.contains("/*") || text.contains("\"\"\"")) {
            let mut inner = Finder { text, ..Finder::default() };
            for (_, piece) in Lexer::new(text, Syntax::Code) {
                let inside = piece.strip_prefix("/*").or(piece.strip_prefix("\"\"\""));
                inside.map_or(Ok(()), |inside| inner.search(inside, &constants))?;
            }
            finder = if inner.blocks.shape() >= Some(Shape::Narrow) { inner } else { finder };
        }
    }
    Ok(finder.blocks)
}

#[derive(Default)]
struct Finder<'a> {
    text: &'a str,
    blocks: Blocks,
    array: Option<Array<'a>>,
    /// For each bracket that is open in this statement, whether it is a list's.
    brackets: Vec<bool>,
    /// The least depth since the last row.
    dip: usize,
    /// Whether a statement ended since the last row.
    after_code: bool,
    /// What stood in the innermost list before any row did.
    early_stray: Option<(Token, &'a str)>,
}

struct Array<'a> {
    first: Row<'a>,
    last: Row<'a>,
    rows: usize,
    odd_rows: usize,
    is_varied: bool,
    /// The shape of its one string, if that has several lines.
    inner_shape: Option<Shape>,
    depth: usize,
    /// The depth between its rows, once that is known. It is less if each row is wrapped, as in `list("#.#")`.
    base: Option<usize>,
    /// Whether its rows stand in a list that has not been closed yet.
    is_open: bool,
    is_listed: bool,
    has_statements: bool,
    flaw: Option<(&'a str, Flaw)>,
}

impl<'a> Finder<'a> {
    fn search(&mut self, part: &'a str, constants: &Constants) -> Result<(), ReadError> {
        each_event(part, constants, &mut |event| self.take(event))?;
        self.end_statement();
        self.end_array();
        Ok(())
    }

    fn take(&mut self, event: Event<'a, '_>) -> Result<(), ReadError> {
        match event {
            Event::Row(row, terms) => return self.take_row(row, terms),
            Event::Open { is_list } => {
                self.brackets.push(is_list);
                self.early_stray = None;
            }
            Event::Close(bracket) => self.close(bracket),
            Event::Code => self.end_statement(),
            Event::Stray(token, piece) if self.brackets.last() == Some(&true) => {
                self.take_stray(token, piece)
            }
            Event::Comment(line) if self.brackets.last() == Some(&true) && self.is_lost_row(line) => {
                self.take_stray(Token::Unclosed, line)
            }
            Event::Stray(..) | Event::Comment(_) => {}
        }
        Ok(())
    }

    fn is_lost_row(&self, comment: &str) -> bool {
        let (row, rest) = comment.split_at(comment.find(['"', '\'', ',']).unwrap_or(comment.len()));
        let is_closed = rest.starts_with(['"', '\'']) && !rest[1..].starts_with(char::is_alphanumeric);
        let fits = match self.array.as_ref().filter(|array| array.is_open) {
            Some(Array { first, last, .. }) => {
                let is_cell = |c: char| "#.SE ".contains(c) || head(last.text, 1 << 10).contains(c);
                first.is_string && first.cells == width(row) && (is_closed || row.chars().all(is_cell))
            }
            None => is_closed && row.len() > 2 && rest[1..].trim_start().starts_with([',', '+']),
        };
        fits && !comment.starts_with('/') && !is_prose(row)
    }

    fn take_stray(&mut self, token: Token, piece: &'a str) {
        match &mut self.array {
            Some(array) if array.is_open => {
                // A zero may mark the end of a list.
                let rest = self.text[offset(self.text, piece) + piece.len()..].trim_start();
                let is_alone =
                    self.text[..offset(self.text, piece)].trim_end_matches([' ', '\t']).ends_with('\n');
                if token == Token::Quoted && array.first.is_string && is_alone && rest.starts_with(',') {
                    array.flaw.get_or_insert((piece, Flaw::Short));
                } else if piece != "0" || !rest.starts_with('}') {
                    array.note_stray(token, piece);
                }
            }
            _ => _ = self.early_stray.get_or_insert((token, piece)),
        }
    }

    fn close(&mut self, bracket: &'a str) {
        let is_unmatched = self.brackets.pop().is_none();
        self.dip = self.dip.min(self.brackets.len());
        self.early_stray = None;
        let Some(array) = &mut self.array else { return };
        // Until a second row shows the base, any list around the first may be the array's.
        let is_inside =
            array.base.map_or(self.dip > 0 && self.brackets.last() == Some(&true), |base| self.dip >= base);
        array.is_open &= is_inside || array.flaw.is_some();
        let is_after_rows = !self.after_code && !array.is_listed && !array.has_statements && array.rows > 1;
        if is_unmatched
            && array.flaw.is_none()
            && is_after_rows
            && bracket != ")"
            && !between(self.text, array.first.text, bracket).starts_with([' ', '+', '\n'])
        {
            // A first row that lost its opening bracket takes the array's, and so stands apart from the others.
            let before = self.text[..offset(self.text, array.first.text)].trim_end();
            let row_before = before
                .rsplit(['\n', '\r'])
                .next()
                .filter(|line| line.ends_with("},") || line.ends_with("],"));
            array.flaw.get_or_insert((row_before.map_or(array.first.text, str::trim_start), Flaw::Bracket));
        }
    }

    fn end_statement(&mut self) {
        if let Some(array) = self.array.as_mut().filter(|array| array.is_open) {
            // One row that is not closed off is as likely a value in a record or a block.
            if array.rows > 1 {
                array.flaw.get_or_insert((array.last.text, Flaw::Bracket));
            }
            array.is_open = false;
        }
        self.brackets.clear();
        self.dip = 0;
        self.after_code = true;
        self.early_stray = None;
    }

    fn take_row(&mut self, row: Row<'a>, terms: &[Term]) -> Result<(), ReadError> {
        let depth = self.brackets.len();
        if self.array.as_ref().is_some_and(|array| self.continues(array, &row))
            && let Some(array) = &mut self.array
        {
            if row.is_string != array.first.is_string {
                array.flaw.get_or_insert((row.text, Flaw::Quote));
            }
            array.last = row;
            array.rows += 1;
            array.odd_rows += usize::from(row.is_odd);
            array.is_varied |= row.is_varied || head(row.text, 8) != head(array.first.text, 8);
            array.has_statements |= self.after_code;
            array.base.get_or_insert(self.dip);
        } else {
            self.refuse_walls_of_cells(&row)?;
            self.end_array();
            let is_listed = self.brackets.iter().rev().take(4).any(|&is_list| is_list);
            let mut array = Array {
                first: row,
                last: row,
                rows: 1,
                odd_rows: row.is_odd.into(),
                is_varied: row.is_varied,
                inner_shape: row.is_string.then(|| cells::shape_of_string(terms)).flatten(),
                depth,
                // Lists in lists in a list are several arrays, but strings in lists of their own are one.
                base: (self.brackets.last() == Some(&true) && !row.is_string).then_some(depth),
                is_open: is_listed,
                is_listed,
                has_statements: false,
                flaw: None,
            };
            self.early_stray.take().inspect(|&(token, piece)| array.note_stray(token, piece));
            self.array = Some(array);
        }
        self.dip = depth;
        self.after_code = false;
        Ok(())
    }

    fn continues(&self, array: &Array, row: &Row) -> bool {
        let first = &array.first;
        if array.inner_shape.is_some_and(|shape| shape == Shape::Full) {
            return false;
        }
        if array.is_open || array.flaw.is_some() && !self.after_code {
            return array.flaw.is_some()
                || array.rows > 1
                || (row.is_string, self.brackets.len()) == (first.is_string, array.depth);
        }
        // Rows in statements of their own, or printed one under the other, must look alike.
        let gap = between(self.text, array.last.text, row.text);
        let short = first.cells.min(row.cells);
        let long = first.cells.max(row.cells);
        (!array.is_listed || array.rows == 1 && self.after_code || array.has_statements)
            && (row.is_string, row.is_odd) == (first.is_string, first.is_odd)
            && (short == long || short >= 5 && short > long / 2)
            && (count_line_ends(gap.as_bytes()) <= 1 || !gap.trim().is_empty() && gap.len() < 100)
            && !head(first.text, 1 << 12).contains(['\n', ';'])
    }

    /// Three levels deep with four to a list: the walls of each cell.
    fn refuse_walls_of_cells(&self, row: &Row) -> Result<(), ReadError> {
        let depth = self.brackets.len();
        let is_next_line = |array: &&Array| {
            let is_as_deep = depth >= 2 && self.dip + 1 == depth && !self.after_code && !row.is_string;
            is_as_deep && [row.cells, array.first.cells] == [4, 4] && array.rows != 4 && array.rows > 1
        };
        let cause = "this array lists four walls for each cell, which cannot be read. Save a grid instead.";
        let array = self.array.as_ref().filter(is_next_line);
        array.map_or(Ok(()), |array| Err(ReadError::within(self.text, array.first.text, cause)))
    }

    fn end_array(&mut self) {
        let Some(array) = self.array.take() else { return };
        let text = self.text;
        let span = offset(text, array.first.text)..offset(text, array.last.text) + array.last.text.len();
        let Some(shape) = array.shape() else { return };
        let name = name_before(&text[..span.start]);
        let is_named = |names: &[&str]| names.iter().any(|part| name.contains(part));
        let is_docstring = array.inner_shape.is_some()
            && text[..span.start].trim_end().ends_with(':')
            && !name.contains('"');
        let are_steps = array.first.cells == 2 && array.rows <= 8 && text[span.clone()].contains("-1");
        let is_other = is_named(&OTHER_NAMES) || is_docstring || are_steps;
        let shape = if shape == Shape::Narrow && is_named(&MAZE_NAMES) { Shape::Full } else { shape };
        let split = if array.first.is_string { cells::of_strings } else { cells::of_lists };
        let flaw = array.flaw.map(|(piece, flaw)| (offset(text, piece), flaw));
        let evidence = [Evidence::Shape(shape), Evidence::WellFormed];
        let block = Block { flaw, in_source: true, ..Block::new(span, split) };
        self.blocks
            .offer(Offer::new(block, evidence.into_iter().chain(is_other.then_some(Evidence::OtherPurpose))));
    }
}

impl<'a> Array<'a> {
    fn note_stray(&mut self, token: Token, piece: &'a str) {
        let flaw = match token {
            Token::Unclosed => Flaw::Quote,
            // A size or a mark beside the rows of a record.
            Token::Number | Token::Quoted if self.first.is_string && piece.len() < self.first.cells => return,
            Token::Number if self.first.is_string => Flaw::Quote,
            Token::Number | Token::Quoted => Flaw::Bracket,
            Token::Sign(_) => Flaw::LeftOut,
            _ => Flaw::Computed,
        };
        match self.flaw {
            Some((_, Flaw::Computed)) if flaw == Flaw::Quote => self.flaw = Some((piece, flaw)),
            _ => _ = self.flaw.get_or_insert((piece, flaw)),
        }
    }

    fn shape(&self) -> Option<Shape> {
        let Row { is_string, cells, text, .. } = self.first;
        // A whole maze can stand in one string or in one flat list.
        let rows = match self.rows {
            1 if self.inner_shape.is_some() => return self.inner_shape,
            1 if !is_string => count_line_ends(text.as_bytes()) + text.matches(';').count() + 1,
            rows => rows + usize::from(self.flaw.is_some() && rows > 1),
        };
        Some(match (rows, cells) {
            _ if self.odd_rows * 2 >= self.rows => return None,
            (3.., 3..) if self.is_varied && (cells >= 5 || !self.has_statements) => {
                if cells == 3 && !is_string { Shape::Narrow } else { Shape::Full }
            }
            (3.., 3..) if !self.has_statements => Shape::Small,
            (_, 3..) | (2.., _) if self.is_listed && cells != 2 => Shape::Small,
            _ if self.is_listed || !is_string && cells >= 9 => Shape::Line,
            _ => return None,
        })
    }
}

/// In small letters, the beginning of the statement that `before` ends in.
fn name_before(before: &str) -> String {
    let statement = tail(before, 200).rsplit(';').next().unwrap_or_default();
    let line = lines(statement).filter(|line| line.contains(char::is_alphabetic)).last().unwrap_or_default();
    line.split(['=', '#'])
        .next()
        .unwrap_or_default()
        .split("//")
        .next()
        .unwrap_or_default()
        .to_ascii_lowercase()
}
