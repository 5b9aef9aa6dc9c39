//! The page's address, whose fragment can hold a maze.

use wasm_bindgen::JsValue;

use super::dom;
use super::runner::Page;
use crate::app::{Action, Open};
use crate::storage::link::{Link, LinkError};

pub fn fragment() -> String {
    dom::window().location().hash().unwrap_or_default()
}

/// Opens the link that the address holds, if any.
pub fn follow(page: &Page, link: Result<Option<Link>, LinkError>) {
    // A reload should bring back what the user has done since, and not the link again.
    let is_spent = match link {
        Ok(None) => return,
        // Whether the page uses storage is settled when it loads.
        Ok(Some(link)) if page.read(|app| app.services.is_embedded) != Some(link.embed) => {
            return drop(dom::window().location().reload());
        }
        Ok(Some(link)) => {
            let is_spent = !link.embed;
            page.dispatch(Action::Open(Open::Link(link.into())));
            is_spent
        }
        Err(error) => {
            page.complain(error);
            !matches!(error, LinkError::Newer(_))
        }
    };
    if is_spent {
        replace(&dom::address());
    }
}

/// Whether the address is the one that the page offers after a crash. That holds for one load only.
pub fn take_example_request() -> bool {
    let is_asked = dom::window().location().search().is_ok_and(|query| query == "?example");
    if is_asked {
        replace("./");
    }
    is_asked
}

fn replace(address: &str) {
    if let Ok(history) = dom::window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
    }
}
