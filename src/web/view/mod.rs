//! The state, written into the markup. Everything is set on every call; `dom` skips what is unchanged.

pub mod assignment;
mod calls;
mod check;
mod class;
mod comparison;
mod legend;
mod lesson;
mod library;
mod make;
mod paths;
mod play;
mod program;
mod reading;
mod rules;
mod searches;
mod sentence;
mod share;
mod solve;
mod tree;
mod win;

pub use calls::note_scroll;
pub use rules::PRESETS;
pub use share::forget as forget_link;

use super::dom::{self, id};
use crate::app::markup::{Control, name};
use crate::app::notice::Notice;
use crate::app::{App, OfferKind};
use crate::document::Mode;
use crate::maze::spell_size;

/// Fills in what never changes.
pub fn prepare() {
    dom::all("[data-tile]").for_each(|node| _ = node.tile(&node.get("data-tile").unwrap_or_default()));

    reading::prepare();
    solve::prepare();
    make::prepare();
    class::prepare();
}

pub fn set_theme(app: &App) {
    dom::all(":root").for_each(|root| _ = root.set("data-theme", &name(app.stage.settings.theme)));
}

/// Returns whether it is complete, or left some pictures for the next call.
pub fn render(app: &App) -> bool {
    frame(app);
    notice(app);
    verdict(app);
    program::frame(app);
    match app.mode() {
        Mode::Solve => solve::render(app),
        Mode::Play => play::render(app),
        Mode::Make => make::render(app),
    }
    win::render(app);
    reading::render(app);
    rules::render(app);
    legend::render(app);
    share::render(app);
    class::render(app);
    library::render(app)
}

fn frame(app: &App) {
    let maze = app.stage.maze();
    let settings = &app.stage.settings;
    dom::press_one(Control::Theme, &name(settings.theme));
    id("keys-anywhere").tick(settings.keys_anywhere);

    id("app").set("data-mode", &name(app.mode())).flag("data-embed", app.services.is_embedded);
    dom::press_one(Control::Mode, &name(app.mode()));
    id("maze-name").text(&app.document().name);
    id("maze-size").text(&spell_size(maze.rows(), maze.cols(), maze.has_thin_walls()));
    id("board").flag("data-grips", app.stage.pointed.is_some_and(|cell| app.is_end(cell)));
    id("pointed").text(&app.stage.pointed.map(|cell| app.describe(cell)).unwrap_or_default());
    id("follow").press(app.stage.camera.is_following);
    id("spoken").text(&app.stage.spoken);
}

fn notice(app: &App) {
    let notice = app.stage.notice.as_ref();
    let tone = notice.map_or("", |notice| notice.tone().name());
    let echo = dom::all("dialog[open] [data-echo]").next();
    let lines = notice.filter(|_| echo.is_none()).map_or(&[][..], |notice| &notice.lines);
    id("notice").set("data-tone", tone).flag("data-list", lines.len() > 1).show(!lines.is_empty());
    id("notice-lines").list("line-template", lines.len(), &mut |index, line| {
        let (tone, text) = &lines[index];
        sentence::write(line.set("data-tone", tone.name()), text);
    });
    // A list may scroll, and the keyboard must reach all of it.
    id("notice-text").set("tabindex", if lines.len() > 1 { "0" } else { "-1" });
    let offer = app.stage.offer.as_ref().map(|offer| offer.kind);
    id("offer").show(offer.is_some());
    let is_costs = offer == Some(OfferKind::Costs);
    let is_program = offer == Some(OfferKind::Program);
    id("check-offer").show(!is_costs && !is_program);
    id("run-offer").show(is_program);
    let label = if is_costs { "Read the numbers as costs" } else { "Open it as a maze" };
    id("open-offer").show(offer != Some(OfferKind::Output) && !is_program).text(label);
    for node in dom::all("[data-echo]") {
        let text = notice.filter(|_| echo.as_ref() == Some(&node)).map(Notice::text);
        node.set("data-tone", tone).text(&text.unwrap_or_default());
    }
}

fn verdict(app: &App) {
    let status = app.status();
    id("verdict").set("data-tone", status.tone.name());
    id("headline").text(&status.headline);
    id("detail").text(&status.detail);

    // A dialog covers the panel, so it has a progress bar of its own.
    let busy = app.busy();
    let in_view = dom::all("dialog[open] .busy").next().unwrap_or_else(|| id("busy"));
    for bar in dom::all(".busy") {
        bar.show(busy.is_some() && bar == in_view);
    }
    if let Some(busy) = busy {
        in_view.child(0).text(busy.name);
        let progress = in_view.child(1);
        progress.set("aria-label", busy.name);
        match busy.progress {
            Some(share) => progress.set("value", &((share * 100.0) as u32).to_string()),
            None => progress.flag("value", false),
        };
    }
}
