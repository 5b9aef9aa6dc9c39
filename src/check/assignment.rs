//! What an output has to do to pass. The names here are part of the API, of links and of the stored format.

use serde::{Deserialize, Serialize};

use crate::search::{Algorithm, Order};

/// Whatever is `None` is left to the output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assignment {
    pub task: Task,
    /// A log is held to these two.
    pub order: Option<Order>,
    pub algorithm: Option<Algorithm>,
    pub length_in: Option<LengthUnit>,
    pub read_as: Option<ListKind>,
}

/// What the output must give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    #[default]
    Path,
    Shortest,
    Verdict,
    Length,
    AllPaths,
}

impl Task {
    pub const ALL: [Self; 5] = [Self::Path, Self::Shortest, Self::Verdict, Self::Length, Self::AllPaths];

    pub fn key(self) -> &'static str {
        ["path", "shortest", "verdict", "length", "all-paths"][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["Any way out", "The shortest way", "Whether there is a way", "The shortest length", "Every way"]
            [self as usize]
    }
}

/// What a stated length counts. A path has one cell more than it has moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LengthUnit {
    Moves,
    Cells,
}

/// What a list of cells is meant as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ListKind {
    Path,
    Log,
}
