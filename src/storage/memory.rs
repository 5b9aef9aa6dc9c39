//! A browser's storage in memory, for tests. Clones share it, as tabs do.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::database::{Batch, Database, Reply};
use super::error::StorageError;
use super::preferences::{Preferences, TextStore};
use super::store::Store;

#[derive(Clone, Default)]
pub struct Browser {
    pub local: Rc<RefCell<BTreeMap<String, String>>>,
    pub database: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub is_full: Rc<Cell<bool>>,
    /// The bytes of every write so far.
    pub written: Rc<Cell<usize>>,
    tabs: Rc<Cell<u64>>,
}

impl Browser {
    pub fn store(&self) -> Store {
        self.tabs.update(|tabs| tabs + 1);
        Store::new(Box::new(self.clone()), self.tabs.get() << 32)
    }

    pub fn preferences(&self) -> Preferences {
        Preferences::new(Some(Box::new(self.clone())))
    }

    pub fn count(&self, prefix: &str) -> usize {
        self.database.borrow().keys().filter(|key| key.starts_with(prefix)).count()
    }
}

impl Database for Browser {
    fn keys(&self, prefix: String) -> Reply<'_, Vec<String>> {
        Box::pin(async move {
            Ok(self.database.borrow().keys().filter(|key| key.starts_with(&prefix)).cloned().collect())
        })
    }

    fn get(&self, keys: Vec<String>) -> Reply<'_, Vec<Option<Vec<u8>>>> {
        Box::pin(async move { Ok(keys.iter().map(|key| self.database.borrow().get(key).cloned()).collect()) })
    }

    fn write(&self, Batch { guard: (guard, expected), changes }: Batch) -> Reply<'_, bool> {
        Box::pin(async move {
            let mut database = self.database.borrow_mut();
            if database.get(&guard) != expected.as_ref() {
                return Ok(false);
            } else if self.is_full.get() && changes.iter().any(|(_, value)| value.is_some()) {
                return Err(StorageError::Full);
            }
            for (key, value) in changes {
                self.written.update(|bytes| bytes + value.as_ref().map_or(0, |value| value.len()));
                match value {
                    Some(value) => database.insert(key, value.to_vec()),
                    None => database.remove(&key),
                };
            }
            Ok(true)
        })
    }
}

impl TextStore for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.local.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.is_full.get() {
            self.local.borrow_mut().insert(key.into(), value.into());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.local.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.local.borrow().keys().cloned().collect()
    }
}
