//! Arrays of numbers, characters or strings, alone or in a whole program.
//!
//! A row is a list with no list inside it, or a string of cells. An array is a run of rows at one depth.
//! That takes no stack, however deep the brackets go.

use std::ops::Range;

use super::lexer::{Lexer, Token, unescape};
use super::line::width;
use super::{Best, Block, Rank};
use crate::format::decode::{between, count_line_ends, head, lines, offset};
use crate::format::doubt::Doubt;
use crate::format::grid::Grid;
use crate::format::words::{bare, is_cell, is_prose};
use crate::format::{ReadError, cells};

#[derive(Clone, Copy, Default)]
struct Row<'a> {
    text: &'a str,
    is_string: bool,
    cells: usize,
    /// It has an item that cannot be a cell, like a variable or a sentence.
    is_odd: bool,
    is_varied: bool,
    /// It is the first thing in a list.
    is_enclosed: bool,
    depth: usize,
    /// The least depth since the row before.
    dip: usize,
    /// A statement ended, or a name was given, since the row before.
    after_code: bool,
}

/// Calls `visit` with each row.
fn each_row<'a>(
    text: &'a str,
    visit: &mut dyn FnMut(Row<'a>) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let (mut depth, mut dip, mut after_code, mut just_opened) = (0_usize, 0, false, false);
    // The innermost list while it may yet be a row, and its first item.
    let mut list: Option<Row> = None;
    let mut first = "";
    let mut lexer = Lexer(text);
    while let Some((token, piece)) = lexer.next() {
        let is_enclosed = std::mem::take(&mut just_opened);
        let list_is_empty = list.is_none_or(|list| list.cells == 0);
        let mut row = None;
        match (token, &mut list) {
            (Token::Open, _) => {
                just_opened = opens_list(&text[..offset(text, piece)], piece);
                list = just_opened.then_some(Row { text: piece, is_enclosed, depth, ..Row::default() });
                depth += 1;
                if let Some(list) = &mut list
                    && let Some(numbers) = lexer.skip_numbers()
                {
                    (list.cells, list.is_varied) = numbers;
                }
            }
            (Token::Close, _) => {
                depth = depth.saturating_sub(1);
                row = list.take().filter(|list| list.cells > 0);
                row = row.map(|row| Row { text: &text[offset(text, row.text)..=offset(text, piece)], ..row });
                dip = dip.min(depth);
            }
            // MATLAB ends its rows so.
            (Token::Code, Some(list)) if piece == ";" && list.text == "[" => {}
            (Token::Code, _) => (list, after_code) = (None, true),
            (Token::Quoted, _) if piece.len() > 4 && list_is_empty && is_row(&unescape(piece), lexer.0) => {
                let cells = width(&unescape(piece));
                let is_odd = cells < 3 || is_prose(piece) && piece.contains(char::is_lowercase);
                let string = Row { text: piece, is_string: true, is_varied: true, ..Row::default() };
                row = Some(Row { cells, is_odd, is_enclosed, depth, ..string });
                list = None;
            }
            (_, Some(list)) => {
                first = if list.cells == 0 { piece } else { first };
                list.cells += 1;
                list.is_varied = list.is_varied || piece != first;
                let is_constant = || !piece.rsplit('.').take(1).any(|name| name.contains(char::is_lowercase));
                list.is_odd |= token == Token::Item && !is_cell(piece) && !is_constant();
            }
            (_, None) => {}
        }
        if let Some(row) = row {
            visit(Row { dip, after_code, ..row })?;
            (dip, after_code) = (depth, false);
        }
    }
    Ok(())
}

/// A string of digits is a row, though the same digits without quotes would be one cell. A string with a
/// number after it is a cell among numbers.
fn is_row(string: &str, rest: &str) -> bool {
    let is_digits = string.len() > 2 && string.bytes().all(|byte| byte.is_ascii_digit());
    (is_digits || !is_cell(string))
        && !rest.trim_start_matches([',', ' ']).starts_with(|c: char| c.is_ascii_digit())
}

/// False for the bracket of a subscript or of a call, except a call like `List.of(`.
fn opens_list(before: &str, bracket: &str) -> bool {
    let follows_name = before.ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == ']');
    bracket == "{" || !follows_name || [".of", "Of", "asList"].iter().any(|name| before.ends_with(name))
}

struct Array<'a> {
    first: Row<'a>,
    last: Row<'a>,
    rows: usize,
    odd_rows: usize,
    is_varied: bool,
    /// The depth between its rows, once that is known.
    base: Option<usize>,
}

impl<'a> Array<'a> {
    fn new(row: Row<'a>) -> Self {
        let base = row.is_enclosed.then_some(row.depth);
        Self { first: row, last: row, rows: 1, odd_rows: row.is_odd.into(), is_varied: row.is_varied, base }
    }

    fn takes(&self, text: &str, row: &Row) -> bool {
        let first = &self.first;
        let gap = between(text, self.last.text, row.text);
        let is_listed = first.is_enclosed && !row.after_code;
        // Rows in statements of their own, or printed one under the other, must look alike.
        let is_alike = || {
            let (short, long) = (first.cells.min(row.cells), first.cells.max(row.cells));
            let is_near = count_line_ends(gap.as_bytes()) <= 1 || !gap.trim().is_empty() && gap.len() < 100;
            let is_one_line = !head(first.text, 1 << 12).contains('\n');
            (short == long || short >= 5 && short * 2 > long)
                && is_near
                && is_one_line
                && first.is_odd == row.is_odd
        };
        (row.is_string, row.depth) == (first.is_string, first.depth)
            && self.base.is_none_or(|base| row.dip >= base)
            && (is_listed || is_alike())
    }

