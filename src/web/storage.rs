//! `localStorage` as a shelf.

use web_sys::Storage;

use super::dom;
use crate::storage::Shelf;

/// `None` where storage is blocked, which some browsers report only at the first use.
pub fn shelf() -> Option<Box<dyn Shelf>> {
    let storage = dom::window().local_storage().ok()??;
    storage.get_item("").ok()?;
    Some(Box::new(storage))
}

impl Shelf for Storage {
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
