//! Names as people spell them: `Maze 01`, `maze_1` and `MAZE1` are one, and `maze10` is another.

use std::ops::Range;

const SEPARATORS: [char; 5] = [' ', '_', '-', '.', ','];

/// Words that say what a file is, and not whose.
const FILLERS: &str = "out output outputs stdout result results solution solutions solved answer answers log logs \
    path paths submission submissions maze mazes input inputs txt final copy run runs";

/// What all spellings of a maze's name share.
pub fn maze_key(name: &str) -> String {
    let mut key = String::new();
    for word in words(name) {
        extend_key(&mut key, &name[word]);
    }
    key
}

fn extend_key(key: &mut String, word: &str) {
    if ends_in_digit(key) && word.starts_with(|first: char| first.is_ascii_digit()) {
        key.push('-');
    }
    let mut letters = word.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_padding =
            letter == '0' && !ends_in_digit(key) && letters.peek().is_some_and(char::is_ascii_digit);
        if !is_padding {
            key.extend(letter.to_lowercase());
        }
    }
}

fn ends_in_digit(text: &str) -> bool {
    text.ends_with(|last: char| last.is_ascii_digit())
}

/// What all spellings of a student's name share. Unlike a maze's, it keeps every sign and zero.
pub fn student_key(name: &str) -> String {
    name.to_lowercase().replace(SEPARATORS, " ")
}

/// Sorts `maze2` before `maze10`.
pub fn sort_key(name: &str) -> String {
    let lower = name.to_lowercase();
    let mut key = String::new();
    for piece in lower.split_inclusive(|letter: char| !letter.is_ascii_digit()) {
        let (number, rest) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
        if !number.is_empty() {
            key += &"0".repeat(20_usize.saturating_sub(number.len()));
        }
        key.extend([number, rest]);
    }
    key
}

/// Runs of letters and digits. A capital begins another, as in `aliceMaze1`.
fn words(name: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    let mut previous = ' ';
    for (at, letter) in name.char_indices() {
        let goes_on = previous.is_alphanumeric() && (previous.is_uppercase() || !letter.is_uppercase());
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some(word) if goes_on => word.end = at + letter.len_utf8(),
            _ => words.push(at..at + letter.len_utf8()),
        }
        previous = letter;
    }
    words
}

/// Visits each run of whole words, with its `maze_key`, as far as that is no longer than `longest`.
pub fn phrases(name: &str, longest: usize, mut visit: impl FnMut(&str, Range<usize>)) {
    let words = words(name);
    for first in 0..words.len() {
        let mut key = String::new();
        for word in &words[first..] {
            extend_key(&mut key, &name[word.clone()]);
            if key.len() > longest {
                break;
            }
            visit(&key, words[first].start..word.end);
        }
    }
}

/// `("maze", "12")` for `maze12`.
pub fn split_number(key: &str) -> Option<(&str, &str)> {
    let letters = key.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (letters.len() < key.len()).then(|| key.split_at(letters.len()))
}

pub fn is_filler(word: &str) -> bool {
    FILLERS.split(' ').any(|filler| filler.eq_ignore_ascii_case(word))
}

/// `alice` for `_alice_output (1)`.
pub fn without_fillers(name: &str) -> &str {
    let name = name.trim_matches(SEPARATORS);
    let (first, tail) = name.split_once(SEPARATORS).unwrap_or((name, ""));
    let (head, last) = name.rsplit_once(SEPARATORS).unwrap_or(("", name));
    let copy_number = last.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
    if is_filler(last) || copy_number.is_some_and(|number| number.parse::<u8>().is_ok()) {
        without_fillers(head)
    } else if is_filler(first) {
        without_fillers(tail)
    } else {
        name
    }
}
