//! What a list needs to know of a stored document. Its fields are part of the stored format.

use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use super::error::{StorageError, parse_versioned};
use crate::document::{Document, Fingerprint, Id, Origin, Preview, SaveState};
use crate::maze::{Maze, spell_size};

pub const VERSION: u32 = 2;
const PREVIEW_SIDE: usize = 41;
/// Several times what the longest name and preview take.
const MOST_BYTES: usize = 32 << 10;

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    version: u32,
    pub id: Id,
    pub name: String,
    pub origin: Origin,
    pub save_state: SaveState,
    /// When it was last used, in milliseconds since 1970.
    pub used: u64,
    pub rows: usize,
    pub cols: usize,
    #[serde(default)]
    has_thin_walls: bool,
    preview: Preview,
    /// The moves of its game, if it has been played.
    pub moves: Option<usize>,
    /// Its index in a collection, and the collection's size.
    pub place: Option<(usize, usize)>,
    pub cells: Fingerprint,
    pub file: Option<Fingerprint>,
    /// Changes with the user's work, and not with the mode or the step that they look at.
    pub revision: Fingerprint,
}

impl Entry {
    pub fn new(document: &Document, revision: Fingerprint) -> Self {
        let maze = document.maze();
        let source = document.source.as_ref();
        let now = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Self {
            version: VERSION,
            id: document.id,
            name: document.name.clone(),
            origin: document.origin.clone(),
            save_state: document.save_state,
            used: now.as_millis() as u64,
            rows: maze.rows(),
            cols: maze.cols(),
            has_thin_walls: maze.has_thin_walls(),
            preview: Preview::of(maze, PREVIEW_SIDE),
            moves: document.game.as_ref().filter(|_| document.is_played()).map(|game| game.path().len()),
            place: source.filter(|it| it.count > 1).map(|source| (source.file.options.index, source.count)),
            cells: document.cells(),
            file: source.map(|source| source.fingerprint),
            revision,
        }
    }

    pub fn parse(json: &[u8]) -> Result<Self, StorageError> {
        if json.len() > MOST_BYTES { Err(StorageError::Damaged) } else { parse_versioned(json, VERSION) }
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("plain data")
    }

    /// Whether the user has done more than open it.
    pub fn has_work(&self) -> bool {
        self.save_state != SaveState::AsOpened || self.moves.is_some()
    }

    /// Whether it is more than an example, a level or a puzzle that was looked at.
    pub fn is_users_own(&self) -> bool {
        let is_ours =
            matches!(self.origin, Origin::Example | Origin::Level(_) | Origin::Puzzle(_) | Origin::Daily);
        !is_ours || self.has_work()
    }

    /// Whether it was read from the maze of this index in this file.
    pub fn is_reading_of(&self, file: Fingerprint, index: usize) -> bool {
        self.file == Some(file) && self.place.map_or(0, |(index, _)| index) == index
    }

    pub fn preview(&self) -> Option<Maze> {
        self.preview
            .to_maze()
            .map(|maze| maze.with_thin_walls(self.has_thin_walls && maze.cols() == self.cols))
    }

    pub fn size(&self) -> String {
        spell_size(self.rows, self.cols, self.has_thin_walls)
    }
}
