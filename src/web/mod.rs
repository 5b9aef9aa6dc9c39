//! The page: one browser concern a file. The state that it shows is in `app`.

mod address;
mod animation;
mod bytes;
mod canvas;
mod crash;
mod database;
mod decode;
mod dialogs;
mod dom;
mod export;
mod folders;
mod input;
mod long_text;
mod picture;
mod programs;
mod runner;
mod sound;
mod start;
mod text_storage;
mod theme;
mod view;
mod waiting;
mod worker;
mod worksheet;

pub use start::mount;
