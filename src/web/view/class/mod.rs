//! The dialog for grading a class, which shows either its setup or its table.

mod detail;
mod setup;
mod table;

pub use setup::prepare;

use crate::app::App;
use crate::web::dom::{self, id};

pub fn render(app: &App) {
    let dialog = id("class");
    if !dialog.is_open() {
        return;
    }
    let results = app.class.results();
    id("class-setup").show(results.is_none());
    id("class-results").show(results.is_some());
    id("class-tools").show(results.is_some());
    match results {
        Some(results) => table::render(&app.class, results),
        None => setup::render(app),
    }
    // The control that had the focus has gone with the other view.
    let has_begun = dialog.get("data-shown").is_some();
    if dialog.is_outdated(if results.is_some() { "table" } else { "setup" }) && has_begun {
        let first = if results.is_some() {
            "#class-rows [tabindex='0'], #left-out-list:not([hidden])"
        } else {
            "#class-grade"
        };
        dom::all(first).take(1).for_each(|control| _ = control.0.focus());
    }
}
