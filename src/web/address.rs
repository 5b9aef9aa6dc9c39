//! The page's address, whose fragment can hold a maze.

use wasm_bindgen::JsValue;

use super::runner::{dispatch, read};
use super::{dialogs, dom};
use crate::app::Action;
use crate::app::opening::Open;
use crate::app::status::Tone;
use crate::storage::link::{Link, LinkError};

/// Without the fragment.
pub fn of_page() -> String {
    dom::window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().into()
}

pub fn link() -> Result<Option<Link>, LinkError> {
    Link::from_fragment(&dom::window().location().hash().unwrap_or_default())
}

/// Opens the link that the address holds, if any.
pub fn follow(link: Result<Option<Link>, LinkError>) {
    // A reload should bring back what the user has done since, and not the link again.
    let is_spent = match link {
        Ok(None) => return,
        // Whether the page uses storage is settled when it loads.
        Ok(Some(link)) if read(|app| app.is_embedded) != Some(link.embed) => {
            return drop(dom::window().location().reload());
        }
        Ok(Some(link)) => {
            let is_spent = !link.embed;
            dispatch(Action::Open(Open::Link(link)));
            is_spent
        }
        Err(error) => {
            dispatch(Action::Tell(Tone::Bad, error.to_string()));
            !matches!(error, LinkError::Newer(_))
        }
    };
    dialogs::close_unless_failed();
    if is_spent && let Ok(history) = dom::window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&of_page()));
    }
}
