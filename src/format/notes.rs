//! What the text around a maze says: its title, its legend, its size and where its ends are.

use super::find::{self, Candidate};
use super::meaning::Meaning;
use super::words::{self, is_prose};
use crate::text::{Lexer, Syntax, first_string, head, is_among, lines, tail};

/// How far from a maze its notes are looked for.
const REACH: usize = 1 << 14;
const MAX_TITLE_BYTES: usize = 120;

#[derive(Default)]
pub struct Notes {
    /// As in `WALL = 1` or `0 is a path`.
    pub legend: Vec<(String, Meaning)>,
    /// The lines that hold only numbers, run together.
    pub numbers: Vec<usize>,
    /// As in `start = (1, 2)`.
    pub start: Option<[usize; 2]>,
    pub exit: Option<[usize; 2]>,
    /// Whether those are named by row and column, and so surely have the row first.
    pub has_named_axes: bool,
    /// Whether a width is named before a height.
    pub width_first: bool,
    pub in_collection: bool,
}

/// The text between a file's mazes.
pub struct Surroundings<'a> {
    pub text: &'a str,
    pub candidates: &'a [Candidate],
}

impl Surroundings<'_> {
    fn before(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |previous| self.candidates[previous].span.end);
        tail(&self.text[start..self.candidates[index].span.start], REACH)
    }

    fn after(&self, index: usize) -> &str {
        let end = self.candidates.get(index + 1).map_or(self.text.len(), |next| next.span.start);
        head(&self.text[self.candidates[index].span.end..end], REACH)
    }

    /// Collections put a `Title:` line before each maze or after each. Without one, any remark will do.
    pub fn titles(&self) -> Vec<String> {
        let last = self.candidates.len() - 1;
        let titles_follow = named_title(self.after(last)).is_some();
        let title = |index: usize| {
            let named = named_title(if titles_follow { self.after(index) } else { self.before(index) });
            let is_level = self.text[self.candidates[index].span.clone()].contains('$');
            let mut remarks = lines(self.before(index)).filter_map(|line| remark(line, is_level));
            let remark = match self.candidates[index].in_source || named.is_some() {
                true => None,
                false if last > 0 => remarks.last(),
                false => remarks.next(),
            };
            named.unwrap_or_else(|| remark.unwrap_or_default().into())
        };
        (0..=last).map(title).collect()
    }

    pub fn notes(&self, index: usize) -> Notes {
        let last = self.candidates.len() - 1;
        let mut notes = Notes { in_collection: last > 0, ..Notes::default() };
        for line in lines(self.before(0)).chain(lines(self.after(last))) {
            read_legend(line, &mut notes.legend);
        }
        // What follows the last maze shows how much of the text between two mazes belongs to the first.
        let ends_follow = Notes::default().read_ends(self.after(last));
        if last == 0 || !ends_follow {
            notes.read_ends(self.before(index));
        }
        if ends_follow {
            notes.read_ends(self.after(index));
        }
        let before = self.before(index).to_ascii_lowercase();
        notes.width_first = before.find("width").is_some_and(|at| before[at..].contains("height"));
        if self.candidates[index].in_source {
            return notes;
        }
        // Zeros at the end are a contest's way to say that no more mazes follow.
        let trailing = Some(numbers(self.after(last)))
            .filter(|after| after.iter().any(|&number| number > 0))
            .map_or(0, |after| after.len());
        notes.numbers = numbers(self.before(index));
        if index > 0 {
            notes.numbers.drain(..trailing.min(notes.numbers.len()));
        } else if last > 0 && notes.numbers.len() > numbers(self.before(1)).len().saturating_sub(trailing) {
            // The file begins with how many mazes it has.
            notes.numbers.drain(..usize::from(notes.numbers[0] == last + 1));
        }
        notes.numbers.extend(numbers(self.after(index)).iter().take(trailing));
        notes
    }

    /// Every number before the maze, which may give the size of a flat list.
    pub fn all_numbers(&self, index: usize) -> Vec<usize> {
        tokens(self.before(index)).filter_map(|token| token.parse().ok()).collect()
    }
}

fn numbers(text: &str) -> Vec<usize> {
    // The lines above a ruler are its tens.
    let below_ruler = lines(text).enumerate().filter(|(_, line)| find::is_ruler(line)).last();
    let is_tens = |at: usize, line: &str| {
        below_ruler.is_some_and(|(ruler, _)| at + 1 == ruler) && line.starts_with("   ")
    };
    let plain = lines(text).enumerate().filter(|&(at, line)| !find::is_ruler(line) && !is_tens(at, line));
    plain.filter_map(|(_, line)| find::numbers(line)).flatten().collect()
}

/// From `Title: Name`, `title = "Name"` or `"name": "Name"`.
fn named_title(text: &str) -> Option<String> {
    lines(text).find_map(|line| {
        let (name, value) = line.split_once([':', '='])?;
        let name = name.trim_end_matches(['"', ' ']).rsplit(|c: char| !c.is_alphabetic()).next()?;
        let value = Some(value.trim()).filter(|_| is_among(name, &["title", "name"]))?;
        match first_string(value) {
            Some(string) => Some(string),
            None => line.contains(':').then(|| head(value, MAX_TITLE_BYTES).into()),
        }
    })
}

