//! The settings, the solved levels and the program. They are small and wanted at once, so they are in `localStorage`.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::{StorageError, parse_versioned};
use super::program::StoredProgram;
use crate::check::Assignment;
use crate::play::Win;
use crate::play::levels::LEVELS;
use crate::search::{Algorithm, Order};
use crate::teach::Language;

const VERSION: u32 = 1;
const PREFIX: &str = "maze-escape:";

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
    /// What a checked output is held to.
    pub assignment: Assignment,
    pub language: Language,
    /// Whether the code and the calls are in view, and whether the calls are a tree.
    pub shows_code: bool,
    pub shows_tree: bool,
    pub theme: Theme,
    pub marks_dead_ends: bool,
    /// Whether a player is told when the game can no longer be won.
    pub warns: bool,
    pub is_muted: bool,
    /// Whether single keys act when the board is not in focus.
    pub keys_anywhere: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::default(),
            order: Order::default(),
            assignment: Assignment::default(),
            language: Language::Python,
            shows_code: true,
            shows_tree: false,
            theme: Theme::default(),
            marks_dead_ends: true,
            warns: true,
            is_muted: false,
            keys_anywhere: true,
        }
    }
}

impl Settings {
    /// The order is chosen to match an assignment, so a checked log is then held to it too.
    pub fn with_order(self, order: Order) -> Self {
        Self { order, assignment: Assignment { order: Some(order), ..self.assignment }, ..self }
    }

    pub fn method(&self) -> (Algorithm, Order) {
        (self.algorithm, self.order)
    }
}

/// Text by key, as in `localStorage`.
pub trait TextStore {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether there was room.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// The default keeps nothing beyond the page, and does not complain of it.
#[derive(Default)]
pub struct Preferences {
    store: Option<Box<dyn TextStore>>,
    /// What the store did not take.
    unstored: BTreeMap<String, String>,
    /// Keys whose unreadable data there was no room to set aside, and which are therefore left alone.
    spared: Vec<String>,
    /// The last one, for the page to take and report.
    pub error: Option<StorageError>,
}

impl Preferences {
    /// `None` means that storage is blocked.
    pub fn new(store: Option<Box<dyn TextStore>>) -> Self {
        Self { error: store.is_none().then_some(StorageError::Blocked), store, ..Self::default() }
    }

    pub fn settings(&mut self) -> Settings {
        self.read("settings").unwrap_or_default()
    }

    /// Stores only the fields that differ, and so neither undoes another tab's choice nor keeps a link's.
    pub fn change_settings(&mut self, before: &Settings, after: &Settings) {
        let fields = |settings: &Settings| serde_json::to_value(settings).expect("plain data");
        let mut stored = fields(&self.settings());
        let before = fields(before);
        if let Value::Object(after) = fields(after) {
            for (name, value) in after.into_iter().filter(|(name, value)| before[name] != *value) {
                stored[name] = value;
            }
        }
        self.write("settings", &stored);
    }

    pub fn program(&mut self) -> StoredProgram {
        self.read("program").unwrap_or_default()
    }

    pub fn set_program(&mut self, program: &StoredProgram) {
        self.write("program", program);
    }

    /// The best win of a level by the player's own steps, and the best with guidance.
    pub fn wins(&mut self, level: &str) -> Vec<Win> {
        let win = |is_guided| Some(Win { score: self.best(&win_name(level, is_guided))?, is_guided });
        [false, true].into_iter().filter_map(win).collect()
    }

    /// Returns whether it is the best of its kind so far.
    pub fn note_win(&mut self, level: &str, win: Win) -> bool {
        self.note_score(&win_name(level, win.is_guided), win.score)
    }

    /// Every best score, by a name that `note_score` takes.
    pub fn bests(&mut self) -> BTreeMap<String, usize> {
        let names =
            LEVELS.iter().flat_map(|level| [false, true].map(|is_guided| win_name(level.id, is_guided)));
        names.filter_map(|name| self.best(&name).map(|score| (name, score))).collect()
    }

    pub fn note_score(&mut self, name: &str, score: usize) -> bool {
        let is_best = self.best(name).is_none_or(|best| score < best);
        if is_best {
            self.write(&format!("solved:{name}"), &score);
        }
        is_best
    }

    pub(super) fn best(&mut self, name: &str) -> Option<usize> {
        self.read(&format!("solved:{name}"))
    }

    /// Text as it is, without a version.
    pub(super) fn text(&self, key: &str) -> Option<String> {
        self.store.as_ref()?.get(&format!("{PREFIX}{key}"))
    }

    pub(super) fn set_text(&self, key: &str, text: &str) -> bool {
        self.store.as_ref().is_some_and(|store| store.set(&format!("{PREFIX}{key}"), text))
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let keys = self.store.iter().flat_map(|store| store.keys());
        keys.filter_map(|key| key.strip_prefix(PREFIX).map(String::from)).collect()
    }

    pub(super) fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let is_spared = self.spared.iter().any(|spared| spared == key);
        let stored = || self.text(key).filter(|_| !is_spared);
        let text = self.unstored.get(key).cloned().or_else(stored)?;
        let read = parse_versioned(text.as_bytes(), VERSION).map_err(|error| self.set_aside(key, error));
        read.ok().map(|Versioned { data, .. }| data)
    }

    fn write(&mut self, key: &str, data: &impl Serialize) {
        let text = serde_json::to_string(&Versioned { version: VERSION, data }).expect("plain data");
        if self.store.is_some() {
            if !self.spared.iter().any(|spared| spared == key) && self.set_text(key, &text) {
                self.unstored.remove(key);
                return;
            }
            self.error = Some(StorageError::Full);
        }
        self.unstored.insert(key.into(), text);
    }

    pub(super) fn remove(&self, key: &str) {
        if let Some(store) = &self.store {
            store.remove(&format!("{PREFIX}{key}"));
        }
    }

    pub(super) fn set_aside(&mut self, key: &str, error: StorageError) {
        self.error = Some(error);
        let Some(store) = &self.store else { return };
        let mut places = (1..).map(|number: u32| format!("{PREFIX}aside:{number}:{key}"));
        let place = places.find(|place| store.get(place).is_none());
        let text = store.get(&format!("{PREFIX}{key}"));
        if text.zip(place).is_some_and(|(text, place)| store.set(&place, &text)) {
            self.remove(key);
        } else {
            self.spared.push(key.into());
        }
    }
}

fn win_name(level: &str, is_guided: bool) -> String {
    if is_guided { format!("{level}:guided") } else { level.into() }
}
