//! Finds every pair of numbers in an output that could be a cell.

use super::output::{number, tokens};
use super::spelling::direction_word;
use super::words::{Label, Words};
use crate::check::metered::{make_room, sum};
use crate::job::Meter;
use crate::maze::Cell;
use crate::text::{Token, is_among, offset};

#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub row: i32,
    pub col: i32,
    /// From 1.
    pub line: u32,
    pub words: Words,
    /// Whether it stands next to another pair with no word between them.
    pub is_listed: bool,
    /// Whether that pair is the one before it.
    pub continues: bool,
    /// Whether more than its own bracket opens before it, as at the head of a list.
    pub opens_list: bool,
    /// Whether the line before it ends in an arrow.
    pub is_led_on: bool,
}

impl Pair {
    /// With no words around it.
    pub fn of(cell: Cell, line: u32) -> Self {
        let words = Words::default();
        Self {
            row: cell.row as i32,
            col: cell.col as i32,
            line,
            words,
            is_listed: false,
            continues: false,
            opens_list: false,
            is_led_on: false,
        }
    }

    pub fn is_at(&self, other: &Self) -> bool {
        (self.row, self.col) == (other.row, other.col)
    }

    /// In moves.
    pub fn distance(&self, other: &Self, has_diagonals: bool) -> u32 {
        let rows = self.row.abs_diff(other.row);
        let cols = self.col.abs_diff(other.col);
        if has_diagonals { rows.max(cols) } else { rows + cols }
    }
}

pub async fn pairs(text: &str, meter: &Meter) -> Vec<Pair> {
    let counted = read(text, false, meter).await;
    if counted.triples < 3 {
        return counted.pairs;
    }
    // Of "1 2 3", the first number may count the lines, or the last may be a depth.
    let deep = read(text, true, meter).await.pairs;
    let mut steps = [0; 2];
    for (steps, pairs) in steps.iter_mut().zip([&counted.pairs, &deep]) {
        *steps =
            sum(pairs.windows(2).map(|two| usize::from(two[0].distance(&two[1], false) == 1)), meter).await;
    }
    let is_searching = deep[deep.len() / 2].words.tag.is_of_a_search();
    if steps[1] + usize::from(is_searching) > steps[0] { deep } else { counted.pairs }
}

async fn read(text: &str, has_depths: bool, meter: &Meter) -> PairReader {
    let mut reader = PairReader { line: 1, has_depths, ..PairReader::default() };
    let mut number_end = 0;
    for (token, piece) in tokens(text) {
        if token != Token::LineEnd && offset(text, piece) < number_end {
            continue;
        }
        // Indented JSON is one line that has been broken up.
        let token = if token == Token::LineEnd && reader.is_in_indented_list() {
            reader.line += 1;
            Token::Comment
        } else {
            token
        };
        if !reader.group.is_empty() && reader.ends_group(token) {
            reader.end_group(meter).await;
        }
        match token {
            Token::Number => {
                make_room(&mut reader.pairs, meter).await;
                make_room(&mut reader.group, meter).await;
                let start = offset(text, piece);
                let (value, length) = whole_float(&text[start..]).unwrap_or_else(|| (number(piece), 0));
                number_end = start + length;
                reader.number(value);
            }
            Token::Word => {
                reader.word(piece, text.as_bytes().get(offset(text, piece) + piece.len()) == Some(&b'('))
            }
            Token::Sign(sign) => reader.sign(sign),
            Token::Space if reader.gap == Gap::Bracket => reader.gap = Gap::Break,
            Token::Space | Token::Quoted | Token::Unclosed | Token::Comment => {}
            Token::LineEnd => reader.line_end(),
        }
        meter.tick(1 + piece.len() / 8, || text.len() + reader.pairs.capacity() * size_of::<Pair>()).await;
    }
    reader
}

