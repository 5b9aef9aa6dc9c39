//! The connected parts of a candidate's floor.

use super::ends::View;
use crate::job::{Queue, at_once};
use crate::search::flood;

pub struct Parts {
    /// For each open cell, a number that only the cells of its part have.
    labels: Vec<u32>,
    /// The largest part's share of the floor, in hundredths.
    pub largest: usize,
}

impl Parts {
    pub fn of(view: &View) -> Self {
        let mut labels = vec![0; view.grid.cells.len()];
        let mut floor = 0_u64;
        let mut largest = 0;
        at_once(async |meter| {
            for seed in 0..labels.len() {
                if labels[seed] > 0 || !view.is_open(seed) {
                    continue;
                }
                let before = floor;
                labels[seed] = seed as u32 + 1;
                let visit = |index: u32, queue: &mut Queue<u32>| {
                    floor += 1;
                    for next in view.grid.neighbours(index as usize).filter(|&next| view.is_open(next)) {
                        if std::mem::replace(&mut labels[next], seed as u32 + 1) == 0 {
                            queue.push(next as u32);
                        }
                    }
                };
                flood([seed as u32].into_iter().collect(), meter, visit).await;
                largest = largest.max(floor - before);
            }
        });
        Self { labels, largest: (largest * 100).checked_div(floor).unwrap_or(100) as usize }
    }

    pub fn joins(&self, one: usize, other: usize) -> bool {
        self.labels[one] == self.labels[other]
    }
}
