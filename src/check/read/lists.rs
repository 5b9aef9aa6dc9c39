//! Sorts an output's pairs into lists of cells, and leaves out remarks such as "Exit: (8, 9)".

use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::pairs::Pair;
use super::remarks::without_remarks;
use super::words::{Label, Tag};
use crate::check::metered::{any, collect, make_room};
use crate::job::Meter;

#[derive(Default)]
pub struct Lists {
    pairs: Vec<Pair>,
    /// Where each list begins.
    starts: Vec<u32>,
}

impl Lists {
    /// With `splits`, the first cell of a list begins another wherever it comes again.
    pub async fn of(pairs: &[Pair], has_diagonals: bool, splits: bool, meter: &Meter) -> Self {
        let mut lists = Self::default();
        let mut entries = Vec::new();
        let mut last_aside = &pairs[..0];
        let mut growing = HashSet::new();
        // Whether the last run was a list, which the next may carry on.
        let mut is_open = false;
        let mut end = 0;
        while let Some(first) = pairs.get(end) {
            let start = end;
            end += 1;
            while pairs.get(end).is_some_and(|pair| pair.continues) {
                end += 1;
                meter.spend(1).await;
            }
            meter.tick(1, || 4 * size_of_val(pairs)).await;
            let run = &pairs[start..end];
            let before = pairs[..start].last();
            let is_wrapped = is_open
                && first.words.digest <= 1
                && first.words.label == Label::None
                && before.is_some_and(|before| before.line + 1 == first.line)
                && (first.is_led_on
                    || !(lists.last()[0].is_at(first)
                        || before.is_some_and(|before| before.is_at(&run[run.len() - 1]))));
            let is_list =
                run.len() > 2 || (first.words.label == Label::Path && first.opens_list) || is_wrapped;
            is_open = false;
            if is_aside(run, before) || (is_list && growing.contains(&first.words.digest)) {
                last_aside = run;
            } else if !is_list || first.words.label == Label::Level {
                for &(mut pair) in run {
                    if first.words.label == Label::Level {
                        pair.words = first.words;
                        pair.words.tag = pair.words.tag.max(Tag::Enter);
                    }
                    make_room(&mut entries, meter).await;
                    entries.push(pair);
                }
            } else if !is_wrapped && lists.is_outgrown_by(run, meter).await {
                growing.insert(first.words.digest);
                lists.pop();
                last_aside = run;
            } else {
                lists.add_run(run, is_wrapped, splits, meter).await;
                is_open = true;
            }
        }
        let mut steps = without_remarks(&entries, has_diagonals, meter).await;
        if steps.is_empty() && lists.pairs.is_empty() && last_aside.is_empty() {
            steps = loose_steps(&entries, has_diagonals, meter).await;
        }
        drop(entries);
        // The last of the paths so far is the path.
        let is_path = last_aside.first().is_some_and(|first| growing.contains(&first.words.digest));
        if !last_aside.is_empty() && lists.pairs.is_empty() && (is_path || steps.len() < 3) {
            lists.add_run(last_aside, false, false, meter).await;
        }
        lists.add_steps(&steps, splits, meter).await;
        lists
    }

    /// None is empty.
    pub fn iter(&self) -> impl Iterator<Item = &[Pair]> + Clone {
        (0..self.starts.len()).map(|list| &self.pairs[self.range(list)])
    }

    pub fn cell_count(&self) -> usize {
        self.pairs.len()
    }

    fn range(&self, list: usize) -> Range<usize> {
        self.starts[list] as usize..self.starts.get(list + 1).map_or(self.pairs.len(), |&next| next as usize)
    }

    fn last(&self) -> &[Pair] {
        &self.pairs[self.starts.last().map_or(0, |&start| start as usize)..]
    }

    fn pop(&mut self) {
        self.pairs.truncate(self.starts.pop().unwrap_or(0) as usize);
    }

