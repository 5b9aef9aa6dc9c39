//! The page's address, whose fragment can hold a maze.

use wasm_bindgen::JsValue;

use super::runner::dispatch;
use super::{dialogs, dom};
use crate::app::Action;
use crate::app::opening::Open;
use crate::app::status::Tone;
use crate::keep::link::Link;

fn fragment() -> String {
    dom::window().location().hash().unwrap_or_default()
}

/// Without the fragment.
pub fn of_page() -> String {
    dom::window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().into()
}

pub fn is_embed() -> bool {
    matches!(Link::from_fragment(&fragment()), Ok(Some(link)) if link.embed)
}

/// Opens the link in the address, if there is one.
pub fn follow() {
    let is_embed = match Link::from_fragment(&fragment()) {
        Ok(None) => return,
        Ok(Some(link)) => {
            let is_embed = link.embed;
            dispatch(Action::Open(Open::Link(link)));
            is_embed
        }
        Err(error) => {
            dispatch(Action::Tell(Tone::Bad, error.to_string()));
            false
        }
    };
    dialogs::close_unless_failed();
    // A reload should bring back what the user has done since, not the link again.
    if !is_embed {
        _ = dom::window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&of_page())));
    }
}
