//! Events become actions.

mod class;
mod controls;
mod environment;
mod files;
mod forms;
mod keys;
mod panels;
mod pointer;
mod presenting;
mod program;

use super::runner::Page;

pub fn listen(page: &Page) {
    controls::listen(page);
    class::listen(page);
    environment::listen(page);
    files::listen(page);
    forms::listen(page);
    keys::listen(page);
    panels::listen(page);
    pointer::listen(page);
    presenting::listen(page);
    program::listen(page);
}
