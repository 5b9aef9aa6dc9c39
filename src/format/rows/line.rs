//! Whether a line is a row of cells or something around the maze.

use crate::format::words::{self, SAMPLE_BYTES, is_prose};
use crate::text::{Splitter, head, lines, width};

/// A file's symbols show in its first lines.
const SAMPLE_LINES: usize = 2000;

/// What the rows of a file look like.
pub struct RowStyle {
    /// For each class of character, how many lines without words have it, and whether one has others too.
    seen: [(usize, bool); 256],
    longest: usize,
    has_ruler: bool,
}

impl RowStyle {
    pub fn of(text: &str) -> Self {
        let mut style = Self { seen: [(0, false); 256], longest: 0, has_ruler: false };
        for line in lines(text).take(SAMPLE_LINES).map(content) {
            if is_ruler(line) {
                style.has_ruler = true;
            } else if !is_comment(line) && !is_prose(line) {
                style.longest = style.longest.max(line.trim_end().len());
                let sample = head(line.trim(), SAMPLE_BYTES);
                let mixed = sample.chars().any(|c| !sample.starts_with(c));
                let mut present = [false; 256];
                for character in ink(sample).filter(|&c| !std::mem::replace(&mut present[class(c)], true)) {
                    let (count, ever_mixed) = &mut style.seen[class(character)];
                    *count += 1;
                    *ever_mixed |= mixed;
                }
            }
        }
        style
    }

    /// `above` is the row just before it, if there is one; `below` is the next line, whatever that is.
    pub fn is_row(&self, line: &str, above: Option<&str>, below: &str) -> bool {
        let length = width(line);
        let twin = [above.unwrap_or_default(), below].into_iter().find(|other| width(other) == length);
        let is_comment_mark = line == "#" && above.is_none() && !below.is_empty();
        if is_label(line.trim())
            && (twin.is_none() || line.len() * 2 < self.longest || line.contains([':', '=']))
            || is_comment_mark && twin.is_none()
        {
            return false;
        }
        if line.bytes().take(SAMPLE_BYTES).all(|byte| matches!(byte, b'#' | b'.' | b'S' | b'E')) {
            return true;
        }
        // A spreadsheet pads a line with a title or the size, too.
        if above.is_none() && is_padded_title(line) {
            return false;
        }
        let is_size =
            above.is_none() && numbers(line).is_some_and(|numbers| numbers.len() <= 2 && numbers[0] > 2);
        if !is_size
            && !is_ruler(line)
            && !is_comment(line)
            && [above.unwrap_or_default(), below]
                .iter()
                .any(|other| is_table_row(line, other) && !line.contains('('))
        {
            return true;
        }
        if line.trim_start().is_empty() {
            // A row of floor, unless it lies outside a wall.
            let is_open = |row: &str| {
                row.trim().contains(' ')
                    || row.contains(' ') && (!is_wall(row) || row.trim().len() * 2 < row.len())
            };
            return twin.is_some_and(|twin| is_open(above.unwrap_or(twin)));
        }
        if is_comment(line) || is_ruler(line) || (is_ruler(below) && above.is_none() && is_digits(line)) {
            return false;
        }
        if let Some(numbers) = numbers(line) {
            let is_as_many = |other| self::numbers(other).is_some_and(|other| other.len() == numbers.len());
            return self.is_row_of_digits(line, &numbers, twin)
                // Numbers of one and two digits make rows of different widths.
                || numbers.len() >= 5 && (above.is_some_and(is_as_many) || is_as_many(below))
                // A row that lost a cell, between two whole ones.
                || above.is_some_and(|above| width(above) == width(below) && is_most_of(line, above.len()));
        }
        let is_cell = |&c: &char| matches!(self.seen[class(c)], (2.., true)) || c == '#';
        if is_prose(line) {
            // A row may have a remark after it, spell a word by chance, or have words for cells.
            let part = head(line, above.unwrap_or(below).len().clamp(5, SAMPLE_BYTES));
            let cells = ink(part).filter(is_cell).count();
            let ends = [ink(line).next(), line.trim_end().chars().next_back()];
            return cells >= 3 && cells * 4 >= ink(part).count() * 3
                || twin.is_some() && !line.trim().contains(' ') && ends.iter().flatten().all(is_cell)
                // `SOOXOG`: letters for cells, and two marks.
                || twin.is_some() && cells >= 2 && ink(line).filter(|c| !is_cell(c)).count() <= 2
                || has_words_for_cells(line);
        }
        let sample = head(line.trim_start(), SAMPLE_BYTES);
        let is_frame = !self.has_ruler && twin.is_some_and(|twin| twin.contains('|'));
        let is_rule = !is_frame && ink(sample).all(|c| "=~`+-_".contains(c));
        let is_flat =
            sample.len() >= 9 && sample.bytes().all(|byte| byte.is_ascii_digit() || b" ,".contains(&byte));
        // A lone letter over an opening is a mark, and must not vanish unseen.
        let is_mark = line.starts_with(' ') && matches!(line.trim().as_bytes(), [b'A'..=b'Z' | b'v' | b'^']);
        ink(sample).any(|c| is_cell(&c)) || twin.is_some() && !is_rule || is_mark || is_flat
    }