    fn offer(&self, text: &str, best: &mut Best) {
        let Row { is_string, is_enclosed, cells, text: first, .. } = self.first;
        // A whole maze can stand in one string or in one flat list.
        let inner_rows = match self.rows {
            1 if is_string => first.matches("\\n").count() + 1,
            1 => count_line_ends(first.as_bytes()) + first.matches(';').count() + 1,
            rows => rows,
        };
        let rank = match (inner_rows, cells) {
            _ if self.odd_rows * 2 >= self.rows => Rank::Nothing,
            (3.., 3..) if self.is_varied && (cells >= 5 || !self.last.after_code) => {
                if cells == 3 && !is_string { Rank::Narrow } else { Rank::Full }
            }
            (_, 3..) | (2.., _) if is_enclosed && cells != 2 => Rank::Small,
            _ if is_enclosed || !is_string && cells >= 9 => Rank::Line,
            _ => Rank::Nothing,
        };
        let span = offset(text, first)..offset(text, self.last.text) + self.last.text.len();
        // A lost bracket leaves some rows out of the run.
        let is_cut = rank >= best.rank
            && match Lexer(&text[span.end..]).next() {
                _ if !is_enclosed => {
                    !is_string && self.rows > 1 && text[..span.start].trim_end().ends_with(',')
                }
                Some((next, _)) => !is_string && next != Token::Close,
                None => true,
            };
        let doubt = is_cut.then_some(Doubt::UnmatchedBrackets);
        let split = if is_string { split_strings } else { split_lists };
        best.offer(rank, Block { span, split, doubt, in_source: true });
    }
}

pub fn find(text: &str) -> Result<Best, ReadError> {
    let mut best = Best::default();
    let has = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, text.as_bytes()).is_some();
    if !has(*b"{[(") && !has(*b"\"\"'") {
        return Ok(best);
    }
    let mut open: Option<Array> = None;
    each_row(text, &mut |row| {
        match &mut open {
            Some(array) if array.takes(text, &row) => {
                array.last = row;
                array.rows += 1;
                array.odd_rows += usize::from(row.is_odd);
                array.is_varied |= row.is_varied || head(row.text, 8) != head(array.first.text, 8);
                array.base = array.base.or(Some(row.dip));
            }
            // Three levels deep with four to a list: the walls of each cell.
            Some(array)
                if row.depth >= 2
                    && row.dip + 1 == row.depth
                    && row.is_enclosed
                    && !row.after_code
                    && [row.cells, array.first.cells] == [4, 4]
                    && array.rows != 4 =>
            {
                let cause =
                    "this array lists four walls for each cell, which cannot be read. Save a grid instead.";
                return Err(ReadError::within(text, array.first.text, cause));
            }
            _ => _ = open.replace(Array::new(row)).inspect(|array| array.offer(text, &mut best)),
        }
        Ok(())
    })?;
    open.inspect(|array| array.offer(text, &mut best));
    Ok(best)
}

fn uneven(text: &str, piece: &str, row: usize, cells: usize, cols: usize) -> ReadError {
    ReadError::within(text, piece, format!("row {row} has {cells} cells, but row 0 has {cols}."))
}

fn split_lists(text: &str, span: Range<usize>) -> Result<Grid, ReadError> {
    let mut grid = Grid::default();
    let (mut rows, mut latest) = (0, "");
    let body = &text[span];
    each_row(body, &mut |row| {
        if rows == 0 {
            grid.sheet.cols = row.cells;
            // The first row tells how large the rest will be.
            let estimate = (body.len() / row.text.len()).saturating_mul(row.cells);
            grid.sheet.cells.reserve(estimate.min(crate::maze::MAX_CELLS));
        } else if row.cells != grid.sheet.cols {
            return Err(uneven(text, row.text, rows, row.cells, grid.sheet.cols));
        }
        (rows, latest) = (rows + 1, row.text);
        ReadError::check_area(rows, row.cells)?;
        for (token, item) in Lexer(row.text).filter(|(token, _)| matches!(token, Token::Item | Token::Quoted))
        {
            let id = match token {
                Token::Quoted if item.contains('\\') => grid.symbols.intern(bare(&unescape(item))),
                _ => grid.symbols.intern(bare(item)),
            };
            grid.sheet.cells.push(id.map_err(|cause| ReadError::within(text, item, cause))?);
        }
        Ok(())
    })?;
    if rows == 1 {
        // One flat list is a row to a line, if its lines agree.
        let count =
            |line| Lexer(line).filter(|(token, _)| matches!(token, Token::Item | Token::Quoted)).count();
        let mut counts = latest.split(['\n', '\r', ';']).map(count).filter(|&count| count > 0);
        let cols =
            counts.next().filter(|&cols| grid.sheet.cols % cols == 0 && counts.all(|other| other == cols));
        grid.sheet.cols = cols.unwrap_or(grid.sheet.cols);
    }
    Ok(grid)
}

fn split_strings(text: &str, span: Range<usize>) -> Result<Grid, ReadError> {
    let mut joined = String::new();
    let (mut rows, mut cols) = (0, 0);
    each_row(&text[span], &mut |row| {
        let string = unescape(row.text);
        let string = string.trim_end_matches(['\n', '\r']);
        if rows == 0 {
            cols = width(string);
        } else if width(string) != cols && string.is_ascii() {
            return Err(uneven(text, row.text, rows, width(string), cols));
        }
        rows += 1;
        joined += string;
        joined.push('\n');
        Ok(())
    })?;
    cells::split(text, lines(&joined).collect(), false)
}
