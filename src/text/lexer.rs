//! Text as numbers, words, signs and strings.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    /// As much of C, Java, Python, JSON and their kin as it takes to find an array. Commas and comments are
    /// skipped like white space, and all else between its few signs is a word, numbers too.
    Code,
    /// The text around a maze. White space is skipped, and `startRow` and `start_row` are two words each.
    Notes,
    /// What a program prints: words of any language, with the spaces and line ends between them.
    Output,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number,
    Word,
    Sign(char),
    /// A string or a character, with its quotes.
    Quoted,
    Space,
    LineEnd,
}

/// What a character begins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Skipped,
    Space,
    Digit,
    Letter,
    Capital,
    Sign,
    Dash,
    Quote,
    MayBeComment,
}

/// In an output a longer run comes in several tokens, so that no token takes long.
const LONGEST: usize = 4096;

impl Syntax {
    const fn class(self, character: char) -> Class {
        match (self, character) {
            (Self::Code, ..=' ' | ',') => Class::Skipped,
            (Self::Code, '{' | '[' | '(' | '}' | ']' | ')' | '=' | ':' | ';') => Class::Sign,
            (Self::Code, '"' | '\'') => Class::Quote,
            (Self::Code, '/' | '#') => Class::MayBeComment,
            (Self::Notes, 'A'..='Z') => Class::Capital,
            (Self::Code, _) | (_, 'a'..='z' | 'A'..='Z') => Class::Letter,
            // Near enough, without Unicode's tables: all between Latin-1's letters and the punctuation, and CJK.
            (Self::Output, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}') => Class::Letter,
            (_, '0'..='9') => Class::Digit,
            (_, '-') => Class::Dash,
            (Self::Notes, _) if character.is_whitespace() => Class::Skipped,
            _ if character.is_whitespace() => Class::Space,
            _ => Class::Sign,
        }
    }

    const fn ascii_classes(self) -> [Class; 128] {
        let mut classes = [Class::Sign; 128];
        let mut byte = 0;
        while byte < 128 {
            classes[byte as usize] = self.class(byte as u8 as char);
            byte += 1;
        }
        classes
    }
}

/// Yields each token with its text.
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    syntax: Syntax,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, syntax: Syntax) -> Self {
        Self { text, at: 0, syntax }
    }

    /// What has not been read yet.
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn skip_bytes(&mut self, bytes: usize) {
        self.at += bytes;
    }

    #[inline(always)]
    fn character(&self, at: usize) -> Option<(char, Class)> {
        static ASCII: [[Class; 128]; 3] =
            [Syntax::Code.ascii_classes(), Syntax::Notes.ascii_classes(), Syntax::Output.ascii_classes()];
        match *self.text.as_bytes().get(at)? {
            byte @ ..128 => Some((byte.into(), ASCII[self.syntax as usize][usize::from(byte)])),
            _ => self.text[at..].chars().next().map(|character| (character, self.syntax.class(character))),
        }
    }

    /// Reads on over the characters that belong to the token which began at `start`.
    #[inline(always)]
    fn extend(&mut self, start: usize, belongs: impl Fn(char, Class) -> bool) {
        while let Some((character, class)) = self.character(self.at)
            && belongs(character, class)
            && (self.syntax != Syntax::Output || self.at - start < LONGEST)
        {
            self.at += character.len_utf8();
        }
    }

    /// In an output, the dash of "1,1-1,2" is no minus.
    fn is_minus(&self, at: usize) -> bool {
        let is_joining = self.text[..at].ends_with(|c: char| c.is_ascii_digit() || c == '-');
        self.rest().starts_with(|c: char| c.is_ascii_digit())
            && !(is_joining && self.syntax == Syntax::Output)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (Token, &'a str);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.extend(self.at, |_, class| class == Class::Skipped);
            let start = self.at;
            let (first, class) = self.character(start)?;
            self.at += first.len_utf8();
            let token = match class {
                Class::Skipped => continue,
                Class::Sign => Token::Sign(first),
                Class::Dash if !self.is_minus(start) => Token::Sign(first),
                Class::Digit | Class::Dash => {
                    self.extend(start, |_, class| class == Class::Digit);
                    Token::Number
                }
                Class::Letter if self.syntax == Syntax::Output => {
                    self.extend(start, |character, class| class == Class::Letter || character == '\'');
                    self.at = start + self.text[start..self.at].trim_end_matches('\'').len();
                    Token::Word
                }
                Class::Capital | Class::Letter => {
                    if class == Class::Capital {
                        self.extend(start, |_, class| class == Class::Capital);
                    }
                    self.extend(start, |_, class| class == Class::Letter);
                    Token::Word
                }
                Class::Space if first == '\n' || first == '\r' && !self.rest().starts_with('\n') => {
                    Token::LineEnd
                }
                Class::Space => {
                    self.extend(start, |character, _| character == ' ');
                    Token::Space
                }
                Class::Quote => {
                    let (length, is_closed) = quoted_length(&self.text.as_bytes()[start..]);
                    self.at = start + length;
                    if is_closed { Token::Quoted } else { continue }
                }
                Class::MayBeComment => match comment_length(&self.text.as_bytes()[start..]) {
                    Some(length) => {
                        self.at = start + length;
                        continue;
                    }
                    None => Token::Word,
                },
            };
            return Some((token, &self.text[start..self.at]));
        }
    }
}

/// A string's length, and whether it is closed. One that is not, as after an apostrophe, ends with its line.
fn quoted_length(bytes: &[u8]) -> (usize, bool) {
    let mut at = 1;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'\n' | b'\r' => break,
            b'\\' => at += 2,
            _ if byte == bytes[0] => return (at + 1, true),
            _ => at += 1,
        }
    }
    (at.min(bytes.len()), false)
}

fn comment_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'/', b'*', rest @ ..] => Some(memchr::memmem::find(rest, b"*/").map_or(bytes.len(), |end| end + 4)),
        // A wall that was left without quotes.
        [b'#', b',' | b']' | b'}', ..] => None,
        [b'/', b'/', ..] | [b'#', ..] => Some(memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len())),
        _ => None,
    }
}

/// What a string literal stands for.
pub fn unescape(literal: &str) -> String {
    let mut rest = literal.get(1..literal.len().saturating_sub(1)).unwrap_or_default();
    let mut text = String::with_capacity(rest.len());
    while let Some((before, escape)) = rest.split_once('\\') {
        text += before;
        let unit = |at: usize| u16::from_str_radix(escape.get(at..at + 5)?.strip_prefix('u')?, 16).ok();
        let (character, length) = match (unit(0), escape.chars().next().unwrap_or('\\')) {
            (Some(first), _) => match char::decode_utf16([first, unit(6).unwrap_or(0)]).next() {
                Some(Ok(character)) => (character, character.len_utf16() * 6 - 1),
                _ => (char::REPLACEMENT_CHARACTER, 5),
            },
            (_, 'n') => ('\n', 1),
            (_, 'r') => ('\r', 1),
            (_, 't') => ('\t', 1),
            (_, other) => (other, other.len_utf8()),
        };
        text.push(if character < '\t' { ' ' } else { character });
        rest = escape.get(length..).unwrap_or_default();
    }
    text + rest
}

/// What the string literal at the beginning of `text` stands for, if there is one.
pub fn first_string(text: &str) -> Option<String> {
    let (length, is_closed) = quoted_length(text.as_bytes());
    (is_closed && text.starts_with('"')).then(|| unescape(&text[..length]))
}
