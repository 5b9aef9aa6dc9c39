//! The titles of a file's mazes.

use super::legend;
use super::surroundings::Surroundings;
use crate::format::rows;
use crate::format::words::is_prose;
use crate::text::{count_line_ends, first_string, head, is_among, lines, offset};

const MAX_TITLE_BYTES: usize = 120;
/// What the notes of a Sokoban level begin with.
const KEYS: [&str; 14] = [
    "author",
    "collection",
    "comment",
    "copyright",
    "date",
    "email",
    "id",
    "moves",
    "pushes",
    "snapshot",
    "solution",
    "solver",
    "url",
    "best",
];

/// A file puts its titles before each maze or after each, as a `Title:` line or as any remark.
pub fn titles(around: &Surroundings) -> Vec<String> {
    let last = around.blocks.len() - 1;
    let names_follow = named_title(around.after(last)).is_some();
    let names_lead = named_title(around.before(last)).is_some();
    let is_level =
        |index: usize| head(&around.text[around.blocks[index].span.clone()], 1 << 12).contains(['$', 'b']);
    let remark_before = |index: usize| {
        let mut remarks = remarks(around.before(index), is_level(index));
        if last > 0 || is_level(index) { remarks.last() } else { remarks.next() }
    };
    let remark_after = |index: usize| remarks(around.after(index), is_level(index)).next();
    // A remark is for the maze that it is nearer to.
    let distance = |text: &str| count_line_ends(text.as_bytes());
    let from_maze = |index: usize| {
        remark_after(index)
            .map(|remark| distance(&around.after(index)[..offset(around.after(index), remark)]))
    };
    let to_maze = |index: usize| {
        remark_before(index)
            .map(|remark| distance(&around.before(index)[offset(around.before(index), remark)..]))
    };
    let remarks_follow = from_maze(last).is_some_and(|distance| distance <= 2)
        && match last {
            0 => is_level(0) && remark_before(0).is_none(),
            _ => {
                remark_before(0).is_none()
                    || from_maze(last - 1) < to_maze(last) && from_maze(last - 1) < to_maze(0)
            }
        };
    let title = |index: usize| {
        let block = &around.blocks[index];
        let named = match (names_follow, names_lead) {
            (true, _) => named_title(around.after(index)),
            (_, true) => named_title(around.before(index)),
            _ => None,
        };
        let remark = || if remarks_follow { remark_after(index) } else { remark_before(index) };
        block.title.clone().or(named).or_else(|| remark().filter(|_| !block.in_source).map(String::from))
    };
    (0..=last).map(|index| title(index).unwrap_or_default()).collect()
}

/// From `Title: Name`, `title = "Name"` or `"name": "Name"`.
fn named_title(text: &str) -> Option<String> {
    let title_at = |line: &str, at: usize| {
        let (before, value) = (&line[..at], line[at + 1..].trim());
        let name = before.trim_end_matches(['"', ' ']).rsplit(|c: char| !c.is_alphabetic()).next()?;
        let value = Some(value).filter(|_| is_among(name, &["title", "name"]))?;
        let is_unquoted = line.contains(':') && !before.contains(['"', ':', '=']);
        first_string(value).or_else(|| is_unquoted.then(|| head(value, MAX_TITLE_BYTES).into()))
    };
    lines(text)
        .filter(|line| !line.starts_with("::"))
        .find_map(|line| line.match_indices([':', '=']).find_map(|(at, _)| title_at(line, at)))
}

/// The lines that could be a title, without their comment marks. Many Sokoban levels have a number for one.
fn remarks(text: &str, is_level: bool) -> impl Iterator<Item = &str> {
    let mut is_in_comment = false;
    lines(text).filter_map(move |line| {
        let bare = line.trim_matches(|c: char| c.is_whitespace() || ";#/*=-:,".contains(c));
        let key = bare.split([':', ' ', '-', '/', '(']).next()?;
        let is_note =
            is_among(key, &KEYS) && (line.contains([':', '(']) || bare == key || bare.contains("-End"));
        is_in_comment = line.trim().eq_ignore_ascii_case("comment:") || is_in_comment && !is_note;
        let is_solution = bare.bytes().all(|byte| b"lurdLURD0123456789()".contains(&byte))
            && !bare.ends_with(|c: char| c.is_ascii_digit());
        if is_note || is_in_comment || is_solution || line.starts_with("::") || bare.len() > MAX_TITLE_BYTES {
            return None;
        }
        let mut legend = Vec::new();
        legend::read(bare, &mut legend);
        let is_setting = bare.contains(['=', '`', '{', '(']) && !line.starts_with(';') && !is_level
            || line.starts_with("sep=")
            || rows::numbers(rows::content(line)).is_some_and(|numbers| numbers.len() > 1)
            || bare.split_once(':').is_some_and(|(_, value)| rows::numbers(value).is_some());
        let is_text =
            is_prose(bare) || line.starts_with(';') || is_level && bare.contains(char::is_alphanumeric);
        (is_text && !is_setting && (legend.is_empty() || is_level)).then_some(bare)
    })
}