    async fn push(&mut self, pair: Pair, begins_list: bool, meter: &Meter) {
        if begins_list {
            make_room(&mut self.starts, meter).await;
            self.starts.push(self.pairs.len() as u32);
        }
        make_room(&mut self.pairs, meter).await;
        self.pairs.push(pair);
        meter.spend(1).await;
    }

    /// Whether the same statement prints the last list again with a cell more.
    async fn is_outgrown_by(&self, run: &[Pair], meter: &Meter) -> bool {
        let last = self.last();
        last.first().is_some_and(|first| first.words.digest == run[0].words.digest)
            && last.len() + 1 == run.len()
            && !any(last.iter().zip(run).map(|(old, new)| !old.is_at(new)), meter).await
    }

    async fn add_run(&mut self, run: &[Pair], is_wrapped: bool, splits: bool, meter: &Meter) {
        for (index, &pair) in run.iter().enumerate() {
            let begins_again =
                (splits || pair.opens_list) && self.last().first().is_some_and(|first| first.is_at(&pair));
            let mut pair = pair;
            if begins_again {
                pair.words.label = run[0].words.label;
            }
            self.push(pair, begins_again || (index == 0 && !is_wrapped), meter).await;
        }
    }

    /// For cells that are printed one or two at a time.
    async fn add_steps(&mut self, steps: &[Pair], splits: bool, meter: &Meter) {
        let mut last_uses = HashMap::new();
        for (index, step) in steps.iter().enumerate() {
            last_uses.insert(step.words.digest, index);
            meter.spend(1).await;
        }
        // The last step that one of the statements so far prints.
        let mut reach = 0;
        for (index, &step) in steps.iter().enumerate() {
            let begins_list = index == 0 || {
                let list = self.last();
                let before = &steps[index - 1];
                let is_plain = !step.words.tag.is_of_a_search();
                let is_announced =
                    step.words.label == Label::Path && before.words.label != Label::Path && is_plain;
                let is_new_statement =
                    reach < index && index + 1 < steps.len() && step.words.tag != Tag::Retreat;
                let is_set_apart =
                    is_plain && !before.words.tag.is_of_a_search() && (splits || step.line > before.line + 1);
                let is_same_path =
                    step.words.digest == before.words.digest && list[0].words.label == Label::Path;
                list.len() > 1
                    && if list[0].is_at(&step) {
                        is_announced || is_new_statement || (is_set_apart && (splits || is_same_path))
                    } else if before.is_at(&step) {
                        is_announced || (is_new_statement && is_plain)
                    } else {
                        is_announced && is_new_statement
                    }
            };
            reach = reach.max(last_uses[&step.words.digest]);
            self.push(step, begins_list, meter).await;
        }
    }
}

/// Whether a run shows what a search holds at one step, and not what it does.
fn is_aside(run: &[Pair], before: Option<&Pair>) -> bool {
    let words = run[0].words;
    let follows_a_step =
        before.is_some_and(|before| before.line == run[0].line && before.words.tag.is_of_a_search());
    match words.label {
        Label::Progress => true,
        Label::Store => run.len() > 1 || run[0].opens_list || matches!(words.tag, Tag::None | Tag::Look),
        Label::Log if before.is_some_and(|before| before.line == run[0].line) && run[0].opens_list => true,
        _ => follows_a_step && (run.len() > 1 || run[0].opens_list),
    }
}

/// All the pairs, if each has words of its own and they walk, or if there is one cell and no word.
async fn loose_steps(pairs: &[Pair], has_diagonals: bool, meter: &Meter) -> Vec<Pair> {
    let walks = any(pairs.windows(2).map(|two| two[0].distance(&two[1], has_diagonals) == 1), meter).await;
    let are_ends = matches!(pairs, [_, exit] if exit.words.label == Label::Exit);
    let is_list = (walks && !are_ends) || matches!(pairs, [only] if only.words.digest <= 1);
    collect(pairs.iter().copied().filter(|_| is_list), meter).await
}
