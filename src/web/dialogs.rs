//! Opening and closing the modal dialogs.

use web_sys::HtmlDialogElement;

use super::runner::{dispatch, read};
use super::{dom, view};
use crate::app::Action;
use crate::app::status::Tone;

pub fn open(name: &str) {
    dispatch(Action::Dismiss);
    _ = dom::id(name).cast::<HtmlDialogElement>().show_modal();
    match name {
        "share" => _ = read(view::fill_share),
        "library" | "levels" => dispatch(Action::Browse),
        _ => {}
    }
}

pub fn close() {
    dom::all("dialog[open]").for_each(|dialog| dialog.cast::<HtmlDialogElement>().close());
}

/// After a failure the dialog stays, with the cause and with whatever the user typed.
pub fn close_unless_failed() {
    if read(|app| matches!(app.stage.notice, Some((Tone::Bad, _)))) == Some(false) {
        close();
    }
}

pub fn confirm(question: &str) -> bool {
    dom::window().confirm_with_message(question).unwrap_or(false)
}
