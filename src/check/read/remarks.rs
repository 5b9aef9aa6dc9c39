//! Tells the cells of a path or a log from those that an output only mentions.

use hashbrown::HashMap;

use super::pairs::Pair;
use super::words::{Label, Tag};
use crate::check::metered::{any, make_room};
use crate::job::Meter;

/// The pairs that are steps. Empty if all are remarks.
pub async fn without_remarks(pairs: &[Pair], has_diagonals: bool, meter: &Meter) -> Vec<Pair> {
    let mut uses = HashMap::<u16, usize>::new();
    for pair in pairs {
        *uses.entry(pair.words.digest).or_default() += 1;
        meter.spend(1).await;
    }
    let distance = |one: &Pair, other: &Pair| one.distance(other, has_diagonals);
    let mut steps: Vec<Pair> = Vec::new();
    let mut is_announced = false;
    let mut scans_left = 8;
    for (index, pair) in pairs.iter().enumerate() {
        meter.spend(1).await;
        let follows_closely = index > 0 && pairs[index - 1].line + 1 >= pair.line;
        is_announced = pair.words.label == Label::Path || (is_announced && follows_closely);
        let is_step = if pair.words.tag == Tag::Refused {
            false
        } else if uses[&pair.words.digest] > 2 || !is_remark(pairs, index, has_diagonals) {
            if steps.is_empty() {
                // "Start at (1, 1)", just before the first step.
                let is_start = |remark: &&Pair| {
                    distance(remark, pair) == 1
                        && remark.words.label != Label::Exit
                        && remark.words.tag != Tag::Refused
                };
                steps.extend(pairs[..index].last().filter(is_start));
            }
            true
        } else if steps.last().is_some_and(|last| distance(last, pair) > 1) && scans_left > 0 {
            // "Found the exit at (8, 9)", which in a log need not follow the cell that led there.
            scans_left -= 1;
            let is_log_like =
                |two: &[Pair]| distance(&two[0], &two[1]) > 1 || two[0].words.tag.is_of_a_search();
            any(steps.iter().map(|step| distance(step, pair) == 1), meter).await
                && !any(steps.iter().map(|step| step.is_at(pair)), meter).await
                && any(steps.windows(2).map(is_log_like), meter).await
        } else {
            steps.last().is_some_and(|last| distance(last, pair) == 1)
        };
        if is_step {
            let mut step = *pair;
            if std::mem::take(&mut is_announced) {
                step.words.label = Label::Path;
            }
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
    let follows_a_step = index > 0 && pairs[index - 1].words.tag.is_of_a_search();
    let is_beside = around.iter().filter(|other| other.distance(pair, has_diagonals) <= 1).count() > 1;
    !(pair.is_listed || alike > 1 || (pair.words.tag.is_of_a_search() && (follows_a_step || is_beside)))
}
