//! A maze and a view of it, in the fragment of a URL. docs/links-and-storage.md describes the format.

mod contents;
mod fragment;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use contents::{Link, LinkError};
pub use fragment::Packed;
