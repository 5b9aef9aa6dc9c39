//! Mazes written a row to a line.

mod line;

use std::ops::Range;

pub use line::{content, is_ruler, numbers};

use self::line::{RowStyle, is_banner, is_comment, is_table_row, is_wall};
use super::block::{Block, Blocks, Body};
use super::doubt::Doubt;
use super::error::ReadError;
use super::evidence::{Evidence, Offer, Shape};
use crate::text::{between, count_line_ends, head, lines, offset, tail, width};

/// A text with no row in this many lines is some other document.
const MAX_PREAMBLE_LINES: usize = 100_000;

/// Rows that follow each other.
struct Paragraph<'a> {
    first: &'a str,
    last: &'a str,
    rows: usize,
    /// The longest row's length, without blanks at its ends.
    widest: usize,
    /// The first row's width, and whether it could be the top wall.
    top: (usize, bool),
    doubt: Option<Doubt>,
}

pub fn find(text: &str) -> Blocks {
    let style = RowStyle::of(text);
    // Where most rows stand alone, a blank line or two lies between all rows.
    let (best, mostly_alone) = gather(text, &style, 1);
    let spaced = (2..=4).filter(|_| mostly_alone).map(|spacing| gather(text, &style, spacing));
    spaced.filter(|(_, mostly_alone)| !mostly_alone).map(|(best, _)| best).next().unwrap_or(best)
}

/// The paragraphs of rows that are at most `spacing` line ends apart, and whether most rows are paragraphs of their own.
fn gather(text: &str, style: &RowStyle, spacing: usize) -> (Blocks, bool) {
    // Sokoban levels have no rectangular wall to tell where they end.
    let may_join = b"$@".iter().any(|&byte| memchr::memchr(byte, text.as_bytes()).is_none());
    let mut best = Blocks::default();
    let mut held: Option<Paragraph> = None;
    let mut rows = 0;
    let mut adjoining = 0;
    each_paragraph(text, style, spacing, &mut |mut paragraph| {
        rows += paragraph.rows;
        adjoining += paragraph.rows - 1;
        if let Some(mut earlier) = held.take() {
            if may_join && earlier.seems_cut_from(&paragraph) {
                let gap = between(text, earlier.last, paragraph.first);
                if gap.trim().is_empty() {
                    earlier.doubt = Some(Doubt::BlankLineInside);
                }
                if lines(gap).all(|line| line.trim().is_empty() || is_comment(line)) {
                    held = Some(Paragraph {
                        last: paragraph.last,
                        rows: earlier.rows + paragraph.rows,
                        ..earlier
                    });
                    return;
                }
                earlier.doubt = Some(Doubt::CutByOtherLine);
                paragraph.doubt = earlier.doubt.clone();
            }
            earlier.offer(text, &mut best);
        }
        held = Some(paragraph);
    });
    held.inspect(|paragraph| paragraph.offer(text, &mut best));
    (best, rows > 1 && adjoining * 3 < rows)
}

fn each_paragraph<'a>(text: &'a str, style: &RowStyle, spacing: usize, visit: &mut dyn FnMut(Paragraph<'a>)) {
    let mut paragraph: Option<Paragraph> = None;
    let mut above = None;
    let mut all = lines(text).map(content).filter(|line| !line.is_empty()).peekable();
    let mut preamble = 0;
    while let Some(line) = all.next().filter(|_| preamble < MAX_PREAMBLE_LINES) {
        let near = above.filter(|&above| count_line_ends(between(text, above, line).as_bytes()) <= spacing);
        if !style.is_row(line, near, all.peek().copied().unwrap_or_default()) {
            let is_blank = line.trim_start().is_empty();
            above = near.filter(|_| is_blank);
            preamble += usize::from(paragraph.is_none() && !is_blank);
            continue;
        }
        above = Some(line);
        match &mut paragraph {
            Some(paragraph) if near.is_some() => {
                paragraph.last = line;
                paragraph.rows += 1;
                paragraph.widest = paragraph.widest.max(line.trim().len());
            }
            _ => {
                let next = Paragraph {
                    first: line,
                    last: line,
                    rows: 1,
                    widest: line.trim().len(),
                    top: (width(line), is_wall(line)),
                    doubt: None,
                };
                paragraph.replace(next).into_iter().for_each(&mut *visit);
            }
        }
    }
    paragraph.into_iter().for_each(visit);
}

impl Paragraph<'_> {
    /// Whether this paragraph and the next are as wide as each other, and one of them is no whole maze.
    fn seems_cut_from(&self, next: &Self) -> bool {
        let is_open = || self.top.1 && !(is_wall(self.last) && next.top.1);
        self.widest > 0
            && ([width(self.last), self.top.0].contains(&next.top.0) || is_table_row(self.last, next.first))
            && (self.rows.min(next.rows) < 3 || is_open())
    }

    fn offer(&self, text: &str, best: &mut Blocks) {
        let mut span = offset(text, self.first)..offset(text, self.last) + self.last.len();
        let mut rows = self.rows;
        if rows > 2 {
            let top: Vec<&str> = lines(&text[span.clone()]).take(4).collect();
            let bottom: Vec<&str> =
                text[span.clone()].rsplit(['\n', '\r']).filter(|line| !line.is_empty()).take(4).collect();
            if is_banner(top[0], &top[1..]) {
                span.start = offset(text, top[1]);
                rows -= 1;
            }
            if is_banner(bottom[0], &bottom[1..]) {
                span.end = offset(text, bottom[1]) + bottom[1].len();
                rows -= 1;
            }
        }
        let is_plain = self.first.bytes().all(|byte| b"#.SE".contains(&byte));
        let shape = match (rows, self.widest) {
            (3.., 3..) => Shape::Full,
            (2.., 2..) => Shape::Small,
            (_, 3..) => Shape::Line,
            _ if is_plain => Shape::Line,
            _ => return,
        };
        let sample = head(&text[span.clone()], 1 << 10);
        // `[]` is a wall, and a spreadsheet may quote its cells.
        let holds_code = sample.replace("[]", "").contains(['{', '}', '[', ']', '(', ')'])
            && !sample.contains("()(")
            || lines(sample).any(|line| line.trim_end().ends_with("\",") && !line.contains("\",\""));
        let block = Block { doubt: self.doubt.clone(), ..Block::new(span, split) };
        best.offer(Offer::new(
            block,
            [Evidence::Shape(shape)].into_iter().chain(holds_code.then_some(Evidence::HoldsCode)),
        ));
    }
}

fn split(text: &str, span: Range<usize>) -> Result<Body<'_>, ReadError> {
    let has_ruler = lines(tail(&text[..span.start], 1 << 16)).any(is_ruler);
    let body = lines(&text[span]).map(content);
    let length = body.clone().next().map_or(0, width);
    let rows = body.filter(|line| {
        !is_comment(line) && (!line.trim_start().is_empty() || line.len() == length || line.contains("\t\t"))
    });
    let count = rows.clone().count();
    ReadError::check_area(count, 1)?;
    let mut list = Vec::with_capacity(count);
    list.extend(rows);
    Ok(Body::Rows(list, has_ruler))
}
