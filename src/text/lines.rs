//! Lines, and other pieces of a text.

/// The lines that are not empty, whether they end in LF, CRLF or CR.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let start = text.bytes().position(|byte| !matches!(byte, b'\n' | b'\r'))?;
        let end =
            memchr::memchr2(b'\n', b'\r', &text.as_bytes()[start..]).map_or(text.len(), |end| start + end);
        let line = &text[start..end];
        text = &text[end..];
        Some(line)
    })
}

pub fn count_line_ends(bytes: &[u8]) -> usize {
    let lone_return = |pair: &[u8]| pair[0] == b'\r' && pair[1] != b'\n';
    let feeds = bytes.iter().filter(|&&byte| byte == b'\n').count();
    feeds + bytes.windows(2).filter(|pair| lone_return(pair)).count() + usize::from(bytes.ends_with(b"\r"))
}

/// Where `piece`, a slice of `text`, begins.
pub fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
}

/// What lies between two slices of `text`.
pub fn between<'a>(text: &'a str, earlier: &str, later: &str) -> &'a str {
    &text[offset(text, earlier) + earlier.len()..offset(text, later)]
}

/// The beginning of `text`, of at most `bytes` bytes.
pub fn head(text: &str, bytes: usize) -> &str {
    (0..=bytes).rev().find_map(|end| text.get(..end.min(text.len()))).unwrap_or_default()
}

/// The end of `text`, of at most `bytes` bytes.
pub fn tail(text: &str, bytes: usize) -> &str {
    (text.len().saturating_sub(bytes)..).find_map(|start| text.get(start..)).unwrap_or_default()
}

pub fn width(line: &str) -> usize {
    line.chars().count()
}

/// Characters that take no room: emoji selectors, joiners and stray byte-order marks.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
}

/// Whether it is one of the `words`, in either case.
pub fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

pub fn capitalised(mut text: String) -> String {
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}
