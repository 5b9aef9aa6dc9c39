//! Present: the lesson alone, on the whole screen. Where a browser has no full screen, it fills the window.

use web_sys::{Event, KeyboardEvent};

use crate::app::{Action, solve};
use crate::web::dom::{self, Node};
use crate::web::runner::Page;

const FLAG: &str = "data-presenting";

pub fn listen(page: &Page) {
    // The browser keeps Escape for itself while it is on the whole screen.
    page.on(&dom::document(), "fullscreenchange", |_, _: &Event| {
        if dom::document().fullscreen_element().is_none() {
            set(false);
        }
    });
}

pub fn toggle() {
    set(!is_on());
    if is_on() {
        _ = root().0.request_fullscreen();
    } else if dom::document().fullscreen_element().is_some() {
        dom::document().exit_fullscreen();
    }
    dom::focus_board();
}

/// A clicker's keys work wherever the focus is.
pub fn on_key(event: &KeyboardEvent, key: &str) -> Option<Action> {
    match key {
        _ if !is_on() || event.ctrl_key() || dom::all("dialog[open]").next().is_some() => None,
        "pageup" => Some(Action::Solve(solve::Action::StepBack)),
        "pagedown" => Some(Action::Solve(solve::Action::StepForward)),
        "escape" => {
            toggle();
            Some(Action::Dismiss)
        }
        _ => None,
    }
}

fn root() -> Node {
    dom::document().document_element().expect("a page has a root").into()
}

fn is_on() -> bool {
    root().get(FLAG).is_some()
}

fn set(is_on: bool) {
    root().flag(FLAG, is_on);
}
