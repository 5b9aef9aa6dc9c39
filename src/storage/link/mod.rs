//! A maze and a view of it, in the fragment of a URL. docs/links-and-storage.md describes the format.

mod packing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use serde::{Deserialize, Serialize};

use packing::number;
pub use packing::{UnpackError, pack, unpack};

use crate::maze::{Cell, Maze};
use crate::search::{Algorithm, Order};

/// The most characters in a fragment.
const MAX_LENGTH: usize = 500_000;
const CHECK: &str = "&check=";

const MODES: [(Mode, &str); 3] = [(Mode::Solve, "solve"), (Mode::Play, "play"), (Mode::Make, "make")];
const ALGORITHMS: [(Algorithm, &str); 3] =
    [(Algorithm::Backtrack, "backtrack"), (Algorithm::Bfs, "bfs"), (Algorithm::AStar, "astar")];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Solve,
    Play,
    Make,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub maze: Maze,
    pub mode: Mode,
    /// Where the person is placed. It is in the maze, but may be a cell where nobody can stand.
    pub start: Option<Cell>,
    pub algorithm: Algorithm,
    pub order: Order,
    pub compare: bool,
    pub footprints: bool,
    pub step: usize,
    /// Whether to show only the board and its playback controls.
    pub embed: bool,
}

/// Why a link cannot be written or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This maze is too large for a link, which holds up to 500,000 characters. Share it as a file.")]
    TooLarge,
    #[error("This link is cut off: its end is missing. Copy the whole link, or ask for it again.")]
    CutOff,
    #[error("This link is damaged: it has changed since it was made. Ask for it again.")]
    Damaged,
    #[error("This link is of version {0}, and this page reads only version 1. Reload the page to update it.")]
    Newer(usize),
    #[error(
        "This link is refused: it is past the limits of 500,000 characters and 16,777,216 cells (4096×4096)."
    )]
    PastLimits,
}

impl Link {
    /// A link to `maze` with every default.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn new(maze: Maze) -> Self {
        let (mode, algorithm, order) = Default::default();
        Self {
            maze,
            mode,
            start: None,
            algorithm,
            order,
            compare: false,
            footprints: false,
            step: 0,
            embed: false,
        }
    }

    /// The fragment, without its `#`.
    pub fn to_fragment(&self) -> Result<String, LinkError> {
        let mut fragment = format!("v=1&mode={}", MODES[self.mode as usize].1);
        if let Some(start) = self.start.filter(|&start| self.maze.contains(start)) {
            fragment += &format!("&row={}&col={}", start.row, start.col);
        }
        for (key, value, is_default) in [
            ("algorithm", ALGORITHMS[self.algorithm as usize].1, self.algorithm == Algorithm::default()),
            ("order", &self.order.to_string(), self.order == Order::default()),
            ("compare", "1", !self.compare),
            ("footprints", "1", !self.footprints),
            ("step", &self.step.to_string(), self.step == 0),
            ("embed", "1", !self.embed),
        ] {
            if !is_default {
                fragment += &format!("&{key}={value}");
            }
        }
        fragment += "&maze=";
        let room = MAX_LENGTH - fragment.len() - signed(String::new()).len();
        fragment += &pack(&self.maze, room).map_err(|_| LinkError::TooLarge)?;
        Ok(signed(fragment))
    }

    /// Reads a fragment, with or without its `#`. One that is no link of ours, such as `#top`, gives `None`.
    pub fn from_fragment(fragment: &str) -> Result<Option<Self>, LinkError> {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let version = fragment.split('&').next().and_then(|pair| pair.strip_prefix("v=")).and_then(number);
        let is_ours = version.is_some()
            || matches!(fragment, "v" | "v=")
            || ["maze=", "maze%3D"].iter().any(|key| fragment.contains(key));
        match version {
            _ if !is_ours => return Ok(None),
            Some(version @ 2..) => return Err(LinkError::Newer(version)),
            _ if fragment.len() > MAX_LENGTH => return Err(LinkError::PastLimits),
            _ => {}
        }
        match fragment.rsplit_once(CHECK) {
            Some((pairs, _)) if version == Some(1) && signed(pairs.into()) == fragment => {
                Self::from_pairs(pairs).map(Some)
            }
            Some((_, check)) if check.len() >= 8 => Err(LinkError::Damaged),
            // The pair is there, but an app has escaped its signs.
            None if fragment.contains("check%") || fragment.contains(";check=") => Err(LinkError::Damaged),
            _ => Err(LinkError::CutOff),
        }
    }

    fn from_pairs(pairs: &str) -> Result<Self, LinkError> {
        let value = |key: &str| pairs.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
        let maze = unpack(value("maze").unwrap_or_default()).map_err(|error| match error {
            UnpackError::Damaged => LinkError::Damaged,
            UnpackError::PastLimits => LinkError::PastLimits,
        })?;
        let flag =
            |key| value(key).map_or(Some(false), |flag| matches!(flag, "0" | "1").then_some(flag == "1"));
        let read = || {
            let start = match (value("row"), value("col")) {
                (None, None) => None,
                (row, col) => {
                    Some(Some(Cell::new(number(row?)?, number(col?)?)).filter(|&cell| maze.contains(cell))?)
                }
            };
            Some(Self {
                mode: named(&MODES, value("mode")?)?,
                start,
                algorithm: value("algorithm")
                    .map_or(Some(Algorithm::default()), |name| named(&ALGORITHMS, name))?,
                order: value("order").map_or(Some(Order::default()), |order| order.parse().ok())?,
                compare: flag("compare")?,
                footprints: flag("footprints")?,
                step: value("step").map_or(Some(0), number)?,
                embed: flag("embed")?,
                maze,
            })
        };
        read().ok_or(LinkError::Damaged)
    }
}

fn named<T: Copy>(names: &[(T, &str)], name: &str) -> Option<T> {
    names.iter().find(|(_, known)| *known == name).map(|&(value, _)| value)
}

/// `pairs` with their check.
fn signed(pairs: String) -> String {
    const POLYNOMIAL: u32 = 0xedb8_8320;
    let shift = |crc: u32, _| (crc >> 1) ^ (POLYNOMIAL * (crc & 1));
    let crc = !pairs.bytes().fold(u32::MAX, |crc, byte| (0..8).fold(crc ^ u32::from(byte), shift));
    format!("{pairs}{CHECK}{crc:08x}")
}