/// A line that could be a title, without its comment marks. Many Sokoban levels have a number for one.
fn remark(line: &str, is_level: bool) -> Option<&str> {
    let bare = line.trim_matches(|c: char| c.is_whitespace() || ";#/*=-:,".contains(c));
    let bare = Some(bare).filter(|bare| (1..=MAX_TITLE_BYTES).contains(&bare.len()))?;
    let mut legend = Vec::new();
    read_legend(bare, &mut legend);
    let is_setting = bare.contains(['=', '`', '{', '(']) && !line.starts_with(';')
        || bare.split_once(':').is_some_and(|(_, value)| find::numbers(value).is_some());
    let is_text = is_prose(bare) || line.starts_with(';') || is_level && words::is_number(bare);
    (is_text && !is_setting && legend.is_empty()).then_some(bare)
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    Lexer::new(text, Syntax::Notes).map(|(_, token)| token)
}

/// Adds each symbol that the line pairs with a word for its meaning.
fn read_legend(line: &str, legend: &mut Vec<(String, Meaning)>) {
    const LINKS: &str =
        "= : - > ' \" s is are a an the for means marks denotes indicates represents represent";
    let is_link = |token: &&str| LINKS.split(' ').any(|link| link == *token);
    let terms: Vec<&str> = tokens(line).filter(|token| !is_link(token)).take(64).collect();
    let is_word = |at: usize| terms.get(at).is_some_and(|term| words::meaning(term).is_some());
    let is_symbol = |at: usize| match terms.get(at..).unwrap_or_default() {
        [] => false,
        // `start 1, 2` is a place, but `open 0, 1 wall` is not.
        [first, ",", second, ..] if words::is_number(first) && words::is_number(second) => is_word(at + 3),
        [first, second, ..] if words::is_number(first) => !words::is_number(second),
        [first] if words::is_number(first) => true,
        // `# start here` is a comment, but `# = wall` is not.
        ["#" | "*" | "%", ..] if at == 0 => tokens(line).take(2).any(|token| is_link(&token)),
        [term, ..] => term.chars().count() == 1 && !"()[]{},;/".contains(term),
    };
    let mut symbol_leads = None;
    for (at, meaning) in terms.iter().enumerate().filter_map(|(at, term)| Some((at, words::meaning(term)?))) {
        let follows_symbol = at > 0 && is_symbol(at - 1);
        if follows_symbol || is_symbol(at + 1) {
            let place = if *symbol_leads.get_or_insert(follows_symbol) { at.wrapping_sub(1) } else { at + 1 };
            if is_symbol(place) {
                legend.push((terms[place].into(), meaning));
            }
        }
    }
}

/// Words that may stand between an end's name and its coordinates.
const FILLERS: &[&str] =
    &["x", "y", "at", "is", "pos", "position", "point", "cell", "node", "new", "int", "final", "const"];

/// An end that the text has named, while its coordinates are being read.
struct NamedEnd {
    end: Meaning,
    first: Option<usize>,
    row_first: Option<bool>,
}

impl NamedEnd {
    fn new(end: Meaning) -> Self {
        Self { end, first: None, row_first: None }
    }
}

impl Notes {
    /// Takes the first two numbers after a word for the start or the exit. True if there were any.
    fn read_ends(&mut self, text: &str) -> bool {
        let mut pending: Option<NamedEnd> = None;
        // In `start, end = (1, 1), (5, 9)` the second name waits for the second pair.
        let mut waiting = None;
        let mut previous = "";
        for token in tokens(text) {
            let before = std::mem::replace(&mut previous, token);
            let initial = match token {
                "S" => Some(Meaning::Start),
                "E" | "G" => Some(Meaning::Exit),
                _ => None,
            };
            match (words::meaning(token).or(initial), token.parse(), &mut pending) {
                (Some(end), _, Some(named)) if end == named.end => {}
                (Some(Meaning::Exit), _, Some(NamedEnd { first: None, row_first: None, .. }))
                    if before == "," =>
                {
                    waiting = Some(Meaning::Exit)
                }
                (Some(end @ (Meaning::Start | Meaning::Exit)), ..) => {
                    pending = Some(NamedEnd::new(end));
                    waiting = None;
                }
                // `exit(1)` and `solve(start, end)` name no place.
                (_, _, Some(NamedEnd { first, row_first: None, .. }))
                    if token == ")" && (first.is_some() || words::meaning(before).is_some()) =>
                {
                    pending = None
                }
                (_, Ok(number), Some(NamedEnd { first: first @ None, .. })) => *first = Some(number),
                (_, Ok(second), Some(NamedEnd { end, first: Some(first), row_first })) => {
                    let place = if *end == Meaning::Start { &mut self.start } else { &mut self.exit };
                    let is_swapped = *row_first == Some(false);
                    place.get_or_insert(if is_swapped { [second, *first] } else { [*first, second] });
                    self.has_named_axes |= row_first.is_some();
                    pending = waiting.take().map(NamedEnd::new);
                }
                (_, _, Some(named)) if is_among(token, &["row", "r", "col", "column", "c"]) => {
                    named.row_first.get_or_insert(token.starts_with(['r', 'R']));
                }
                _ if is_among(token, FILLERS) => {}
                _ if token.starts_with(char::is_alphabetic) || token.starts_with('-') && token.len() > 1 => {
                    pending = None
                }
                _ => {}
            }
        }
        self.start.or(self.exit).is_some()
    }
}
