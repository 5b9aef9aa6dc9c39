//! A drawing as SVG.

use std::fmt::Write;

use super::{Drawing, Form, Ink, Pose, Window};

/// `title` is user text, and is escaped. `colour` gives the value to write for an ink.
pub fn svg(drawing: &Drawing, window: &Window, title: &str, colour: impl Fn(Ink) -> String) -> String {
    let (width, height) = window.size();
    let mut out = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-family="system-ui, sans-serif" font-weight="700">"#
    );
    if !title.is_empty() {
        let text = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        _ = write!(out, "<title>{}</title>", text.replace(['\u{fffe}', '\u{ffff}'], ""));
    }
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
    out + "</svg>"
}
