//! Mazes written a row to a line.

use std::ops::Range;

use super::line::{Survey, content, is_comment, is_ruler, is_wall, width};
use super::{Best, Block, Rank};
use crate::format::decode::{between, count_line_ends, lines, offset, tail};
use crate::format::doubt::Doubt;
use crate::format::grid::Grid;
use crate::format::{ReadError, cells};

/// A text with no row in this many lines is some other document.
const MAX_PREAMBLE_LINES: usize = 100_000;

/// Rows that follow each other.
struct Run<'a> {
    first: &'a str,
    last: &'a str,
    rows: usize,
    /// The longest row's length, without blanks at its ends.
    widest: usize,
    doubt: Option<Doubt>,
}

pub fn find(text: &str) -> Best {
    let survey = Survey::of(text);
    // Where most rows stand alone, a blank line or two lies between all rows.
    let (best, mostly_alone) = gather(text, &survey, 1);
    let spaced = (2..=4).filter(|_| mostly_alone).map(|spacing| gather(text, &survey, spacing));
    spaced.filter(|(_, mostly_alone)| !mostly_alone).map(|(best, _)| best).next().unwrap_or(best)
}

/// The runs of rows that are at most `spacing` line ends apart, and whether most rows are runs of their own.
fn gather(text: &str, survey: &Survey, spacing: usize) -> (Best, bool) {
    // Sokoban levels have no rectangular wall to tell where they end.
    let may_join = b"$@".iter().any(|&byte| memchr::memchr(byte, text.as_bytes()).is_none());
    let mut best = Best::default();
    let mut held: Option<Run> = None;
    let (mut rows, mut adjoining) = (0, 0);
    each_run(text, survey, spacing, &mut |mut run| {
        (rows, adjoining) = (rows + run.rows, adjoining + run.rows - 1);
        if let Some(mut earlier) = held.take() {
            if may_join && earlier.seems_cut_from(&run) {
                let gap = between(text, earlier.last, run.first);
                if gap.trim().is_empty() {
                    earlier.doubt = Some(Doubt::BlankLineInside);
                }
                if lines(gap).all(|line| line.trim().is_empty() || is_comment(line)) {
                    held = Some(Run { last: run.last, rows: earlier.rows + run.rows, ..earlier });
                    return;
                }
                earlier.doubt = Some(Doubt::CutByOtherLine);
                run.doubt = earlier.doubt.clone();
            }
            earlier.offer(text, &mut best);
        }
        held = Some(run);
    });
    held.inspect(|run| run.offer(text, &mut best));
    (best, rows > 1 && adjoining * 3 < rows)
}

fn each_run<'a>(text: &'a str, survey: &Survey, spacing: usize, visit: &mut dyn FnMut(Run<'a>)) {
    let mut run: Option<Run> = None;
    let mut above = None;
    let mut all = lines(text).map(content).filter(|line| !line.is_empty()).peekable();
    let mut preamble = 0;
    while let Some(line) = all.next().filter(|_| preamble < MAX_PREAMBLE_LINES) {
        let near = above.filter(|&above| count_line_ends(between(text, above, line).as_bytes()) <= spacing);
        if !survey.is_row(line, near, all.peek().copied().unwrap_or_default()) {
            let is_blank = line.trim_start().is_empty();
            above = near.filter(|_| is_blank);
            preamble += usize::from(run.is_none() && !is_blank);
            continue;
        }
        above = Some(line);
        match &mut run {
            Some(run) if near.is_some() => {
                (run.last, run.rows, run.widest) = (line, run.rows + 1, run.widest.max(line.trim().len()))
            }
            _ => run
                .replace(Run { first: line, last: line, rows: 1, widest: line.trim().len(), doubt: None })
                .into_iter()
                .for_each(&mut *visit),
        }
    }
    run.into_iter().for_each(visit);
}

impl Run<'_> {
    /// Whether this run and the next are as wide as each other, and one of them is no whole maze.
    fn seems_cut_from(&self, next: &Self) -> bool {
        let is_open = || is_wall(self.first) && !(is_wall(self.last) && is_wall(next.first));
        [self.last, self.first].into_iter().any(|row| width(row) == width(next.first))
            && (self.rows.min(next.rows) < 3 || is_open())
    }

    fn offer(&self, text: &str, best: &mut Best) {
        let span = offset(text, self.first)..offset(text, self.last) + self.last.len();
        let is_plain = self.first.bytes().all(|byte| b"#.SE".contains(&byte));
        let rank = match (self.rows, self.widest) {
            (3.., 3..) => Rank::Full,
            (2.., 2..) => Rank::Small,
            (_, 3..) => Rank::Line,
            _ if is_plain => Rank::Line,
            _ => Rank::Nothing,
        };
        best.offer(rank, Block { span, split, doubt: self.doubt.clone(), in_source: false });
    }
}

fn split(text: &str, span: Range<usize>) -> Result<Grid, ReadError> {
    let has_ruler = lines(tail(&text[..span.start], 1 << 16)).any(is_ruler);
    let body = lines(&text[span]).map(content);
    let length = body.clone().next().map_or(0, width);
    let rows =
        body.filter(|line| !is_comment(line) && (!line.trim_start().is_empty() || line.len() == length));
    let count = rows.clone().count();
    ReadError::check_area(count, 1)?;
    let mut list = Vec::with_capacity(count);
    list.extend(rows);
    cells::split(text, list, has_ruler)
}
