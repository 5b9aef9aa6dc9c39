//! What leaves the page: files to save, and text for the clipboard.

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::JsFuture;
use web_sys::Url;

use super::runner::Page;
use super::{animation, bytes, dom, picture, worker, worksheet};
use crate::app::markup::{Export, named};
use crate::app::status::Tone;
use crate::app::{Action, App, Done, Work};
use crate::art::{Ink, Scene};
use crate::class::{self, TestSet};
use crate::document::Bytes;
use crate::format::{TextFormat, svg_with_maze};
use crate::job::Meter;
use crate::maze::Maze;

/// `value` is the button's.
pub fn perform(page: &Page, export: Export, value: String) {
    page.dispatch(Action::Dismiss);
    let own_page = page.clone();
    page.change(|app| {
        let kind = if matches!(export, Export::Backup) { Work::BackingUp } else { Work::Exporting };
        app.commands.wait_for(kind, async move |meter| {
            let done = run(&own_page, export, &value, &meter).await;
            done.unwrap_or_else(|cause| Action::Tell(Tone::Bad, cause))
        });
    });
}

async fn run(page: &Page, export: Export, value: &str, meter: &Meter) -> Result<Action, String> {
    let (maze, stem) = page.read(|app| (app.stage.maze().clone(), app.document().file_stem())).ok_or("")?;
    match export {
        Export::CopyLink => return copy(&dom::id("link").value()).await,
        Export::CopySnippet => return copy(&dom::id("snippet").value()).await,
        Export::CopyResult => {
            return copy(str::from_utf8(&result(page, meter).await?).unwrap_or_default()).await;
        }
        Export::SaveResult => {
            save_bytes(&format!("{stem}-solved.txt"), "text/plain", &result(page, meter).await?).await?
        }
        Export::Text => {
            let format: TextFormat = named(value).ok_or("")?;
            let text = worker::export(&maze, format).await?;
            save_bytes(&format!("{stem}.{}", format.extension()), "text/plain", &text).await?;
        }
        Export::Svg => {
            let svg = picture::svg(&maze, maze.title(), &|draw| lend_scene(page, &maze, draw)).await?;
            save_bytes(&format!("{stem}.svg"), "image/svg+xml", svg_with_maze(svg, &maze).as_bytes()).await?;
        }
        Export::Png => {
            let packed = worker::packed(&maze).await?;
            let png = picture::png(&maze, &packed, &|draw| lend_scene(page, &maze, draw)).await?;
            save_bytes(&format!("{stem}.png"), "image/png", &png).await?;
        }
        Export::Gif => {
            let film = page.change(|app| app.solve.film(&mut app.stage)).ok_or("")??;
            let progress = |share| _ = page.change(|app| app.commands.note_progress(Work::Exporting, share));
            save_bytes(&format!("{stem}.gif"), "image/gif", &animation::gif(film, &progress).await?).await?;
        }
        Export::Worksheet => {
            let sheet = |app: &App| {
                (app.document().planner().clone(), app.start_in_view(), app.document().name.clone())
            };
            let (planner, start, name) = page.read(sheet).ok_or("")?;
            worksheet::print(planner, start, &name, meter).await?;
        }
        Export::Backup => {
            let (file, news) =
                page.change(App::backup).ok_or("")?(meter).await.map_err(|error| error.to_string())?;
            let day = String::from(js_sys::Date::new_0().to_iso_string());
            save_bytes(&format!("maze-escape-{}.backup", &day[..10]), "application/octet-stream", &file)
                .await?;
            return Ok(news);
        }
        Export::ClassCsv => {
            let csv = page.read(|app| Some(class::csv(&app.class.results()?.table))).flatten().ok_or("")?;
            save_bytes("grades.csv", "text/csv", &csv).await?;
        }
        Export::CopyFeedback => {
            return copy(&page.read(|app| app.class.feedback_address(&dom::address())).flatten().ok_or("")?)
                .await;
        }
        Export::Trace => {
            let attempt =
                page.read(|app| app.solve.attempt().cloned()).flatten().ok_or("Run the program first.")?;
            save_bytes("trace.json", "application/json", attempt.to_json(meter).await.as_bytes()).await?;
        }
        Export::TestMazes => return save_test_mazes().await,
    }
    Ok(Action::Done(Done::Quietly))
}

async fn save_test_mazes() -> Result<Action, String> {
    let symbols = ["test-wall", "test-floor", "test-start", "test-exit"].map(|field| dom::id(field).value());
    let separator = named(&dom::id("test-separator").value()).unwrap_or_default();
    let set =
        TestSet::new(symbols.each_ref().map(String::as_str), separator).map_err(|error| error.to_string())?;
    save_bytes("test-mazes.zip", "application/zip", &set.zip()).await?;
    let advice = "Saved. In these symbols some of the files can be read in two ways, so keep their names, \
                  or grade with “Use the test mazes”.";
    Ok(if set.needs_legend() { Action::Tell(Tone::Good, advice.into()) } else { Action::Done(Done::Quietly) })
}

/// The board as it is seen, or else the bare maze.
fn lend_scene(page: &Page, maze: &Maze, draw: &mut dyn FnMut(&Scene)) -> bool {
    let mut draw_first = |scenes: &[Scene]| {
        let seen = &scenes[0];
        let bare = Scene { start: seen.start, ..Scene::of(seen.maze) };
        if !dom::id("with-trails").is_ticked() {
            return draw(&bare);
        }
        let rings = seen.rings.iter().copied().filter(|&(_, ink)| ink != Ink::Accent).collect();
        draw(&Scene { trails: seen.trails.clone(), state: seen.state, trace: seen.trace, rings, ..bare });
    };
    page.read(|app| app.document().has_cells_of(maze).then(|| app.with_scenes(&mut draw_first)))
        .flatten()
        .is_some()
}

async fn result(page: &Page, meter: &Meter) -> Result<Bytes, String> {
    let way = |app: &App| {
        app.solve.way_out().map(|(start, moves)| (app.stage.maze().clone(), start.at, moves.into_owned()))
    };
    let (maze, start, moves) =
        page.read(way).flatten().ok_or("There is no result yet: find a way out first.")?;
    worker::result_text(&maze, start, &moves, meter).await
}

async fn save_bytes(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), &'static str> {
    let contents = bytes::to_blob(bytes, media_type).await.ok();
    let url = contents.and_then(|contents| Url::create_object_url_with_blob(&contents).ok());
    let (url, anchor) =
        url.zip(dom::document().create_element("a").ok()).ok_or("The browser could not make the file.")?;
    dom::Node::from(anchor).set("href", &url).set("download", name).0.click();
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}

async fn copy(text: &str) -> Result<Action, String> {
    let clipboard = dom::window().navigator().clipboard();
    // A page served over plain HTTP has no clipboard.
    if clipboard.is_undefined() || JsFuture::from(clipboard.write_text(text)).await.is_err() {
        return Err("The browser does not let the page copy. Select the text and copy it yourself.".into());
    }
    Ok(Action::Tell(Tone::Good, "Copied.".into()))
}
