//! A drawing as SVG.

use std::fmt::Write;

use super::drawing::{Drawing, Form, Pose};
use super::ink::Ink;
use super::scene::Window;

/// The start tag, and the title, which is the user's text.
pub fn svg_head(window: &Window, title: &str) -> String {
    let (width, height) = window.size();
    let mut out = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-family="system-ui, sans-serif" font-weight="700">"#
    );
    if !title.is_empty() {
        _ = write!(out, "<title>{}</title>", escape_markup(title));
    }
    out
}

/// `colour` gives the value to write for an ink.
pub fn svg_shapes(drawing: &Drawing, colour: &dyn Fn(Ink) -> String) -> String {
    let mut out = String::new();
    for shape in &drawing.0 {
        let ink = colour(shape.ink);
        let pose = shape.pose.map_or_else(String::new, |Pose { about: (x, y), scale: (wide, tall), opacity }| {
            format!(r#" transform="translate({x} {y}) scale({wide} {tall}) translate({} {})" opacity="{opacity}""#, -x, -y)
        });
        _ = match &shape.form {
            Form::Fill(path) => write!(out, r#"<path d="{path}" fill="{ink}"{pose}/>"#),
            Form::Stroke(path, width) => {
                write!(out, r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}"{pose}/>"#)
            }
            Form::Text { text, centre: (x, y), size } => {
                write!(
                    out,
                    r#"<text x="{x}" y="{y}" dy=".36em" font-size="{size}" fill="{ink}"{pose}>{text}</text>"#
                )
            }
        };
    }
    out
}

/// Text that stays text in an element or in a quoted attribute. XML forbids the characters dropped.
pub fn escape_markup(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
