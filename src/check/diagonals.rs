//! Moves in an output for a maze with diagonals, where a digit or two letters can be one move.

use super::metered::{collect, make_room};
use super::moves::{WrittenMove, direction_word};
use crate::job::Meter;
use crate::maze::Heading;
use crate::text::{is_among, lines};

/// Words that may stand between moves.
const FILLERS: [&str; 4] = ["step", "go", "move", "then"];
/// After one of these, a word of digits is moves and not a figure.
const HEADINGS: [&str; 4] = ["path", "route", "solution", "directions"];

/// The longest run of moves that has a diagonal: one word such as `33R`, or words such as `SE` and `down-right`.
///
/// `straight` is how many moves the text has if it is read without diagonals, which takes one for two at most.
pub async fn moves(text: &str, straight: usize, meter: &Meter) -> Option<Vec<WrittenMove>> {
    let mut longest = Vec::new();
    // Digits alone may be any figure, so they count only for lack of anything else.
    let mut digits = Vec::new();
    let mut run = Vec::new();
    for line in lines(text) {
        let list = line.rsplit(':').next().unwrap_or(line);
        let is_sign = |word: &str| word.parse().ok().and_then(sign_of).is_some();
        // As in "3, 3, R, D". In a shorter list, a digit more likely numbers the move.
        let has_loose_digits =
            words(list).nth(2).is_some() && list.contains(char::is_alphabetic) && words(list).all(is_sign);
        let is_alone = words(line).nth(1).is_none();
        let mut before = "";
        for word in words(line) {
            let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
            let is_spelled = word.chars().all(|sign| sign_of(sign).is_some());
            match named(word).or(word.parse().ok().and_then(sign_of).filter(|_| has_loose_digits)) {
                Some(heading) => {
                    make_room(&mut run, meter).await;
                    run.push((heading, is_spelled && word.len() == 2));
                }
                None if is_number || is_among(word, &FILLERS) => {}
                None => end_run(&mut longest, &mut run),
            }
            if is_spelled && (!is_number || is_alone || is_among(before, &HEADINGS)) {
                let spelled = collect(word.chars().filter_map(sign_of), meter).await;
                keep_longer(if is_number { &mut digits } else { &mut longest }, spelled);
            }
            before = word;
            meter.spend(4 + word.len() / 4).await;
        }
        meter.spend(1 + line.len() / 16).await;
    }
    end_run(&mut longest, &mut run);
    let found = if longest.is_empty() && straight == 0 { digits } else { longest };
    if found.is_empty() || 2 * found.len() < straight {
        return None;
    }
    Some(collect(found.into_iter().map(|direction| WrittenMove { direction, numbers: [0; 2] }), meter).await)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| !c.is_alphanumeric() && !"-_↑↓←→↖↗↙↘".contains(c));
    pieces.map(|word| word.trim_matches(['-', '_'])).filter(|word| !word.is_empty())
}

/// Each move of the `run` comes with whether its word is also two straight moves, as `RD` is when it stands alone.
fn end_run(longest: &mut Vec<Heading>, run: &mut Vec<(Heading, bool)>) {
    if !matches!(run[..], [] | [(_, true)]) {
        keep_longer(longest, run.iter().map(|&(heading, _)| heading).collect());
    }
    run.clear();
}

fn keep_longer(longest: &mut Vec<Heading>, other: Vec<Heading>) {
    if other.len() > longest.len() && other.iter().any(|heading| heading.is_diagonal()) {
        *longest = other;
    }
}

fn sign_of(sign: char) -> Option<Heading> {
    Heading::ALL.into_iter().find(|heading| heading.letter() == sign || heading.arrow() == sign)
}

/// A straight move's word or initial, or two of those in either order.
fn named(word: &str) -> Option<Heading> {
    let straight = |part: &str| match part.parse::<char>() {
        Ok(sign) => {
            "UDLRNSWE↑↓←→".chars().position(|known| known == sign).map(|at| Heading::STRAIGHT[at % 4])
        }
        Err(_) => direction_word(part),
    };
    let joined = |at: usize| {
        let (first, second) = word.split_at_checked(at)?;
        let parts = [straight(first)?, straight(second.trim_start_matches(['-', '_']))?];
        Heading::ALL[4..].iter().copied().find(|way| way.parts().iter().all(|part| parts.contains(part)))
    };
    let arrow = || Heading::ALL.into_iter().find(|heading| word.parse() == Ok(heading.arrow()));
    straight(word).or_else(arrow).or_else(|| (1..=5).find_map(joined))
}
