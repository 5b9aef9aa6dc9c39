//! Forms, whose fields are read when they are sent.

use std::num::IntErrorKind;

use web_sys::Event;

use super::controls::random_seed;
use super::{files, on};
use crate::app::status::Tone;
use crate::app::{Action, make, solve};
use crate::make::review::Mechanic;
use crate::make::{generate, puzzle};
use crate::maze::Cell;
use crate::web::names::{name, named};
use crate::web::runner::{dispatch, read};
use crate::web::{dialogs, dom};

/// An action, or why the fields do not make one.
type Filled = Result<Action, String>;
type Reader = fn() -> Filled;

pub fn listen() {
    let forms: [(&str, Reader); 6] = [
        ("place", || Ok(Action::Solve(solve::Action::Place(Cell::new(number("row")?, number("column")?))))),
        ("check", || Ok(Action::Solve(solve::Action::Check(dom::id("program-output").value())))),
        ("keep", || keep("keep-name")),
        ("name", || keep("title")),
        ("resize", || Ok(Action::Make(make::Action::Resize(number("height")?, number("width")?)))),
        ("generate", generator),
    ];
    for (form, reader) in forms {
        on(&dom::id(form).0, "submit", move |event: &Event| {
            event.prevent_default();
            send(reader());
        });
    }
    on(&dom::id("paste").0, "submit", |event: &Event| {
        event.prevent_default();
        files::open_text(dom::id("pasted").value());
    });
}

pub fn blank() {
    send((|| Ok(Action::Make(make::Action::Blank(number("height")?, number("width")?))))());
}

fn send(filled: Filled) {
    // On a phone these forms lie below the board that they change.
    if matches!(filled, Ok(Action::Make(_))) {
        dom::scroll_to_top();
    }
    dispatch(filled.unwrap_or_else(|cause| Action::Tell(Tone::Bad, cause)));
}

/// A field's id is also its name.
fn number(field: &str) -> Result<usize, String> {
    let number = dom::id(field).value().parse::<u32>();
    number.map(|number| number as usize).map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => format!("The {field} is too large."),
        _ => format!("The {field} must be a whole number, and not negative."),
    })
}

fn keep(field: &str) -> Filled {
    let typed = dom::id(field).value().trim().to_string();
    let (shown, names) = read(|app| (app.name().to_string(), app.kept_names())).unwrap_or_default();
    let name = if typed.is_empty() { shown } else { typed };
    let replaces = names.contains(&name)
        && dialogs::confirm(&format!("Replace “{name}” in My mazes? Cancel keeps both."));
    Ok(Action::Keep { name, replaces })
}

fn generator() -> Filled {
    let (rows, cols) = (number("height")?, number("width")?);
    let seed = if dom::id("seed").value().is_empty() { random_seed() } else { number("seed")? as u32 };
    Ok(Action::Make(match named(&dom::id("generator").value()) {
        Some(algorithm) => {
            make::Action::Generate(generate::Recipe { algorithm, rows, cols, seed, loops: number("loops")? })
        }
        None => {
            let is_chosen = |mechanic: &Mechanic| dom::id(&format!("with-{}", name(mechanic))).is_ticked();
            let mechanics = Mechanic::ALL.into_iter().filter(is_chosen).collect();
            make::Action::Puzzle(puzzle::PuzzleRecipe { rows, cols, seed, mechanics })
        }
    }))
}
