//! Sorts an output's pairs into lists of cells and remarks such as "Exit: (8, 9)".

use super::metered::{any, make_room};
use super::pairs::{Pair, Tag};
use crate::job::Meter;

/// The pairs that are steps, and not remarks. Empty if all are remarks.
pub async fn steps(pairs: &[Pair], has_diagonals: bool, meter: &Meter) -> Vec<Pair> {
    let mut uses = vec![0_u8; 1 << u16::BITS];
    for pair in pairs {
        let uses = &mut uses[usize::from(pair.words.digest)];
        *uses = uses.saturating_add(1);
        meter.spend(1).await;
    }
    let mut steps: Vec<Pair> = Vec::new();
    let mut announced = false;
    let mut scans_left = 8;
    for (index, pair) in pairs.iter().enumerate() {
        meter.tick(1, || size_of_val(pairs) + steps.capacity() * size_of::<Pair>()).await;
        announced |= pair.words.announce_path;
        let is_step = if pair.words.tag == Tag::Refused {
            false
        } else if uses[usize::from(pair.words.digest)] > 2 || !is_remark(pairs, index, has_diagonals) {
            if steps.is_empty() {
                // "Start at (1, 1)", just before the first step.
                steps
                    .extend(pairs[..index].last().filter(|remark| remark.distance(pair, has_diagonals) == 1));
            }
            true
        } else if steps.last().is_some_and(|last| last.distance(pair, has_diagonals) > 1) && scans_left > 0 {
            // "Found the exit at (8, 9)", which in a log need not follow the cell that led there.
            scans_left -= 1;
            let is_log_like =
                |two: &[Pair]| two[0].distance(&two[1], has_diagonals) > 1 || two[0].words.tag != Tag::None;
            any(steps.iter().map(|step| step.distance(pair, has_diagonals) == 1), meter).await
                && !any(steps.iter().map(|step| step.distance(pair, has_diagonals) == 0), meter).await
                && any(steps.windows(2).map(is_log_like), meter).await
        } else {
            steps.last().is_some_and(|last| last.distance(pair, has_diagonals) == 1)
        };
        if is_step {
            let mut step = *pair;
            step.words.announce_path = std::mem::take(&mut announced);
            make_room(&mut steps, meter).await;
            steps.push(step);
        }
    }
    steps
}

/// For a pair whose words are rare: a step is printed like those around it, or says that it is one.
fn is_remark(pairs: &[Pair], index: usize, has_diagonals: bool) -> bool {
    let pair = &pairs[index];
    let around = &pairs[index.saturating_sub(2)..pairs.len().min(index + 3)];
    let alike = around.iter().filter(|other| other.words.digest == pair.words.digest).count();
    let follows_a_step = index > 0 && pairs[index - 1].words.tag != Tag::None;
    !(pair.is_listed
        || alike > 1
        || (pair.words.tag != Tag::None && (follows_a_step || is_beside(around, pair, has_diagonals))))
}

fn is_beside(pairs: &[Pair], pair: &Pair, has_diagonals: bool) -> bool {
    pairs.iter().filter(|other| other.distance(pair, has_diagonals) <= 1).count() > 1
}

/// The lists worth checking: the only one; or both, as when a log comes before the path; or the last of many,
/// as when the path so far is printed again and again.
pub async fn lists<'a>(steps: &'a [Pair], meter: &Meter) -> Vec<&'a [Pair]> {
    let mut begin = 0;
    let mut count = 1;
    for (index, step) in steps.iter().enumerate().skip(1) {
        let before = &steps[index - 1];
        let is_announced =
            step.words.announce_path && !before.words.announce_path && step.words.tag != Tag::Retreat;
        if is_announced
            && index - begin > 1
            && ([&steps[begin], before].iter().any(|other| (other.row, other.col) == (step.row, step.col)))
        {
            begin = index;
            count += 1;
        }
        meter.spend(1).await;
    }
    if count == 2 { vec![&steps[..begin], &steps[begin..]] } else { vec![&steps[begin..]] }
}
