//! The file that a maze was read from, kept so that it can be read in another way.

use std::sync::Arc;

use futures_util::future::LocalBoxFuture;
use serde::{Deserialize, Serialize};

use super::id::Fingerprint;
use super::preview::Preview;
use crate::check::MazeDoubt;
use crate::format::{self, Alternative, Dialect, LegendEntry, ReadError, ReadOptions, Reading};
use crate::job::Meter;
use crate::maze::Maze;

/// What stands for a file's name when there is no file.
pub const PASTED: &str = "Pasted maze";
/// A picker lists a collection of up to this size whole.
pub const MOST_LISTED: usize = 400;
const LONGEST_LISTED_TITLE: usize = 60;
/// A rival's picture has about this many pixels each way, so it cannot show more cells.
const RIVAL_SIDE: usize = 81;

pub type Bytes = Arc<Vec<u8>>;

/// Reads a file without holding up the page.
pub type ReadFile = fn(File, Meter) -> LocalBoxFuture<'static, Result<FileMaze, Refusal>>;

/// A file, and how to read it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    /// Stored apart, once for all the mazes of a collection.
    #[serde(skip)]
    pub bytes: Bytes,
    pub options: ReadOptions,
    /// The doubts that the user has said are right. One that is worded differently is another guess.
    #[serde(default)]
    pub confirmed: Vec<String>,
}

impl File {
    pub fn overrules_reader(&self) -> bool {
        self.options != ReadOptions { index: self.options.index, ..Default::default() }
    }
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
    #[serde(default)]
    pub dialect: Option<Dialect>,
    #[serde(default)]
    pub rivals: Vec<Rival>,
    #[serde(default)]
    pub alternatives: Vec<Alternative>,
    /// Each doubt's sentence, with what it means for a grade.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doubt_kinds: Vec<(String, MazeDoubt)>,
}

/// The reading that came second, without its maze.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rival {
    /// The sentence of its doubt.
    pub doubt: String,
    pub label: String,
    pub options: ReadOptions,
    pub preview: Preview,
}

/// Why a file gave no maze, in a form that a worker can send.
#[derive(Serialize, Deserialize)]
pub struct Refusal {
    pub cause: String,
    /// Whether the file is a path or a log, and so one for the checker.
    pub is_output: bool,
    /// Whether it opens with its numbers as costs.
    pub may_be_costs: bool,
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self { cause: error.to_string(), is_output: error.is_output(), may_be_costs: error.may_be_costs() }
    }
}

impl From<String> for Refusal {
    fn from(cause: String) -> Self {
        Self { cause, is_output: false, may_be_costs: false }
    }
}

impl From<&str> for Refusal {
    fn from(cause: &str) -> Self {
        cause.to_string().into()
    }
}

impl From<Refusal> for String {
    fn from(refusal: Refusal) -> Self {
        refusal.cause
    }
}

/// All that a document keeps of a reading.
pub struct FileMaze {
    pub maze: Maze,
    pub doubts: Vec<String>,
    pub source: Source,
}

impl FileMaze {
    pub fn new(file: File, reading: Reading) -> Self {
        let Reading { maze, count, doubts, rivals, alternatives, titles, dialect, legend, .. } = reading;
        let choice = |index: usize| (index, titles[index].chars().take(LONGEST_LISTED_TITLE).collect());
        let choices = listed(file.options.index, count).into_iter().map(choice).collect();
        let fingerprint = Fingerprint::of_bytes(&file.bytes);
        let rivals = Vec::from_iter(rivals.into_iter().map(|rival: format::Rival| Rival {
            doubt: doubts[rival.doubt].to_string(),
            label: rival.label,
            options: rival.options,
            preview: Preview::of(&rival.maze, RIVAL_SIDE),
        }));
        let doubt_kinds = doubts.iter().map(|doubt| (doubt.to_string(), doubt.into())).collect();
        let doubts = doubts.iter().map(ToString::to_string).filter(|doubt| !file.confirmed.contains(doubt));
        let doubts = doubts.collect();
        let source =
            Source { file, fingerprint, count, choices, legend, dialect, rivals, alternatives, doubt_kinds };
        Self { maze, doubts, source }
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

    pub fn rival(&self, doubt: &str) -> Option<&Rival> {
        self.rivals.iter().find(|rival| rival.doubt == doubt)
    }

    /// What the doubt with this sentence means for a grade.
    pub fn kind_of(&self, doubt: &str) -> MazeDoubt {
        self.doubt_kinds.iter().find(|(other, _)| other == doubt).map_or(MazeDoubt::Cells, |&(_, kind)| kind)
    }

    /// Whether the user has changed how this maze is read, or confirmed a guess.
    pub fn is_corrected(&self) -> bool {
        self.file.overrules_reader() || !self.file.confirmed.is_empty()
    }

    /// Whether going on from an `older` reading of the same file loses none of the user's corrections.
    pub fn supersedes(&self, older: &Self) -> bool {
        let File { name, options, confirmed, .. } = &older.file;
        let carried_on = self.file.options.for_maze(options.index);
        *name == self.file.name && *options == carried_on && confirmed.is_empty()
    }
}
