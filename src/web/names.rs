//! An enum's variants by the names that the markup gives them, which are serde's.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn name(variant: impl Serialize) -> String {
    serde_wasm_bindgen::to_value(&variant).ok().and_then(|name| name.as_string()).unwrap_or_default()
}

pub fn named<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_wasm_bindgen::from_value(name.into()).ok()
}
