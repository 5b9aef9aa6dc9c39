//! Arrays of numbers, characters or strings, alone or in a whole program.
//!
//! An array is a run of rows at one depth.
//! That takes no stack, however deep the brackets go.

use std::ops::Range;

use super::array_rows::{ArrayRow, each_row};
use super::candidate::{Best, Candidate, Rank};
use crate::format::cells;
use crate::format::doubt::Doubt;
use crate::format::error::ReadError;
use crate::format::raw::RawMaze;
use crate::format::words::bare;
use crate::maze::MAX_CELLS;
use crate::text::{Lexer, Syntax, Token, between, count_line_ends, head, lines, offset, unescape, width};

struct Array<'a> {
    first: ArrayRow<'a>,
    last: ArrayRow<'a>,
    rows: usize,
    odd_rows: usize,
    is_varied: bool,
    /// The depth between its rows, once that is known.
    base: Option<usize>,
}

impl<'a> Array<'a> {
    fn new(row: ArrayRow<'a>) -> Self {
        let base = row.is_enclosed.then_some(row.depth);
        Self { first: row, last: row, rows: 1, odd_rows: row.is_odd.into(), is_varied: row.is_varied, base }
    }

    fn takes(&self, text: &str, row: &ArrayRow) -> bool {
        let first = &self.first;
        let gap = between(text, self.last.text, row.text);
        let is_listed = first.is_enclosed && !row.after_code;
        // Rows in statements of their own, or printed one under the other, must look alike.
        let is_alike = || {
            let short = first.cells.min(row.cells);
            let long = first.cells.max(row.cells);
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
        let ArrayRow { is_string, is_enclosed, cells, text: first, .. } = self.first;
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
            && match Lexer::new(&text[span.end..], Syntax::Code).next() {
                _ if !is_enclosed => {
                    !is_string && self.rows > 1 && text[..span.start].trim_end().ends_with(',')
                }
                Some((next, _)) => !is_string && !matches!(next, Token::Sign('}' | ']' | ')')),
                None => true,
            };
        let doubt = is_cut.then_some(Doubt::UnmatchedBrackets);
        let split = if is_string { split_strings } else { split_lists };
        best.offer(rank, Candidate { span, split, doubt, in_source: true });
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
            _ => open.replace(Array::new(row)).iter().for_each(|array| array.offer(text, &mut best)),
        }
        Ok(())
    })?;
    open.inspect(|array| array.offer(text, &mut best));
    Ok(best)
}

fn uneven(text: &str, piece: &str, row: usize, cells: usize, cols: usize) -> ReadError {
    ReadError::within(text, piece, format!("row {row} has {cells} cells, but row 0 has {cols}."))
}

fn split_lists(text: &str, span: Range<usize>) -> Result<RawMaze, ReadError> {
    let mut raw = RawMaze::default();
    let mut rows = 0;
    let mut latest = "";
    let body = &text[span];
    each_row(body, &mut |row| {
        if rows == 0 {
            raw.grid.cols = row.cells;
            // The first row tells how large the rest will be.
            let estimate = (body.len() / row.text.len()).saturating_mul(row.cells);
            raw.grid.cells.reserve(estimate.min(MAX_CELLS));
        } else if row.cells != raw.grid.cols {
            return Err(uneven(text, row.text, rows, row.cells, raw.grid.cols));
        }
        rows += 1;
        latest = row.text;
        ReadError::check_area(rows, row.cells)?;
        for (token, item) in Lexer::new(row.text, Syntax::Code) {
            let id = match token {
                Token::Sign(_) => continue,
                Token::Quoted if item.contains('\\') => raw.intern(bare(&unescape(item))),
                _ => raw.intern(bare(item)),
            };
            raw.grid.cells.push(id.map_err(|cause| ReadError::within(text, item, cause))?);
        }
        Ok(())
    })?;
    if rows == 1 {
        // One flat list is a row to a line, if its lines agree.

        let count = |line| {
            Lexer::new(line, Syntax::Code).filter(|(token, _)| !matches!(token, Token::Sign(_))).count()
        };
        let mut counts = latest.split(['\n', '\r', ';']).map(count).filter(|&count| count > 0);
        let cols =
            counts.next().filter(|&cols| raw.grid.cols % cols == 0 && counts.all(|other| other == cols));
        raw.grid.cols = cols.unwrap_or(raw.grid.cols);
    }
    Ok(raw)
}

fn split_strings(text: &str, span: Range<usize>) -> Result<RawMaze, ReadError> {
    let mut joined = String::new();
    let mut rows = 0;
    let mut cols = 0;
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
