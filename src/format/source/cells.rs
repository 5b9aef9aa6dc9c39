//! The cells of an array that has been found.

use std::ops::Range;

use super::constants::{Constants, whole_number};
use super::list::{Item, next_item, plain_numbers};
use super::row::{Row, Term};
use super::scan::{Event, each_event};
use crate::format::block::Body;
use crate::format::dialect::Dialect;
use crate::format::error::ReadError;
use crate::format::evidence::Shape;
use crate::format::raw::RawMaze;
use crate::format::rows;
use crate::format::words::{bare, is_prose};
use crate::maze::MAX_CELLS;
use crate::text::{Lexer, Syntax, Token, lines, unescape, width};

type VisitRow<'a, 'v> = &'v mut dyn FnMut(Row<'a>, &[Term<'a>]) -> Result<(), ReadError>;

fn each_row<'a>(text: &'a str, span: Range<usize>, visit: VisitRow<'a, '_>) -> Result<(), ReadError> {
    each_event(&text[span], &Constants::of(text), &mut |event| match event {
        Event::Row(row, terms) => visit(row, terms),
        _ => Ok(()),
    })
}

fn uneven(text: &str, piece: &str, row: usize, cells: usize, cols: usize) -> ReadError {
    ReadError::within(text, piece, format!("row {row} has {cells} cells, but row 0 has {cols}."))
}

pub fn of_lists(text: &str, span: Range<usize>) -> Result<Body<'_>, ReadError> {
    let mut raw = RawMaze { dialect: Some(Dialect::Array), ..RawMaze::default() };
    let mut rows = 0;
    let mut only_literal = None;
    let length = span.len();
    each_row(text, span, &mut |row, terms| {
        ReadError::check_area(rows + 1, row.cells)?;
        if rows == 0 {
            raw.grid.cols = row.cells;
            // The first row tells how large the rest will be.
            raw.grid.cells.reserve((length / row.text.len()).saturating_mul(row.cells).min(MAX_CELLS));
        } else if row.cells != raw.grid.cols {
            let is_cut = row.text.contains("...");
            return Err(if is_cut {
                left_out(text, row.text)
            } else {
                uneven(text, row.text, rows, row.cells, raw.grid.cols)
            });
        }
        only_literal = (rows == 0 && terms.len() == 1 && terms[0].1 == 1).then_some(terms[0].0);
        rows += 1;
        for &(literal, times) in terms.iter().filter(|(_, times)| *times > 0) {
            let start = raw.grid.cells.len();
            push_cells(text, literal, &mut raw)?;
            let end = raw.grid.cells.len();
            (1..times)
                .take_while(|_| end > start)
                .for_each(|_| raw.grid.cells.extend_from_within(start..end));
        }
        Ok(())
    })?;
    if let Some(literal) = only_literal {
        raw.grid.cols = line_length(text, literal)?.unwrap_or(raw.grid.cols);
    }
    Ok(Body::Cells(Box::new(raw)))
}

fn left_out(text: &str, piece: &str) -> ReadError {
    ReadError::within(text, piece, crate::format::block::Flaw::LeftOut.cause())
}

fn push_cells(text: &str, literal: &str, raw: &mut RawMaze) -> Result<(), ReadError> {
    let mut push = |piece: &str, name: &str| {
        let symbol = raw.intern(name).map_err(|cause| ReadError::within(text, piece, cause))?;
        raw.grid.cells.push(symbol);
        Ok(())
    };
    let push_number = |push: &mut dyn FnMut(&str, &str) -> Result<(), ReadError>, piece: &str| match piece
        .len()
    {
        1 => push(piece, piece),
        _ => push(piece, whole_number(piece).map(|number| number.to_string()).as_deref().unwrap_or(piece)),
    };
    if let Some(numbers) = plain_numbers(literal) {
        let items = numbers.as_bytes().split(|&byte| byte <= b',').filter(|item| !item.is_empty());
        return items.map(|item| str::from_utf8(item).unwrap_or_default()).try_for_each(|item| {
            if item.len() == 1 || !item.starts_with('0') {
                push(item, item)
            } else {
                push_number(&mut push, item)
            }
        });
    }
    let mut lexer = Lexer::new(literal, Syntax::Code);
    while let Some(item) = next_item(&mut lexer) {
        match item {
            Item::Cell(Token::Number, piece) if matches!(piece, "-1") => push(piece, piece)?,
            Item::Cell(Token::Number, piece) => push_number(&mut push, piece)?,
            Item::Cell(Token::Quoted, piece) if piece.len() > 3 => push(piece, bare(&unescape(piece)))?,
            Item::Cell(_, piece) if piece == "." && lexer.rest().starts_with("..") => {
                return Err(left_out(text, piece));
            }
            Item::Cell(_, piece) => push(piece, bare(piece))?,
            Item::LineEnd | Item::Semicolon | Item::Close => {}
        }
    }
    Ok(())
}

