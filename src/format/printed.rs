//! Telling what a solver prints, a path or a log, from a maze.

use crate::text::{head, is_among, lines};

const SAMPLE_BYTES: usize = 1 << 12;

pub fn is_output(text: &str) -> bool {
    let sample = head(text, SAMPLE_BYTES);
    let is_program = ["def ", "#include", "class ", "enum ", "function ", "return ", "import ", "WALL = "]
        .iter()
        .any(|word| sample.contains(word));
    !is_program && (is_walk(sample) || is_moves(sample) || is_verdict(sample))
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_alphanumeric()).filter_map(|digits| digits.parse().ok()).collect()
}

/// Whether most of its numbers are cells, and many of those are next to the one before.
fn is_walk(text: &str) -> bool {
    let mut cells = Vec::new();
    for group in text.split(['\n', '\r', '(', ')', '[', ']', '{', '}', '>', '→', ';']) {
        let has_words = group.contains(|c: char| c.is_alphabetic() || c == ':');
        let listed: Vec<_> = group.split_whitespace().map(numbers).collect();
        match numbers(group)[..] {
            [row, col] => cells.push([row, col]),
            // A step's number comes first.
            [_, row, col] if has_words => cells.push([row, col]),
            _ => cells.extend(listed.iter().filter_map(|pair| <[u64; 2]>::try_from(&pair[..]).ok())),
        }
    }
    let is_step = |pair: &&[[u64; 2]]| {
        pair[0][0].abs_diff(pair[1][0]).saturating_add(pair[0][1].abs_diff(pair[1][1])) == 1
    };
    let steps = cells.windows(2).filter(is_step).count();
    // Two columns of ones and zeros are a maze.
    let leaves_corner = cells.iter().flatten().any(|&number| number > 1) || text.contains(['(', '[']);
    // A list of rooms or of walls goes row by row.
    let is_listing = cells.is_sorted() && cells.windows(2).filter(|pair| pair[1][1] < pair[0][1]).count() > 1;
    let is_drawn = text.matches(['#', '.']).count() > 2 * cells.len() + 3 * text.matches(")...").count();
    steps > 0
        && steps * 2 + 1 >= cells.len()
        && !is_drawn
        && !is_listing
        && (steps > 1 || text.contains(','))
        && cells.len() * 4 >= numbers(text).len()
        && leaves_corner
}

/// As in `RRDD`, `N E E` or `right, down, down`.
fn is_moves(text: &str) -> bool {
    const NAMES: [&str; 9] = ["up", "down", "left", "right", "north", "south", "east", "west", "forward"];
    // What comes before a colon is a label.
    let unlabelled = lines(text).filter_map(|line| line.rsplit(':').next());
    let words: Vec<&str> = unlabelled
        .flat_map(|line| line.split(|c: char| !c.is_alphanumeric()))
        .filter(|word| !word.is_empty())
        .collect();
    let letters = |alphabet: &str| {
        let spelled = || words.iter().filter(|word| word.chars().all(|letter| alphabet.contains(letter)));
        let is_varied =
            alphabet.chars().filter(|&letter| spelled().any(|word| word.contains(letter))).count() > 1;
        if is_varied && spelled().count() * 2 > words.len() {
            spelled().map(|word| word.len()).sum()
        } else {
            0
        }
    };
    // Several lines of compass letters may be walls, empty cells and a start, and so may `SEE`.
    let is_compass =
        lines(text).nth(2).is_none() && (text.contains(['N', 'W']) || text.matches('S').count() > 1);
    let named = words.iter().filter(|word| is_among(word, &NAMES)).count();
    let arrows = text.matches(['↑', '↓', '←', '→']).count();
    let moves = letters("UDLRudlr").max(if is_compass { letters("NESW") } else { 0 }).max(named).max(arrows);
    moves >= 3
        && moves * 4 >= words.len()
        && moves > text.matches(['#', '█', '*']).count()
        && moves * 2 > text.matches('.').count()
}

/// As in "No path found."
fn is_verdict(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    text.len() < 80
        && !text.contains('#')
        && has(&["path", "solution", "solvable", "way out"])
        && has(&["no ", "not ", "un", "length", "exist"])
}
