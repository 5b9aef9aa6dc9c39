//! What is stored in the browser. Every name here is part of the stored format, which
//! docs/links-and-storage.md describes.

use serde::{Deserialize, Serialize};

use super::link::Mode;
use crate::search::{Algorithm, Order};
use crate::teach::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub algorithm: Algorithm,
    pub order: Order,
    pub language: Language,
    pub theme: Theme,
    pub marks_dead_ends: bool,
    /// Whether a player is told when the game can no longer be won.
    pub warns: bool,
    /// Whether single keys act when the board is not in focus.
    pub keys_anywhere: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::default(),
            order: Order::default(),
            language: Language::Python,
            theme: Theme::default(),
            marks_dead_ends: true,
            warns: true,
            keys_anywhere: true,
        }
    }
}

/// Where the open maze came from, as far as that makes a difference.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    #[default]
    Other,
    /// Pasted or generated, and so held nowhere else.
    Unsaved,
    /// The bundled level with this id.
    Level(String),
    /// The Footprints exercise.
    Footprints,
    /// The maze of this name in "My mazes".
    Kept(String),
}

/// The open maze and the game on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    /// Packed as in a link, or `None` if it is too large.
    pub maze: Option<String>,
    /// What to call it if it has no title.
    pub name: String,
    pub origin: Origin,
    pub doubts: Vec<String>,
    pub mode: Mode,
    /// The row and column where the game began, if there is one.
    pub start: Option<(usize, usize)>,
    pub footprints: bool,
    /// One of U, D, L and R for each move of the game.
    pub moves: String,
    /// Whether the hint played some of them.
    pub hinted: bool,
    /// The row and column where the search began, and the step that it is at.
    pub search: Option<(usize, usize, usize)>,
    pub compare: bool,
}
