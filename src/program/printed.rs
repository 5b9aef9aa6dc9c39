//! What a run tells of its output, beyond what the checker reads in it.

use super::causes::Evidence;
use super::recording::Recording;
use super::walk::Escape;
use crate::maze::Maze;
use crate::text::{lines, tail};

/// In the languages of many courses. The checker reads only English.
const NEGATIONS: [&str; 16] = [
    "no", "not", "non", "não", "nao", "kein", "keinen", "nicht", "pas", "aucun", "nessun", "niet", "geen",
    "nie", "нет", "не",
];
const NEGATING_SIGNS: [char; 5] = ['不', '没', '沒', '无', '없'];

pub fn lines_before(recording: &Recording, moment: usize) -> usize {
    recording.line_moments().partition_point(|&begun| begun < moment)
}

/// What is printed from this moment on, on its own lines.
pub fn since(recording: &Recording, moment: usize) -> String {
    let earlier = lines_before(recording, moment);
    "\n".repeat(earlier) + recording.answer.splitn(earlier + 1, '\n').nth(earlier).unwrap_or_default()
}

/// `print(solve(…))` of a solver that never returns a value says nothing of the way.
pub fn without_stray_none(Evidence { recording, visits, maze }: Evidence<'_>) -> &str {
    let answer = &recording.answer;
    let returns_nothing =
        recording.calls.iter().all(|call| call.result.as_ref().is_some_and(|it| it.text == "None"));
    let rest = answer.strip_suffix("None\n").filter(|rest| rest.ends_with('\n') && returns_nothing);
    rest.filter(|_| Escape::find(recording, visits, maze).is_some()).unwrap_or(answer)
}

pub fn may_deny(text: &str) -> bool {
    let words = tail(text, 1000).to_lowercase();
    words.split(|letter: char| !letter.is_alphabetic()).any(|word| NEGATIONS.contains(&word))
        || words.contains(NEGATING_SIGNS)
}

/// Whether it has as many lines that are mostly signs and digits as the maze has rows.
pub fn has_drawing(text: &str, maze: &Maze) -> bool {
    let is_row = |line: &&str| {
        let length = line.chars().count();
        length >= maze.cols() && 2 * line.chars().filter(|letter| letter.is_alphabetic()).count() < length
    };
    lines(text).filter(is_row).count() >= maze.rows().max(3)
}

/// Whether a line repeats a few words, as moves in another language do.
pub fn has_moves(text: &str) -> bool {
    lines(tail(text, 4000)).any(|line| {
        let words = Vec::from_iter(
            line.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()),
        );
        words.windows(2).any(|two| two[0] == two[1]) && words.len() >= 4
    })
}
