//! The board's colours, read from the style sheet.

use super::dom;
use crate::art::Palette;

/// In the page's present theme.
pub fn palette() -> Palette {
    read("inherit")
}

/// For pictures that will be seen on paper or in a document.
pub fn light_palette() -> Palette {
    read("light")
}

/// A variable holds both themes' colours, so only an element that uses it can tell which one applies.
fn read(scheme: &str) -> Palette {
    let probe = dom::id("ink-probe");
    probe.style("color-scheme", scheme);
    Palette::new(|variable| {
        probe.style("color", &format!("var({variable})"));
        let style = dom::window().get_computed_style(&probe.0).ok().flatten();
        style.and_then(|style| style.get_property_value("color").ok()).unwrap_or_default()
    })
}
