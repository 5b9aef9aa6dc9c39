//! String and character literals, as C, C++, C#, Java, JavaScript and Python write them.

use memchr::memmem;

const PREFIXES: [&str; 20] = [
    "", "L", "u", "u8", "U", "b", "f", "$", "r", "R", "rb", "br", "rf", "fr", "LR", "u8R", "uR", "@", "$@",
    "@$",
];

/// The limit in C++ for what stands between `R"` and `(`.
const LONGEST_TAG: usize = 16;

pub struct Literal<'a> {
    /// With its prefix and its quotes.
    pub length: usize,
    pub is_closed: bool,
    body: &'a str,
    prefix: &'a str,
}

impl<'a> Literal<'a> {
    /// The literal that `text` begins with.
    #[inline]
    pub fn at(text: &'a str) -> Option<Self> {
        let quote = text.bytes().take(4).position(|byte| matches!(byte, b'"' | b'\'' | b'`'))?;
        let (prefix, rest) = text.split_at(quote);
        // Three backticks are Markdown's.
        if !PREFIXES.contains(&prefix) || rest.starts_with("```") {
            return None;
        }
        let tag = rest[1..].bytes().take(LONGEST_TAG + 1).position(|byte| !byte.is_ascii_alphanumeric());
        let until = |opening: usize, closing: &str| {
            (
                opening,
                memmem::find(&rest.as_bytes()[opening..], closing.as_bytes()).ok_or(rest.len()),
                closing.len(),
            )
        };
        let (opening, body, closing) = match tag {
            Some(tag) if prefix.ends_with('R') && rest[1 + tag..].starts_with('(') => {
                until(tag + 2, &format!("){}\"", &rest[1..=tag]))
            }
            _ if prefix.contains('@') && rest.starts_with('"') => (1, verbatim_length(rest), 1),
            _ if rest.starts_with("\"\"\"") || rest.starts_with("'''") => until(3, &rest[..3]),
            _ if rest.starts_with('`') => Some(until(1, "`")).filter(|(_, body, _)| body.is_ok())?,
            _ => (1, one_line_length(rest.as_bytes()), 1),
        };
        Some(Self {
            length: quote + body.map_or_else(|length| length, |body| opening + body + closing),
            is_closed: body.is_ok(),
            body: &rest[opening..opening + body.unwrap_or(0)],
            prefix,
        })
    }
}

/// The length of the body, or else of all that the open quote swallows.
type BodyLength = Result<usize, usize>;

fn one_line_length(literal: &[u8]) -> BodyLength {
    let mut at = 1;
    while let Some(&byte) = literal.get(at) {
        match byte {
            b'\n' | b'\r' => break,
            b'\\' => at += if literal[at + 1..].starts_with(b"\r\n") { 3 } else { 2 },
            _ if byte == literal[0] => return Ok(at - 1),
            _ => at += 1,
        }
    }
    Err(at.min(literal.len()))
}

/// In C#, a doubled quote stands for one.
fn verbatim_length(literal: &str) -> BodyLength {
    let mut quotes = memchr::memchr_iter(b'"', &literal.as_bytes()[1..]).peekable();
    while let Some(quote) = quotes.next() {
        if quotes.next_if_eq(&(quote + 1)).is_none() {
            return Ok(quote);
        }
    }
    Err(literal.len())
}

/// What the literal at the beginning of `text` stands for.
pub fn unescape(text: &str) -> String {
    let Some(Literal { body: mut rest, prefix, .. }) = Literal::at(text) else { return String::new() };
    if prefix.contains(['r', 'R', '@']) {
        return if prefix.contains('@') { rest.replace("\"\"", "\"") } else { rest.into() };
    }
    let mut plain = String::with_capacity(rest.len());
    while let Some((before, after)) = rest.split_once('\\') {
        let (character, length) = escape(after);
        plain += before;
        plain.extend(character.map(|character| if character < '\t' { ' ' } else { character }));
        rest = after.get(length..).unwrap_or_default();
    }
    plain + rest
}

/// The character that the escape after a backslash stands for, and the escape's length.
fn escape(text: &str) -> (Option<char>, usize) {
    let code = |from: usize, most: usize, radix: u32| {
        let rest = text.get(from..).unwrap_or_default();
        let digits = rest.chars().take(most).take_while(|digit| digit.is_digit(radix)).count();
        (u32::from_str_radix(&rest[..digits], radix).unwrap_or(u32::MAX), from + digits)
    };
    let (code, length) = match text.as_bytes() {
        [b'\r', b'\n', ..] => return (None, 2),
        [b'\r' | b'\n', ..] => return (None, 1),
        [b'n', ..] => (10, 1),
        [b'r', ..] => (13, 1),
        [b't', ..] => (9, 1),
        [b'0'..=b'7', ..] => code(0, 3, 8),
        [b'x', ..] => code(1, 2, 16),
        [b'U', ..] => code(1, 8, 16),
        [b'u', b'{', ..] => (code(2, 6, 16).0, code(2, 6, 16).1 + 1),
        [b'u', ..] => match (code(1, 4, 16), code(7, 4, 16)) {
            ((high @ 0xd800..0xdc00, _), (low @ 0xdc00..0xe000, end)) => {
                (0x10000 + ((high - 0xd800) << 10) + low - 0xdc00, end)
            }
            (unit, _) => unit,
        },
        _ => text.chars().next().map_or((u32::from('\\'), 0), |other| (other.into(), other.len_utf8())),
    };
    (Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)), length)
}

/// What the string literal at the beginning of `text` stands for, if there is one.
pub fn first_string(text: &str) -> Option<String> {
    (text.starts_with('"') && Literal::at(text)?.is_closed).then(|| unescape(text))
}
