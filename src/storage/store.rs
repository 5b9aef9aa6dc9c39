//! Versioned records on a shelf that may be missing, full, or shared with another tab.
//!
//! Each maze and each solved level has a key of its own, so two tabs never rewrite a common list.

use hashbrown::HashMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Session, Settings};

const VERSION: u32 = 1;
const PREFIX: &str = "maze-escape:";
const MAZE: &str = "maze:";
const SOLVED: &str = "solved:";

/// Text by key, as in `localStorage`.
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether there was room.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(
        "This browser's storage is blocked, so nothing is kept once the page closes. Share saves a maze as a file."
    )]
    Blocked,
    #[error(
        "This browser's storage is full, so new work lasts only until the page closes. Share saves a maze as a file."
    )]
    Full,
    #[error("Some stored data is damaged. It has been set aside, not erased.")]
    Damaged,
    #[error(
        "Some stored data was written by a newer version of Maze Escape. It has been set aside, not erased."
    )]
    Newer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Open,
    /// What was open when a link took its place.
    BeforeLink,
}

impl Slot {
    fn key(self) -> &'static str {
        match self {
            Self::Open => "session",
            Self::BeforeLink => "session-before-link",
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Record<T> {
    version: u32,
    data: T,
}

#[derive(Default)]
pub struct Store {
    shelf: Option<Box<dyn Shelf>>,
    /// The records that the shelf did not take, which last as long as the page.
    overflow: HashMap<String, String>,
    /// Keys whose unreadable data there was no room to set aside, and which are therefore left alone.
    spared: Vec<String>,
    troubles: Vec<Trouble>,
    reported: usize,
}

impl Store {
    /// `None` means that storage is blocked. `Store::default()` keeps nothing, and does not complain of it.
    pub fn new(shelf: Option<Box<dyn Shelf>>) -> Self {
        Self {
            troubles: Vec::from_iter(shelf.is_none().then_some(Trouble::Blocked)),
            shelf,
            ..Self::default()
        }
    }

    /// Gives each kind of trouble once.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.troubles.get(self.reported).copied().inspect(|_| self.reported += 1)
    }

    pub fn settings(&mut self) -> Settings {
        self.read("settings").unwrap_or_default()
    }

    pub fn set_settings(&mut self, settings: &Settings) {
        self.write("settings", settings);
    }

    pub fn session(&mut self, slot: Slot) -> Option<Session> {
        self.read(slot.key())
    }

    pub fn set_session(&mut self, slot: Slot, session: &Session) {
        self.write(slot.key(), session);
    }

    /// For a session that reads well but whose maze does not.
    pub fn set_session_aside(&mut self, slot: Slot) {
        self.set_aside(slot.key(), Trouble::Damaged);
    }

    /// The fewest moves in which the user has won a level.
    pub fn best(&mut self, level: &str) -> Option<usize> {
        self.read(&format!("{SOLVED}{level}"))
    }

    pub fn note_win(&mut self, level: &str, moves: usize) {
        if self.best(level).is_none_or(|best| moves < best) {
            self.write(&format!("{SOLVED}{level}"), &moves);
        }
    }

    /// The names in "My mazes", in order.
    pub fn maze_names(&self) -> Vec<String> {
        let stored = self.shelf.iter().flat_map(|shelf| shelf.keys());
        let keys = stored
            .filter_map(|key| key.strip_prefix(PREFIX).map(String::from))
            .chain(self.overflow.keys().cloned());
        let mut names: Vec<String> = Vec::new();
        for name in keys.filter_map(|key| key.strip_prefix(MAZE).map(String::from)) {
            if let Err(place) = names.binary_search(&name) {
                names.insert(place, name);
            }
        }
        names
    }

    /// The packed maze of this name.
    pub fn maze(&mut self, name: &str) -> Option<String> {
        self.read(&format!("{MAZE}{name}"))
    }

    pub fn set_maze(&mut self, name: &str, packed: &str) {
        self.write(&format!("{MAZE}{name}"), &packed);
    }

    pub fn forget_maze(&mut self, name: &str) {
        self.overflow.remove(&format!("{MAZE}{name}"));
        self.shelf.iter().for_each(|shelf| shelf.remove(&format!("{PREFIX}{MAZE}{name}")));
    }

    /// Whether a maze would be lost with the page.
    pub fn has_maze_at_risk(&self) -> bool {
        self.overflow.keys().any(|key| key.starts_with(MAZE))
    }

    fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let text = self
            .overflow
            .get(key)
            .cloned()
            .or_else(|| self.shelf.as_ref()?.get(&format!("{PREFIX}{key}")))?;
        let trouble = match serde_json::from_str::<Record<T>>(&text) {
            Ok(Record { version: VERSION, data }) => return Some(data),
            _ if serde_json::from_str(&text).is_ok_and(|Header { version }| version > VERSION) => {
                Trouble::Newer
            }
            _ => Trouble::Damaged,
        };
        self.set_aside(key, trouble);
        None
    }

    fn write(&mut self, key: &str, data: &impl Serialize) {
        let text = serde_json::to_string(&Record { version: VERSION, data }).expect("records are plain data");
        self.put(key, text);
    }

    fn put(&mut self, key: &str, text: String) {
        let is_spared = self.spared.iter().any(|spared| spared == key);
        match self.shelf.as_ref().map(|shelf| !is_spared && shelf.set(&format!("{PREFIX}{key}"), &text)) {
            Some(true) => return drop(self.overflow.remove(key)),
            Some(false) => self.note(Trouble::Full),
            None => {}
        }
        self.overflow.insert(key.into(), text);
    }

    fn set_aside(&mut self, key: &str, trouble: Trouble) {
        self.note(trouble);
        let (Some(shelf), stored) = (&self.shelf, format!("{PREFIX}{key}")) else { return };
        let mut places = (1..).map(|number: u32| format!("{PREFIX}aside:{number}:{key}"));
        let place = places.find(|place| shelf.get(place).is_none());
        if shelf.get(&stored).zip(place).is_some_and(|(text, place)| shelf.set(&place, &text)) {
            shelf.remove(&stored);
        } else {
            self.spared.push(key.into());
        }
    }

    fn note(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
