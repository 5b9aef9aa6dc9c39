//! Forms, whose fields are read when they are sent.

use std::num::IntErrorKind;

use web_sys::Event;

use crate::app::markup::{name, named};
use crate::app::status::Tone;
use crate::app::{Action, Mazes, Open, Work, make, solve};
use crate::document::PASTED;
use crate::format::MAX_FILE_BYTES;
use crate::js_text;
use crate::make::review::Mechanic;
use crate::make::{generate, puzzle};
use crate::maze::Cell;
use crate::web::runner::Page;
use crate::web::{dialogs, dom, long_text};

/// An action, or why the fields do not make one.
type Filled = Result<Action, String>;
type ReadForm = fn(&Page) -> Filled;

pub fn listen(page: &Page) {
    let forms: [(&str, ReadForm); 6] = [
        ("place", |page| Ok(Action::Solve(solve::Action::Place(cell(page, "row", "column")?)))),
        ("by-number", pick),
        ("save", |page| save(page, "save-name")),
        ("name", |page| save(page, "title")),
        ("resize", |page| size(page).map(|(rows, cols)| Action::Make(make::Action::Resize(rows, cols)))),
        ("generate", |_| generator()),
    ];
    for (form, reader) in forms {
        page.on(&dom::id(form).0, "submit", move |page, event: &Event| {
            event.prevent_default();
            send(page, reader(page));
        });
    }
    listen_to_text(page, "check", "program-output", Work::Checking, |text| {
        Action::Solve(solve::Action::Check(text))
    });
    listen_to_text(page, "paste", "pasted", Work::Opening, |text| {
        Action::Open(Open::File(PASTED.into(), text.into_bytes().into()))
    });
}

/// For a form whose one field may hold megabytes.
fn listen_to_text(page: &Page, form: &str, field: &'static str, work: Work, action: fn(String) -> Action) {
    page.on(&dom::id(field).0, "paste", move |_, event| long_text::paste(&dom::id(field), event));
    page.on(&dom::id(field).0, "beforeinput", move |_, _: &Event| long_text::before_edit(&dom::id(field)));
    page.on(&dom::id(form).0, "submit", move |page, event: &Event| {
        event.prevent_default();
        let text = long_text::whole(&dom::id(field));
        // The answer appears on the board and at the top of the panel.
        dom::show_answer();
        page.change(|app| {
            app.commands
                .wait_for(work, async move |meter| action(js_text::copy(&text, MAX_FILE_BYTES, &meter).await))
        });
    });
}

pub fn blank(page: &Page) -> Filled {
    size(page).map(|(rows, cols)| Action::Make(make::Action::Blank(rows, cols)))
}

/// Among thin walls the fields count rooms.
fn cell(page: &Page, row: &str, col: &str) -> Result<Cell, String> {
    let numbers = Cell::new(number(row)?, number(col)?);
    Ok(page.read(|app| app.stage.maze().cell_numbered(numbers)).unwrap_or(numbers))
}

fn size(page: &Page) -> Result<(usize, usize), String> {
    cell(page, "height", "width").map(|size| (size.row, size.col))
}

pub fn send(page: &Page, filled: Filled) {
    // On a phone these forms lie below the board that they change.
    if matches!(filled, Ok(Action::Make(_))) {
        dom::scroll_to_top();
    }
    let is_placing = matches!(filled, Ok(Action::Solve(_)));
    page.dispatch(filled.unwrap_or_else(|cause| Action::Tell(Tone::Bad, cause)));
    if is_placing {
        dom::show_answer();
    }
}

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * 1e6) as u32
}

/// A field's id is also its name.
fn number(field: &str) -> Result<usize, String> {
    let number = dom::id(field).value().trim().parse::<u32>();
    number.map(|number| number as usize).map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => format!("The {field} is too large."),
        _ => format!("The {field} must be a whole number, and not negative."),
    })
}

fn pick(page: &Page) -> Filled {
    let count =
        page.read(|app| app.document().source.as_ref().map(|source| source.count)).flatten().unwrap_or(1);
    match number("number") {
        Ok(number) if (1..=count).contains(&number) => Ok(Action::Open(Open::Index(number - 1))),
        _ => Err(format!("The file's mazes have the numbers 1 to {count}.")),
    }
}

fn save(page: &Page, field: &str) -> Filled {
    let typed = dom::id(field).value();
    let (name, question) = page.read(|app| app.prepare_to_save(&typed)).unwrap_or_default();
    let replaces = question.is_none_or(|question| dialogs::confirm(&question));
    Ok(Action::Mazes(Mazes::Save { name, replaces }))
}

fn generator() -> Filled {
    let rows = number("height")?;
    let cols = number("width")?;
    // The seed is a text field, because a number field hides what is no number and seems empty.
    let seed = if dom::id("seed").value().trim().is_empty() { random_seed() } else { number("seed")? as u32 };
    Ok(Action::Make(match named(&dom::id("generator").value()) {
        Some(algorithm) => {
            let has_thin_walls = dom::id("with-thin-walls").is_ticked();
            let cells =
                |rooms: usize| if has_thin_walls { rooms.saturating_mul(2).saturating_add(1) } else { rooms };
            let [rows, cols] = [rows, cols].map(cells);
            let recipe = generate::Recipe { algorithm, rows, cols, seed, loops: number("loops")? };
            make::Action::Generate(recipe, has_thin_walls)
        }
        None => {
            let is_chosen = |mechanic: &Mechanic| dom::id(&format!("with-{}", name(mechanic))).is_ticked();
            let mechanics = Mechanic::ALL.into_iter().filter(is_chosen).collect();
            make::Action::Puzzle(puzzle::PuzzleRecipe { rows, cols, seed, mechanics })
        }
    }))
}