    /// Tells a narrow row of digits from a size or coordinates. `twin` is a line beside it of the same width.
    fn is_row_of_digits(&self, line: &str, numbers: &[usize], twin: Option<&str>) -> bool {
        if numbers.len() >= 5 && numbers.iter().all(|&number| number < 2) {
            return true;
        }
        let Some(twin) =
            twin.filter(|twin| twin.contains(|c: char| c.is_ascii_digit()) || words::is_hex(twin))
        else {
            return false;
        };
        let mut digits = line.bytes().chain(twin.bytes()).filter(u8::is_ascii_digit);
        let wall = digits.next();
        let has_blank_floor = line.len() > 3 && digits.all(|digit| Some(digit) == wall);
        let has_coordinates = line.bytes().chain(twin.bytes()).any(|byte| matches!(byte, b'4'..=b'8'));
        has_blank_floor
            || match *numbers {
                [one] if line.len() > 3 && (one > self.longest || line.trim_start().starts_with('0')) => true,
                [_, _] => false,
                // Two cells of a larger grid, as a contest asks for the way between them.
                [_, _, _, _] if line.len() * 2 < self.longest && has_coordinates => false,
                _ => line.len() >= 7 || is_most_of(line, self.longest),
            }
    }
}

fn is_padded_title(line: &str) -> bool {
    let title = line.trim_matches([',', ';', '\t']);
    title.len() < line.len()
        && !title.contains([',', ';', '\t'])
        && is_prose(title)
        && !words::is_cell(words::bare(title))
}

/// `wall,path,wall` or `true false true`, five cells or more, and with no other word among them.
fn has_words_for_cells(line: &str) -> bool {
    let items = line.split([',', ';', '\t', ' ']).map(words::bare).filter(|item| !item.is_empty()).take(9);
    let is_word = |item: &&str| item.len() > 2 && !words::is_number(item);
    items.clone().all(words::is_cell) && items.filter(is_word).count() > 4
}

fn class(character: char) -> usize {
    if character.is_ascii() { character as usize } else { 128 + character as usize % 127 }
}

fn ink(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|c| !c.is_whitespace())
}

/// `#2`, `N = 8` or `S: (1, 2)`.
fn is_label(line: &str) -> bool {
    let rest = line.strip_prefix(|c: char| c == '#' || c.is_alphabetic()).unwrap_or_default();
    // A word of Chinese is too short to pass for prose.
    let rest = rest.trim_start_matches(|c: char| c.is_alphabetic() && !c.is_ascii());
    let is_set_off = line.starts_with('#') || rest.starts_with([' ', ':', '：', '=', '(']);
    is_set_off
        && numbers(rest.trim_start_matches([' ', ':', '：', '='])).is_some_and(|numbers| numbers.len() <= 2)
}

fn is_most_of(line: &str, length: usize) -> bool {
    line.trim_end().len() * 4 > length * 3
}

fn is_digits(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace())
}

/// Whether the first or last `line` of a paragraph is a heading or a rule: it is neither as wide as the `rows`
/// next to it, nor made of their symbols.
pub fn is_banner(line: &str, rows: &[&str]) -> bool {
    let length = |line: &str| width(line.trim_end());
    let sample = head(line, SAMPLE_BYTES);
    let is_theirs = |&symbol: &char| rows.iter().any(|row| head(row, 4 * SAMPLE_BYTES).contains(symbol));
    let is_foreign =
        ink(sample).filter(is_theirs).count() * 4 < ink(sample).count() && ink(sample).count() >= 3;
    let has_sides = rows.iter().any(|row| row.contains(['|', '│', '║', '┃']));
    let is_titled = sample
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.len() > 3 && is_prose(word) && !word.chars().all(|c| is_theirs(&c)));
    // A row may have a remark after it.
    let begins_as_row =
        ink(sample).take(ink(rows[0]).take(SAMPLE_BYTES).count()).all(|c| is_theirs(&c) || "SE".contains(c));
    rows.iter().all(|row| length(row) != length(line) && width(row) != width(line))
        && !is_table_row(line, rows[0])
        && (is_foreign && !has_sides || is_titled && !begins_as_row)
}

