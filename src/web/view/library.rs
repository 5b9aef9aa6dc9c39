//! The dialogs that offer mazes: the user's own with the examples, and the levels.

use std::rc::Rc;
use std::time::Duration;

use js_sys::{Date, Object, Reflect};
use wasm_bindgen::JsValue;
use web_time::Instant;

use super::win::write_stars;
use crate::app::App;
use crate::app::library::{EXAMPLES, example};
use crate::app::markup::{Control, name};
use crate::app::status::count;
use crate::art;
use crate::document::SaveState;
use crate::maze::Maze;
use crate::play::levels::LEVELS;
use crate::storage::Entry;
use crate::web::dom::{Node, id};

/// What one render may spend on new pictures.
const PICTURE_TIME: Duration = Duration::from_millis(25);

struct Pictures {
    began: Instant,
    is_complete: bool,
}

impl Pictures {
    /// Into a card's button, unless `key` shows that it is there.
    fn draw(&mut self, button: &Node, key: &str, maze: &dyn Fn() -> Option<Maze>) {
        let frame = button.child(0);
        if frame.is_outdated(key) {
            let has_time = self.began.elapsed() < PICTURE_TIME;
            frame.0.set_inner_html(
                &has_time.then(maze).flatten().as_ref().map(art::thumbnail).unwrap_or_default(),
            );
            if !has_time {
                frame.is_outdated("");
                self.is_complete = false;
            }
        }
    }
}

/// Returns whether every picture is drawn.
pub fn render(app: &App) -> bool {
    let mut pictures = Pictures { began: Instant::now(), is_complete: true };
    if id("library").is_open() {
        mazes(app, &mut pictures);
    }
    if id("levels").is_open() {
        levels(app, &mut pictures);
    }
    pictures.is_complete
}

/// Returns the card's button.
fn card(item: &Node, control: Control, value: &str, title: &str) -> Node {
    let button = item.child(0);
    button.set("data-action", &name(control)).set_value(value).child(1).text(title);
    button
}

fn mazes(app: &App, pictures: &mut Pictures) {
    let recent = app.recent_mazes();
    id("recent").show(!recent.is_empty());
    for (list, entries, most) in [
        ("recent-mazes", recent, app.library.recent_shown()),
        ("my-mazes", app.saved_mazes(), app.library.saved_shown()),
    ] {
        let (shown, rest) = entries.split_at(most.min(entries.len()));
        stored(&id(list), shown, app, pictures);
        id(&format!("more-{list}")).show(!rest.is_empty()).text(&format!("Show more ({})", rest.len()));
    }
    id("save-name").suggest(&app.document().name);

    id("examples").list("card-template", EXAMPLES.len(), &mut |index, item| {
        let title = EXAMPLES[index].name;
        let button = card(&item, Control::Example, &index.to_string(), title);
        pictures.draw(&button, title, &|| {
            let maze = example(index).maze().clone();
            let size = || format!("{} × {}", maze.rows(), maze.cols());
            button.child(2).text(&EXAMPLES[index].algorithm.map_or_else(size, |search| search.name().into()));
            Some(maze)
        });
    });
}

fn stored(list: &Node, entries: &[Rc<Entry>], app: &App, pictures: &mut Pictures) {
    list.list("stored-template", entries.len(), &mut |index, item| {
        let entry = &entries[index];
        let id = entry.id.0.to_string();
        let button = card(&item, Control::OpenStored, &id, &entry.name);
        button.state("aria-current", entry.id == app.document().id).set("title", &entry.name);
        pictures.draw(&button, &format!("{} {}", entry.cells.0, entry.cols), &|| entry.preview());
        let facts = [
            (entry.save_state == SaveState::Draft).then(|| "Draft".into()),
            Some(
                entry
                    .place
                    .map_or_else(|| entry.size(), |(index, count)| format!("{} of {count}", index + 1)),
            ),
            entry.moves.map(|moves| count(moves, "move")),
        ];
        button.child(2).text(&Vec::from_iter(facts.into_iter().flatten()).join(" · "));
        if button.child(3).is_outdated(&entry.used.to_string()) {
            date(&button.child(3), entry.used);
        }
        item.child(1).set_value(&id).set("aria-label", &format!("Delete {}", entry.name));
    });
}

/// With the time of day if it is of this year, and else with the year.
fn date(time: &Node, milliseconds: u64) {
    let date = Date::new(&JsValue::from(milliseconds as f64));
    if date.get_time().is_nan() {
        return;
    }
    let is_this_year = date.get_full_year() == Date::new_0().get_full_year();
    let options = Object::new();
    let parts: &[_] = if is_this_year { &["day", "hour", "minute"] } else { &["day", "year"] };
    for (part, style) in parts.iter().map(|&part| (part, "numeric")).chain([("month", "short")]) {
        _ = Reflect::set(&options, &part.into(), &style.into());
    }
    time.set("datetime", &String::from(date.to_iso_string()));
    time.text(&String::from(date.to_locale_string("default", &options)));
}

fn levels(app: &App, pictures: &mut Pictures) {
    let progress = &app.progress;
    let chapters = Vec::from_iter(LEVELS.chunk_by(|a, b| a.chapter == b.chapter));
    id("levels-solved").text(&format!(
        "{} of {} solved, {}",
        progress.solved(),
        LEVELS.len(),
        progress.spell_stars()
    ));
    let mut first = 0;
    id("chapters").list("chapter-template", chapters.len(), &mut |chapter, section| {
        section.child(0).text(chapters[chapter][0].chapter);
        section.child(1).list("level-template", chapters[chapter].len(), &mut |place, item| {
            let index = first + place;
            let level = &LEVELS[index];
            let button =
                card(&item, Control::Level, &index.to_string(), &format!("{}. {}", index + 1, level.title()));
            pictures.draw(&button, level.id, &|| Some(level.maze()));
            let best = progress.best(index);
            write_stars(&button.child(3), progress.stars(index));
            button
                .state("data-solved", best.is_some())
                .state("aria-current", app.document().level() == Some(index));
            button.child(2).text(&best.map_or(format!("Par {}", level.par), |best| {
                format!("Solved in {}, par {}", best.score, level.par)
            }));
        });
        first += chapters[chapter].len();
    });
}
