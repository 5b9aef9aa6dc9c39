//! Python is tested in the browser. Here a `Script` writes what a solver like it would record.

mod judging;
mod layouts;
mod recordings;
mod script;

pub use script::{Script, Scripted};
