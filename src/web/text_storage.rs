//! `localStorage` and `sessionStorage`, and asking the browser not to clear them or the database.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Storage;

use super::dom;
use crate::storage::TextStore;

const TAB_NOTE: &str = "maze-escape:tab";

/// `None` where storage is blocked, which some browsers report only at the first use.
pub fn local() -> Option<Box<dyn TextStore>> {
    let storage = dom::window().local_storage().ok()??;
    storage.get_item("").ok()?;
    Some(Box::new(storage))
}

pub fn tab_note() -> Option<String> {
    dom::window().session_storage().ok()??.get_item(TAB_NOTE).ok()?
}

/// One that does not fit leaves the last one in place.
pub fn set_tab_note(note: &str) {
    if let Ok(Some(storage)) = dom::window().session_storage() {
        _ = storage.set_item(TAB_NOTE, note);
    }
}

pub fn ask_to_persist() {
    let storage = dom::window().navigator().storage();
    // A page served over plain HTTP has none.
    if !storage.is_undefined()
        && let Ok(answer) = storage.persist()
    {
        spawn_local(async { _ = JsFuture::from(answer).await });
    }
}

impl TextStore for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.set_item(key, value).is_ok()
    }

    fn remove(&self, key: &str) {
        _ = self.remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        (0..self.length().unwrap_or(0)).filter_map(|index| self.key(index).ok()?).collect()
    }
}