/// For "3.0" or "1.2e+01", as an array of floats prints a row or a column: its value and its length.
fn whole_float(text: &str) -> Option<(i32, usize)> {
    let length = text.bytes().take(32).take_while(|byte| b"0123456789.eE+".contains(byte)).count();
    let written = text[..length].trim_end_matches(['.', 'e', 'E', '+']);
    let value: f64 = Some(written).filter(|written| written.contains(['.', '+']))?.parse().ok()?;
    (value.fract() == 0.0 && value < 1e6).then_some((value as i32, written.len()))
}

/// What has come since the last number.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Gap {
    #[default]
    Space,
    Comma,
    /// The `]` in the middle of `[1][2]`.
    Bracket,
    Break,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Axis {
    Row,
    Col,
}

#[derive(Default)]
struct PairReader {
    pairs: Vec<Pair>,
    line: u32,
    pairs_before_line: usize,
    /// Numbers with only commas and spaces between them.
    group: Vec<i32>,
    commas: usize,
    /// Whether its separators fail to show the pairs, as those of "1,1 | 1,2" do.
    is_unpaired: bool,
    /// How many were three without brackets, and whether the third of such is a depth.
    triples: usize,
    has_depths: bool,
    is_bracketed: bool,
    opens_list: bool,
    gap: Gap,
    last_sign: char,
    /// What the word just before calls the next number, and the last number if it had such a name.
    axis: Option<Axis>,
    named: Option<(Axis, i32)>,
    words: Words,
    /// The brackets that have opened since the last pair.
    brackets: usize,
    /// How many lists are open, and whether one of them has an item a line.
    depth: usize,
    is_indented: bool,
    /// The label of the last line that had one and no pair.
    heading: Label,
    /// Whether this line has a number, and whether it only says what is being done, as "Finding a path" does.
    has_number: bool,
    is_under_way: bool,
    is_led_on: bool,
}

impl PairReader {
    fn ends_group(&self, token: Token) -> bool {
        match token {
            Token::Number => {
                let completes_a_name =
                    self.named.zip(self.axis).is_some_and(|((first, _), second)| first != second);
                matches!(self.gap, Gap::Bracket | Gap::Break) && !completes_a_name
            }
            // "From (1, 1) to (8, 9): (1, 1) (1, 2)" lists only the last two.
            Token::Word | Token::Sign(':') => true,
            // Indented JSON gives each number a line of its own.
            Token::LineEnd => !(self.gap == Gap::Comma && self.group.len() == 1),
            _ => false,
        }
    }

    fn number(&mut self, number: i32) {
        self.has_number = true;
        match (self.named.take(), self.axis.take()) {
            (Some((Axis::Row, row)), Some(Axis::Col)) => self.push(row, number, false),
            (Some((Axis::Col, col)), Some(Axis::Row)) => self.push(number, col, false),
            (_, axis) => {
                if self.group.is_empty() {
                    self.opens_list = self.brackets > 1;
                    self.is_bracketed = matches!(self.last_sign, '(' | '[' | '{' | '<');
                } else {
                    self.commas += usize::from(self.gap == Gap::Comma);
                    self.is_unpaired |= (self.last_sign == ',') != (self.group.len() % 2 == 1);
                }
                self.group.push(number);
                self.named = axis.map(|axis| (axis, number));
            }
        }
        self.gap = Gap::Space;
        self.last_sign = ' ';
        self.brackets = 0;
    }

    fn is_in_indented_list(&mut self) -> bool {
        self.is_indented = self.depth > 0 && (self.is_indented || matches!(self.last_sign, '[' | '{'));
        self.depth *= usize::from(self.is_indented);
        self.is_indented
    }

    /// With `is_call`, a bracket follows at once, as in "Cell(1, 2)".
    fn word(&mut self, word: &str, is_call: bool) {
        if is_call && self.pairs.len() > self.pairs_before_line && self.words.digest == 0 {
            return;
        }
        let axis = if is_among(word, &["row", "r", "y", "i"]) {
            Some(Axis::Row)
        } else {
            is_among(word, &["col", "column", "c", "x", "j"]).then_some(Axis::Col)
        };
        // "(row, col) = (1, 2)" names neither number.
        self.axis = axis.filter(|_| self.axis.is_none());
        self.last_sign = ' ';
        if axis.is_none() {
            self.named = None;
            if word.len() > 1 && direction_word(word).is_none() {
                self.is_under_way |= self.words.digest == 0 && word.ends_with("ing");
                self.words.add(word);
            }
        }
    }

