//! Picks the claims that are about the whole maze from those that a search makes along its way.

use hashbrown::HashMap;

use crate::check::fault::Form;
use crate::check::interpret::Answer;
use crate::check::read::{Claim, Measure, Says};
use crate::job::Meter;
use crate::maze::Heading;
use crate::search::Verdict;

/// An output has only so many things to say at its end.
const MOST_CLAIMS: usize = 4096;

/// Of one print statement.
#[derive(Clone, Copy)]
struct Uses {
    count: usize,
    last: Claim,
    varies: bool,
}

pub async fn about_the_maze(
    claims: &[Claim],
    answers: &[&Answer],
    best: Option<&Verdict>,
    meter: &Meter,
) -> Vec<Claim> {
    let mut uses = HashMap::<u16, Uses>::new();
    for claim in claims {
        let uses = uses.entry(claim.digest).or_insert(Uses { count: 1, last: *claim, varies: false });
        if uses.last.line != claim.line {
            *uses = Uses {
                count: uses.count + 1,
                last: *claim,
                varies: uses.varies || uses.last.says != claim.says,
            };
        }
        meter.spend(1).await;
    }
    let answers_near = &answers[..answers.len().min(64)];
    let last_way = answers.iter().filter(|answer| answer.escapes).map(|answer| answer.lines[1]).max();
    let mut kept = Vec::new();
    for &claim in claims.iter().rev() {
        meter.spend(answers_near.len()).await;
        let Uses { count, last, varies } = uses[&claim.digest];
        let is_in_log = answers_near
            .iter()
            .any(|it| it.form == Form::Log && (it.lines[0]..it.lines[1]).contains(&claim.line));
        let is_in_list = answers_near
            .iter()
            .any(|it| it.lines[0] < it.lines[1] && (it.lines[0]..=it.lines[1]).contains(&claim.line));
        let is_before_way = last_way.is_some_and(|line| claim.line < line);
        let says = match claim.says {
            Says::Verdict(false) if !claim.is_plain && last_way.is_some() => continue,
            Says::Verdict(_) if is_in_log && (count > 1 || claim.may_be_partial) => continue,
            Says::Verdict(false) if is_before_way && (count > 1 || claim.may_be_partial || is_in_log) => {
                continue;
            }
            Says::Figure(_)
                if is_in_log
                    || (is_in_list && count > 1 && claim.may_be_partial)
                    || (varies && count > answers.len().max(3)) =>
            {
                continue;
            }
            // "New best: 12" may be bettered.
            Says::Figure(figure) if figure.is_least && claim.line < last.line => continue,
            // With diagonals, digits can be moves.
            Says::Figure(figure)
                if answers_near.iter().any(|it| is_spelled_by(it, claim.line, figure.value)) =>
            {
                continue;
            }
            Says::Figure(figure)
                if figure.value == 0.0
                    && (figure.measure == Measure::Paths || best == Some(&Verdict::Trapped)) =>
            {
                Says::Verdict(false)
            }
            says => says,
        };
        kept.push(Claim { says, ..claim });
        if kept.len() == MOST_CLAIMS {
            break;
        }
    }
    kept.reverse();
    kept
}

fn is_spelled_by(answer: &Answer, line: u32, value: f64) -> bool {
    answer.form == Form::Moves
        && answer.lines[0] == line
        && (answer.moves.len() > 15 || Heading::spell(&answer.moves).parse() == Ok(value))
        && answer.moves.iter().all(|way| way.is_diagonal())
}