/// Whether both have as many fields as each other, three or more, and the line's are mostly cells.
pub fn is_table_row(line: &str, other: &str) -> bool {
    b",;\t".iter().any(|&separator| {
        let mut splitter = Splitter::csv(separator);
        let count = splitter.count(line);
        let mut is_of_cells = |line| {
            let cells = splitter.fields(line).take(24).filter(|field| words::is_cell(words::bare(field)));
            cells.count() * 3 >= count.min(24) * 2
        };
        count >= 3 && is_of_cells(line) && is_of_cells(other) && splitter.count(other) == count
    })
}

/// The line without a remark at its end.
pub fn content(mut line: &str) -> &str {
    let bytes = line.as_bytes();
    if memchr::memchr2(b'/', b'<', bytes).is_some() {
        line = [" //", "\t//", " <-"].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(line));
    }
    line
}

pub fn is_comment(line: &str) -> bool {
    let line = head(line.trim_start(), SAMPLE_BYTES);
    // A row of cells between semicolons may begin with an empty one.
    let is_remark = |rest: &str| !rest.contains(';') || is_prose(rest);
    line.starts_with("//") || line.strip_prefix(';').is_some_and(is_remark)
}

/// The numbers of a line that could be a size or coordinates: `10 12`, `(1, 1)`, `8x8`.
pub fn numbers(line: &str) -> Option<Vec<usize>> {
    let line = line.trim();
    if line.len() > 48 || !line.starts_with(|c: char| c.is_ascii_digit() || "([".contains(c)) {
        return None;
    }
    let by = line.matches(['x', 'X', '×']).count() == 1;
    let is_separator = |c: char| " \t,;:()[]".contains(c) || by && "xX×".contains(c);
    let mut numbers = Vec::new();
    for item in line.split(is_separator).filter(|item| !item.is_empty()) {
        if item.len() > 12 || !is_digits(item) {
            return None;
        }
        numbers.push(item.parse().unwrap_or(usize::MAX));
    }
    ((1..=6).contains(&numbers.len()) && (!by || numbers.len() == 2)).then_some(numbers)
}

/// Whether it numbers the columns: `0 1 2 3`, `1234567890123` or `A,B,C,D`.
pub fn is_ruler(line: &str) -> bool {
    let marks = head(line, SAMPLE_BYTES).bytes().filter(|byte| !b" \t,;|\"".contains(byte));
    let follows = |expected: &mut dyn Iterator<Item = u8>| marks.clone().zip(expected).all(|(a, b)| a == b);
    let first = marks.clone().next().unwrap_or(0);
    let counts = match first {
        b'A' => follows(&mut (b'A'..=b'Z')),
        b'0' | b'1' => {
            let from = usize::from(first - b'0');
            follows(&mut (from..).map(|number| b'0' + (number % 10) as u8))
                || marks.clone().nth(2) == Some(first + 2)
                    && follows(&mut (from..).flat_map(|number| number.to_string().into_bytes()))
        }
        _ => false,
    };
    counts && marks.count() >= 4
}

/// Whether it could be the top or the bottom of a surrounding wall.
pub fn is_wall(line: &str) -> bool {
    let line = head(line.trim(), SAMPLE_BYTES);
    let is_spaced = line.split(' ').all(|item| width(item) <= 1);
    let cells = line.chars().filter(|&c| !(",;\t".contains(c) || is_spaced && c == ' '));
    let count = cells.clone().count();
    let ends = [cells.clone().next(), cells.clone().next_back()];
    ends.into_iter().flatten().filter(|wall| !".-0".contains(*wall)).any(|wall| {
        let holes = cells.clone().filter(|&c| c != wall && !(c == '-' && "+o".contains(wall))).count();
        holes * 5 <= count * 2 && holes <= 2 + count / 8
    })
}
