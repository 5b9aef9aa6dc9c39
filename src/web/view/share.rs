//! The link and the snippet, which are made when the dialog opens.

use crate::app::App;
use crate::art::escape_markup;
use crate::web::address;
use crate::web::dom::id;

pub fn fill(app: &App) {
    let address = |embed: bool| {
        app.link(embed).to_fragment().map(|fragment| format!("{}#{fragment}", address::of_page()))
    };
    let addresses = address(false).and_then(|link| Ok((link, address(true)?)));
    id("sharing").show(addresses.is_ok());
    id("too-large").show(addresses.is_err());
    match addresses {
        Ok((link, framed)) => {
            let (source, title) = (escape_markup(&framed), escape_markup(app.name()));
            id("link").set_value(&link);
            id("snippet").set_value(&format!(
                r#"<iframe src="{source}" title="{title}" width="720" height="560"></iframe>"#
            ));
        }
        Err(too_large) => _ = id("too-large-text").text(&too_large.to_string()),
    }
}
