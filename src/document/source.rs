//! The file that a maze was read from, kept so that it can be read in another way.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::id::Fingerprint;
use crate::format::{LegendEntry, Meaning, ReadOptions, Reading};
use crate::maze::Maze;

/// A picker lists a collection of up to this size whole.
pub const MOST_LISTED: usize = 400;
const LONGEST_LISTED_TITLE: usize = 60;

pub type Bytes = Arc<Vec<u8>>;

/// A file, and how to read it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    /// Stored apart, once for all the mazes of a collection.
    #[serde(skip)]
    pub bytes: Bytes,
    pub options: ReadOptions,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Source {
    pub file: File,
    pub fingerprint: Fingerprint,
    /// How many mazes the file holds.
    pub count: usize,
    /// The index and title of those that a picker lists.
    pub choices: Vec<(usize, String)>,
    pub legend: Vec<LegendEntry>,
    pub can_swap_ends: bool,
}

/// All that a document keeps of a reading.
pub struct FileMaze {
    pub maze: Maze,
    pub doubts: Vec<String>,
    pub source: Source,
}

impl FileMaze {
    pub fn new(file: File, reading: Reading) -> Self {
        let Reading { maze, count, doubts, titles, legend, can_swap_ends, .. } = reading;
        let choice = |index: usize| (index, titles[index].chars().take(LONGEST_LISTED_TITLE).collect());
        let choices = listed(file.options.index, count).into_iter().map(choice).collect();
        let fingerprint = Fingerprint::of_bytes(&file.bytes);
        let source = Source { file, fingerprint, count, choices, legend, can_swap_ends };
        Self { maze, doubts: doubts.iter().map(ToString::to_string).collect(), source }
    }
}

/// Of a large collection: the neighbours of the open maze, and stops from the first to the last.
fn listed(open: usize, count: usize) -> Vec<usize> {
    let reach = if count <= MOST_LISTED { count } else { MOST_LISTED / 4 };
    let neighbours = open.saturating_sub(reach)..count.min(open + reach + 1);
    let stops = (0..count).step_by(count.div_ceil(MOST_LISTED / 2));
    let mut listed: Vec<_> = neighbours.chain(stops).chain([count - 1]).collect();
    listed.sort_unstable();
    listed.dedup();
    listed
}

impl Source {
    /// The index of the maze that follows this one in the file.
    pub fn next(&self) -> Option<usize> {
        Some(self.file.options.index + 1).filter(|&next| next < self.count)
    }

    /// Whether the user has changed how this maze is read.
    pub fn is_adjusted(&self) -> bool {
        let options = &self.file.options;
        !options.legend.is_empty() || options.swap_ends || options.exit.is_some()
    }

    /// Whether going on from an `older` reading of the same file loses none of the user's corrections.
    pub fn supersedes(&self, older: &Self) -> bool {
        !older.is_adjusted() || (self.is_adjusted() && self.file.options.index == older.file.options.index)
    }

    /// Where each end has a symbol, their meanings are swapped, so that the legend stays true.
    pub fn swap_ends(&self, options: &mut ReadOptions) {
        let symbol = |meaning| {
            let entry = self.legend.iter().find(|entry| entry.meaning == meaning && entry.count == 1);
            entry.map(|entry| entry.symbol.clone())
        };
        match symbol(Meaning::Start).zip(symbol(Meaning::Exit)).filter(|_| options.exit.is_none()) {
            Some((start, exit)) => options.legend.extend([(start, Meaning::Exit), (exit, Meaning::Start)]),
            None => options.swap_ends ^= true,
        }
    }
}