/// One flat list has a row to a line, if its lines agree. A last line that is short shows mere wrapping.
fn line_length(text: &str, literal: &str) -> Result<Option<usize>, ReadError> {
    let mut lexer = Lexer::new(literal, Syntax::Code);
    let mut has_semicolons = false;
    let mut line = (0, "");
    let mut rows = 0;
    let mut cols = 0;
    let mut odd_lines = 0;
    let mut first_odd = None;
    while let Some(item) = next_item(&mut lexer) {
        has_semicolons |= matches!(item, Item::Semicolon);
        match (item, line) {
            (Item::Cell(_, piece), (cells, first)) => {
                line = (cells + 1, if cells == 0 { piece } else { first })
            }
            (_, (0, _)) => {}
            (_, (cells, first)) => {
                cols = if rows == 0 { cells } else { cols };
                if cells != cols {
                    odd_lines += 1;
                    first_odd.get_or_insert((first, rows, cells));
                }
                rows += 1;
                line = (0, "");
            }
        }
    }
    match first_odd {
        None => Ok(Some(cols).filter(|&cols| cols > 0)),
        Some((first, row, cells)) if has_semicolons || odd_lines == 1 && row + 1 < rows => {
            Err(uneven(text, first, row, cells, cols))
        }
        Some(_) => Ok(None),
    }
}

fn joined(terms: &[Term]) -> String {
    terms.iter().map(|&(literal, times)| unescape(literal).repeat(times)).collect()
}

/// A string whose first row follows its opening quote has the others indented to match.
fn aligned(string: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let rows = lines(string).filter(|line| !line.trim().is_empty());
    let shared = rows.clone().skip(1).map(indent).min().unwrap_or(0);
    let is_indented = |(first, second): (&str, &str)| {
        string.starts_with(first) && indent(first) < shared && width(second) > width(first) + shared / 2
    };
    if !rows.clone().next().zip(rows.clone().nth(1)).is_some_and(is_indented) {
        return string.into();
    }
    let cut = |at: usize, line: &str| if at == 0 { 0 } else { shared.min(indent(line)) };
    lines(string).enumerate().flat_map(|(at, line)| [&line[cut(at, line)..], "\n"]).collect()
}

/// The shape of the rows in a string of several lines.
pub fn shape_of_string(terms: &[Term]) -> Option<Shape> {
    let has_lines =
        |&(literal, _): &Term| literal.contains(['\n', '\r']) || literal.matches("\\n").nth(1).is_some();
    let is_repeated = terms.iter().any(|&(_, times)| times != 1);
    if is_repeated || !(terms.iter().any(has_lines) || terms.len() > 2) {
        return None;
    }
    let string = aligned(&joined(terms));
    let is_sentence = !string.trim().contains(['\n', '\r']) && is_prose(&string);
    let blocks = rows::find(&string);
    // A docstring may show an array, brackets and all.
    blocks.shape().filter(|_| !is_sentence && !blocks.holds_code())
}

pub fn of_strings(text: &str, span: Range<usize>) -> Result<Body<'_>, ReadError> {
    let mut all = String::new();
    let mut rows = 0;
    let mut cols = 0;
    let mut has_lines = false;
    let mut fault = None;
    each_row(text, span, &mut |row, terms| {
        // Only a repeat makes more text than the file has.
        let is_repeated = terms.iter().any(|&(_, times)| times > 1);
        ReadError::check_area(1, if is_repeated { row.cells.saturating_add(all.len() / 4) } else { 0 })?;
        let string = joined(terms);
        let string = string.trim_end_matches(['\n', '\r']);
        has_lines |= string.contains(['\n', '\r']);
        cols = if rows == 0 { width(string) } else { cols };
        if width(string) != cols && string.is_ascii() {
            fault.get_or_insert_with(|| uneven(text, row.text, rows, width(string), cols));
        }
        rows += 1;
        all += string;
        all.push('\n');
        Ok(())
    })?;
    if has_lines {
        let string = aligned(&all);
        let span =
            rows::find(&string).into_list().first().map_or(0..string.len(), |block| block.span.clone());
        return Ok(Body::Text(string[span].into()));
    }
    // The rows of a level or a drawing end where their last wall does.
    match fault.filter(|_| !all.contains(['$', '|'])) {
        Some(fault) => Err(fault),
        None => Ok(Body::Text(all)),
    }
}
