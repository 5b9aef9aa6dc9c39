//! Moves in an output for a maze with diagonals, where a digit or two letters can be one move.

use super::metered::{collect, make_room};
use super::moves::{WrittenMove, direction_word};
use crate::job::Meter;
use crate::maze::Heading;

/// The longest run of moves that has a diagonal: one word such as `33R`, or words such as `SE` and `down-right`.
pub async fn moves(text: &str, meter: &Meter) -> Option<Vec<WrittenMove>> {
    let mut letters = "";
    let mut numbers = 0;
    let mut run = Vec::new();
    let mut longest = Vec::new();
    let words = text.split(|c: char| !c.is_alphanumeric() && !"-_↑↓←→↖↗↙↘".contains(c));
    for word in words.map(|word| word.trim_matches(['-', '_'])).filter(|word| !word.is_empty()) {
        numbers += usize::from(word.starts_with(|c: char| c.is_ascii_digit()));
        if word.len() > letters.len() && word.chars().all(|sign| sign_of(sign).is_some()) {
            letters = word;
        }
        if let Some(heading) = named(word) {
            make_room(&mut run, meter).await;
            run.push(heading);
        } else if !word.starts_with(|c: char| c.is_ascii_digit())
            && !["step", "go", "move", "then"].iter().any(|it| it.eq_ignore_ascii_case(word))
        {
            keep_longer(&mut longest, &mut run);
        }
        meter.spend(4 + word.len() / 4).await;
    }
    keep_longer(&mut longest, &mut run);
    // Digits alone, among other numbers, are a number too.
    if !(numbers > 1 && letters.bytes().all(|byte| byte.is_ascii_digit())) {
        keep_longer(&mut longest, &mut collect(letters.chars().filter_map(sign_of), meter).await);
    }
    let moves = longest.iter().map(|&direction| WrittenMove { direction, numbers: [0; 2] });
    if longest.is_empty() { None } else { Some(collect(moves, meter).await) }
}

/// Empties `run`.
fn keep_longer(longest: &mut Vec<Heading>, run: &mut Vec<Heading>) {
    if run.len() > longest.len() && run.iter().any(|heading| heading.is_diagonal()) {
        std::mem::swap(longest, run);
    }
    run.clear();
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
