//! The page: one browser concern a file. The state that it shows is in `app`.

mod address;
mod canvas;
mod crash;
mod dialogs;
mod dom;
mod export;
mod input;
mod names;
mod picture;
mod runner;
mod storage;
mod theme;
mod view;
mod worksheet;

use crate::app::App;
use crate::storage::Store;

/// Brings the markup of `index.html` to life.
pub fn mount() {
    crash::report_panics();
    let link = address::link();
    let is_embedded = matches!(&link, Ok(Some(link)) if link.embed);
    // A board in someone's course page must not touch what the reader has stored.
    let mut app = App::new(if is_embedded { Store::default() } else { Store::new(storage::shelf()) });
    app.is_embedded = is_embedded;
    view::prepare();
    // The board reads its colours when it is made, so the theme must be set first.
    view::render(&app);
    runner::start(app);
    input::listen();
    address::follow(link);
}
