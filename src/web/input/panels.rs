//! What the panel and the dialogs do beyond their controls: folds, the call stack, and keeping still when pressed.

use std::time::Duration;

use gloo_timers::callback::Timeout;
use web_sys::{Event, HtmlInputElement, MouseEvent};

use crate::app::notice::Notice;
use crate::app::status::Tone;
use crate::app::{Action, App, View};
use crate::web::runner::Page;
use crate::web::{dom, view, worksheet};

/// In case the release is never reported.
const LONGEST_PRESS: Duration = Duration::from_secs(3);
/// A finger's click comes a little after its release.
const CLICK_DELAY: Duration = Duration::from_millis(80);

pub fn listen(page: &Page) {
    let root = dom::id("app").0;
    // A control that moved between press and release would lose the click.
    page.on(&root, "pointerdown", |page, event: &Event| {
        if dom::closest(event, "button, summary, .tick").is_some() {
            page.hold(LONGEST_PRESS);
        }
    });
    for name in ["pointerup", "pointercancel"] {
        page.on(&dom::window(), name, |page, _: &Event| page.shorten_hold(CLICK_DELAY));
    }

    page.on(&root, "click", |_, event: &MouseEvent| {
        if is_on_backdrop(event) {
            dom::close_dialogs();
        }
        // What the user unfolds comes into view. It is filled in on the toggle, which follows the click.
        if let Some(fold) = dom::closest(event, "summary").and_then(|summary| summary.0.parent_element()) {
            Timeout::new(30, move || dom::Node::from(fold).reveal()).forget();
        }
    });
    let reveal = |page: &Page, _: &Event| {
        view::note_scroll();
        page.refresh();
    };
    dom::all("details").for_each(|fold| page.on(&fold.0, "toggle", reveal));
    page.on(&dom::id("calls-scroller").0, "scroll", reveal);
    // Its progress bar and any complaint go back to the page. Good news has been seen.
    let closed = |page: &Page, _: &Event| match page.read(|app| app.stage.notice.as_ref().map(Notice::tone)) {
        Some(Some(Tone::Good)) => page.dispatch(Action::Dismiss),
        _ => page.refresh(),
    };
    dom::all("dialog").for_each(|dialog| page.on(&dialog.0, "close", closed));

    let share = dom::id("share").0;
    page.on(&share, "close", |_, _: &Event| worksheet::put_away());
    page.on(&share, "focusin", |_, event: &Event| {
        dom::closest(event, "[readonly]").iter().for_each(|field| field.cast::<HtmlInputElement>().select());
    });

    for (name, lights) in
        [("pointerover", true), ("focusin", true), ("pointerleave", false), ("focusout", false)]
    {
        page.on(&dom::id("calls-pane").0, name, move |page, event: &Event| {
            let line = dom::closest(event, "button").filter(|_| lights);
            let index: Option<usize> = line.and_then(|line| line.get("data-cell")?.parse().ok());
            let cell = |app: &App| {
                Some(app.stage.maze().cell(index?)).filter(|&cell| app.stage.maze().contains(cell))
            };
            page.dispatch(Action::View(View::Point(page.read(cell).flatten())));
        });
    }
}

fn is_on_backdrop(click: &MouseEvent) -> bool {
    let dialog = dom::closest(click, "dialog").filter(|dialog| click.target().as_ref() == Some(&dialog.0));
    dialog.map(|dialog| dialog.0.get_bounding_client_rect()).is_some_and(|area| {
        !(area.left()..area.right()).contains(&click.client_x().into())
            || !(area.top()..area.bottom()).contains(&click.client_y().into())
    })
}
