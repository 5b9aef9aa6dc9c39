//! What leaves the page: files to save, and text for the clipboard.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, Url};

use super::runner::{dispatch, read};
use super::{dom, picture};
use crate::app::status::Tone;
use crate::app::{Action, App};
use crate::art::{Ink, Scene};
use crate::format::{self, TextFormat};
use crate::teach;

/// `name` is a button's `data-export`.
pub fn perform(name: &str) {
    dispatch(Action::Dismiss);
    if let Some(Err(cause)) = read(|app| export(app, name)) {
        dispatch(Action::Tell(Tone::Bad, cause));
    }
}

fn export(app: &App, name: &str) -> Result<(), String> {
    let stem = file_stem(app.name());
    let result = || {
        let (start, moves) = app.solve.way_out().ok_or("There is no result yet: find a way out first.")?;
        Ok::<_, String>(teach::result_text(app.stage.maze(), start, moves))
    };
    let as_text = |format: TextFormat| {
        let text = format::export(app.stage.maze(), format).map_err(|error| error.to_string())?;
        save_text(format!("{stem}.{}", format.extension()), "text/plain", &text);
        Ok::<_, String>(())
    };
    match name {
        "copy-link" => copy(dom::id("link").value()),
        "copy-snippet" => copy(dom::id("snippet").value()),
        "copy-result" => copy(result()?),
        "save-result" => save_text(format!("{stem}-solved.txt"), "text/plain", &result()?),
        "native" => as_text(TextFormat::Native)?,
        "plain" => as_text(TextFormat::Plain)?,
        "c" => as_text(TextFormat::C)?,
        "java" => as_text(TextFormat::Java)?,
        "python" => as_text(TextFormat::Python)?,
        "svg" => {
            let svg = with_scene(app, &|scene| picture::svg(scene, app.stage.maze().title()))?;
            save_text(format!("{stem}.svg"), "image/svg+xml", &svg);
        }
        _ => {
            let saved = Closure::once_into_js(move |blob: Option<Blob>| save(&format!("{stem}.png"), blob));
            _ = with_scene(app, &picture::bitmap).canvas.to_blob(saved.unchecked_ref());
        }
    }
    Ok(())
}

/// The board as it is seen, or else the bare maze.
fn with_scene<T>(app: &App, draw: &dyn Fn(&Scene) -> T) -> T {
    app.with_scenes(&mut |scenes| {
        let seen = &scenes[0];
        let bare = Scene { start: seen.start, ..Scene::of(seen.maze) };
        if !dom::id("with-trails").is_ticked() {
            return draw(&bare);
        }
        let rings = seen.rings.iter().copied().filter(|&(_, ink)| ink != Ink::Accent).collect();
        draw(&Scene { trails: seen.trails.clone(), state: seen.state, rings, ..bare })
    })
}

/// A name that every file system takes.
fn file_stem(name: &str) -> String {
    let name = name.rsplit_once('.').filter(|(_, end)| end.len() <= 4).map_or(name, |(stem, _)| stem);
    let words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    Some(words.join("-").chars().take(60).collect::<String>())
        .filter(|stem| !stem.is_empty())
        .unwrap_or("maze".into())
}

fn save_text(name: String, kind: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    save(&name, Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).ok());
}

fn save(name: &str, contents: Option<Blob>) {
    let url = contents.and_then(|contents| Url::create_object_url_with_blob(&contents).ok());
    let Some((url, anchor)) = url.zip(dom::document().create_element("a").ok()) else {
        let complain = || dispatch(Action::Tell(Tone::Bad, "The browser could not make the file.".into()));
        Timeout::new(0, complain).forget();
        return;
    };
    dom::Node::from(anchor).set("href", &url).set("download", name).0.click();
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
}

fn copy(text: String) {
    let clipboard = dom::window().navigator().clipboard();
    // A page served over plain HTTP has no clipboard.
    let copying = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(&text)));
    spawn_local(async move {
        let is_copied = if let Some(copying) = copying { copying.await.is_ok() } else { false };
        dispatch(if is_copied {
            Action::Tell(Tone::Good, "Copied.".into())
        } else {
            Action::Tell(
                Tone::Bad,
                "The browser does not let the page copy. Select the text and copy it yourself.".into(),
            )
        });
    });
}
