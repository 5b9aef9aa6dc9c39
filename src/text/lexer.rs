//! Text as numbers, words, signs and strings.

use super::literal::Literal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    /// What C, C++, C#, Java, JavaScript, Python, MATLAB and JSON have in common, and the comments of each.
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
    /// A string or a character, with its prefix and its quotes.
    Quoted,
    /// The rest of a line after a quote that nothing closes.
    Unclosed,
    Comment,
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
            (Self::Code, '\n' | '\r') => Class::Space,
            (Self::Code, _) if character.is_whitespace() => Class::Skipped,
            (Self::Code, '"' | '\'' | '`' | '@' | '$') => Class::Quote,
            (Self::Code, '/' | '#' | '%') => Class::MayBeComment,
            (Self::Code, '-') => Class::Sign,
            (Self::Code, '_' | '\u{80}'..) => Class::Letter,
            (Self::Notes, 'A'..='Z') => Class::Capital,
            (_, 'a'..='z' | 'A'..='Z') => Class::Letter,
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
#[derive(Clone)]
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

    fn name_or_string(&mut self, start: usize, first: char) -> Token {
        if let Some(literal) = Literal::at(&self.text[start..]) {
            self.at = start + literal.length;
            return if literal.is_closed { Token::Quoted } else { Token::Unclosed };
        }
        if first == '`' {
            self.extend(start, |character, _| character == '`');
        }
        if "`@$".contains(first) {
            return Token::Sign(first);
        }
        self.extend(start, |_, class| matches!(class, Class::Letter | Class::Digit));
        Token::Word
    }

    /// The `%` of `i % 2` or `i%n`, which begins no comment of MATLAB's.
    fn is_remainder(&self, at: usize) -> bool {
        let is_operand = |c: char| c.is_alphabetic() || c == ')';
        let before = &self.text[..at];
        let after = self.rest().strip_prefix(' ').unwrap_or(self.rest());
        before.ends_with(is_operand)
            || before.strip_suffix(' ').is_some_and(|before| before.ends_with(is_operand))
                && after.starts_with(|c: char| c.is_ascii_digit() || c == '(')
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
                // With its base, its fraction and its suffix: `0x1F`, `1.0e+00`, `1u`.
                Class::Digit if self.syntax == Syntax::Code => {
                    self.extend(start, |c, class| matches!(class, Class::Digit | Class::Letter) || c == '.');
                    if self.text[..self.at].ends_with(['e', 'E']) && self.rest().starts_with("+0") {
                        self.at += 1;
                        self.extend(start, |_, class| class == Class::Digit);
                    }
                    Token::Number
                }
                Class::Letter | Class::Quote if self.syntax == Syntax::Code => {
                    self.name_or_string(start, first)
                }
                Class::Digit | Class::Dash => {
                    self.extend(start, |_, class| class == Class::Digit);
                    Token::Number
                }
                Class::Letter if self.syntax == Syntax::Output => {
                    self.extend(start, |character, class| class == Class::Letter || character == '\'');
                    self.at = start + self.text[start..self.at].trim_end_matches('\'').len();
                    Token::Word
                }
                Class::Capital | Class::Letter | Class::Quote => {
                    if class == Class::Capital {
                        self.extend(start, |_, class| class == Class::Capital);
                    }
                    self.extend(start, |_, class| class == Class::Letter);
                    Token::Word
                }
                Class::Space if first == '\n' || first == '\r' && !self.rest().starts_with('\n') => {
                    Token::LineEnd
                }
                Class::Space if self.syntax == Syntax::Code => continue,
                Class::Space => {
                    self.extend(start, |character, _| character == ' ');
                    Token::Space
                }
                Class::MayBeComment if first == '%' && self.is_remainder(start) => Token::Sign(first),
                Class::MayBeComment => match comment_length(&self.text.as_bytes()[start..]) {
                    Some(length) => {
                        self.at = start + length;
                        Token::Comment
                    }
                    None => Token::Sign(first),
                },
            };
            return Some((token, &self.text[start..self.at]));
        }
    }
}

fn comment_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'/', b'*', rest @ ..] => Some(memchr::memmem::find(rest, b"*/").map_or(bytes.len(), |end| end + 4)),
        _ if bytes.starts_with(b"#if 0") => Some(memchr::memmem::find(bytes, b"\n#e").unwrap_or(bytes.len())),
        // A wall that was left without quotes.
        [b'#' | b'%', b',' | b']' | b'}', ..] => None,
        [b'/', b'/', ..] | [b'#' | b'%', ..] => {
            Some(memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len()))
        }
        _ => None,
    }
}
