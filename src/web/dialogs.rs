//! Opening the modal dialogs.

use web_sys::HtmlDialogElement;

use super::runner::Page;
use super::{dom, view};
use crate::app::markup::{Dialog, name};
use crate::app::{Action, Mazes};

pub fn open(page: &Page, dialog: Dialog) {
    dom::close_dialogs();
    page.dispatch(Action::Dismiss);
    _ = dom::id(&name(dialog)).cast::<HtmlDialogElement>().show_modal();
    match dialog {
        Dialog::Share => {
            view::forget_link();
            page.dispatch(Action::Share);
        }
        Dialog::Library | Dialog::Levels => page.dispatch(Action::Mazes(Mazes::Browse)),
        Dialog::Class => page.refresh(),
        Dialog::Help => {}
    }
}

pub fn confirm(question: &str) -> bool {
    dom::window().confirm_with_message(question).unwrap_or(false)
}
