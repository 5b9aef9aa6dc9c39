//! The link and the snippet, which are made when the dialog opens.

use crate::app::App;
use crate::art::escape_markup;
use crate::document::Mode;
use crate::storage::link::LinkError;
use crate::web::dom::{self, id};

const LONGEST_SHOWN: usize = 20_000;

pub fn render(app: &App) {
    let result = app.link.result();
    if !id("share").is_open() || !id("sharing").is_outdated(&result.is_some().to_string()) {
        return;
    }
    let is_too_large = matches!(result, Some(Ok(Err(_))));
    id("sharing").show(!is_too_large);
    id("too-large").show(is_too_large);
    id("too-large-text").text(&LinkError::TooLarge.to_string());

    let packed = app.link.value().and_then(|packed| packed.as_ref().ok());
    let address = |embed| packed.map(|packed| format!("{}#{}", dom::address(), packed.fragment(embed)));
    let snippet = address(true).map(|address| {
        let source = escape_markup(&address);
        let title = escape_markup(&app.document().name);
        format!(r#"<iframe src="{source}" title="{title}" width="720" height="560"></iframe>"#)
    });
    fill("link", &address(false).unwrap_or_default());
    fill("snippet", &snippet.unwrap_or_default());
    id("link-is-partial").show(packed.is_some_and(|packed| !packed.is_whole));
    let is_won = app.mode() == Mode::Play && app.document().is_won();
    id("link-has-solution").show(is_won && packed.is_some_and(|packed| packed.is_whole));
    dom::all("#sharing button").for_each(|copy| _ = copy.enable(packed.is_some()));
}

/// The style sheet shows the note in place of a text that would take long to lay out.
fn fill(field: &str, text: &str) {
    id(field).set_value(text);
    let note = if text.len() > LONGEST_SHOWN { "Long, but ready to copy" } else { "" };
    id(&format!("{field}-line")).set("data-note", note);
}

/// The next time that the dialog opens, it gets a new link.
pub fn forget() {
    id("sharing").is_outdated("");
}
