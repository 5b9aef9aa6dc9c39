//! The state, written into the markup. Everything is set on every call; `dom` skips what is unchanged.

mod calls;
mod legend;
mod library;
mod make;
mod play;
mod reading;
mod share;
mod solve;

pub use calls::note_scroll;
pub use share::fill as fill_share;

use super::dom::{self, id};
use super::names::name;
use crate::app::App;
use crate::storage::link::Mode;

/// The width from which the panel stands beside the board, as in the style sheet.
const WIDE: &str = "(width >= 52rem)";

/// Fills in what never changes.
pub fn prepare() {
    dom::all("[data-tile]").for_each(|node| _ = node.tile(&node.get("data-tile").unwrap_or_default()));
    id("calls-fold")
        .flag("open", dom::window().match_media(WIDE).ok().flatten().is_some_and(|query| query.matches()));
    solve::prepare();
    make::prepare();
}

pub fn render(app: &App) {
    frame(app);
    verdict(app);
    match app.mode {
        Mode::Solve => solve::render(app),
        Mode::Play => play::render(app),
        Mode::Make => make::render(app),
    }
    reading::render(app);
    legend::render(app);
    library::render(app);
}

fn frame(app: &App) {
    let (maze, settings) = (app.stage.maze(), &app.stage.settings);
    dom::all(":root").for_each(|root| _ = root.set("data-theme", &name(settings.theme)));
    dom::press_one("theme", &name(settings.theme));
    id("keys-anywhere").tick(settings.keys_anywhere);

    id("app").set("data-mode", &name(app.mode)).flag("data-embed", app.is_embedded);
    dom::press_one("mode", &name(app.mode));
    // In a collection, a title is often only a number.
    let is_in_collection =
        app.source.file.as_ref().is_some_and(|file| file.reading.count > 1) && !maze.title().is_empty();
    id("maze-name").text(&if is_in_collection {
        format!("{}: {}", app.source.name, app.name())
    } else {
        app.name().into()
    });
    id("maze-size").text(&format!("{} × {}", maze.rows(), maze.cols()));
    id("pointed").text(&app.pointed.map(|cell| app.describe(cell)).unwrap_or_default());
    id("follow").press(app.stage.camera.is_following);
    id("spoken").text(&app.stage.spoken);

    let (tone, text) = app.stage.notice.as_ref().map_or(("", ""), |(tone, text)| (tone.name(), text));
    let echo = dom::all("dialog[open] [data-echo]").next();
    id("notice").set("data-tone", tone).show(!text.is_empty() && echo.is_none());
    id("notice-text").text(if echo.is_none() { text } else { "" });
    for node in dom::all("[data-echo]") {
        node.set("data-tone", tone).text(if echo.as_ref() == Some(&node) { text } else { "" });
    }
}

fn verdict(app: &App) {
    let (status, busy) = (app.status(), app.busy());
    id("verdict").set("data-tone", status.tone.name());
    id("headline").text(&status.headline);
    id("detail").text(&status.detail);
    id("busy").show(busy.is_some());
    if let Some(busy) = busy {
        id("busy-name").text(busy.name);
        let progress = id("progress");
        match busy.progress {
            Some(share) => progress.set("value", &((share * 100.0) as u32).to_string()),
            None => progress.flag("value", false),
        };
    }
}
