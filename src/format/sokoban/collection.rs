//! The levels of a `.sok` or `.xsb` file. A line is a row by the symbols that it has, and all else is notes.

use std::ops::Range;

use super::level::Pieces;
use super::run_lengths;
use crate::format::block::{Block, Blocks, Body};
use crate::format::error::ReadError;
use crate::format::evidence::{Evidence, Offer, Shape};
use crate::format::rows::content;
use crate::format::words::is_prose;
use crate::text::{between, count_line_ends, lines, offset};

/// Rows that follow each other.
struct Board<'a> {
    first: &'a str,
    last: &'a str,
    rows: usize,
    pieces: Pieces,
}

/// Nothing, unless at least half of the boards with a player are levels that keep the rules.
pub fn find(text: &str) -> Result<Blocks, ReadError> {
    let mut blocks = Blocks::default();
    let has = |[a, b, c, d]: [u8; 4]| {
        memchr::memchr2(a, b, text.as_bytes()).or(memchr::memchr2(c, d, text.as_bytes())).is_some()
    };
    if !has(*b"$*bB") || !has(*b"@+pP") {
        return Ok(blocks);
    }
    let mut boards = 0;
    let mut levels = 0;
    each_board(text, &mut |Board { first, last, rows, pieces }| {
        if rows >= 3 && (pieces.players > 0 || pieces.boxes > 0) {
            boards += 1;
            levels += usize::from(pieces.keep_the_rules());
            let block = Block::new(offset(text, first)..offset(text, last) + last.len(), split);
            blocks.offer(Offer::new(block, [Evidence::Shape(Shape::Full), Evidence::WellFormed]));
        }
    });
    Ok(if levels > 0 && levels * 2 >= boards { blocks } else { Blocks::default() })
}

fn each_board<'a>(text: &'a str, visit: &mut dyn FnMut(Board<'a>)) {
    let mut board: Option<Board> = None;
    let mut is_in_comment = false;
    for line in lines(text) {
        let key = content(line).trim_end();
        // A comment may quote a level, but only one that has an end can be told from the next level.
        let is_closed = || {
            lines(&text[offset(text, line)..])
                .skip(1)
                .find(|line| begins(line, "comment"))
                .is_some_and(|line| begins(line, "comment-end"))
        };
        is_in_comment = key.eq_ignore_ascii_case("comment:") && is_closed()
            || is_in_comment && !begins(key, "comment-end");
        let is_next = board
            .as_ref()
            .is_some_and(|board| count_line_ends(between(text, board.last, line).as_bytes()) == 1);
        if !is_next || is_in_comment || !is_row(key, is_next) {
            board.take().into_iter().for_each(&mut *visit);
        }
        if !is_in_comment && is_row(key, is_next) {
            let board =
                board.get_or_insert(Board { first: line, last: line, rows: 0, pieces: Pieces::default() });
            board.last = line;
            board.rows = board.rows.saturating_add(1);
            run_lengths::each_symbol(key.trim_end_matches('|'), &mut |symbol, times| match symbol {
                b'|' => board.rows = board.rows.saturating_add(times),
                _ => board.pieces.add(symbol, times),
            });
        }
    }
    board.into_iter().for_each(visit);
}

fn begins(line: &str, word: &str) -> bool {
    line.get(..word.len()).is_some_and(|head| head.eq_ignore_ascii_case(word))
}

/// Inside a board, a row may do without a wall, or have a strange symbol between two.
fn is_row(line: &str, is_inside: bool) -> bool {
    let is_walled = line.trim_start().starts_with('#') && line.ends_with('#') && !is_prose(line);
    is_inside && is_walled
        || line.bytes().all(|byte| byte.is_ascii_digit() || b"#@+$*.pPbB -_()|".contains(&byte))
            && !line.ends_with(|c: char| c.is_ascii_digit())
            && (line.contains('#')
                || is_inside && (line == "-" || line.contains(['*', 'B']) && line.contains([' ', '-', '_'])))
}

fn split(text: &str, span: Range<usize>) -> Result<Body<'_>, ReadError> {
    let mut rows = Vec::new();
    lines(&text[span])
        .try_for_each(|line| run_lengths::expand(content(line).trim_end_matches('|'), &mut rows))?;
    Ok(Body::Text(String::from_utf8(rows).unwrap_or_default()))
}
