//! The controls of "Grade a class", and the files that are picked or dropped there.

use web_sys::{DragEvent, Event, HtmlInputElement, KeyboardEvent};

use crate::app::class::{self, Filter, Pile};
use crate::app::markup::{ClassControl, named};
use crate::app::{Action, App, Open};
use crate::class::Status;
use crate::maze::{Cell, Heading};
use crate::web::dom::{self, Node};
use crate::web::folders::Selection;
use crate::web::runner::Page;
use crate::web::view::assignment;

const ARROWS: [&str; 4] = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

pub fn listen(page: &Page) {
    // On the root, so as to follow the listener that lets the page render again after a press.
    page.on(&dom::id("app").0, "click", |page, event: &Event| {
        let button = dom::closest(event, "[data-class]:not([aria-disabled=true])");
        if let Some(action) = button.and_then(|button| page.read(|app| action(app, &button)).flatten()) {
            page.dispatch(action);
        }
    });
    page.on(&dom::id("class-assignment").0, "change", |page, _: &Event| {
        page.dispatch(Action::Class(class::Action::Assign(assignment::chosen("class"))));
    });
    page.on(&dom::id("class-rows").0, "keydown", |page, event: &KeyboardEvent| {
        let arrow = ARROWS.iter().position(|&arrow| arrow == event.key()).filter(|_| !event.alt_key());
        if let Some((arrow, from)) = arrow.zip(dom::closest(event, "button").and_then(|it| cell(&it.value())))
        {
            event.prevent_default();
            page.dispatch(Action::Class(class::Action::Step(from, Heading::STRAIGHT[arrow])));
        }
    });
    page.on(&dom::id("feedback-link").0, "focus", |_, _: &Event| {
        dom::id("feedback-link").cast::<HtmlInputElement>().select();
    });
    for input in dom::all("#class [type=file]") {
        page.on(&input.0.clone(), "change", move |page, event: &Event| {
            if let Some((pile, files)) = pile_at(event).zip(input.cast::<HtmlInputElement>().files()) {
                hand_over(page, pile, Selection::picked(&files));
            }
            input.set_value("");
        });
    }
    listen_to_drops(page);
}

/// While the dialog is open, a drop anywhere is its own.
fn listen_to_drops(page: &Page) {
    let document = dom::document();
    let light = |target: Option<Node>| {
        dom::all("[data-pile]").for_each(|zone| _ = zone.flag("data-over", Some(&zone) == target.as_ref()));
    };
    page.on(&document, "dragover", move |_, event: &DragEvent| {
        if dom::id("class").is_open() {
            event.prevent_default();
            light(dom::closest(event, "[data-pile]"));
        }
    });
    page.on(&document, "dragleave", move |_, _: &Event| light(None));
    page.on(&document, "drop", move |page, event: &DragEvent| {
        let Some(data) = event.data_transfer().filter(|_| dom::id("class").is_open()) else { return };
        event.prevent_default();
        light(None);
        let selection = Selection::dropped(&data);
        let are_mazes = selection.is_loose() && page.read(|app| app.class.mazes.is_empty()) == Some(true);
        hand_over(
            page,
            pile_at(event).unwrap_or(if are_mazes { Pile::Mazes } else { Pile::Outputs }),
            selection,
        );
    });
}

fn pile_at(event: &Event) -> Option<Pile> {
    named(&dom::closest(event, "[data-pile]")?.get("data-pile")?)
}

fn hand_over(page: &Page, pile: Pile, selection: Selection) {
    if !selection.is_empty() {
        page.dispatch(Action::HandOver(pile, selection.load(pile)));
    }
}

fn action(app: &App, button: &Node) -> Option<Action> {
    let value = button.value();
    let number = || value.parse().ok();
    Some(Action::Class(match named(&button.get("data-class")?)? {
        ClassControl::UseOpenMaze => class::Action::UseOpenMaze,
        ClassControl::UseTestMazes => class::Action::UseTestMazes,
        ClassControl::RemoveMaze => class::Action::RemoveMaze(number()?),
        ClassControl::Confirm => class::Action::Confirm(number()?),
        ClassControl::Clear => class::Action::Clear(named(&value)?),
        ClassControl::Grade => class::Action::Grade,
        ClassControl::Setup => class::Action::ShowSetup,
        ClassControl::Filter => {
            let status = Status::ALL.into_iter().find(|status| status.key() == value);
            class::Action::ToggleFilter(status.map_or(Filter::LeftOut, Filter::With))
        }
        ClassControl::Page => class::Action::Page(number()?),
        ClassControl::Choose => class::Action::Choose(cell(&value)?),
        ClassControl::Open => match app.class.feedback()?.link.clone() {
            Some(link) => return Some(Action::Open(Open::Link(link.into()))),
            None => class::Action::Review,
        },
    }))
}

fn cell(value: &str) -> Option<Cell> {
    let (row, col) = value.split_once(' ')?;
    Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
}