    fn sign(&mut self, sign: char) {
        self.depth = match sign {
            '[' | '{' => self.depth + 1,
            ']' | '}' => self.depth.saturating_sub(1),
            _ => self.depth,
        };
        if sign == ':' && self.axis.is_none() {
            self.words.add(":");
            self.is_under_way = false;
        }
        self.gap = match (self.gap, sign) {
            (Gap::Space, ',' | ';' | '|') | (Gap::Bracket, '[') => Gap::Comma,
            (Gap::Space, ']') if self.group.len() == 1 => Gap::Bracket,
            _ => Gap::Break,
        };
        self.brackets += usize::from(matches!(sign, '(' | '[' | '{'));
        self.last_sign = sign;
    }

    fn line_end(&mut self) {
        if let [only] = &mut self.pairs[self.pairs_before_line..] {
            only.words.digest ^= self.words.digest;
            only.words.tag = only.words.tag.max(self.words.tag);
        }
        // "Cells visited: 23" is a figure, and no heading.
        let is_heading = match self.words.label {
            Label::Path | Label::Progress => true,
            Label::Log => !self.has_number,
            _ => false,
        };
        let ends_a_step =
            self.pairs[self.pairs_before_line..].last().is_some_and(|last| last.words.tag.is_of_a_search());
        if is_heading && !self.is_under_way && !ends_a_step {
            self.heading = self.words.label;
        }
        self.words = Words::default();
        self.is_led_on = matches!(self.last_sign, '>' | '→');
        self.has_number = false;
        self.is_under_way = false;
        self.line += 1;
        self.pairs_before_line = self.pairs.len();
        self.axis = None;
    }

    async fn end_group(&mut self, meter: &Meter) {
        let mut group = std::mem::take(&mut self.group);
        let commas = std::mem::take(&mut self.commas);
        // An odd number out is a depth after the cell in brackets, and otherwise mostly a count before it.
        let is_triple = group.len() == 3 && !self.is_bracketed;
        self.triples += usize::from(is_triple);
        let numbers = if self.is_bracketed || (is_triple && self.has_depths) {
            &group[..]
        } else {
            &group[group.len() % 2..]
        };
        let is_flat = std::mem::take(&mut self.is_unpaired)
            && group.len() > 3
            && (commas == 0 || commas == group.len() - 1);
        if !is_flat || is_mostly_a_walk(numbers, meter).await {
            for pair in numbers.chunks_exact(2) {
                make_room(&mut self.pairs, meter).await;
                self.push(pair[0], pair[1], self.is_bracketed);
                meter.spend(1).await;
            }
        }
        group.clear();
        self.group = group;
    }

    fn push(&mut self, row: i32, col: i32, is_bracketed: bool) {
        let mut words = std::mem::take(&mut self.words);
        let before = self.pairs[self.pairs_before_line..].last_mut().filter(|_| words.digest == 0);
        let is_listed = before.map(|before| before.is_listed = true).is_some();
        words.digest ^= u16::from(is_bracketed);
        let heading = std::mem::take(&mut self.heading);
        if words.label == Label::None {
            words.label = heading;
        }
        let opens_list = std::mem::take(&mut self.opens_list);
        self.pairs.push(Pair {
            row,
            col,
            line: self.line,
            words,
            is_listed,
            continues: is_listed,
            opens_list,
            is_led_on: std::mem::take(&mut self.is_led_on),
        });
    }
}

/// Tells "1 1 1 2 1 3" from column numbers and from a row of some table.
async fn is_mostly_a_walk(numbers: &[i32], meter: &Meter) -> bool {
    let steps = numbers.windows(4).step_by(2);
    let is_short = |step: &[i32]| step[0].abs_diff(step[2]) + step[1].abs_diff(step[3]) == 1;
    3 * sum(steps.clone().map(|step| is_short(step).into()), meter).await > 2 * steps.len()
}
